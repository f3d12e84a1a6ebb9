#include "records/readers.h"

#include "base/file.h"
#include "records/bare_list.h"
#include "records/foreign_format.h"
#include "records/headings.h"
#include "records/pgn_tags.h"
#include "records/pgn_words.h"
#include "records/position_text.h"
#include "records/word_counts.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    BEGINNING = 1 << 20,
    LINE_SAMPLE = 1 << 13,
    LINES_SAMPLE = 1 << 18 /* bytes; less than the part of a very long line */
};

static bool is_xqf(const char *bytes, size_t length)
{
    return length > 3 && starts_with(bytes, "XQ") && (unsigned char)bytes[2] < ' ' &&
           memchr(bytes, '\0', length) != NULL;
}

/* A page may have a lot before its game. A PGN file's comment may mention the format too, but not
 * before the file's first tag. Only the ASCII is looked at, which serves for every encoding. */
static bool is_dhtmlxq(const char *bytes, size_t length, bool *is_page)
{
    Text ascii = {0};
    for (size_t at = 0; at < length; at++) {
        if (bytes[at] > ' ' && bytes[at] <= '~')
            text_add_char(&ascii, (char)tolower(bytes[at]));
    }
    const char *text = text_string(&ascii);
    const char *field = strstr(text, "[dhtmlxq");
    field = field != NULL ? field : strstr(text, "dhtmlxq_movelist=");
    const char *tag = strstr(text, "\"]");
    *is_page =
        *text == '<' && (isalpha((unsigned char)text[1]) || text[1] == '!' || text[1] == '?');
    const bool has_field = field != NULL && (*is_page || tag == NULL || field < tag);
    const bool is_long_page = *is_page && tag == NULL && length == BEGINNING;
    text_free(&ascii);
    return has_field || is_long_page;
}

static TextFormat format_begun_by(const char *line)
{
    line += pgn_measure_separators(line);
    if (*line != '[')
        return wxf_is_first_line(line) ? FORMAT_WXF : FORMAT_UNKNOWN;
    if (strncasecmp(line, "[DhtmlXQ", strlen("[DhtmlXQ")) == 0)
        return FORMAT_DHTMLXQ;
    Text name = {0};
    Text value = {0};
    const bool is_tag = pgn_read_tag(line, &name, &value) > 0;
    text_free(&name);
    text_free(&value);
    return is_tag ? FORMAT_PGN : FORMAT_UNKNOWN;
}

bool records_leave_line(Lines *lines, const Text *line, TextFormat own)
{
    if (own == FORMAT_PGN && line->chars[0] == '[' && tolower((unsigned char)line->chars[1]) != 'd')
        return false; /* the common case, for speed */
    const TextFormat begun = format_begun_by(line->chars);
    if (begun == FORMAT_UNKNOWN || begun == own)
        return false;
    Text whole = {0};
    text_format(&whole, "%s\n", line->chars);
    lines_unread(lines, &whole, lines->number);
    text_free(&whole);
    return true;
}

/* What the lines so far have shown. */
typedef struct {
    const Game *game;
    bool is_page;
    unsigned dpxq_headings;
    RowKind row; /* of the first line with moves, if that could be a row */
    int row_id;
    int row_plies;
    Text row_moves;   /* what follows its number */
    Columns *columns; /* of a table that the last line may have begun */
    RowShape shape;
} Evidence;

/* A table of moves shows itself by a header or a first row, and a row that fits below it. */
static TextFormat weigh_table(Evidence *evidence, const char *line)
{
    Columns *columns = evidence->columns;
    if (evidence->shape != SHAPE_OF_LIST && columns_fit_row(columns, evidence->game, line) &&
        (columns->has_header || !columns->has_whole_games))
        return evidence->shape == SHAPE_OF_TABLE ? FORMAT_MOVE_TABLE : FORMAT_TABLE_WITHOUT_HEADER;
    if (columns_read_header(columns, line)) {
        evidence->shape = SHAPE_OF_TABLE;
    } else if (!columns->has_header || word_counts_has_moves(evidence->game, line)) {
        evidence->shape = columns_read_first_row(columns, evidence->game, line);
    }
    return FORMAT_UNKNOWN;
}

/* It takes two rows to show the format, or one and nothing else. Numbers that count the rounds or
 * the plies are those of a list. */
static TextFormat weigh_moves(Evidence *evidence, const char *line)
{
    const WordCounts counts = word_counts_of(evidence->game, line);
    if (evidence->is_page)
        return counts.moves > 1 && counts.others == 0 ? FORMAT_PGN : FORMAT_UNKNOWN;
    int id = 0;
    int plies = 0;
    Text position = {0};
    const size_t lead = heading_read_position_or_moves(line, &position);
    const char after = line[lead + strspn(line + lead, " ")];
    const bool is_list = lead > 0 && (after == '\0' || strchr(",;\t|", after) == NULL);
    text_free(&position);
    const RowKind row = is_list ? ROW_NONE : rows_judge_line(evidence->game, line, &id, &plies);
    if (evidence->shape != SHAPE_OF_LIST && !evidence->columns->has_header && row == ROW_NONE)
        return FORMAT_UNKNOWN;
    const char *moves = line + pgn_first_word(evidence->game, line).length;
    if (row == ROW_NONE)
        return counts.moves > 0 && counts.moves >= counts.others ? FORMAT_PGN : FORMAT_UNKNOWN;
    if (evidence->row == ROW_NONE) {
        evidence->row = row;
        evidence->row_id = id;
        evidence->row_plies = plies;
        text_set(&evidence->row_moves, moves);
        return FORMAT_UNKNOWN;
    }
    const int step = id - evidence->row_id;
    const bool counts_moves = row == ROW_NUMBERED && evidence->row_id == 1 && step > 1 &&
                              (step == evidence->row_plies || step == evidence->row_plies / 2);
    const bool goes_on = row == ROW_NUMBERED &&
                         bare_list_is_continued(evidence->game, evidence->row_moves.chars, moves);
    return row == evidence->row && !counts_moves && !goes_on ? FORMAT_ROWS : FORMAT_PGN;
}

