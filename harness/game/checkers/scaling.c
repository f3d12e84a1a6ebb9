#include "game/checkers/scaling.h"

#include "base/random.h"
#include "base/words.h"
#include "game/checkers/areas.h"
#include "game/checkers/checkers.h"
#include "game/checkers/move_features.h"
#include "game/checkers/spelling.h"
#include "game/checkers/way.h"

#include <string.h>

/* A hole that is in a player's start or in the centre under these rules is open under all. */
static const CcProfile FIFTEEN = {.fifteen_marbles = true};

/* ---- Idle turns ---- */

/* Three holes that touch: a marble's own, and two empty ones. A marble can make any number of steps
 * in them but one, and be back. */
typedef struct {
    int16_t holes[3];
} Triangle;

static int neighbour_of(int hole, int direction)
{
    const CcPoint point = cc_point_of(hole);
    const CcPoint step = star_steps[direction % STAR_DIRECTIONS];
    return cc_hole_at((CcPoint){point.q + step.q, point.r + step.r});
}

/* No option bars a step to or from such a hole. */
static bool is_free_for_idling(const CcBoard *board, int player, int hole)
{
    if (hole == CC_NO_HOLE || board->owners[hole] != CC_NOBODY)
        return false;
    const Area area = area_of(&FIFTEEN, player, hole);
    return area == AREA_CENTRE || area == AREA_HOME;
}

/* A marble near another player's may be what shuts that one in. */
static int count_others_near(const CcBoard *board, int player, int hole)
{
    int count = 0;
    for (int other = 0; other < CC_HOLES; other++) {
        const int length = line_length(hole, other);
        count += board->owners[other] != CC_NOBODY && board->owners[other] != player &&
                 (length == 1 || length == 2);
    }
    return count;
}

/* Fills the triangle's empty holes, so that no other player takes them. All CC_NO_HOLE if there is
 * no triangle, and the player must pass. */
static Triangle reserve_triangle(CcBoard *board, int player)
{
    Triangle best = {{CC_NO_HOLE, CC_NO_HOLE, CC_NO_HOLE}};
    int fewest = CC_HOLES;
    for (int hole = 0; hole < CC_HOLES; hole++) {
        for (int way = 0; board->owners[hole] == player && way < STAR_DIRECTIONS; way++) {
            const int one = neighbour_of(hole, way);
            const int other = neighbour_of(hole, way + 1);
            if (is_free_for_idling(board, player, one) &&
                is_free_for_idling(board, player, other) &&
                count_others_near(board, player, hole) < fewest) {
                fewest = count_others_near(board, player, hole);
                best = (Triangle){{(int16_t)hole, (int16_t)one, (int16_t)other}};
            }
        }
    }
    if (best.holes[0] != CC_NO_HOLE)
        board->owners[best.holes[1]] = board->owners[best.holes[2]] = (uint8_t)player;
    return best;
}

/* Where the marble stands with `left` of its steps to go. An odd number begins with a round. */
static int16_t idling_hole(const Triangle *triangle, int steps, int left)
{
    if (steps % 2 == 1 && steps > 1 && left >= steps - 1)
        return triangle->holes[left == steps ? 0 : 2];
    return triangle->holes[left % 2];
}

/* Adds turns that lead to the position, and sets it to the one that they begin in. */
static void write_idle_turns(CcPosition *position, int turns, Text *moves)
{
    const CcPlayers *seats = &position->seats;
    const uint8_t *mover = memchr(seats->corners, position->turn, (size_t)seats->count);
    const int first = ((int)(mover - seats->corners) + turns * (seats->count - 1)) % seats->count;
    CcBoard reserved = position->board;
    Triangle triangles[CC_CORNERS] = {0};
    int steps[CC_CORNERS] = {0};
    for (int place = 0; place < seats->count; place++) {
        const uint8_t player = seats->corners[(first + place) % seats->count];
        triangles[place] = reserve_triangle(&reserved, player);
        steps[place] = turns / seats->count + (place < turns % seats->count);
        if (steps[place] == 1 && triangles[place].holes[0] != CC_NO_HOLE) {
            position->board.owners[triangles[place].holes[0]] = CC_NOBODY;
            position->board.owners[triangles[place].holes[1]] = player;
        }
    }
    position->turn = seats->corners[first];
    for (int turn = 0; turn < turns; turn++) {
        const int place = turn % seats->count;
        const int left = steps[place] - turn / seats->count;
        text_add(moves, turn > 0 ? " " : "");
        text_add_checkers_move(moves,
                               (CcMove){idling_hole(&triangles[place], steps[place], left),
                                        idling_hole(&triangles[place], steps[place], left - 1)});
    }
}

