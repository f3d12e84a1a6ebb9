/* Chinese checkers in the window. Points are the holes. */
#include "game/board_view.h"

#include "game/checkers/checkers.h"
#include "game/checkers/deciders.h"
#include "game/checkers/paint.h"
#include "game/checkers/spelling.h"
#include "game/checkers/way.h"

#include <stdio.h>
#include <string.h>

_Static_assert((int)CC_MAX_PATH <= MAX_PATH && (int)CC_HOLES <= MAX_POINTS,
               "every landing must be traced, and a set must hold every hole");

static const Setup setups[] = {
    {N_("2 players"), "1/11/111/1111/............./............/.........../........../........./"
                      "........../.........../............/............./4444/444/44/4 14 1"},
    {N_("3 players"), "1/11/111/1111/............./............/.........../........../........./"
                      "5........3/55.......33/555......333/5555.....3333/..../.../../. 135 1"},
    {N_("4 players"), "1/11/111/1111/.........2222/.........222/.........22/.........2/........./"
                      "5........./55........./555........./5555........./4444/444/44/4 1245 1"},
    {N_("6 players"), "1/11/111/1111/6666.....2222/666......222/66.......22/6........2/........./"
                      "5........3/55.......33/555......333/5555.....3333/4444/444/44/4 123456 1"},
    {NULL, NULL}};

/* Neighbours would share a hole, so four or six cannot play. */
static const Setup setups_for_fifteen[] = {
    {N_("2 players"), CHECKERS_OPENING_FOR_FIFTEEN},
    {N_("3 players"), "1/11/111/1111/....11111..../............/.........../........../5.......3/"
                      "55......33/555.....333/5555....3333/55555...33333/..../.../../. 135 1"},
    {NULL, NULL}};

static const Setup *setups_under(const Variant *variant)
{
    return checkers_profile_of(variant).fifteen_marbles ? setups_for_fifteen : setups;
}

static bool has_draws(const Variant *variant)
{
    return checkers_profile_of(variant).turn_limit != 0;
}

static void paint_piece(Picture *picture, const char *position, int point, Spot where)
{
    const int player = star_of(position).board.owners[point];
    if (player != CC_NOBODY)
        paint_marble(picture, player, where);
}

static const char *owner(const char *position, int point)
{
    const int player = star_of(position).board.owners[point];
    return player != CC_NOBODY ? checkers_sides[player - 1] : NULL;
}

static const char *name_marble(const char *position, int point)
{
    static const char *const names[CC_CORNERS] = {N_("Red's marble"),    N_("Orange's marble"),
                                                  N_("Yellow's marble"), N_("Green's marble"),
                                                  N_("Blue's marble"),   N_("Purple's marble")};
    const int player = star_of(position).board.owners[point];
    return player != CC_NOBODY ? _(names[player - 1]) : NULL;
}

static void list_sides(const char *position, const char *sides[MAX_SIDES + 1])
{
    const CcPlayers seats = star_of(position).seats;
    for (int i = 0; i < seats.count; i++)
        sides[i] = checkers_sides[seats.corners[i] - 1];
    sides[seats.count] = NULL;
}

static Colour side_colour(const char *side)
{
    return colour_of_player(player_of(side));
}

static bool is_seated(const CcPlayers *seats, int player)
{
    return memchr(seats->corners, player, (size_t)seats->count) != NULL;
}

/* A new seat goes before the first higher one, which keeps a clockwise order. */
static void insert_seat(CcPlayers *seats, int player)
{
    int at = 0;
    while (at < seats->count && seats->corners[at] < player)
        at++;
    memmove(seats->corners + at + 1, seats->corners + at, (size_t)(seats->count++ - at));
    seats->corners[at] = (uint8_t)player;
}

/* Two seats always remain, as a position cannot be written with fewer. */
static void remove_empty_seats(CcPosition *position)
{
    CcPlayers *seats = &position->seats;
    for (int at = seats->count; at-- > 0 && seats->count > 2;) {
        if (memchr(position->board.owners, seats->corners[at], CC_HOLES) == NULL)
            memmove(seats->corners + at, seats->corners + at + 1, (size_t)(--seats->count - at));
    }
    if (!is_seated(seats, position->turn))
        position->turn = seats->corners[0];
}

static void write_with_piece(const char *position, int point, int kind, Text *changed)
{
    CcPosition edited = star_of(position);
    edited.board.owners[point] = (uint8_t)(kind != NO_PIECE ? kind + 1 : CC_NOBODY);
    if (kind != NO_PIECE && !is_seated(&edited.seats, kind + 1))
        insert_seat(&edited.seats, kind + 1);
    remove_empty_seats(&edited);
    text_add_checkers_position(changed, &edited);
}

static void write_with_turn(const char *position, const char *side, Text *changed)
{
    CcPosition edited = star_of(position);
    edited.turn = player_of(side);
    text_add_checkers_position(changed, &edited);
}

static void write_move_between(int from, int to, Text *move)
{
    text_add_checkers_move(move, (CcMove){(int16_t)from, (int16_t)to});
}

static int trace_move(const Match *match, const char *move, Spot spots[MAX_PATH])
{
    const CcPath way = way_of((const CcGame *)match, move);
    for (int i = 0; i < way.count; i++)
        spots[i] = spot_of_hole(way.holes[i]);
    return way.count;
}

static MoveParts split_move(const char *position, const char *move)
{
    (void)position;
    const CcPath path = path_of(move);
    MoveParts parts = {0};
    if (path.count > 0) {
        snprintf(parts.piece, PART_SIZE, "marble");
        snprintf(parts.from, PART_SIZE, "%d", cc_ends_of(&path).from);
        snprintf(parts.to, PART_SIZE, "%d", cc_ends_of(&path).to);
    }
    return parts;
}

static bool drop_out(Match *match)
{
    return cc_game_drop_out((CcGame *)match);
}

const BoardView checkers_board_view = {
    .title = N_("Chinese checkers"),
    .profile_names = (const char *const[]){N_("Standard")},
    .setups = setups_under,
    .has_draws = has_draws,
    .width = STAR_WIDTH,
    .height = STAR_HEIGHT,
    .point_count = CC_HOLES,
    .piece_kinds = CC_CORNERS,
    .spot = spot_of_hole,
    .paint_board = checkers_paint_board,
    .paint_areas = checkers_paint_areas,
    .paint_piece = paint_piece,
    .owner = owner,
    .piece_name = name_marble,
    .list_sides = list_sides,
    .side_colour = side_colour,
    .write_with_piece = write_with_piece,
    .write_with_turn = write_with_turn,
    .write_move_between = write_move_between,
    .trace_move = trace_move,
    .find_deciders = checkers_find_deciders,
    .split_move = split_move,
    .drop_out = drop_out,
};
