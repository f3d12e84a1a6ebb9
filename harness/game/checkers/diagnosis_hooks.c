/* The boards and moves on which to look for faults in the rules of Chinese checkers. */
#include "game/diagnosis_hooks.h"

#include "base/memory.h"
#include "game/checkers/blame.h"
#include "game/checkers/checkers.h"
#include "game/checkers/move_features.h"
#include "game/checkers/spelling.h"
#include "game/checkers/way.h"

#include <stdlib.h>
#include <string.h>

static void write_with_marble_moved(Text *text, CcPosition position, int from, int to)
{
    const uint8_t marble = position.board.owners[from];
    position.board.owners[from] = position.board.owners[to];
    position.board.owners[to] = marble;
    text_add_checkers_position(text, &position);
}

/* An illegal move's way is not known. Its first wrong link starts where the marble can rightly go,
 * so its parts are the moves from such holes that look more like one link than it does. */
static bool write_guessed_part(const CcGame *game, CcMove ends, int index, Text *text, Text *part)
{
    const CcPosition *position = cc_game_position(game);
    CcBoard lifted = position->board;
    CcMoveList list;
    lifted.owners[ends.from] = CC_NOBODY;
    cc_legal_moves(cc_game_profile(game), position, &list);
    for (int grade = 0; grade < link_grade(&lifted, ends); grade++) {
        for (int i = -1; i < list.count; i++) {
            CcMove link = {(int16_t)(i < 0 ? ends.from : list.moves[i].to), 0};
            if (i >= 0 &&
                (list.moves[i].from != ends.from || line_length(ends.from, link.from) == 1))
                continue;
            for (; link.to < CC_HOLES; link.to++) {
                if (link.to == link.from || lifted.owners[link.to] != CC_NOBODY ||
                    line_length(link.from, link.to) == 1 || link_grade(&lifted, link) != grade ||
                    index-- > 0)
                    continue;
                write_with_marble_moved(text, *position, ends.from, link.from);
                text_add_checkers_move(part, link);
                return true;
            }
        }
    }

    /* In the middle of the star, the marble is clear of those at home. */
    const CcPoint from = cc_point_of(ends.from);
    const CcPoint to = cc_point_of(ends.to);
    const CcMove centred = {CC_HOLES / 2,
                            (int16_t)cc_hole_at((CcPoint){to.q - from.q, to.r - from.r})};
    if (index > 0 || centred.from == ends.from || centred.to == CC_NO_HOLE ||
        link_grade(&lifted, ends) != 2 || lifted.owners[centred.from] != CC_NOBODY ||
        lifted.owners[centred.to] != CC_NOBODY)
        return false;
    write_with_marble_moved(text, *position, ends.from, centred.from);
    text_add_checkers_move(part, centred);
    return true;
}

/* The runs of hops within a chain, the shortest first. A move that was written with its path keeps
 * it. */
