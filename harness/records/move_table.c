/* A table with a move, a round or a game in each row. A game's rows are gathered and then put in
 * order, since some data sets list all of Red's moves before Black's. */
#include "base/memory.h"
#include "game/notation.h"
#include "game/variant.h"
#include "records/builder.h"
#include "records/headings.h"
#include "records/position_text.h"
#include "records/readers.h"
#include "records/result.h"
#include "records/word_counts.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_LINES_OF_A_ROW = 100,
    REMEMBERED_IDS = 1 << 12 /* bytes */
};

typedef struct {
    int number; /* -1 if the row has none */
    Side side;
    int line;
    const char *text;
} Ply;

typedef struct {
    Builder builder;
    const Game *game;
    Columns columns;
    Cells cells;
    Text value;
    bool has_warned_of_moves;
    Text recent_ids;

    /* Of the game that is being gathered. */
    Ply *plies;
    size_t count;
    Arena arena;
    int least_numbers[SIDE_BLACK + 1]; /* that the next row of each side can have */
    Text id;
    Text last_board;
    Text last_result;
} Table;

static const char *cell(const Table *table, ColumnKind kind)
{
    return cells_at(&table->cells, table->columns.at[kind]);
}

/* ---- From the gathered plies to a record ---- */

static int compare_plies(const void *one, const void *other)
{
    const Ply *a = one;
    const Ply *b = other;
    return a->number != b->number ? a->number - b->number : (int)a->side - (int)b->side;
}

/* Rows in which the sides take turns are in order already. */
static void order_plies(Table *table)
{
    bool takes_turns = true;
    bool is_sortable = true;
    for (size_t i = 0; i < table->count; i++) {
        takes_turns &= i == 0 || table->plies[i].side != table->plies[i - 1].side;
        is_sortable &= table->plies[i].side != SIDE_UNSAID && table->plies[i].number >= 0;
    }
    if (!takes_turns && is_sortable)
        qsort(table->plies, table->count, sizeof *table->plies, compare_plies);
}

static void take_ply(Table *table, const Ply *ply)
{
    Builder *builder = &table->builder;
    Record *record = &builder->record;
    if (ply == table->plies && ply->number > 1 && !record_has_tag(record, "FEN"))
        record_break_off(record, ply->line, N_("the moves before number %d are missing"),
                         ply->number);
    if (ply > table->plies && ply->side != SIDE_UNSAID && ply->side == ply[-1].side)
        record_break_off(record, ply->line, N_("'%.80s' is written as the other side's move"),
                         ply->text);
    builder->lines->number = ply->line;
    builder_take_word(builder, "", (Word){WORD_NUMBER, .number = ply->number});
    builder_take_moves(builder, table->game, ply->text);
}

static void end_game(Table *table)
{
    Builder *builder = &table->builder;
    const int line = builder->lines->number;
    order_plies(table);
    if (table->count > 0 && table->plies[0].side != SIDE_UNSAID)
        builder->record.first_side = table->plies[0].side;
    for (size_t i = 0; i < table->count; i++)
        take_ply(table, &table->plies[i]);
    builder->lines->number = line;
    builder_end(builder, table->game, table->count > 0 || record_has_tag(&builder->record, "FEN"));
    table->count = 0;
    arena_free(&table->arena);
    memset(table->least_numbers, 0, sizeof table->least_numbers);
    text_set(&table->last_result, "");
}

/* ---- Rows ---- */

/* A row of a side that has had its number, or a board that the last row's moves cannot have led to,
 * begins another game. */
static bool begins_game(const Table *table, const Ply *plies, size_t count)
{
    if (table->columns.has_whole_games)
        return true;
    const char *board = cell(table, COLUMN_FEN);
    if (table->columns.at[COLUMN_GAME] >= 0)
        return *cell(table, COLUMN_GAME) != '\0' &&
               !is_same(cell(table, COLUMN_GAME), text_string(&table->id));
    return (plies->number >= 0 && plies->number < table->least_numbers[plies->side]) ||
           (*board != '\0' && position_text_count_changes(text_string(&table->last_board), board) >
                                  (count == 2 || table->columns.at[COLUMN_MOVE] < 0 ? 4 : 2));
}

/* Whether the row's board is where its own moves lead from the opening, and so not its start. */
static bool is_board_after_moves(const Table *table, const Ply *plies, size_t count)
{
    const Game *game = table->game;
    const Variant variant = variant_set_default(game).base;
    Match *match = game->match_new(&variant, game->opening);
    Text text = {0};
    size_t played = 0;
    for (; played < count &&
           notation_read_move(game, match, plies[played].text, &text, &(Problem){0}) &&
           game->play(match, text.chars);
         played++)
        text_cut(&text, 0);
    text_cut(&text, 0);
    game->write_current_position(match, &text);
    const bool is =
        played == count && position_text_count_changes(text.chars, cell(table, COLUMN_FEN)) == 0;
    text_free(&text);
    game->match_free(match);
    return is;
}

