#include "game/checkers/blame.h"

#include "game/checkers/checkers.h"
#include "game/checkers/move_features.h"
#include "game/checkers/spelling.h"
#include "game/checkers/way.h"

#include <stdlib.h>
#include <string.h>

enum {
    FARTHEST = 9 /* of a coordinate, at a point next to the star */
};

/* The rule by which the program may have ended the game in favour of `given`. */
static const char *rule_of_result(const CcGame *game, const char *given)
{
    const CcProfile *profile = cc_game_profile(game);
    const CcPosition *position = cc_game_position(game);
    if (is_same(given, "draw"))
        return "end.turn-limit";
    const int winner = find_name(checkers_sides, given) + 1;
    const CcPlayers ranks = cc_position_outcome(profile, position).ranks;
    if (memchr(ranks.corners, winner, (size_t)ranks.count) != NULL)
        return "end.ranks";
    const bool is_full =
        winner != CC_NOBODY && count_in_goal(profile, &position->board, winner, CC_NOBODY) == 0;
    return profile->filled_wins && is_full ? "end.filled" : "end.win";
}

/* What the program played wrongly, if it has reached `given`. */
static const char *rule_of_position(const CcGame *game, const char *given)
{
    const CcPosition *right = cc_game_position(game);
    const CcOutcome outcome = cc_position_outcome(cc_game_profile(game), right);
    const bool passes_over = cc_game_profile(game)->plays_on && outcome.ranks.count > 0;
    const CcPosition reached = star_of(given);
    for (int i = 0; passes_over && i < outcome.ranks.count; i++) {
        const int player = outcome.ranks.corners[i];
        if (reached.turn == player ||
            count_in_goal(cc_game_profile(game), &reached.board, player, player) == 0)
            return "turn.finished";
    }
    if (memcmp(&reached.board, &right->board, sizeof reached.board) != 0) {
        const CcBoard opening = cc_opening_under(cc_game_profile(game), right->seats).board;
        if (cc_game_plies(game) > 0)
            return "history.play";
        return memcmp(&opening, &right->board, sizeof opening) == 0 ? "position.opening" : NULL;
    }
    if (reached.turn != right->turn)
        return "turn.order";
    return outcome.reason != CC_RULE_NONE ? cc_rule_id(outcome.reason) : "history.play";
}

const char *checkers_rule_of_answer(const Match *match, Query query, const char *right,
                                    const char *given, const char *cited)
{
    switch (query) {
    case QUERY_RESULT:
        return is_same(right, "ongoing") || is_same(given, "draw")
                   ? rule_of_result((const CcGame *)match, given)
                   : checkers.outcome(match).reason;
    case QUERY_POSITION:
        return rule_of_position((const CcGame *)match, given);
    case QUERY_UNDO:
        return "history.undo";
    case QUERY_VALID:
        return is_same(right, "no")              ? checkers.position_refusal(match)
               : starts_with(cited, "position.") ? cited
                                                 : NULL;
    case QUERY_MOVES:
    case QUERY_LEGAL:
    case QUERY_PERFT:
    case QUERY_CHECK:
    case QUERY_WRITE:
    case QUERY_READ:
        break;
    }
    return "move.list";
}

static bool has_neighbour(const CcBoard *board, int hole)
{
    for (int other = 0; other < CC_HOLES; other++) {
        if (board->owners[other] != CC_NOBODY && line_length(hole, other) == 1)
            return true;
    }
    return false;
}

typedef struct {
    const CcBoard *board;
    int end;
    bool is_visited[2 * FARTHEST + 1][2 * FARTHEST + 1];
} ChainSearch;

/* Whether a chain would lead from the point to the end, if it could land outside the star. */
static bool reaches_end(ChainSearch *search, CcPoint point)
{
    bool *is_visited = &search->is_visited[point.q + FARTHEST][point.r + FARTHEST];
    if (*is_visited)
        return false;
    *is_visited = true;
    bool arrives = cc_hole_at(point) == search->end;
    for (const CcPoint *step = star_steps; !arrives && step < star_steps + STAR_DIRECTIONS;
         step++) {
        const CcPoint beyond = {point.q + 2 * step->q, point.r + 2 * step->r};
        const int crossed = cc_hole_at((CcPoint){point.q + step->q, point.r + step->r});
        const int landing = cc_hole_at(beyond);
        arrives = crossed != CC_NO_HOLE && search->board->owners[crossed] != CC_NOBODY &&
                  (landing == CC_NO_HOLE || search->board->owners[landing] == CC_NOBODY) &&
                  reaches_end(search, beyond);
    }
    return arrives;
}

/* Whether the move goes off the end of a row into the next, or is a chain by way of a notch. */
static bool leaves_the_star(const CcBoard *board, CcMove move, CcRule refusal)
{
    if (refusal == CC_RULE_HOP_OVER || refusal == CC_RULE_HOP_ADJACENT ||
        refusal == CC_RULE_HOP_CHAIN)
        return reaches_end(&(ChainSearch){.board = board, .end = move.to}, cc_point_of(move.from));
    return (refusal == CC_RULE_HOP_LINE || refusal == CC_RULE_STEP_ADJACENT ||
            refusal == CC_RULE_STEP_ALONE) &&
           abs(move.to - move.from) == 1;
}

/* Two ends do not say which way the program went, so the reason that fits the ends best may not be
 * the rule that it breaks. */
const char *checkers_rule_of_move(const Match *match, const char *move)
{
    const CcProfile *profile = cc_game_profile((const CcGame *)match);
    const CcPosition *position = cc_game_position((const CcGame *)match);
    const CcPath path = path_of(move);
    const CcRule refusal = cc_move_refusal(profile, position, &path);
    if (path.count != 2)
        return cc_rule_id(refusal);
    const CcMove ends = cc_ends_of(&path);
    if (leaves_the_star(&position->board, ends, refusal))
        return "board.bounds";
    /* Several hops are likelier than one over nothing, unless it is short and the marble is alone.
     */
    if (refusal == CC_RULE_HOP_OVER &&
        (line_length(ends.from, ends.to) > 2 || has_neighbour(&position->board, ends.from)))
        return profile->long_jumps ? "hop.long" : "hop.chain";
    return cc_rule_id(refusal);
}
