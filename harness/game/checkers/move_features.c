#include "game/checkers/move_features.h"

#include "base/hash.h"
#include "game/checkers/blame.h"
#include "game/checkers/spelling.h"
#include "game/checkers/way.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static_assert((int)TRAIT_FROM_HOLE < (int)MAX_TRAITS, "the traits must fit");

const CcPoint star_steps[STAR_DIRECTIONS] = {{1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}};

/* The holes lie on one line. */
static int direction_of(int from, int to)
{
    const CcPoint start = cc_point_of(from);
    const CcPoint end = cc_point_of(to);
    if (end.r == start.r)
        return end.q > start.q ? 1 : 4;
    if (end.r < start.r)
        return end.q > start.q ? 0 : 5;
    return end.q == start.q ? 2 : 3;
}

/* CC_NO_HOLE outside the star. */
static int hole_toward(int hole, int direction, int steps)
{
    const CcPoint point = cc_point_of(hole);
    return cc_hole_at((CcPoint){point.q + steps * star_steps[direction].q,
                                point.r + steps * star_steps[direction].r});
}

/* Two of the six directions lead toward the tip of the player's own corner. */
static bool is_backward(int player, int direction)
{
    return (player - 1 - direction + STAR_DIRECTIONS) % STAR_DIRECTIONS <= 1;
}

static bool is_on_rim(int hole)
{
    for (int direction = 0; direction < STAR_DIRECTIONS; direction++) {
        if (hole_toward(hole, direction, 1) == CC_NO_HOLE)
            return true;
    }
    return false;
}

static bool is_on_way(const CcPath *way, int hole)
{
    for (int i = 0; i < way->count; i++) {
        if (way->holes[i] == hole)
            return true;
    }
    return false;
}

static bool could_hop_on(const CcBoard *board, const CcPath *way)
{
    const int end = cc_ends_of(way).to;
    for (int direction = 0; direction < STAR_DIRECTIONS; direction++) {
        const int landing = hole_toward(end, direction, 2);
        if (landing != CC_NO_HOLE && board->owners[landing] == CC_NOBODY &&
            board->owners[hole_toward(end, direction, 1)] != CC_NOBODY && !is_on_way(way, landing))
            return true;
    }
    return false;
}

static void note(MoveFeatures *features, int trait, bool holds)
{
    if (holds)
        features->traits[trait] = 1;
}

/* The step or hop that ends in the way's hole `i`. */
static void describe_link(const CcProfile *profile, const CcPosition *position, const CcPath *way,
                          int i, MoveFeatures *features)
{
    const int player = position->turn;
    const int from = way->holes[i - 1];
    const int to = way->holes[i];
    const int length = line_length(from, to);
    note(features, TRAIT_THROUGH_FOREIGN, i > 1 && area_of(profile, player, from) == AREA_FOREIGN);
    note(features, TRAIT_OUT_AND_BACK,
         features->traits[TRAIT_FROM_AREA] == AREA_GOAL &&
             area_of(profile, player, from) != AREA_GOAL &&
             area_of(profile, player, to) == AREA_GOAL);
    if (length == 0)
        return;
    const int direction = direction_of(from, to);
    note(features, TRAIT_DIRECTION + direction, true);
    note(features, TRAIT_BACKWARD, is_backward(player, direction));
    note(features, TRAIT_ALONG_ROW, star_steps[direction].r == 0);
    note(features, TRAIT_TURNS, i > 1 && direction != direction_of(way->holes[i - 2], from));
    for (int steps = 1; steps < length; steps++) {
        const int hole = hole_toward(from, direction, steps);
        const int owner = hole == way->holes[0] ? CC_NOBODY : position->board.owners[hole];
        note(features, TRAIT_RECROSSES_START, hole == way->holes[0]);
        note(features, owner == player ? TRAIT_OVER_OWN : TRAIT_OVER_OTHER, owner != CC_NOBODY);
        note(features, TRAIT_OVER_THIRD,
             owner != CC_NOBODY && owner != player && owner != cc_goal_of(player));
    }
    if (length > 3 && length % 2 == 0 && length / 2 > features->traits[TRAIT_DISTANCE])
        features->traits[TRAIT_DISTANCE] = (int16_t)(length / 2);
}

static void describe_move(const CcProfile *profile, const CcPosition *position, const CcPath *way,
                          MoveFeatures *features)
{
    int16_t *traits = features->traits;
    const CcMove ends = cc_ends_of(way);
    traits[TRAIT_FROM_HOLE] = ends.from;
    traits[TRAIT_TO_HOLE] = ends.to;
    traits[TRAIT_FROM_AREA] = (int16_t)area_of(profile, position->turn, ends.from);
    traits[TRAIT_TO_AREA] = (int16_t)area_of(profile, position->turn, ends.to);
    for (int i = 1; i < way->count; i++)
        describe_link(profile, position, way, i, features);

    const int length = line_length(ends.from, ends.to);
    if (way->count > 2) {
        traits[TRAIT_KIND] = KIND_CHAIN;
        traits[TRAIT_HOPS] = (int16_t)(way->count - 1);
    } else if (length > 0) {
        traits[TRAIT_KIND] = length == 1 ? KIND_STEP : KIND_HOP;
    }
}