static bool is_unnamed(const Table *table, int column)
{
    for (int kind = 0; kind < COLUMN_KINDS; kind++) {
        if (table->columns.at[kind] == column)
            return false;
    }
    return true;
}

static void note_id(Table *table)
{
    text_set(&table->value, "");
    text_format(&table->value, "\n%s\n", table->id.chars);
    if (strstr(text_string(&table->recent_ids), table->value.chars) != NULL)
        sink_warn(
            table->builder.sink, table->builder.lines->number,
            _("the game '%.80s' has rows above too, which are stored as another game; sort the table by game"),
            table->id.chars);
    text_cut(&table->recent_ids,
             table->recent_ids.length < REMEMBERED_IDS ? table->recent_ids.length : 0);
    text_add(&table->recent_ids, table->value.chars);
}

static void take_tags(Table *table, const Ply *plies, size_t count)
{
    Record *record = &table->builder.record;
    builder_begin(&table->builder);
    text_set(&table->id, cell(table, COLUMN_GAME));
    if (!record_has_tag(record, "Title"))
        record_add_tag(record, "Title",
                       table->columns.has_whole_games && table->id.length == 0 &&
                               is_unnamed(table, 0)
                           ? cells_at(&table->cells, 0)
                           : table->id.chars);
    if (table->id.length > 0 && !table->columns.has_whole_games)
        note_id(table);
    if (plies->side == SIDE_UNSAID || table->columns.at[COLUMN_MOVE] >= 0) {
        record_add_tag(record, "Red", cell(table, COLUMN_RED));
        record_add_tag(record, "Black", cell(table, COLUMN_BLACK));
    }
    if (*cell(table, COLUMN_FEN) != '\0' && !record_has_tag(record, "FEN") &&
        !is_board_after_moves(table, plies, count))
        record_add_tag(record, "FEN", cell(table, COLUMN_FEN));
}

/* The columns that have no name here are remarks. */
static void take_other_cells(Table *table, int line)
{
    Builder *builder = &table->builder;
    const char *result = cell(table, COLUMN_RESULT);
    const char *winners[] = {[SIDE_UNSAID] = result, [SIDE_RED] = "1-0", [SIDE_BLACK] = "0-1"};
    if (*result != '\0' && !is_same(result, text_string(&table->last_result)))
        builder_take_result(builder, winners[side_named(result)]);
    text_set(&table->last_result, result);
    for (int column = 0; column < table->cells.count; column++) {
        const char *text = cells_at(&table->cells, column);
        if (*text == '\0' || !is_unnamed(table, column))
            continue;
        builder->record.has_comments |= column > 0 || !table->columns.has_whole_games;
        if (table->count <= 2)
            unused_note_position(&builder->unused, text, line);
        if (result_find(text) != NULL)
            unused_note_result(&builder->unused, result_find(text), line);
        if (!table->has_warned_of_moves && pgn_is_move(table->game, text)) {
            sink_warn(builder->sink, line,
                      _("column %d seems to hold moves too, but they are not used"), column + 1);
            table->has_warned_of_moves = true;
        }
    }
}

/* A row with no move may be a title, a heading such as "红方,张三", a position or a result. */
static void take_other_row(Table *table)
{
    Builder *builder = &table->builder;
    Text line = {0};
    Text name = {0};
    for (int column = 0, filled = 0; column < table->cells.count; column++) {
        const char *text = cells_at(&table->cells, column);
        const bool is_after_label =
            filled == 1 && heading_read_label(line.chars, &table->value) == 0;
        if (*text != '\0')
            text_add_item(&line, is_after_label ? ": " : " ", text);
        filled += *text != '\0';
    }
    const char *text = text_string(&line);
    if (heading_read_position_or_moves(text, &table->value) == line.length &&
        table->value.length > 0)
        text_set(&name, "FEN");
    else if (result_of_word(text) != NULL)
        builder_take_result(builder, text);
    else if (first_side_read(text, &(Side){0}) > 0 || heading_read(text, &name, &table->value) == 0)
        builder_pass_line(builder, table->game, text);
    if (is_same(text_string(&name), "Result")) {
        builder_take_result(builder, table->value.chars);
    } else if (name.length > 0) {
        if (table->count > 0 || record_has_tag(&builder->record, name.chars))
            end_game(table);
        builder_begin(builder);
        record_add_tag(&builder->record, name.chars, table->value.chars);
    }
    text_free(&line);
    text_free(&name);
}

