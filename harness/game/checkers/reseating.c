#include "game/checkers/reseating.h"

#include "game/checkers/spelling.h"

/* Clockwise. A number that is no hole stays as it is. */
static int turned_hole(int symmetry, int hole)
{
    if (!cc_is_hole(hole))
        return hole;
    CcPoint point = cc_point_of(hole);
    if (symmetry >= CC_CORNERS)
        point.q = -point.q - point.r;
    for (int i = 0; i < symmetry % CC_CORNERS; i++)
        point = (CcPoint){-point.r, point.q + point.r};
    return cc_hole_at(point);
}

char checkers_turn_seat(int symmetry, char seat)
{
    const int index = symmetry >= CC_CORNERS ? CC_CORNERS - (seat - '1') : seat - '1';
    return (char)('1' + (index + symmetry) % CC_CORNERS);
}

void checkers_turn_move(int symmetry, const char *move, Text *turned)
{
    CcPath path = path_of(move);
    for (int i = 0; i < path.count; i++)
        path.holes[i] = (int16_t)turned_hole(symmetry, path.holes[i]);
    text_add_checkers_path(turned, &path);
}

/* A player whom the symmetry does not take to their new seat brings along the marbles in their
 * start and goal, which might not be allowed to stay there. */
static int reseated_hole(int symmetry, int player, int new_player, int hole)
{
    static const CcProfile LARGEST = {.fifteen_marbles = true};
    const int turned = turned_hole(symmetry, hole);
    if (!cc_is_in_corner(&LARGEST, player, hole) &&
        !cc_is_in_corner(&LARGEST, cc_goal_of(player), hole))
        return turned;
    const int reached = checkers_turn_seat(symmetry, (char)('0' + player)) - '0';
    return turned_hole((new_player - reached + CC_CORNERS) % CC_CORNERS, turned);
}

bool checkers_reseat_position(const Reseating *reseating, const char *position, Text *reseated)
{
    const CcPosition old = star_of(position);
    CcPosition result = {.seats = old.seats};
    uint8_t players[1 + CC_CORNERS] = {CC_NOBODY};
    for (int i = 0; i < old.seats.count; i++)
        players[old.seats.corners[i]] = result.seats.corners[i] = (uint8_t)(reseating->to[i] - '0');
    result.turn = players[old.turn];
    for (int hole = 0; hole < CC_HOLES; hole++) {
        const int owner = old.board.owners[hole];
        if (owner == CC_NOBODY)
            continue;
        const int to = reseated_hole(reseating->symmetry, owner, players[owner], hole);
        if (players[owner] == CC_NOBODY || result.board.owners[to] != CC_NOBODY)
            return false;
        result.board.owners[to] = players[owner];
    }
    text_add_checkers_position(reseated, &result);
    return true;
}
