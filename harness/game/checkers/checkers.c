/* Hands the game interface's questions to the reference. */
#include "game/checkers/checkers.h"

#include "base/language.h"
#include "base/memory.h"
#include "game/checkers/diagram.h"
#include "game/checkers/scaling.h"
#include "game/checkers/spelling.h"

#include <string.h>

_Static_assert((int)MAX_PLIES <= CC_MAX_PLIES && (int)MAX_PERFT_DEPTH <= CC_MAX_PERFT_DEPTH,
               "the harness must stay within the reference's limits");

enum {
    OPTION_CORNERS,
    OPTION_JUMPS,
    OPTION_WIN,
    OPTION_LEAVE_GOAL,
    OPTION_FINISH,
    OPTION_MARBLES,
    OPTION_UNUSED_CORNERS,
    OPTION_TURN_LIMIT
};

enum {
    LEAVE_GOAL_YES,
    LEAVE_GOAL_NO,
    LEAVE_GOAL_NEVER
};

static const char *const corner_uses[] = {
    [CC_CORNERS_OPEN] = "open", [CC_CORNERS_PASS] = "pass", [CC_CORNERS_CLOSED] = "closed", NULL};

static const char *const corner_titles[] = {[CC_CORNERS_OPEN] = N_("Other corners: open"),
                                            [CC_CORNERS_PASS] = N_("Other corners: no stop"),
                                            [CC_CORNERS_CLOSED] = N_("Other corners: closed")};

static const GameOption options[] = {
    [OPTION_CORNERS] = {.name = "corners", .values = corner_uses, .value_titles = corner_titles},
    [OPTION_JUMPS] = {.name = "jumps",
                      .values = (const char *const[]){"adjacent", "long", NULL},
                      .value_titles =
                          (const char *const[]){N_("Short hops only"), N_("Long hops too")}},
    [OPTION_WIN] = {.name = "win",
                    .values = (const char *const[]){"own", "filled", NULL},
                    .value_titles = (const char *const[]){N_("Win: all in the goal"),
                                                          N_("Win: the goal is full")}},
    [OPTION_LEAVE_GOAL] = {.name = "leave-goal",
                           .values = (const char *const[]){"yes", "no", "never", NULL},
                           .value_titles = (const char *const[]){N_("May leave the goal"),
                                                                 N_("Must stay in the goal"),
                                                                 N_("No hop out of the goal")}},
    [OPTION_FINISH] = {.name = "finish",
                       .values = (const char *const[]){"first", "all", NULL},
                       .value_titles = (const char *const[]){N_("Stop at the first winner"),
                                                             N_("Play on for ranks")}},
    [OPTION_MARBLES] = {.name = "marbles",
                        .values = (const char *const[]){"10", "15", NULL},
                        .value_titles =
                            (const char *const[]){N_("10 marbles each"), N_("15 marbles each")}},
    [OPTION_UNUSED_CORNERS] = {.name = "unused-corners",
                               .values = (const char *const[]){"same", "open", NULL},
                               .value_titles = (const char *const[]){N_("Unused corners: the same"),
                                                                     N_("Unused corners: open")}},
    [OPTION_TURN_LIMIT] = {.name = "turn-limit",
                           .values = (const char *const[]){"none", "200", "1000", NULL},
                           .least = 1,
                           .most = MAX_PLIES,
                           .title = N_("Turns before a draw")}};

CcProfile checkers_profile_of(const Variant *variant)
{
    const int *chosen = variant->options;
    return (CcProfile){.corners = (CcCornerUse)chosen[OPTION_CORNERS],
                       .long_jumps = chosen[OPTION_JUMPS] != 0,
                       .filled_wins = chosen[OPTION_WIN] != 0,
                       .stays_in_goal = chosen[OPTION_LEAVE_GOAL] == LEAVE_GOAL_NO,
                       .plays_on = chosen[OPTION_FINISH] != 0,
                       .fifteen_marbles = chosen[OPTION_MARBLES] != 0,
                       .unused_corners_open = chosen[OPTION_UNUSED_CORNERS] != 0,
                       .never_leaves_goal = chosen[OPTION_LEAVE_GOAL] == LEAVE_GOAL_NEVER,
                       .turn_limit = chosen[OPTION_TURN_LIMIT]};
}

static const char *opening_under(const Variant *variant)
{
    return variant->options[OPTION_MARBLES] != 0 ? CHECKERS_OPENING_FOR_FIFTEEN : checkers.opening;
}

static const CcProfile *profile_in(const Match *match)
{
    return cc_game_profile((const CcGame *)match);
}

static const CcPosition *position_in(const Match *match)
{
    return cc_game_position((const CcGame *)match);
}

static CcOutcome outcome_in(const Match *match)
{
    return cc_position_outcome(profile_in(match), position_in(match));
}

