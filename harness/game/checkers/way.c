#include "game/checkers/way.h"

#include "game/checkers/spelling.h"

#include <stdlib.h>

/* A move that only an option refuses still has a way, under the most lenient corners. */
CcPath way_of(const CcGame *game, const char *move)
{
    const CcPosition *position = cc_game_position(game);
    const CcPath path = path_of(move);
    if (path.count != 2)
        return path;
    const CcProfile *profile = cc_game_profile(game);
    const CcProfile lenient = {.long_jumps = profile->long_jumps,
                               .plays_on = profile->plays_on,
                               .fifteen_marbles = profile->fifteen_marbles};
    if (cc_move_refusal(profile, position, &path) == CC_RULE_NONE)
        return cc_find_path(profile, position, cc_ends_of(&path));
    if (cc_move_refusal(&lenient, position, &path) == CC_RULE_NONE)
        return cc_find_path(&lenient, position, cc_ends_of(&path));
    return path;
}

int line_length(int from, int to)
{
    const int q = cc_point_of(to).q - cc_point_of(from).q;
    const int r = cc_point_of(to).r - cc_point_of(from).r;
    if (q == 0 || q == -r)
        return abs(r);
    return r == 0 ? abs(q) : 0;
}

int hole_along(int from, int to, int steps)
{
    const CcPoint start = cc_point_of(from);
    const CcPoint end = cc_point_of(to);
    return cc_hole_at((CcPoint){start.q + steps * ((end.q > start.q) - (end.q < start.q)),
                                start.r + steps * ((end.r > start.r) - (end.r < start.r))});
}

int link_grade(const CcBoard *board, CcMove move)
{
    const int length = line_length(move.from, move.to);
    const int q = cc_point_of(move.to).q - cc_point_of(move.from).q;
    const int r = cc_point_of(move.to).r - cc_point_of(move.from).r;
    int crossed = 0;
    for (int steps = 1; steps < length; steps++)
        crossed += board->owners[hole_along(move.from, move.to, steps)] != CC_NOBODY;
    if (crossed == length - 1)
        return 0;
    if (crossed > 0 && length % 2 == 0 &&
        board->owners[hole_along(move.from, move.to, length / 2)] != CC_NOBODY)
        return 1;
    return abs(q) + abs(r) + abs(q + r) == 4 || abs(move.to - move.from) <= 2 ? 2 : 3;
}