static bool sit_clockwise(const CcPlayers *seats)
{
    int descents = 0;
    for (int i = 0; i < seats->count; i++)
        descents += seats->corners[i] > seats->corners[(i + 1) % seats->count];
    return descents == 1;
}

static bool can_step(const CcPosition *position)
{
    const uint8_t *owners = position->board.owners;
    for (int hole = 0; hole < CC_HOLES; hole++) {
        for (int direction = 0; owners[hole] == position->turn && direction < STAR_DIRECTIONS;
             direction++) {
            const int next = hole_toward(hole, direction, 1);
            if (next != CC_NO_HOLE && owners[next] == CC_NOBODY)
                return true;
        }
    }
    return false;
}

static void describe_state(const CcProfile *profile, const CcPosition *position,
                           MoveFeatures *features)
{
    const CcPlayers ranks = cc_position_outcome(profile, position).ranks;
    if (ranks.count > 0)
        features->traits[TRAIT_FINISHER] = ranks.corners[0];
    if (ranks.count > 1)
        features->traits[TRAIT_FINISHERS] = (int16_t)ranks.count;
    for (int hole = 0; hole < CC_HOLES; hole++) {
        const int owner = position->board.owners[hole];
        note(features, TRAIT_STRAY_MARBLES,
             owner != CC_NOBODY &&
                 memchr(position->seats.corners, owner, (size_t)position->seats.count) == NULL);
    }
}

static void describe_seats(const CcPosition *position, MoveFeatures *features)
{
    features->counted =
        1U << TRAIT_HOPS | 1U << TRAIT_DISTANCE | 1U << TRAIT_PLAYERS | 1U << TRAIT_FINISHERS;
    features->traits[TRAIT_SIDE] = (int16_t)position->turn;
    if (position->seats.count > 2)
        features->traits[TRAIT_PLAYERS] = (int16_t)position->seats.count;
    note(features, TRAIT_ODD_SEATS, !sit_clockwise(&position->seats));
}

static void suspect(MoveFeatures *features, bool is_near, const char *rule, int detail)
{
    if (is_near)
        move_features_suspect(features, (Suspect){rule, SUSPECT_MOVE, detail, NO_POINT});
}

/* Suspects the rule if the move has the trait. */
static void suspect_for(MoveFeatures *features, int trait, const char *rule)
{
    suspect(features, features->traits[trait] != NO_TRAIT, rule,
            trait << 8 | features->traits[trait]);
}

/* A program that takes the game for over refuses every move. */
static void suspect_the_end(const CcProfile *profile, const CcPosition *position,
                            MoveFeatures *features)
{
    bool has_finisher = false;
    bool is_nearly_won = false;
    bool is_blocked = false;
    for (int i = 0; i < position->seats.count; i++) {
        const int player = position->seats.corners[i];
        const int own = count_in_goal(profile, &position->board, player, player);
        const bool is_full = count_in_goal(profile, &position->board, player, CC_NOBODY) == 0;
        has_finisher |=
            own == cc_army_size(profile) || (profile->filled_wins && is_full && own > 0);
        is_nearly_won |= own == cc_army_size(profile) - 1 || (is_full && own > 0);
        is_blocked |= is_full && own == 0;
    }
    suspect(features, has_finisher, "end.ranks", 0);
    suspect(features, profile->turn_limit != 0 && position->turns_played + 1 >= profile->turn_limit,
            "end.turn-limit", 0);
    suspect(features, is_nearly_won && !has_finisher, "end.win", 0);
    suspect(features, is_blocked && profile->filled_wins, "end.filled", 0);
}

static int distance_from_centre(int hole)
{
    const CcPoint point = cc_point_of(hole);
    return (abs(point.q) + abs(point.r) + abs(point.q + point.r)) / 2;
}

static void suspect_the_areas(const CcProfile *profile, MoveFeatures *features)
{
    const int from = features->traits[TRAIT_FROM_AREA];
    const int to = features->traits[TRAIT_TO_AREA];
    const int end = features->traits[TRAIT_TO_HOLE];
    const bool is_open = profile->corners == CC_CORNERS_OPEN;
    const char *rule = profile->corners == CC_CORNERS_CLOSED ? "corner.land" : "corner.rest";
    const char *end_rule = rule;
    if (!is_open && to == AREA_FOREIGN)
        end_rule = "corner.unused"; /* nothing else makes such a move legal */
    else if (to != AREA_CENTRE && cc_corner_of(end) == CC_NOBODY && !is_open)
        end_rule = "corner.fifteen";
    suspect(features, to == AREA_FOREIGN || (!is_open && to != AREA_CENTRE), end_rule,
            2 * to + (to != from));
    suspect_for(features, TRAIT_THROUGH_FOREIGN, is_open ? "corner.land" : rule);
    suspect(features, from == AREA_GOAL, "goal.leave", to == AREA_GOAL);
    suspect(features,
            from == AREA_GOAL &&
                distance_from_centre(end) < distance_from_centre(features->traits[TRAIT_FROM_HOLE]),
            "goal.leave", 2);
    suspect_for(features, TRAIT_OUT_AND_BACK, "goal.leave");
    suspect(features,
            profile->never_leaves_goal && to == AREA_GOAL &&
                features->traits[TRAIT_KIND] == KIND_CHAIN,
            "goal.chain", from == AREA_GOAL);
    const bool is_shared = to != AREA_CENTRE && cc_corner_of(end) == CC_NOBODY && is_on_rim(end);
    suspect(features, is_shared && !is_open, "corner.fifteen", 2 * AREA_FOREIGN + 2 + to);
    suspect(features, is_on_rim(end), "board.bounds", end);
}

