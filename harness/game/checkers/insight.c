/* How faults in the rules of Chinese checkers spread, and the boards on which to look for them. */
#include "game/insight.h"

#include "base/memory.h"
#include "game/checkers/checkers.h"
#include "game/checkers/clues.h"
#include "game/checkers/spelling.h"
#include "game/checkers/way.h"

#include <fnmatch.h>
#include <string.h>

static void examine(const Match *match, const char *move, Clues *clues)
{
    checkers_examine((const CcGame *)match, move, clues);
}

/* The rule by which the program may have ended the game in favour of `given`. */
static const char *rule_of_result(const CcGame *game, const char *given)
{
    const CcProfile *profile = cc_game_profile(game);
    const CcPosition *position = cc_game_position(game);
    const int winner = find_name(checkers_sides, given) + 1;
    const CcPlayers ranks = cc_position_outcome(profile, position).ranks;
    if (memchr(ranks.corners, winner, (size_t)ranks.count) != NULL)
        return "end.ranks";
    const bool is_full =
        winner != CC_NOBODY && count_in_goal(&position->board, winner, CC_NOBODY) == 0;
    return profile->filled_wins && is_full ? "end.filled" : "end.win";
}

/* What the program played wrongly, if it has reached `given`. */
static const char *rule_of_position(const CcGame *game, const char *given)
{
    const CcPosition *right = cc_game_position(game);
    const CcOutcome outcome = cc_position_outcome(cc_game_profile(game), right);
    const bool passes_over = cc_game_profile(game)->plays_on && outcome.ranks.count > 0;
    if (*given == '\0')
        return passes_over              ? "turn.finished"
               : right->seats.count > 2 ? "turn.order"
                                        : "history.play";

    const CcPosition reached = star_of(given);
    for (int i = 0; passes_over && i < outcome.ranks.count; i++) {
        const int player = outcome.ranks.corners[i];
        if (reached.turn == player || count_in_goal(&reached.board, player, player) == 0)
            return "turn.finished";
    }
    if (memcmp(&reached.board, &right->board, sizeof reached.board) != 0)
        return "history.play";
    if (reached.turn != right->turn)
        return "turn.order";
    return outcome.reason != CC_RULE_NONE ? cc_rule_id(outcome.reason) : "history.play";
}

static const char *rule_of_query(const Match *match, const char *query, const char *given)
{
    if (is_same(query, "result"))
        return rule_of_result((const CcGame *)match, given);
    if (is_same(query, "position"))
        return rule_of_position((const CcGame *)match, given);
    if (is_same(query, "undo"))
        return "history.undo";
    return is_same(query, "valid") ? "position.army" : "move.list";
}

/* Two distant ends with nothing at their middle were more likely joined by several hops than by one
 * over an empty hole. */
static const char *rule_of_move(const Match *match, const char *move)
{
    const CcGame *game = (const CcGame *)match;
    const CcPath path = path_of(move);
    const CcRule refusal = cc_move_refusal(cc_game_profile(game), cc_game_position(game), &path);
    if (refusal == CC_RULE_HOP_OVER && path.count == 2 &&
        line_length(path.holes[0], path.holes[1]) > 2)
        return cc_game_profile(game)->long_jumps ? "hop.long" : "hop.chain";
    return cc_rule_id(refusal);
}

static bool can_spoil(const char *fault, const char *symptom, const char *position)
{
#define LISTS "turn.pass|move.list|history.undo"
    static const char *const spreads[][2] = {
        {"hop.line", "@(hop.over|hop.adjacent|hop.long|hop.chain|step.*|" LISTS ")"},
        {"hop.over", "@(hop.adjacent|hop.long|hop.chain|" LISTS ")"},
        {"@(hop.adjacent|hop.long|move.occupied|corner.*|step.alone)", "@(hop.chain|" LISTS ")"},
        {"@(hop.adjacent|hop.long)", "hop.over"},
        {"corner.land", "corner.rest"},
        {"@(step.adjacent|hop.chain|goal.*|board.*|move.return)", "@(" LISTS ")"},
        {"history.play", "@(turn.order|turn.finished|history.undo|end.*|move.list)"},
        {"turn.order", "@(turn.finished|end.*|" LISTS ")"},
        {"end.win", "end.filled"},
        {"end.@(win|filled)", "@(end.ranks|end.over|turn.finished|position.turn|" LISTS ")"},
        {"end.ranks", "@(end.over|turn.finished|position.turn|" LISTS ")"}};
    (void)position;
    for (size_t i = 0; i < COUNT_OF(spreads); i++) {
        if (fnmatch(spreads[i][0], fault, FNM_EXTMATCH) == 0 &&
            fnmatch(spreads[i][1], symptom, FNM_EXTMATCH) == 0)
            return true;
    }
    return false;
}

/* The runs of hops within a chain, the shortest first. A move that was written with its path keeps
 * it. */
