/* A game: playing moves, taking them back, and its outcome. */
#include "game.h"
#include "outcome.h"
#include "play.h"
#include "tournament.h"

XqGame *xq_game_new(const XqProfile *profile, const XqPosition *start)
{
    XqGame *game = malloc(sizeof *game);
    if (game == NULL)
        return NULL;
    game->profile = *profile;
    game->position = *start;
    game->plies = 0;
    return game;
}

void xq_game_free(XqGame *game)
{
    free(game);
}

const XqPosition *xq_game_position(const XqGame *game)
{
    return &game->position;
}

const XqProfile *xq_game_profile(const XqGame *game)
{
    return &game->profile;
}

int xq_game_plies(const XqGame *game)
{
    return game->plies;
}

XqMove xq_game_move(const XqGame *game, int ply)
{
    return xq_move_of(&game->history[ply]);
}

XqPosition xq_position_before(const XqGame *game, int plies)
{
    XqPosition position = game->position;
    for (int ply = game->plies - 1; ply >= game->plies - plies; ply--)
        xq_take_back(&position, xq_game_move(game, ply), game->history[ply].taken);
    return position;
}

bool xq_game_play(XqGame *game, XqMove move)
{
    if (game->plies == XQ_MAX_PLIES ||
        xq_move_refusal(&game->profile, &game->position, move) != XQ_RULE_NONE)
        return false;

    XqPly *ply = &game->history[game->plies++];
    *ply = (XqPly){.from_file = (uint8_t)move.from.file,
                   .from_rank = (uint8_t)move.from.rank,
                   .to_file = (uint8_t)move.to.file,
                   .to_rank = (uint8_t)move.to.rank};
    ply->quiet_plies_before = game->position.quiet_plies;
    ply->taken = xq_position_play(&game->position, move);
    return true;
}

bool xq_game_undo(XqGame *game)
{
    if (game->plies == 0)
        return false;

    const XqPly *ply = &game->history[--game->plies];
    XqPosition *position = &game->position;
    xq_take_back(position, xq_move_of(ply), ply->taken);
    position->general_taken = false;
    position->quiet_plies = ply->quiet_plies_before;
    position->move_number -= position->turn == XQ_BLACK;
    return true;
}

/* Whether the side to move has no general because the board was set up without one, as a test of
 * another piece may be. That is no loss. The exception is a starting position in which only the
 * other side has a general: it is read as the position after a capture. */
static bool was_set_up_without_general(const XqGame *game)
{
    const XqPosition *position = &game->position;
    XqPoint general;
    if (position->general_taken || xq_find_general(&position->board, position->turn, &general))
        return false;
    return game->plies > 0 ||
           !xq_find_general(&position->board, xq_opponent(position->turn), &general);
}

XqOutcome xq_game_outcome(const XqGame *game)
{
    if (was_set_up_without_general(game))
        return (XqOutcome){XQ_ONGOING, XQ_RULE_NONE};
    XqOutcome outcome = xq_position_outcome(&game->profile, &game->position);
    if (outcome.result == XQ_ONGOING && game->profile.name == XQ_TOURNAMENT)
        return xq_tournament_outcome(game);
    return outcome;
}