static void find_suspects(const CcGame *game, const char *move, MoveFeatures *features)
{
    const CcProfile *profile = cc_game_profile(game);
    const CcPosition *position = cc_game_position(game);
    const int kind = features->traits[TRAIT_KIND];
    if (kind == KIND_PASS) {
        suspect(features, true, "turn.pass", 0);
        return;
    }
    const char *shape = kind == KIND_STEP ? "step.adjacent" : "hop.line";
    const bool is_long = features->traits[TRAIT_DISTANCE] != NO_TRAIT;
    suspect(features, is_long, "hop.long", kind);
    suspect_for(features, TRAIT_DISTANCE, "hop.long");
    for (int trait = TRAIT_OVER_THIRD; trait <= TRAIT_ALONG_ROW; trait++) {
        if (features->traits[trait] != NO_TRAIT)
            move_features_suspect(features, (Suspect){trait < TRAIT_DIRECTION ? "hop.over" : shape,
                                                      SUSPECT_LINK, trait, NO_POINT});
    }
    features->is_ambiguous = kind == KIND_CHAIN;
    suspect_for(features, TRAIT_HOPS, "hop.chain");
    suspect_for(features, TRAIT_STOPS_EARLY, "hop.chain");
    suspect_the_areas(profile, features);
    suspect_the_end(profile, position, features);
    suspect(features, position->turn != position->seats.corners[0], "turn.order", 0);

    /* What is left to blame for a chain is how its hops are joined. */
    if (kind == KIND_CHAIN)
        move_features_suspect(features,
                              (Suspect){is_long ? "hop.long" : "hop.chain", SUSPECT_EXACT,
                                        (int)(hash_string(HASH_START, move) >> 33), NO_POINT});
}

/* Most moves are a step, one short hop or no way at all, and a search costs more than all else. */
static bool needs_search(const CcBoard *board, const CcPath *written, CcRule refusal)
{
    const bool has_way = refusal == CC_RULE_NONE || refusal == CC_RULE_CORNER_REST ||
                         refusal == CC_RULE_CORNER_LAND || refusal == CC_RULE_GOAL_LEAVE ||
                         refusal == CC_RULE_GOAL_CHAIN;
    if (written->count != 2 || !has_way)
        return false;
    const CcMove ends = cc_ends_of(written);
    const int length = line_length(ends.from, ends.to);
    return length != 1 &&
           (length != 2 || board->owners[hole_along(ends.from, ends.to, 1)] == CC_NOBODY);
}

void checkers_examine(const Match *match, Query query, const char *move, MoveFeatures *features)
{
    (void)query;
    const CcGame *game = (const CcGame *)match;
    const CcProfile *profile = cc_game_profile(game);
    const CcPosition *position = cc_game_position(game);
    move_features_clear(features);
    describe_seats(position, features);
    if (move == NULL) {
        describe_state(profile, position, features);
        return;
    }

    const CcPath written = path_of(move);
    const CcRule refusal = cc_move_refusal(profile, position, &written);
    const CcPath way =
        needs_search(&position->board, &written, refusal) ? way_of(game, move) : written;
    if (way.count == 0)
        features->traits[TRAIT_KIND] = KIND_PASS;
    else if (is_on_star(&way))
        describe_move(profile, position, &way, features);
    features->is_last_resort = way.count == 0;
    note(features, TRAIT_WHOLE_PATH, written.count > 2);
    note(features, TRAIT_NO_STEP, way.count == 0 && !can_step(position));
    if (refusal != CC_RULE_NONE && written.count > 2) {
        features->traits[TRAIT_KIND] = KIND_FALSE_PATH;
        features->traits[TRAIT_HOPS] = NO_TRAIT;
    }
    if (refusal != CC_RULE_NONE) {
        const char *rule = checkers_rule_of_move(match, move);
        move_features_suspect(features, (Suspect){rule, SUSPECT_IGNORED, 0, NO_POINT});
        features->is_ambiguous =
            is_on_star(&written) && written.count > 1 &&
            rule_id_matches(rule, "hop.* step.* board.*") &&
            !(is_same(rule, "hop.over") && line_length(written.holes[0], written.holes[1]) == 2) &&
            (written.count > 2 || link_grade(&position->board, cc_ends_of(&written)) > 0);
        return;
    }
    const int kind = features->traits[TRAIT_KIND];
    note(features, TRAIT_STOPS_EARLY,
         (kind == KIND_HOP || kind == KIND_CHAIN) && could_hop_on(&position->board, &way));
    find_suspects(game, move, features);
}
