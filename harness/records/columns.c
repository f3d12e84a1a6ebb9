#include "records/columns.h"

#include "records/pgn_words.h"
#include "records/word_counts.h"

#include <string.h>

static Columns columns_of(const char *line, Cells *cells)
{
    Columns columns = {.separator = cells_find_separator(line)};
    for (int kind = 0; kind < COLUMN_KINDS; kind++)
        columns.at[kind] = -1;
    cells_read(cells, line, columns.separator);
    columns.count = cells->count;
    return columns;
}

/* Where a table has two columns of a kind, the one that is named earlier here counts. They are as
 * files have them, and so not translated. */
static const char *const names[COLUMN_KINDS][17] = {
    [COLUMN_MOVE] = {"move", "着法", "著法", "走法", "招法", "棋步", "iccs", "uci", "ucci", "wxf",
                     "notation", "san", "moves"},
    [COLUMN_RED] = {"redmove", "红方着法", "紅方著法", "whitemove", "red", "white", "红方", "紅方",
                    "红", "紅"},
    [COLUMN_BLACK] = {"blackmove", "黑方着法", "黑方著法", "black", "黑方", "黑"},
    [COLUMN_FROM] = {"from", "起点", "起點"},
    [COLUMN_TO] = {"to", "终点", "終點"},
    [COLUMN_GAME] = {"gameid", "game", "gameno", "gamenumber", "对局", "對局", "对局编号",
                     "對局編號", "局号", "局號", "局"},
    [COLUMN_NUMBER] = {"ply", "moveno", "movenumber", "turn", "回合", "回合数", "回合數", "步数",
                       "步數", "round", "step", "no", "number", "#", "序号", "序號"},
    [COLUMN_SIDE] = {"side", "color", "colour", "走子方", "走棋方", "行棋方", "方", "player"},
    [COLUMN_FEN] = {"fenbefore", "startfen", "fen", "position", "局面"},
    [COLUMN_RESULT] = {"result", "结果", "結果", "winner", "胜方", "勝方"}};

bool columns_read_header(Columns *columns, const char *line)
{
    Cells cells = {0};
    Columns read = columns_of(line, &cells);
    int ranks[COLUMN_KINDS] = {0};
    int named = 0;
    bool has_move = false;
    Text name = {0};
    for (int column = 0; column < cells.count; column++) {
        has_move |= pgn_is_move(games[0], cells_at(&cells, column));
        text_set(&name, "");
        for (const char *c = cells_at(&cells, column); *c != '\0'; c++)
            text_add_bytes(&name, c, strchr(" _-.", *c) == NULL);
        for (int kind = 0; kind < COLUMN_KINDS; kind++) {
            const int rank = find_name(names[kind], name.chars);
            if (rank >= 0 && (read.at[kind] < 0 || rank < ranks[kind])) {
                read.at[kind] = column;
                named++;
                ranks[kind] = rank;
            }
        }
    }
    text_free(&name);
    cells_free(&cells);
    int *at = read.at;
    const bool has_rounds = at[COLUMN_RED] >= 0 && at[COLUMN_BLACK] >= 0;
    /* In "Move,Red,Black" the first column has the numbers. */
    if (has_rounds && at[COLUMN_MOVE] == 0 && at[COLUMN_NUMBER] < 0) {
        at[COLUMN_NUMBER] = 0;
        at[COLUMN_MOVE] = -1;
    }
    const bool is_header =
        !has_move && named > (columns->has_header ? 1 : 0) &&
        (has_rounds || at[COLUMN_MOVE] >= 0 || (at[COLUMN_FROM] >= 0 && at[COLUMN_TO] >= 0));
    const int move_columns = at[COLUMN_MOVE] >= 0 ? 1 : has_rounds ? 2 : 0;
    read.is_plain = read.count == move_columns + (at[COLUMN_NUMBER] >= 0);
    read.has_header = true;
    *columns = is_header ? read : *columns;
    return is_header;
}

/* The kind of a cell's one word, which marks may follow. An empty cell counts as a mark, and 1.0 as
 * a number. */
