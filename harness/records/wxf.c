/* WXF files, as PlayOK and XieXie write them: a header on each line, such as "RED  name ; 1300 ;;",
 * and then the moves between START{ and }END. */
#include "records/builder.h"
#include "records/readers.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

typedef enum {
    IN_HEADERS,
    IN_MOVES,
    IN_OTHER_BLOCK
} Place;

typedef struct {
    Builder builder;
    Place place;
    int start_line;
    unsigned headers_met; /* a bit for each */
    Text value;
} Wxf;

/* What follows the word and the spaces or the colon after it; NULL if the text has another. */
static const char *after_keyword(const char *text, const char *keyword)
{
    const size_t length = strlen(keyword);
    if (strncasecmp(text, keyword, length) != 0 || isalnum((unsigned char)text[length]))
        return NULL;
    return text + length + strspn(text + length, " \t:");
}

static const char *after_opening(const char *line, const char *block)
{
    const char *rest = after_keyword(line, block);
    return rest != NULL && *rest == '{' ? rest + 1 : NULL;
}

bool wxf_is_first_line(const char *line)
{
    const char *format = after_keyword(line, "FORMAT");
    return format != NULL && after_keyword(format, "WXF") != NULL && strchr(line, ':') == NULL;
}

bool wxf_is_start_line(const char *line)
{
    return after_opening(line, "START") != NULL;
}

/* A RESULT below }END is no game, and is reported as not used. */
static bool has_only_result(const Wxf *wxf)
{
    const char *tags = text_string(&wxf->builder.record.tags);
    return wxf->start_line == 0 && starts_with(tags, "Result\t") && strchr(tags, '\n')[1] == '\0';
}

static void end_game(Wxf *wxf)
{
    Record *record = &wxf->builder.record;
    const bool is_game = record->line > 0 && !has_only_result(wxf);
    if (wxf->place == IN_MOVES)
        record_break_off(record, wxf->start_line, N_("START{ has no }END"));
    else if (wxf->start_line == 0 && record->line > 0)
        record_break_off(record, record->line, N_("START{ is missing"));
    builder_end(&wxf->builder, games[0], is_game);
    wxf->place = IN_HEADERS;
    wxf->start_line = 0;
    wxf->headers_met = 0;
}

/* Adds the value's first field as a tag, and returns the others. */
static const char *take_field(Wxf *wxf, const char *tag, const char *value)
{
    const size_t length = strcspn(value, ";");
    text_set(&wxf->value, "");
    text_add_bytes(&wxf->value, value, length);
    record_add_tag(&wxf->builder.record, tag, wxf->value.chars);
    return value + length + (value[length] == ';');
}

/* Only the board and the side to move count; the other fields may be run together. */
static void take_position(Wxf *wxf, const char *value)
{
    const size_t board = strcspn(value, " \t");
    const char *side = value + board + strspn(value + board, " \t");
    text_set(&wxf->value, "");
    if (!games[0]->read_position(value, &wxf->value, &(Problem){0}))
        text_format(&wxf->value, "%.*s %.*s", (int)board, value, (int)strcspn(side, " \t-"), side);
    if (wxf->value.length == board + strlen(" B"))
        wxf->value.chars[board + 1] = (char)tolower((unsigned char)*side);
    record_add_tag(&wxf->builder.record, "FEN", wxf->value.chars);
}

/* A header that comes again begins the next game. False if the line is no header. */
static bool take_header(Wxf *wxf, const char *line)
{
    static const struct {
        const char *keyword;
        const char *tag;
        const char *second_tag; /* for the field after the first semicolon */
    } headers[] = {{"FORMAT", "Format", NULL},
                   {"GAME", "Title", NULL},
                   {"RED", "Red", "RedElo"},
                   {"BLACK", "Black", "BlackElo"},
                   {"RESULT", "Result", "Remark"},
                   {"DATE", "Date", "Time"},
                   {"EVENT", "Event", NULL},
                   {"SITE", "Site", NULL},
                   {"ROUND", "Round", NULL},
                   {"AUTHOR", "Author", NULL},
                   {"FEN", "FEN", NULL}};
    size_t i = 0;
    const char *value = NULL;
    while (i < COUNT_OF(headers) && (value = after_keyword(line, headers[i].keyword)) == NULL)
        i++;
    if (value == NULL)
        return false;
    if (wxf->headers_met & 1U << i)
        end_game(wxf);
    wxf->headers_met |= 1U << i;
    builder_begin(&wxf->builder);
    if (is_same(headers[i].tag, "FEN"))
        take_position(wxf, value);
    else if (headers[i].second_tag != NULL)
        take_field(wxf, headers[i].second_tag, take_field(wxf, headers[i].tag, value));
    else
        record_add_tag(&wxf->builder.record, headers[i].tag, value);
    return true;
}

/* Takes the moves up to the brace that closes START{, and returns what follows it and its END. */
static const char *take_moves(Wxf *wxf, const char *line)
{
    int depth = wxf->builder.comment_depth;
    const char *end = line;
    for (; *end != '\0'; end++) {
        if (*end == '}' && (depth == 0 || starts_with(end, "}END")))
            break;
        depth += (*end == '{') - (*end == '}');
    }
    text_set(&wxf->value, "");
    text_add_bytes(&wxf->value, line, (size_t)(end - line));
    builder_take_moves(&wxf->builder, games[0], wxf->value.chars);
    if (*end == '\0')
        return end;
    wxf->place = IN_HEADERS;
    end_game(wxf);
    end += 1 + strspn(end + 1, " \t");
    const char *rest = after_keyword(end, "END");
    return rest != NULL ? rest : end;
}

/* Returns what is left of the line. */
static const char *take_part(Wxf *wxf, const char *line)
{
    Builder *builder = &wxf->builder;
    if ((wxf->place != IN_HEADERS || has_only_result(wxf)) && wxf_is_first_line(line))
        end_game(wxf);
    if (wxf->place == IN_MOVES)
        return take_moves(wxf, line);
    const char *moves = after_opening(line, "START");
    if (moves != NULL) {
        builder_begin(builder);
        wxf->place = IN_MOVES;
        wxf->start_line = builder->lines->number;
        return moves;
    }
    if (after_opening(line, "SETUP") != NULL || after_opening(line, "POSITION") != NULL ||
        after_opening(line, "DIAGRAM") != NULL) {
        builder_begin(builder);
        record_refuse_start(&builder->record, builder->lines->number,
                            _("its position is a list of pieces, which qiref does not read; give "
                              "a FEN header instead"));
        wxf->place = IN_OTHER_BLOCK;
    }
    if (wxf->place == IN_OTHER_BLOCK)
        wxf->place = strchr(line, '}') != NULL ? IN_HEADERS : IN_OTHER_BLOCK;
    else if (!take_header(wxf, line))
        builder_pass_line(builder, games[0], line);
    return "";
}

void wxf_read(Lines *lines, const RecordSink *sink)
{
    Wxf wxf = {.builder = builder_of(lines, sink)};
    Text line = {0};
    while (!wxf.builder.is_stopped && lines_next(lines, &line) &&
           (wxf.builder.comment_depth > 0 || !records_leave_line(lines, &line, FORMAT_WXF))) {
        for (const char *rest = line.chars; *(rest += pgn_measure_separators(rest)) != '\0';)
            rest = take_part(&wxf, rest);
    }
    end_game(&wxf);
    text_free(&line);
    text_free(&wxf.value);
    builder_free(&wxf.builder);
}