/* Gives the row's plies, whose texts are `moves`. Beside a number, any text is meant as a move. */
static size_t find_plies(const Table *table, int line, Text moves[2], Ply plies[2])
{
    const char *number = cell(table, COLUMN_NUMBER);
    const Word first =
        *number != '\0' ? pgn_first_word(table->game, number) : (Word){.kind = WORD_MARK};
    const Side sides[] = {
        [COLUMN_MOVE] =
            side_named(table->columns.at[COLUMN_SIDE] >= 0 ? cell(table, COLUMN_SIDE) : number),
        [COLUMN_RED] = SIDE_RED,
        [COLUMN_BLACK] = SIDE_BLACK};
    bool has_move =
        first.kind == WORD_NUMBER || side_named(cell(table, COLUMN_SIDE)) != SIDE_UNSAID;
    size_t count = 0;
    for (ColumnKind kind = COLUMN_MOVE; kind <= COLUMN_BLACK && count < 2; kind++) {
        columns_read_move(&table->columns, &table->cells, kind, &moves[count]);
        const char *text = moves[count].chars + pgn_measure_separators(moves[count].chars);
        const Word word =
            *text != '\0' ? pgn_first_word(table->game, text) : (Word){.kind = WORD_MARK};
        if (word.kind == WORD_MARK && text[word.length] == '\0')
            continue;
        const WordCounts counts = word_counts_of(table->game, text);
        has_move |= counts.moves + counts.mistyped > 0;
        plies[count++] =
            (Ply){first.kind == WORD_NUMBER && !table->columns.has_whole_games ? first.number : -1,
                  sides[kind], line, text};
    }
    return has_move ? count : 0;
}

static void take_row(Table *table, int line)
{
    Text moves[2] = {0};
    Ply plies[2];
    const size_t count = find_plies(table, line, moves, plies);
    if (count > 0 && table->count > 0 && begins_game(table, plies, count))
        end_game(table);
    if (count > 0 && table->count == 0)
        take_tags(table, plies, count);
    for (size_t i = 0; i < count && table->count <= MAX_PLIES; i++) {
        table->plies = array_make_room(table->plies, table->count, sizeof *table->plies);
        plies[i].text = arena_copy(&table->arena, plies[i].text);
        table->plies[table->count++] = plies[i];
        table->least_numbers[plies[i].side] = plies[i].number + (plies[i].side != SIDE_UNSAID);
    }
    if (count > 0) {
        text_set(&table->last_board, cell(table, COLUMN_FEN));
        take_other_cells(table, line);
    } else {
        take_other_row(table);
    }
    text_free(&moves[0]);
    text_free(&moves[1]);
}

/* A cell in quotes may have line ends in it. */
static void read_cells(Table *table, Text *row)
{
    Lines *lines = table->builder.lines;
    const int first = lines->number;
    cells_read(&table->cells, row->chars, table->columns.separator);
    for (int more = 0;
         !table->cells.is_whole && more < MOST_LINES_OF_A_ROW && lines_next(lines, &table->value);
         more++) {
        text_format(row, " %s", table->value.chars);
        cells_read(&table->cells, row->chars, table->columns.separator);
    }
    if (!table->cells.is_whole)
        sink_warn(table->builder.sink, first,
                  _("a quote in this row is never closed, so the rows up to line %d are not used"),
                  lines->number);
}

void move_table_read(Lines *lines, const Game *game, const Columns *columns, const RecordSink *sink)
{
    Table table = {.builder = builder_of(lines, sink), .game = game, .columns = *columns};
    Text row = {0};
    bool is_above_header = columns->has_header;
    table.columns.has_header = false; /* until it is read again */
    bool is_below_header = false;     /* and no moves have come since */
    while (!table.builder.is_stopped && lines_next(lines, &row) &&
           !records_leave_line(lines, &row, FORMAT_MOVE_TABLE)) {
        const int line = lines->number;
        read_cells(&table, &row);
        if (columns_read_header(&table.columns, row.chars)) {
            if (table.count > 0)
                end_game(&table);
            is_above_header = false;
            is_below_header = true;
        } else if (is_above_header) {
            take_other_row(&table);
        } else {
            if (is_below_header)
                columns_fit_row(&table.columns, game, row.chars);
            take_row(&table, line);
            is_below_header &= table.count == 0;
        }
    }
    end_game(&table);
    text_free(&row);
    text_free(&table.value);
    text_free(&table.id);
    text_free(&table.recent_ids);
    text_free(&table.last_board);
    text_free(&table.last_result);
    cells_free(&table.cells);
    free(table.plies);
    builder_free(&table.builder);
}
