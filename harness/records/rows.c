/* One game on each line, as in a table or a data set: fields such as a name or a position, then the
 * moves, then fields such as the result. */
#include "records/builder.h"
#include "records/position_text.h"
#include "records/readers.h"
#include "records/result.h"
#include "records/word_counts.h"

#include <ctype.h>
#include <string.h>

enum {
    LONGEST_NAME = 3, /* in bytes, of one that could be a move */
    LEAST_PLIES = 3   /* of a row that shows the format; a round of a list has two */
};

/* Its owner calls row_free. */
typedef struct {
    Text fields; /* the line, with spaces for its position, its quotes and its brackets */
    Text position;
    Text title;
    const char *result;
    size_t first; /* where the moves begin and end */
    size_t end;
    int plies;
    int numbers; /* among the moves */
} Row;

static void row_free(Row *row)
{
    text_free(&row->fields);
    text_free(&row->position);
    text_free(&row->title);
}

/* A position ends with its field, or at the word "moves". */
static void take_position(Row *row)
{
    char *board = (char *)position_text_find_board(row->fields.chars, &(size_t){0});
    if (board == NULL)
        return;
    size_t length = strcspn(board, ",;\t|\"'");
    const char *moves = strstr(board, " moves");
    const bool has_keyword = moves != NULL && moves < board + length;
    length = has_keyword ? (size_t)(moves - board) : length;
    text_add_bytes(&row->position, board, length);
    memset(board, ' ', length + (has_keyword ? strlen(" moves") : 0));
}

/* A name such as g1 could be a move, but it is set off from the moves as they are not. */
static bool is_name(const Game *game, const char *text, Word word)
{
    const char *next = text + word.length;
    if (word.kind != WORD_MOVE)
        return word.kind != WORD_MARK;
    if (word.length > LONGEST_NAME || *next == '\0' || strchr(";,\t|", *next) == NULL)
        return false;
    const char *second = next + 1 + pgn_measure_separators(next + 1);
    if (*second == '\0')
        return false;
    const Word other = pgn_first_word(game, second);
    return second[other.length] != *next || other.length > LONGEST_NAME;
}

/* Passes over separators, but stops once it is at `end`. */
static const char *pass_gap(const char *at, const char *end)
{
    for (size_t step = 1; at < end && step > 0; at += step)
        step = *at == ';' || *at == ' ' ? 1 : pgn_measure_separators(at);
    return at;
}

/* A part of the line. */
typedef struct {
    size_t start;
    size_t end;
} Span;

typedef struct {
    int moves;
    int long_moves; /* which a name or a code is not by chance */
} MoveCount;

static MoveCount count_moves(const Row *row, const Game *game, Span span)
{
    MoveCount count = {0};
    for (const char *at = row->fields.chars + span.start;
         (at = pass_gap(at, row->fields.chars + span.end)) < row->fields.chars + span.end;) {
        const Word word = pgn_first_word(game, at);
        count.moves += word.kind == WORD_MOVE;
        count.long_moves += word.kind == WORD_MOVE && word.length > LONGEST_NAME;
        at += word.length;
    }
    return count;
}

/* The one field between those delimiters that has the moves; or else all of the span. */
static Span narrow(const Row *row, const Game *game, const char *line, Span span,
                   const char *delimiter)
{
    Span found = span;
    int fields_with_moves = 0;
    for (Span field = span; field.start < span.end; field.start = field.end + strlen(delimiter)) {
        const char *next = strstr(line + field.start, delimiter);
        field.end = next != NULL && next < line + span.end ? (size_t)(next - line) : span.end;
        if (field.start == span.start && field.end == span.end)
            break;
        const MoveCount count = count_moves(row, game, field);
        found = count.moves > 1 ? field : found;
        fields_with_moves += count.moves > 1 || count.long_moves > 0;
    }
    return fields_with_moves == 1 ? found : span;
}

/* Where the moves have no field of their own, they run from the first move to the last. A mistyped
 * one counts, so that it is a flaw and no name. */
