/* Playing moves and taking them back. */
#include "game.h"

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

bool xq_game_play(XqGame *game, XqMove move)
{
    if (game->plies == XQ_MAX_PLIES ||
        xq_move_refusal(&game->profile, &game->position, move) != XQ_RULE_NONE)
        return false;

    XqPly *ply = &game->history[game->plies++];
    ply->move = move;
    ply->quiet_plies_before = game->position.quiet_plies;
    ply->taken = xq_position_play(&game->position, move);
    return true;
}

bool xq_game_undo(XqGame *game)
{
    if (game->plies == 0)
        return false;

    /* Decides: history.undo */
    const XqPly *ply = &game->history[--game->plies];
    XqPosition *position = &game->position;
    xq_put(&position->board, ply->move.from, xq_piece_at(&position->board, ply->move.to));
    xq_put(&position->board, ply->move.to, ply->taken);
    position->turn = xq_opponent(position->turn);

    position->general_taken = false;
    position->quiet_plies = ply->quiet_plies_before;
    position->move_number -= position->turn == XQ_BLACK;
    return true;
}