static WordKind kind_of_cell(const Game *game, const char *cell)
{
    WordKind kind = WORD_MARK;
    while (*(cell += pgn_measure_separators(cell)) != '\0') {
        const Word word = pgn_first_word(game, cell);
        if (kind != WORD_MARK && word.kind != WORD_MARK &&
            (kind != WORD_NUMBER || word.kind != kind))
            return WORD_UNKNOWN;
        kind = word.kind != WORD_MARK ? word.kind : kind;
        cell += word.length;
    }
    return kind;
}

RowShape columns_read_first_row(Columns *columns, const Game *game, const char *line)
{
    Cells cells = {0};
    *columns = columns_of(line, &cells);
    int *at = columns->at;
    int moves = 0;
    bool is_list = game->notation == NULL || strpbrk(line, "{(") != NULL;
    bool has_more = strchr(line, '"') != NULL;
    bool needs_header = false;
    for (int column = 0; column < cells.count && !is_list; column++) {
        const char *cell = cells_at(&cells, column);
        const WordKind kind = kind_of_cell(game, cell);
        if (kind == WORD_MOVE) {
            is_list = moves == 2;
            at[moves++ == 0 ? COLUMN_RED : COLUMN_BLACK] = column;
        } else if (moves == 0 && kind == WORD_NUMBER && at[COLUMN_NUMBER] < 0) {
            at[COLUMN_NUMBER] = column;
        } else if (moves == 0 && side_named(cell) != SIDE_UNSAID) {
            at[COLUMN_SIDE] = column;
            has_more = true;
        } else if (kind != WORD_MARK && kind != WORD_RESULT) {
            is_list = word_counts_has_moves(game, cell) ||
                      word_counts_is_mistyped(game, cell, strlen(cell));
            needs_header |= moves == 0;
            has_more = true;
        }
    }
    cells_free(&cells);
    if (moves == 1) {
        at[COLUMN_MOVE] = at[COLUMN_RED];
        at[COLUMN_RED] = -1;
    }
    if (is_list || moves == 0 || !has_more)
        return SHAPE_OF_LIST;
    return needs_header ? SHAPE_NEEDS_HEADER : SHAPE_OF_TABLE;
}

void columns_read_move(const Columns *columns, const Cells *cells, ColumnKind kind, Text *move)
{
    const int *at = columns->at;
    const bool has_points = at[COLUMN_FROM] >= 0 && at[COLUMN_TO] >= 0;
    text_set(move, "");
    if (kind == COLUMN_MOVE && at[COLUMN_MOVE] < 0 && has_points)
        text_format(move, "%s%s", cells_at(cells, at[COLUMN_FROM]), cells_at(cells, at[COLUMN_TO]));
    else if (kind == COLUMN_MOVE || (at[COLUMN_MOVE] < 0 && !has_points))
        text_add(move, cells_at(cells, at[kind]));
}

bool columns_fit_row(Columns *columns, const Game *game, const char *line)
{
    Cells cells = {0};
    Text move = {0};
    int moves = 0;
    bool fits = true;
    cells_read(&cells, line, columns->separator);
    for (ColumnKind kind = COLUMN_MOVE; kind <= COLUMN_BLACK; kind++) {
        columns_read_move(columns, &cells, kind, &move);
        const WordCounts counts = word_counts_of(game, move.chars);
        moves += counts.moves;
        fits &= counts.moves == 0 || (counts.others == 0 && strpbrk(move.chars, "'\"[") == NULL);
    }
    /* Under "id,moves", the moves of a whole game may have commas between them. */
    for (int column = columns->count; column < cells.count; column++)
        fits &= kind_of_cell(game, cells_at(&cells, column)) != WORD_MOVE;
    const int *at = columns->at;
    const bool is_list = columns->is_plain && strchr(line, '"') == NULL &&
                         side_named(cells_at(&cells, at[COLUMN_NUMBER])) == SIDE_UNSAID &&
                         (at[COLUMN_MOVE] >= 0 || moves > 1);
    columns->has_whole_games = at[COLUMN_MOVE] >= 0 && moves > 2;
    text_free(&move);
    cells_free(&cells);
    return fits && moves > 0 && !is_list;
}