static bool write_move_part(const Match *match, const char *move, int index, Text *text, Text *part)
{
    const CcGame *game = (const CcGame *)match;
    const CcPath way = way_of(game, move);
    if (way.count == 2 && is_on_star(&way) && checkers.move_refusal(match, move) != NULL)
        return write_guessed_part(game, cc_ends_of(&way), index, text, part);
    for (int holes = 2; holes < way.count && is_on_star(&way); holes++) {
        if (index > way.count - holes) {
            index -= way.count - holes + 1;
            continue;
        }
        write_with_marble_moved(text, *cc_game_position(game), way.holes[0], way.holes[index]);

        CcPath run = {.count = holes};
        memcpy(run.holes, &way.holes[index], (size_t)holes * sizeof *run.holes);
        if (path_of(move).count > 2)
            text_add_checkers_path(part, &run);
        else
            text_add_checkers_move(part, cc_ends_of(&run));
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

/* A position does not say how large its corners are, but the armies do. */
static bool is_at_home(const CcBoard *board, int player, int hole)
{
    const CcProfile profile = {.fifteen_marbles = count_marbles(board, player) > CC_MARBLES};
    return cc_is_in_corner(&profile, player, hole);
}

/* Puts a marble into an empty hole of its starting corner, or with none there off the board. */
static void send_home(CcBoard *board, int from)
{
    const uint8_t owner = board->owners[from];
    for (int hole = 0; hole < CC_HOLES; hole++) {
        if (board->owners[hole] == CC_NOBODY && is_at_home(board, owner, hole)) {
            board->owners[hole] = owner;
            break;
        }
    }
    board->owners[from] = CC_NOBODY;
}

/* A valid position keeps all its marbles, so it is simpler with fewer players or with more marbles
 * at home. Removals come last, for positions that were never valid. */
static bool write_simpler_position(const char *text, int index, Text *simpler)
{
    CcPosition position = star_of(text);
    const int seats = position.seats.count;
    for (int i = 0; seats > 2 && i < 2 * seats; i++) {
        const int other = position.seats.corners[i % seats];
        if (other != position.turn && index-- == 0) {
            keep_players(&position, i < seats ? 1U << position.turn | 1U << other : ~(1U << other));
            text_add_checkers_position(simpler, &position);
            return true;
        }
    }
    for (int i = 0; i < 2 * CC_HOLES; i++) {
        const int hole = i % CC_HOLES;
        const int owner = position.board.owners[hole];
        const bool removes = i >= CC_HOLES;
        if (owner == CC_NOBODY || (!removes && is_at_home(&position.board, owner, hole)) ||
            index-- > 0)
            continue;
        if (removes)
            position.board.owners[hole] = CC_NOBODY;
        else
            send_home(&position.board, hole);
        text_add_checkers_position(simpler, &position);
        return true;
    }
    return false;
}

/* `goal_share` is the chance, in tenths, that a marble is in its goal. */
static void scatter(Random *random, const CcProfile *profile, CcBoard *board, uint8_t player,
                    int goal_share, bool roams)
{
    for (int placed = 0; placed < cc_army_size(profile); placed++) {
        int tries_for_goal = random_below(random, 10) < goal_share ? 500 : 0;
        for (;;) {
            const int hole = random_below(random, CC_HOLES);
            const Area area = area_of(profile, player, hole);
            const bool fits =
                tries_for_goal-- > 0 ? area == AREA_GOAL : roams || area != AREA_FOREIGN;
            if (fits && board->owners[hole] == CC_NOBODY) {
                board->owners[hole] = player;
                break;
            }
        }
    }
}

static void write_random_position(const Variant *variant, Random *random, Text *text)
{
    static const char *const seatings[] = {"14",  "14",   "52",   "36",     "135",
                                           "153", "1245", "2356", "123456", "142536"};
    const CcProfile profile = checkers_profile_of(variant);
    const char *seating;
    do
        seating = seatings[random_below(random, COUNT_OF(seatings))];
    while (profile.fifteen_marbles && strlen(seating) > 3);
    const bool roams = random_below(random, 3) == 0;
    CcPosition position = {.seats.count = (int)strlen(seating)};
    const int turn = random_below(random, position.seats.count);
    for (int i = 0; i < position.seats.count; i++) {
        position.seats.corners[i] = (uint8_t)player_of(seating + i);
        scatter(random, &profile, &position.board, position.seats.corners[i],
                random_below(random, 4) == 0 ? 9 : 0, roams);
    }
    position.turn = player_of(seating + turn);
    text_add_checkers_position(text, &position);
}

const DiagnosisHooks checkers_hooks = {
    .examine = checkers_examine,
    .write_trait_phrase = checkers_write_trait,
    .rule_of_answer = checkers_rule_of_answer,
    .write_simpler_position = write_simpler_position,
    .write_move_part = write_move_part,
    .write_random_position = write_random_position,
};
