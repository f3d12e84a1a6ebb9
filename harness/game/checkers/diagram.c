#include "game/checkers/diagram.h"

#include "base/memory.h"
#include "base/style.h"
#include "game/checkers/checkers.h"
#include "game/checkers/spelling.h"
#include "game/checkers/way.h"
#include "game/wire_format.h"

#include <stdio.h>

enum {
    LAST_ROW = 8 /* from the middle one */,
    LAST_COLUMN = 12
};

/* A column is half the distance between two holes of a row. */
static int hole_in(int row, int column)
{
    return (column - row) % 2 == 0 ? cc_hole_at((CcPoint){(column - row) / 2, row}) : CC_NO_HOLE;
}

static char mark_of(int hole, const CcPath *path)
{
    if (hole == cc_ends_of(path).to)
        return '*';
    for (int i = 1; i < path->count; i++) {
        if (path->holes[i] == hole)
            return '+';
    }
    return '.';
}

static void draw_hole(const CcBoard *board, int hole, const CcPath *path, bool decides,
                      Text *picture)
{
    static const Ink inks[CC_CORNERS] = {INK_RED,   INK_ORANGE, INK_YELLOW,
                                         INK_GREEN, INK_BLUE,   INK_PURPLE};
    const int owner = board->owners[hole];
    const char mark = mark_of(hole, path);
    if (mark == '*' || hole == cc_ends_of(path).from)
        text_add(picture, ink(INK_REVERSE));
    else if (decides)
        text_add(picture, ink(INK_UNDERLINE));
    if (owner != CC_NOBODY)
        text_format(picture, "%s%d", ink(inks[owner - 1]), owner);
    else
        text_format(picture, "%s%c", ink(mark == '.' ? INK_FAINT : INK_BOLD), mark);
    text_add(picture, ink(INK_PLAIN));
}

/* The marble that moves stands in square brackets, since a digit has no other way to stand out. */
static void draw_row(const CcBoard *board, int row, const CcPath *path, const PointSet *deciders,
                     Dialect dialect, Text *picture)
{
    const int origin = cc_ends_of(path).from;
    int first = -LAST_COLUMN;
    while (hole_in(row, first) == CC_NO_HOLE)
        first++;
    char label[32];
    if (dialect != 0) {
        Text own = {0};
        snprintf(label, sizeof label, "%d-%d", hole_in(row, first), hole_in(row, -first));
        checkers_wire_format.write_move(dialect, label, &own);
        text_format(picture, "  %*s[%s]", (int)(sizeof "120-120" - 1 - own.length), "", own.chars);
        text_free(&own);
    }
    snprintf(label, sizeof label, "(%d-%d)", hole_in(row, first), hole_in(row, -first));
    text_format(picture, "  %s%9s%s %*s", ink(INK_FAINT), label, ink(INK_PLAIN),
                first + LAST_COLUMN, "");
    for (int column = first; column <= -first; column += 2) {
        const int hole = hole_in(row, column);
        if (hole == origin)
            text_add_char(picture, '[');
        else if (column == first || hole != origin + 1)
            text_add_char(picture, ' ');
        draw_hole(board, hole, path, deciders->has[hole], picture);
        text_add(picture, hole == origin ? "]" : "");
    }
    text_add_char(picture, '\n');
}

void checkers_draw(const char *position, const BoardMarks *marks, Dialect dialect, Text *picture)
{
    const CcPosition start = star_of(position);
    CcGame *game = allocated(cc_game_new(&(CcProfile){0}, &start));
    const char *move = marks->move != NULL ? marks->move : "pass";
    const CcPath path = marks->is_unreached ? path_of(move) : way_of(game, move);
    cc_game_free(game);
    for (int row = -LAST_ROW; row <= LAST_ROW; row++)
        draw_row(&start.board, row, &path, &marks->deciders, dialect, picture);
}
