#include "game/board_view.h"

bool game_run_out_of_time(const Game *game, Match *match, const char **winner)
{
    const char *sides[MAX_SIDES + 1];
    Text position = {0};
    game->write_current_position(match, &position);
    game->board_view->list_sides(position.chars, sides);
    const char *loser = game->side_to_move(position.chars);
    text_free(&position);
    if (sides[2] != NULL)
        return game->board_view->drop_out(match);
    *winner = sides[is_same(sides[0], loser)];
    return true;
}
