/* What the harness needs to talk to Xiangqi programs and to check their adapters. */
#include "base/language.h"
#include "base/memory.h"
#include "game/xiangqi/dialect.h"
#include "game/xiangqi/spelling.h"
#include "game/xiangqi/xiangqi.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    POINTS = XQ_FILES * XQ_RANKS,
    ILLEGAL_SHAPE_LIMIT = 2 * (XQ_PAWN + 1) * POINTS * POINTS * 2
};

static const DialectWord words[] = {{"ranks=1-10", RANKS_FROM_ONE},
                                    {"ranks=0-9", 0},
                                    {"red=r", RED_IS_R},
                                    {"red=w", 0},
                                    {"letters=HE", LETTERS_HE},
                                    {"letters=NB", 0},
                                    {"board=plain", PLAIN_BOARD},
                                    {"board=fen", 0},
                                    {NULL, 0}};

/* Those from the opening come in mirror pairs, because the opening is its own mirror image. */
static const Probe probes[] = {
    {"3k5/4a4/9/2p6/9/6P2/9/1R7/9/5K3 w - - 0 1", "", "b2b5 g4g5 f0f1 b2c3 g4g2 c6c5"},
    {"5k3/9/7r1/9/2p6/9/4P4/9/9/3K5 b - - 0 1", "", "h7h4 c5c4 f9f8 h7g6 e3e4"},
    {NULL, "", "a3a4 i3i4 e0e1 a3a5 i3i5"},
    {NULL, "e3e4", "c6c5 g6g5 a9a8 i9i8 e6e4"},
    {NULL, NULL, NULL}};

static const struct {
    Dialect dialect;
    const char *advice;
} orientations[] = {
    {0, ""},
    {BOARD_FLIPPED | MOVES_FLIPPED,
     N_("The board is flipped, upside down: a position starts with Black's back rank, rank 9, and Red "
        "(upper case) moves up from rank 0. Reverse the rows, in positions and in moves. (Swapping "
        "both the letter case and the side to move looks the same.)")},
    {MOVES_FLIPPED,
     N_("The board is flipped in moves: rank 0 is Red's back rank, the last row of a position. Use "
        "rank = 9 - row.")},
    {BOARD_FLIPPED,
     N_("The board is flipped when it is read: a position starts with Black's back rank, rank 9. "
        "Reverse its rows.")},
    {TURN_SWAPPED, N_("The sides are swapped: w (or r) means that Red is to move, and b Black.")},
    {CASE_SWAPPED,
     N_("The sides are swapped: upper-case letters are Red's, and lower-case Black's.")},
    {MOVES_MIRRORED,
     N_("The board is flipped left to right: file a is on Red's left, first in each row of a position.")},
    {MOVES_FLIPPED | MOVES_MIRRORED,
     N_("The board is flipped both ways in moves: a0 is the corner on Red's left.")},
    {BOARD_FLIPPED | MOVES_MIRRORED,
     N_("The board is flipped both ways when it is read: a position starts at a9 and ends at i0.")},
    {AXES_SWAPPED, N_("X and Y are swapped: in legal-xy, X is the file and Y the rank.")},
};

static Dialect mistake(int index)
{
    static const Dialect shifts[] = {0, RANKS_HIGHER, RANKS_LOWER};
    size_t number = (size_t)index + 1;
    if (number >= COUNT_OF(shifts) * COUNT_OF(orientations))
        return 0;
    return orientations[number / COUNT_OF(shifts)].dialect | shifts[number % COUNT_OF(shifts)];
}

static void write_mistake_advice(Dialect declared, Dialect found, Text *advice)
{
    const Dialect shift = found & (RANKS_HIGHER | RANKS_LOWER);
    for (size_t i = 0; i < COUNT_OF(orientations); i++) {
        if ((orientations[i].dialect | shift) == found)
            text_add(advice, _(orientations[i].advice));
    }
    if (shift == RANKS_HIGHER && !(declared & RANKS_FROM_ONE))
        text_add_item(advice, " ",
                      _("The ranks are off by one: the program counts them from 1 to 10. Add "
                        "ranks=1-10 to the answer to hello (but legal-xy always counts from 0)."));
    else if (shift != 0)
        text_add_item(advice, " ",
                      _("The ranks are off by one: Red's back rank is 0, or 1 if the answer to "
                        "hello has ranks=1-10. Add or remove that word, or shift the ranks."));
}

static bool is_on_board(const char *move)
{
    return xq_is_on_board(move_of(move).from) && xq_is_on_board(move_of(move).to);
}

static bool read_coordinates(const int xy[4], Text *move)
{
    char text[64];
    Problem unused;
    snprintf(text, sizeof text, "(%d,%d)(%d,%d)", xy[0], xy[1], xy[2], xy[3]);
    return xiangqi_read_move(text, move, &unused);
}

static bool has_legal_shape(XqKind kind, int files, int ranks)
{
    if (kind == XQ_ROOK || kind == XQ_CANNON)
        return (files == 0) != (ranks == 0);
    static const int squared_lengths[] = {
        [XQ_GENERAL] = 1, [XQ_ADVISOR] = 2, [XQ_ELEPHANT] = 8, [XQ_HORSE] = 5, [XQ_PAWN] = 1};
    return files * files + ranks * ranks == squared_lengths[kind];
}

static void visit_candidates(const char *fen, void (*visit)(const char *, int, void *),
                             void *context)
{
    XqPosition position = position_of(fen);
    for (int from = 0; from < POINTS; from++) {
        XqPiece piece = position.board.points[from / XQ_FILES][from % XQ_FILES];
        for (int to = 0; piece.kind != XQ_EMPTY && piece.side == position.turn && to < POINTS;
             to++) {
            XqMove move = {{from % XQ_FILES, from / XQ_FILES}, {to % XQ_FILES, to / XQ_FILES}};
            XqKind target = position.board.points[move.to.rank][move.to.file].kind;
            int illegal_shape =
                (((piece.kind * 2 + piece.side) * POINTS + from) * POINTS + to) * 2 +
                (target != XQ_EMPTY);
            bool is_plausible = has_legal_shape(piece.kind, move.to.file - move.from.file,
                                                move.to.rank - move.from.rank) ||
                                (piece.kind == XQ_GENERAL && target == XQ_GENERAL && from != to);
            char text[XQ_MOVE_SIZE];
            xq_move_write(move, text);
            visit(text, is_plausible ? 0 : illegal_shape, context);
        }
    }
}

const WireFormat xiangqi_wire_format = {
    .words = words,
    .write_position = dialect_write_position,
    .read_position = dialect_read_position,
    .is_on_board = is_on_board,
    .write_move = dialect_write_move,
    .read_move = dialect_read_move,
    .write_coordinates = dialect_write_coordinates,
    .read_coordinates = read_coordinates,
    .mistake = mistake,
    .write_mistake_advice = write_mistake_advice,
    .probes = probes,
    .visit_candidates = visit_candidates,
    .illegal_shape_limit = ILLEGAL_SHAPE_LIMIT,
    .engine_dialects = (const Dialect[]){RANKS_FROM_ONE, 0},
};
