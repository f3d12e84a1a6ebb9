/* Hands the game interface's questions to the reference. */
#include "game/xiangqi/xiangqi.h"

#include "base/memory.h"
#include "game/xiangqi/conduct.h"
#include "game/xiangqi/diagram.h"
#include "game/xiangqi/options.h"
#include "game/xiangqi/ruling.h"
#include "game/xiangqi/scaling.h"
#include "game/xiangqi/spelling.h"
#include "game/xiangqi/typed_board.h"

_Static_assert((int)MAX_PLIES <= XQ_MAX_PLIES && (int)MAX_PERFT_DEPTH <= XQ_MAX_PERFT_DEPTH,
               "the harness must stay within the reference's limits");

static const char *const profiles[] = {[XQ_STANDARD] = "standard",
                                       [XQ_KING_CAPTURE] = "king-capture",
                                       [XQ_TOURNAMENT] = "tournament",
                                       NULL};

static const XqProfile *profile_in(const Match *match)
{
    return xq_game_profile((const XqGame *)match);
}

static const XqPosition *position_in(const Match *match)
{
    return xq_game_position((const XqGame *)match);
}

static Match *match_new(const Variant *variant, const char *position)
{
    const XqProfile profile = xiangqi_profile(variant);
    XqPosition start = position_of(position);
    return allocated(xq_game_new(&profile, &start));
}

static void match_free(Match *match)
{
    xq_game_free((XqGame *)match);
}

static bool play(Match *match, const char *move)
{
    return xq_game_play((XqGame *)match, move_of(move));
}

static bool undo(Match *match)
{
    return xq_game_undo((XqGame *)match);
}

static const char *move_refusal(const Match *match, const char *move)
{
    return xq_rule_id(xq_move_refusal(profile_in(match), position_in(match), move_of(move)));
}

static const char *position_refusal(const Match *match)
{
    return xq_rule_id(xq_position_refusal(profile_in(match), position_in(match)));
}

static void write_legal_moves(const Match *match, Text *moves)
{
    XqMoveList list;
    xq_legal_moves(profile_in(match), position_in(match), &list);
    for (int i = 0; i < list.count; i++) {
        if (moves->length > 0)
            text_add_char(moves, ' ');
        text_add_iccs(moves, list.moves[i]);
    }
}

static void write_current_position(const Match *match, Text *position)
{
    text_add_fen(position, position_in(match));
}

static bool is_in_check(const Match *match)
{
    const XqPosition *position = position_in(match);
    return xq_is_in_check(profile_in(match), &position->board, position->turn);
}

static Outcome outcome(const Match *match)
{
    static const char *const results[] = {[XQ_ONGOING] = "ongoing",
                                          [XQ_RED_WINS] = "red",
                                          [XQ_BLACK_WINS] = "black",
                                          [XQ_DRAW] = "draw"};
    XqOutcome end = xq_game_outcome((const XqGame *)match);
    return (Outcome){results[end.result], xq_rule_id(end.reason)};
}

static uint64_t perft(const Match *match, int depth)
{
    return xq_perft(profile_in(match), position_in(match), depth);
}

static uint64_t perft_plain(const Match *match, int depth)
{
    return xq_perft_plain(profile_in(match), position_in(match), depth);
}

static bool is_cut_short(const Match *match)
{
    return position_in(match)->general_taken;
}

static bool needs_history(const Match *match)
{
    if (profile_in(match)->name != XQ_TOURNAMENT)
        return false;
    XqGame *bare = allocated(xq_game_new(profile_in(match), position_in(match)));
    bool differs = xq_game_outcome(bare).reason != xq_game_outcome((const XqGame *)match).reason;
    xq_game_free(bare);
    return differs;
}

static bool is_disputed(const Match *match)
{
    return conduct_dispute((const XqGame *)match, &(XqResult){0}) != DISPUTE_NONE;
}

static void write_outcome_remarks(const Match *match, Text *lines)
{
    xiangqi_write_ruling((const XqGame *)match, lines);
}

static void write_listed_move(const char *move, Text *listed)
{
    text_add(listed, move);
}

const Game xiangqi = {
    .name = "xiangqi",
    .record_title = "Chinese Chess",
    .profiles = profiles,
    .options = xiangqi_options,
    .option_count = XIANGQI_OPTIONS,
    .sides = xiangqi_sides,
    .opening = XQ_OPENING_FEN,
    .wire_format = &xiangqi_wire_format,
    .hooks = &xiangqi_hooks,
    .rule_layers = &xiangqi_rule_layers,
    .board_view = &xiangqi_board_view,
    .notation = &xiangqi_notation,
    .read_position = xiangqi_read_position,
    .read_diagram = xiangqi_read_diagram,
    .read_move = xiangqi_read_move,
    .write_listed_move = write_listed_move,
    .write_placement = xiangqi_write_placement,
    .side_to_move = xiangqi_side_to_move,
    .count_pieces = xiangqi_count_pieces,
    .side_name = xiangqi_side_name,
    .draw = xiangqi_draw,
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
    .is_disputed = is_disputed,
    .check_scaling = xiangqi_check_scaling,
    .scale = xiangqi_scale,
};
