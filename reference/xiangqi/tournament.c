#include "tournament.h"

#include "board.h"
#include "game.h"
#include "play.h"

/* Only a rook, a horse, a cannon or a pawn can cross the river.
 * Decides: end.material */
static bool has_attacking_piece(const XqBoard *board)
{
    for (int n = 0; n < XQ_POINTS; n++) {
        XqKind kind = (XqKind)xq_piece_at(board, xq_nth_point(n)).kind;
        if (kind == XQ_ROOK || kind == XQ_HORSE || kind == XQ_CANNON || kind == XQ_PAWN)
            return true;
    }
    return false;
}

/* Decides: end.material */
static bool is_drawn_by_material(const XqGame *game)
{
    XqMaterialDraw rule = game->profile.material_draw;
    if (rule == XQ_MATERIAL_DRAW_NEVER || has_attacking_piece(&game->position.board))
        return false;
    XqPosition start = xq_position_before(game, game->plies);
    return rule == XQ_MATERIAL_DRAW_ALWAYS || has_attacking_piece(&start.board);
}

/* The plies since the last capture, less each side's checks past the cap and the replies to those.
 * Plies from before the game's start count in full, unless the FEN's counter is ignored.
 * Decides: end.move-limit */
static int counted_plies(const XqGame *game)
{
    int quiet = game->position.quiet_plies;
    int known = quiet < game->plies ? quiet : game->plies;
    int counted = game->profile.ignores_fen_counter ? known : quiet;
    XqPosition position = xq_position_before(game, known);
    int checks[] = {[XQ_RED] = 0, [XQ_BLACK] = 0};
    bool is_reply = false;
    for (int ply = game->plies - known; ply != game->plies; ply++) {
        XqSide mover = position.turn;
        xq_make_move(&position, xq_game_move(game, ply));
        bool is_past_cap = xq_is_in_check(&game->profile, &position.board, position.turn) &&
                           ++checks[mover] > xq_checks_counted(&game->profile);
        counted -= is_past_cap || is_reply;
        is_reply = is_past_cap;
    }
    return counted;
}

/* Conduct that the rule in force does not forbid is permitted.
 * Decides: repetition.draw */
static XqConduct offence(XqRepetitionRule rule, XqConduct conduct)
{
    bool is_forbidden = rule == XQ_REPETITION_ASIAN ||
                        (rule == XQ_REPETITION_CHECK && conduct == XQ_PERPETUAL_CHECK);
    return is_forbidden ? conduct : XQ_PERMITTED;
}

/* The side with the worse offence loses, and equal ones are a draw. */
static XqOutcome ruling_on(XqRepetitionRule rule, const XqRepetition *repetition)
{
    /* Decides: repetition.draw */
    XqConduct red = offence(rule, repetition->conducts[XQ_RED]);
    XqConduct black = offence(rule, repetition->conducts[XQ_BLACK]);
    if (red == black)
        return (XqOutcome){XQ_DRAW, XQ_RULE_REPETITION_DRAW};

    XqResult result = red > black ? XQ_BLACK_WINS : XQ_RED_WINS;
    bool is_for_check = red == XQ_PERPETUAL_CHECK || black == XQ_PERPETUAL_CHECK;
    return (XqOutcome){result, is_for_check ? XQ_RULE_REPETITION_CHECK : XQ_RULE_REPETITION_CHASE};
}

XqOutcome xq_tournament_outcome(const XqGame *game)
{
    if (is_drawn_by_material(game))
        return (XqOutcome){XQ_DRAW, XQ_RULE_END_MATERIAL};

    if (xq_has_checked_too_often(game))
        return (XqOutcome){game->position.turn == XQ_RED ? XQ_RED_WINS : XQ_BLACK_WINS,
                           XQ_RULE_REPETITION_CHECK};

    /* Decides: repetition.draw */
    XqRepetition repetition = xq_game_repetition(game);
    if (repetition.plies != 0)
        return ruling_on(game->profile.repetition, &repetition);

    int limit = xq_move_limit(&game->profile);
    if (limit != XQ_NO_LIMIT && counted_plies(game) >= limit)
        return (XqOutcome){XQ_DRAW, XQ_RULE_END_MOVE_LIMIT};
    return (XqOutcome){XQ_ONGOING, XQ_RULE_NONE};
}