static TextFormat weigh_line(Evidence *evidence, const char *line)
{
    const TextFormat begun = format_begun_by(line);
    const char *row = line;
    line += pgn_measure_separators(line);
    if (begun != FORMAT_UNKNOWN || *line == '\0')
        return begun != FORMAT_UNKNOWN && evidence->row != ROW_NONE ? FORMAT_PGN : begun;
    if (wxf_is_start_line(line))
        return FORMAT_WXF;
    if (dpxq_text_is_evident(line, &evidence->dpxq_headings))
        return FORMAT_DPXQ_TEXT;
    const TextFormat table = evidence->is_page || evidence->row != ROW_NONE
                                 ? FORMAT_UNKNOWN
                                 : weigh_table(evidence, row);
    return table != FORMAT_UNKNOWN ? table : weigh_moves(evidence, line);
}

/* Looks at the next lines until they show their format, and puts them back. */
static TextFormat find_format(Lines *lines, const Game *game, bool is_page, Columns *columns)
{
    *columns = (Columns){0};
    Evidence evidence = {.game = game, .is_page = is_page, .columns = columns};
    TextFormat format = FORMAT_UNKNOWN;
    Text sample = {0};
    Text line = {0};
    int first_number = 0;
    while (format == FORMAT_UNKNOWN && sample.length < LINES_SAMPLE && lines_next(lines, &line)) {
        first_number = sample.length == 0 ? lines->number : first_number;
        text_add(&sample, line.chars);
        text_add_char(&sample, '\n');
        text_cut(&line, line.length < LINE_SAMPLE ? line.length : LINE_SAMPLE);
        text_drop_half_character(&line);
        format = weigh_line(&evidence, line.chars);
    }
    if (sample.length > 0)
        lines_unread(lines, &sample, first_number);
    text_free(&evidence.row_moves);
    text_free(&sample);
    text_free(&line);
    return format == FORMAT_UNKNOWN && evidence.row == ROW_NAMED ? FORMAT_ROWS : format;
}

/* So that the readers of a joined file all stop once one has been told to. */
typedef struct {
    const RecordSink *sink;
    bool is_stopped;
} Relay;

static bool relay_record(const Record *record, void *context)
{
    Relay *relay = context;
    relay->is_stopped |= !relay->sink->take(record, relay->sink->context);
    return !relay->is_stopped;
}

static void relay_warning(int line, const char *message, void *context)
{
    const Relay *relay = context;
    relay->sink->warn(line, message, relay->sink->context);
}

static void read_text(Lines *lines, TextFormat format, const Game *game, bool is_page,
                      Columns *columns, const RecordSink *final_sink)
{
    Relay relay = {.sink = final_sink};
    const RecordSink sink = {relay_record, relay_warning, &relay};
    for (;; format = find_format(lines, game, is_page, columns)) {
        if (format == FORMAT_WXF)
            wxf_read(lines, &sink);
        else if (format == FORMAT_DHTMLXQ)
            dhtmlxq_read(lines, is_page, &sink);
        else if (format == FORMAT_DPXQ_TEXT)
            dpxq_text_read(lines, &sink);
        else if (format == FORMAT_ROWS)
            rows_read(lines, game, &sink);
        else if (format == FORMAT_MOVE_TABLE)
            move_table_read(lines, game, columns, &sink);
        else
            pgn_read(lines, game, &sink);
        if (relay.is_stopped || lines_are_at_end(lines))
            return;
    }
}

bool records_read(Stream *stream, ReadingChoices choices, const RecordSink *sink, int *bad_line,
                  Problem *problem)
{
    *bad_line = 0;
    const size_t length = stream_look_ahead(stream, BEGINNING);
    if (is_xqf(stream_next(stream), length))
        return xqf_read(stream, choices.encoding, sink, problem);
    const char *foreign = foreign_format_of_bytes(stream_next(stream), length);
    bool is_page = false;
    Lines lines = lines_of(stream, choices.encoding);
    Columns columns = {0};
    TextFormat format = FORMAT_UNKNOWN;
    if (foreign == NULL)
        format = is_dhtmlxq(stream_next(stream), length, &is_page)
                     ? FORMAT_DHTMLXQ
                     : find_format(&lines, choices.game, is_page, &columns);
    if (format == FORMAT_TABLE_WITHOUT_HEADER)
        foreign = _("a table of moves whose columns are not named; put a row such as "
                    "game,turn,side,move above it");
    if (foreign == NULL && format == FORMAT_UNKNOWN)
        foreign = foreign_format_of_ending(file_extension(stream->name));
    if (foreign == NULL && (format != FORMAT_UNKNOWN || !is_page))
        read_text(&lines, format, choices.game, is_page, &columns, sink);
    *bad_line = lines.first_bad_line;
    lines_free(&lines);
    if (foreign != NULL)
        return FAIL(problem, "%s: this is %s", stream->name, foreign);
    return format != FORMAT_UNKNOWN || !is_page ||
           FAIL(problem,
                "%s: found no game in it; it is a web page or XML with neither DhtmlXQ nor PGN",
                stream->name);
}