static void write_placement(const char *position, Text *placement)
{
    text_add(placement, position);
}

static Match *match_new(const Variant *variant, const char *position)
{
    CcProfile profile = checkers_profile_of(variant);
    CcPosition start = star_of(position);
    return allocated(cc_game_new(&profile, &start));
}

static void match_free(Match *match)
{
    cc_game_free((CcGame *)match);
}

static bool play(Match *match, const char *move)
{
    CcPath path = path_of(move);
    return cc_game_play((CcGame *)match, &path);
}

static bool undo(Match *match)
{
    return cc_game_undo((CcGame *)match);
}

static const char *move_refusal(const Match *match, const char *move)
{
    CcPath path = path_of(move);
    return cc_rule_id(cc_move_refusal(profile_in(match), position_in(match), &path));
}

static const char *position_refusal(const Match *match)
{
    return cc_rule_id(cc_position_refusal(profile_in(match), position_in(match)));
}

static void write_legal_moves(const Match *match, Text *moves)
{
    CcMoveList list;
    cc_legal_moves(profile_in(match), position_in(match), &list);
    for (int i = 0; i < list.count; i++) {
        if (moves->length > 0)
            text_add_char(moves, ' ');
        text_add_checkers_move(moves, list.moves[i]);
    }
}

static void write_current_position(const Match *match, Text *position)
{
    text_add_checkers_position(position, position_in(match));
}

static bool is_in_check(const Match *match)
{
    (void)match;
    return false;
}

static Outcome outcome(const Match *match)
{
    CcOutcome end = outcome_in(match);
    if (end.reason == CC_RULE_END_TURN_LIMIT)
        return (Outcome){"draw", cc_rule_id(end.reason)};
    return (Outcome){end.winner != CC_NOBODY ? checkers_sides[end.winner - 1] : "ongoing",
                     cc_rule_id(end.reason)};
}

static void write_outcome_remarks(const Match *match, Text *lines)
{
    const CcPlayers ranks = outcome_in(match).ranks;
    for (int i = 0; profile_in(match)->plays_on && i < ranks.count; i++)
        text_format(lines, _("Rank %d: %s\n"), i + 1,
                    checkers_side_name(checkers_sides[ranks.corners[i] - 1]));
}

static uint64_t perft(const Match *match, int depth)
{
    return cc_perft(profile_in(match), position_in(match), depth);
}

static uint64_t perft_plain(const Match *match, int depth)
{
    return cc_perft_plain(profile_in(match), position_in(match), depth);
}

/* Many programs leave it to their caller to stop once the game is over. */
static bool is_cut_short(const Match *match)
{
    return outcome_in(match).reason != CC_RULE_NONE;
}

static bool needs_history(const Match *match)
{
    CcPosition bare = *position_in(match);
    bare.finishers.count = 0;
    const CcPlayers shown = cc_position_outcome(profile_in(match), &bare).ranks;
    const CcPlayers ranks = outcome_in(match).ranks;
    return outcome_in(match).reason == CC_RULE_END_TURN_LIMIT || shown.count != ranks.count ||
           memcmp(shown.corners, ranks.corners, (size_t)ranks.count) != 0;
}

const Game checkers = {
    .name = "checkers",
    .record_title = "Chinese Checkers",
    .profiles = (const char *const[]){"standard", NULL},
    .options = options,
    .option_count = COUNT_OF(options),
    .sides = checkers_sides,
    .opening = "1/11/111/1111/............./............/.........../........../........./"
               "........../.........../............/............./4444/444/44/4 14 1",
    .opening_under = opening_under,
    .wire_format = &checkers_wire_format,
    .hooks = &checkers_hooks,
    .rule_layers = &checkers_rule_layers,
    .board_view = &checkers_board_view,
    .read_position = checkers_read_position,
    .read_diagram = checkers_read_diagram,
    .read_move = checkers_read_move,
    .write_listed_move = checkers_write_listed_move,
    .write_placement = write_placement,
    .side_to_move = checkers_side_to_move,
    .count_pieces = checkers_count_pieces,
    .side_name = checkers_side_name,
    .draw = checkers_draw,
    .match_new = match_new,
    .match_free = match_free,
    .play = play,
    .undo = undo,
    .move_refusal = move_refusal,
    .position_refusal = position_refusal,
    .write_legal_moves = write_legal_moves,
    .write_current_position = write_current_position,
    .is_in_check = is_in_check,
    .outcome = outcome,
    .write_outcome_remarks = write_outcome_remarks,
    .perft = perft,
    .perft_plain = perft_plain,
    .is_cut_short = is_cut_short,
    .needs_history = needs_history,
    .check_scaling = checkers_check_scaling,
    .scale = checkers_scale,
    .enlarge_armies = checkers_enlarge_armies,
};
