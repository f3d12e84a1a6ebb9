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

/* The plies since the last capture, less each side's checks past the cap and the replies to those.
 * Plies from before the game's start count in full.
 * Decides: end.move-limit */
static int counted_plies(const XqGame *game)
{
    int counted = game->position.quiet_plies;
    int known = counted < game->plies ? counted : game->plies;
    XqPosition position = xq_position_before(game, known);
    int checks[] = {[XQ_RED] = 0, [XQ_BLACK] = 0};
    bool is_reply = false;
    for (int ply = game->plies - known; ply != game->plies; ply++) {
        XqSide mover = position.turn;
        xq_make_move(&position, game->history[ply].move);
        bool is_past_cap = xq_is_in_check(&game->profile, &position.board, position.turn) &&
                           ++checks[mover] > xq_checks_counted(&game->profile);
        counted -= is_past_cap || is_reply;
        is_reply = is_past_cap;
    }
    return counted;
}

/* The side with the worse conduct loses, and equal conduct is a draw. */
static XqOutcome ruling_on(const XqRepetition *repetition)
{
    /* Decides: repetition.draw */
    XqConduct red = repetition->conducts[XQ_RED];
    XqConduct black = repetition->conducts[XQ_BLACK];
    if (red == black)
        return (XqOutcome){XQ_DRAW, XQ_RULE_REPETITION_DRAW};

    XqResult result = red > black ? XQ_BLACK_WINS : XQ_RED_WINS;
    bool is_for_check = red == XQ_PERPETUAL_CHECK || black == XQ_PERPETUAL_CHECK;
    return (XqOutcome){result, is_for_check ? XQ_RULE_REPETITION_CHECK : XQ_RULE_REPETITION_CHASE};
}

XqOutcome xq_tournament_outcome(const XqGame *game)
{
    if (!has_attacking_piece(&game->position.board))
        return (XqOutcome){XQ_DRAW, XQ_RULE_END_MATERIAL};

    /* Decides: repetition.draw */
    XqRepetition repetition = xq_game_repetition(game);
    if (repetition.plies != 0)
        return ruling_on(&repetition);

    if (counted_plies(game) >= xq_move_limit(&game->profile))
        return (XqOutcome){XQ_DRAW, XQ_RULE_END_MOVE_LIMIT};
    return (XqOutcome){XQ_ONGOING, XQ_RULE_NONE};
}
