/* Xiangqi in the window. Points are numbered rank by rank, from a0 to i9. */
#include "game/board_view.h"

#include "game/notation.h"
#include "game/xiangqi/deciders.h"
#include "game/xiangqi/diagram.h"
#include "game/xiangqi/paint.h"
#include "game/xiangqi/spelling.h"
#include "game/xiangqi/xiangqi.h"

#include <string.h>

enum {
    POINTS = XQ_FILES * XQ_RANKS
};

_Static_assert((int)POINTS <= MAX_POINTS, "a set must hold every point");

static const char *const profile_names[] = {[XQ_STANDARD] = N_("Standard"),
                                            [XQ_KING_CAPTURE] = N_("King capture"),
                                            [XQ_TOURNAMENT] = N_("Tournament")};

static const Setup setups[] = {
    {N_("Red first"), XQ_OPENING_FEN},
    {N_("Black first"), "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b - - 0 1"},
    {NULL, NULL}};

static XqPiece piece_in(const char *position, XqPoint point)
{
    const XqBoard board = position_of(position).board;
    return piece_on(&board, point);
}

static Spot spot(int point)
{
    return spot_of(point_of(point));
}

static void paint_piece(Picture *picture, const char *position, int point, Spot where)
{
    paint_piece_at(picture, piece_in(position, point_of(point)), where);
}

static const char *owner(const char *position, int point)
{
    XqPiece piece = piece_in(position, point_of(point));
    return piece.kind != XQ_EMPTY ? xiangqi_sides[piece.side] : NULL;
}

static const char *name_owned_piece(const char *position, int point)
{
    static const char *const names[][XQ_PAWN + 1] = {
        [XQ_RED] = {[XQ_GENERAL] = N_("Red's general"),
                    [XQ_ADVISOR] = N_("Red's advisor"),
                    [XQ_ELEPHANT] = N_("Red's elephant"),
                    [XQ_HORSE] = N_("Red's horse"),
                    [XQ_ROOK] = N_("Red's rook"),
                    [XQ_CANNON] = N_("Red's cannon"),
                    [XQ_PAWN] = N_("Red's pawn")},
        [XQ_BLACK] = {[XQ_GENERAL] = N_("Black's general"),
                      [XQ_ADVISOR] = N_("Black's advisor"),
                      [XQ_ELEPHANT] = N_("Black's elephant"),
                      [XQ_HORSE] = N_("Black's horse"),
                      [XQ_ROOK] = N_("Black's rook"),
                      [XQ_CANNON] = N_("Black's cannon"),
                      [XQ_PAWN] = N_("Black's pawn")}};
    const XqPiece piece = piece_in(position, point_of(point));
    return piece.kind != XQ_EMPTY ? _(names[piece.side][piece.kind]) : NULL;
}

static void list_sides(const char *position, const char *sides[MAX_SIDES + 1])
{
    (void)position;
    sides[0] = xiangqi_sides[XQ_RED];
    sides[1] = xiangqi_sides[XQ_BLACK];
    sides[2] = NULL;
}

static Colour side_colour(const char *side)
{
    return colour_of(is_same(side, xiangqi_sides[XQ_RED]) ? XQ_RED : XQ_BLACK);
}

static void write_with_piece(const char *position, int point, int kind, Text *changed)
{
    XqPosition edited = position_of(position);
    XqPiece *piece = &edited.board.points[point_of(point).rank][point_of(point).file];
    *piece = (XqPiece){0};
    if (kind != NO_PIECE) {
        piece->kind = (uint8_t)(XQ_GENERAL + kind % XQ_PAWN);
        piece->side = kind < XQ_PAWN ? XQ_RED : XQ_BLACK;
    }
    text_add_fen(changed, &edited);
}

static void write_with_turn(const char *position, const char *side, Text *changed)
{
    if (is_same(side, xiangqi_side_to_move(position)))
        text_add(changed, position);
    else
        xiangqi_notation.write_other_side_to_move(position, changed);
}

static void write_move_between(int from, int to, Text *move)
{
    text_add_iccs(move, (XqMove){point_of(from), point_of(to)});
}

static int trace_move(const Match *match, const char *move, Spot spots[MAX_PATH])
{
    (void)match;
    spots[0] = spot_of(move_of(move).from);
    spots[1] = spot_of(move_of(move).to);
    return 2;
}

static int find_general(const char *text)
{
    const XqPosition position = position_of(text);
    for (int point = 0; point < POINTS; point++) {
        const XqPiece piece = piece_on(&position.board, point_of(point));
        if (piece.kind == XQ_GENERAL && piece.side == position.turn)
            return point;
    }
    return -1;
}

/* An import names four parts of every move, and snprintf would cost it 6% of its time. */
static void copy_part(char part[PART_SIZE], const char *text, size_t most)
{
    const size_t length = strnlen(text, most);
    memcpy(part, text, length);
    part[length] = '\0';
}

/* A move from a point to itself is the point's name twice. */
static void name_point(XqPoint point, char name[PART_SIZE])
{
    char twice[XQ_MOVE_SIZE];
    xq_move_write((XqMove){point, point}, twice);
    copy_part(name, twice, strlen(twice) / 2);
}

static MoveParts split_move(const char *position, const char *text)
{
    XqMove move = move_of(text);
    MoveParts parts = {0};
    const XqBoard board = position_of(position).board;
    copy_part(parts.piece, piece_name(piece_on(&board, move.from)), PART_SIZE - 1);
    name_point(move.from, parts.from);
    name_point(move.to, parts.to);
    if (!is_same(parts.from, parts.to))
        copy_part(parts.taken, piece_name(piece_on(&board, move.to)), PART_SIZE - 1);
    return parts;
}

static const Setup *setups_under(const Variant *variant)
{
    (void)variant;
    return setups;
}

static bool has_draws(const Variant *variant)
{
    (void)variant;
    return true;
}

const BoardView xiangqi_board_view = {
    .title = N_("Xiangqi"),
    .profile_names = profile_names,
    .setups = setups_under,
    .width = BOARD_WIDTH,
    .height = BOARD_HEIGHT,
    .point_count = POINTS,
    .piece_kinds = 2 * XQ_PAWN,
    .has_captures = true,
    .has_draws = has_draws,
    .spot = spot,
    .paint_board = xiangqi_paint_board,
    .paint_piece = paint_piece,
    .owner = owner,
    .piece_name = name_owned_piece,
    .list_sides = list_sides,
    .side_colour = side_colour,
    .write_with_piece = write_with_piece,
    .write_with_turn = write_with_turn,
    .write_move_between = write_move_between,
    .trace_move = trace_move,
    .find_deciders = xiangqi_find_deciders,
    .find_general = find_general,
    .split_move = split_move,
};