static bool add_part(const Match *match, const char *move, int index, Text *text, Text *part)
{
    const CcGame *game = (const CcGame *)match;
    const CcPath way = way_of(game, move);
    for (int holes = 2; holes < way.count && is_on_star(&way); holes++) {
        if (index > way.count - holes) {
            index -= way.count - holes + 1;
            continue;
        }
        CcPosition position = *cc_game_position(game);
        const uint8_t marble = position.board.owners[way.holes[0]];
        position.board.owners[way.holes[0]] = position.board.owners[way.holes[index]];
        position.board.owners[way.holes[index]] = marble;
        add_star(text, &position);

        CcPath run = {.count = holes};
        memcpy(run.holes, &way.holes[index], (size_t)holes * sizeof *run.holes);
        if (path_of(move).count > 2)
            add_path(part, &run);
        else
            add_ends(part, cc_ends_of(&run));
        return true;
    }
    return false;
}

/* Takes the players whose bit is not in `kept` out of the game, with their marbles. */
static void keep_players(CcPosition *position, unsigned kept)
{
    const CcPlayers seats = position->seats;
    position->seats.count = 0;
    for (int i = 0; i < seats.count; i++) {
        if (kept & 1U << seats.corners[i])
            position->seats.corners[position->seats.count++] = seats.corners[i];
    }
    for (int hole = 0; hole < CC_HOLES; hole++) {
        if (!(kept & 1U << position->board.owners[hole]))
            position->board.owners[hole] = CC_NOBODY;
    }
}

/* Puts a marble into an empty hole of its starting corner, or with none there off the board. */
static void send_home(CcBoard *board, int from)
{
    const uint8_t owner = board->owners[from];
    board->owners[from] = CC_NOBODY;
    for (int hole = 0; hole < CC_HOLES; hole++) {
        if (cc_corner_of(hole) == owner && board->owners[hole] == CC_NOBODY) {
            board->owners[hole] = owner;
            return;
        }
    }
}

/* A valid position keeps all its marbles, so it is simpler with fewer players or with more marbles
 * at home. Removals come last, for positions that were never valid. */
static bool add_simpler(const char *text, int index, Text *simpler)
{
    CcPosition position = star_of(text);
    const int seats = position.seats.count;
    for (int i = 0; seats > 2 && i < 2 * seats; i++) {
        const int other = position.seats.corners[i % seats];
        if (other != position.turn && index-- == 0) {
            keep_players(&position, i < seats ? 1U << position.turn | 1U << other : ~(1U << other));
            add_star(simpler, &position);
            return true;
        }
    }
    for (int i = 0; i < 2 * CC_HOLES; i++) {
        const int hole = i % CC_HOLES;
        const int owner = position.board.owners[hole];
        const bool removes = i >= CC_HOLES;
        if (owner == CC_NOBODY || (!removes && cc_corner_of(hole) == owner) || index-- > 0)
            continue;
        if (removes)
            position.board.owners[hole] = CC_NOBODY;
        else
            send_home(&position.board, hole);
        add_star(simpler, &position);
        return true;
    }
    return false;
}

/* `goal_share` is the chance, in tenths, that a marble is in its goal. */
static void scatter(Random *random, CcBoard *board, uint8_t player, int goal_share, bool roams)
{
    const int goal = cc_goal_of(player);
    for (int placed = 0; placed < CC_MARBLES; placed++) {
        int tries_for_goal = random_below(random, 10) < goal_share ? 500 : 0;
        for (;;) {
            const int hole = random_below(random, CC_HOLES);
            const int corner = cc_corner_of(hole);
            const bool fits = tries_for_goal-- > 0 ? corner == goal
                                                   : roams || corner == CC_NOBODY ||
                                                         corner == player || corner == goal;
            if (fits && board->owners[hole] == CC_NOBODY) {
                board->owners[hole] = player;
                break;
            }
        }
    }
}

static void add_random_position(Random *random, Text *text)
{
    static const char *const seatings[] = {"14",  "14",   "52",   "36",     "135",
                                           "153", "1245", "2356", "123456", "142536"};
    const char *seating = seatings[random_below(random, COUNT_OF(seatings))];
    const bool roams = random_below(random, 3) == 0;
    CcPosition position = {.seats.count = (int)strlen(seating)};
    for (int i = 0; i < position.seats.count; i++) {
        position.seats.corners[i] = (uint8_t)player_of(seating + i);
        scatter(random, &position.board, position.seats.corners[i],
                random_below(random, 4) == 0 ? 9 : 0, roams);
    }
    position.turn = position.seats.corners[random_below(random, position.seats.count)];
    add_star(text, &position);
}

const Insight checkers_insight = {
    .examine = examine,
    .add_trait = checkers_add_trait,
    .rule_of_query = rule_of_query,
    .rule_of_move = rule_of_move,
    .can_spoil = can_spoil,
    .add_simpler = add_simpler,
    .add_part = add_part,
    .add_random_position = add_random_position,
};