static void find_moves(Row *row, const Game *game, const char *line)
{
    static const char *const delimiters[] = {"\"", "'", "\t", "|", ";", ": ", "：", ","};
    Span span = {0, row->fields.length};
    for (size_t i = 0; i < COUNT_OF(delimiters); i++)
        span = narrow(row, game, line, span, delimiters[i]);
    const char *start = row->fields.chars;
    int numbers = 0;
    bool is_first = span.start == 0;
    for (const char *at = start + span.start;
         (at = pass_gap(at, start + span.end)) < start + span.end; is_first = false) {
        const Word word = pgn_first_word(game, at);
        const bool is_mistyped = word.kind == WORD_UNKNOWN &&
                                 (span.start > 0 || word_counts_is_mistyped(game, at, word.length));
        if (!(is_first && is_name(game, at, word)) && (word.kind == WORD_MOVE || is_mistyped)) {
            row->first = row->plies++ == 0 ? (size_t)(at - start) : row->first;
            row->end = (size_t)(at - start) + word.length;
            row->numbers = numbers;
        }
        numbers += word.kind == WORD_NUMBER && row->plies > 0;
        at += word.length;
    }
}

/* The words around the moves are the result and the title. */
static void take_fields(Row *row, const Game *game, size_t from, size_t to)
{
    for (const char *at = row->fields.chars + from;
         (at = pass_gap(at, row->fields.chars + to)) < row->fields.chars + to;) {
        const Word word = pgn_first_word(game, at);
        if (word.kind == WORD_RESULT && row->result == NULL) {
            row->result = word.result;
        } else if (word.kind != WORD_MARK && !starts_with(at, "1.")) {
            text_add(&row->title, row->title.length > 0 ? " " : "");
            text_add_bytes(&row->title, at, word.length);
        }
        at += word.length;
    }
}

static Row row_of(const Game *game, const char *line)
{
    Row row = {0};
    text_set(&row.fields, line);
    take_position(&row);
    Text delimited = {0};
    text_set(&delimited, row.fields.chars);
    for (char *at = row.fields.chars; *(at += strcspn(at, "\"'[]")) != '\0';)
        *at = ' ';
    find_moves(&row, game, delimited.chars);
    text_free(&delimited);
    return row;
}

/* Whether the line has more than moves: a name or a quote before them, a field after a semicolon,
 * or a position that is a field. */
static bool has_fields(const Row *row, const char *line, Word first)
{
    const char *board = position_text_find_board(line, &(size_t){0});
    if (board != NULL)
        return strpbrk(board, ",;\t|") != NULL;
    return first.kind == WORD_UNKNOWN || row->first > 0 ||
           (line[row->end] == ';' && isalpha((unsigned char)line[row->end + 1]));
}

RowKind rows_judge_line(const Game *game, const char *line, int *id, int *plies)
{
    Row row = row_of(game, line);
    const Word first = pgn_first_word(game, line);
    const bool is_number = first.kind == WORD_NUMBER && row.position.length == 0;
    const bool is_long = row.plies >= LEAST_PLIES || (row.plies > 0 && !is_number &&
                                                      row.first > 0 && line[first.length] == ';');
    RowKind kind = ROW_NONE;
    if (is_long && is_number)
        kind = row.numbers == 0 && game->notation != NULL ? ROW_NUMBERED : ROW_NONE;
    else if (is_long && first.kind != WORD_MARK && has_fields(&row, line, first))
        kind = ROW_NAMED;
    *id = first.number;
    *plies = row.plies;
    row_free(&row);
    return kind;
}

static void take_row(Builder *builder, const Game *game, const char *line)
{
    Row row = row_of(game, line);
    if (row.plies == 0 && row.position.length == 0) {
        builder_pass_line(builder, game, line);
    } else {
        take_fields(&row, game, 0, row.first);
        take_fields(&row, game, row.end, row.fields.length);
        builder_begin(builder);
        record_add_tag(&builder->record, "Title", text_string(&row.title));
        record_add_tag(&builder->record, "FEN", text_string(&row.position));
        const char *result = row.result != NULL ? row.result : result_find(text_string(&row.title));
        builder_take_result(builder, result != NULL ? result : "*");
        text_cut(&row.fields, row.end);
        builder_take_moves(builder, game, row.fields.chars + row.first);
    }
    builder_end(builder, game, builder->record.line > 0);
    row_free(&row);
}

void rows_read(Lines *lines, const Game *game, const RecordSink *sink)
{
    Builder builder = builder_of(lines, sink);
    Text line = {0};
    while (!builder.is_stopped && lines_next(lines, &line) &&
           !records_leave_line(lines, &line, FORMAT_ROWS))
        take_row(&builder, game, line.chars);
    text_free(&line);
    builder_free(&builder);
}