bool checkers_check_scaling(int option, const char *how, int plies, Problem *problem)
{
    (void)plies;
    const GameOption *known = &checkers.options[option];
    if (known->most == 0)
        return FAIL(problem, "name one of the values of %s: %s=VALUE", known->name, known->name);
    return is_same(how, "idle") ||
           FAIL(problem, "%s takes 'idle', for idle turns before the case's own, not '%.80s'",
                known->name, how);
}

bool checkers_scale(const Scaling *scaling, Text *position, Text *played)
{
    const int turns = scaling->to - scaling->from;
    if (scaling->from == 0 || turns <= 0 || turns + words_count(text_string(played)) > MAX_PLIES)
        return false;
    CcPosition start = star_of(position->chars);
    Text moves = {0};
    write_idle_turns(&start, turns, &moves);
    text_add_item(&moves, " ", text_string(played));
    text_set(played, moves.chars);
    text_cut(position, 0);
    text_add_checkers_position(position, &start);
    text_free(&moves);
    return true;
}

/* ---- Larger armies ---- */

/* The holes that hold a marble at the start, or that a move names or crosses in a line. */
static PointSet find_used_holes(const CcPosition *start, const char *moves)
{
    PointSet used = {0};
    for (int hole = 0; hole < CC_HOLES; hole++)
        used.has[hole] = start->board.owners[hole] != CC_NOBODY;
    Text ply = {0};
    while (words_next(&moves, &ply)) {
        const CcPath path = path_of(ply.chars + (ply.chars[0] == ATTEMPT_MARK));
        for (int i = 0; i < path.count; i++) {
            if (cc_is_hole(path.holes[i]))
                used.has[path.holes[i]] = true;
        }
        for (int i = 1; is_on_star(&path) && i < path.count; i++) {
            for (int steps = 1; steps < line_length(path.holes[i - 1], path.holes[i]); steps++)
                used.has[hole_along(path.holes[i - 1], path.holes[i], steps)] = true;
        }
    }
    text_free(&ply);
    return used;
}

/* CC_NO_HOLE if the area is used up. */
static int take_hole(PointSet *used, int player, Area area, Random *random)
{
    const int offset = random_below(random, CC_HOLES);
    for (int i = 0; i < CC_HOLES; i++) {
        const int hole = (offset + i) % CC_HOLES;
        if (!used->has[hole] && area_of(&FIFTEEN, player, hole) == area) {
            used->has[hole] = true;
            return hole;
        }
    }
    return CC_NO_HOLE;
}

/* Every other attempt fills the player's start before the centre. */
bool checkers_enlarge_armies(const Enlargement *enlargement, const char *position, Text *enlarged)
{
    const CcProfile own = checkers_profile_of(enlargement->from);
    const CcProfile other = checkers_profile_of(enlargement->to);
    const int lacking = cc_army_size(&other) - cc_army_size(&own);
    const CcPosition start = star_of(enlargement->start);
    CcPosition changed = star_of(position);
    PointSet used = find_used_holes(&start, enlargement->moves);
    Random random = {(uint64_t)enlargement->attempt + 1};
    for (int i = 0; i < lacking * start.seats.count; i++) {
        const uint8_t player = start.seats.corners[i % start.seats.count];
        int hole = enlargement->attempt % 2 == 0 ? take_hole(&used, player, AREA_HOME, &random)
                                                 : CC_NO_HOLE;
        if (hole == CC_NO_HOLE)
            hole = take_hole(&used, player, AREA_CENTRE, &random);
        if (hole == CC_NO_HOLE || changed.board.owners[hole] != CC_NOBODY)
            return false;
        changed.board.owners[hole] = player;
    }
    if (lacking > 0)
        text_add_checkers_position(enlarged, &changed);
    return lacking > 0;
}
