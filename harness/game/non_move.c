#include "game/non_move.h"

#include "game/board_view.h"

const char *const non_moves[] = {TIME_OUT, MOVER_RESIGNS, OPPONENT_RESIGNS, DRAW_AGREED, NULL};

bool ply_is_non_move(const char *ply)
{
    return find_name(non_moves, ply) >= 0;
}

int game_count_sides(const Game *game, const char *position)
{
    const char *sides[MAX_SIDES + 1];
    int count = 0;
    game->board_view->list_sides(position, sides);
    while (sides[count] != NULL)
        count++;
    return count;
}

static const char *other_of_two(const Game *game, const char *position, const char *side)
{
    const char *sides[MAX_SIDES + 1];
    game->board_view->list_sides(position, sides);
    return sides[is_same(sides[0], side)];
}

const char *non_move_loser(const Game *game, const char *position, const char *ply)
{
    if (is_same(ply, DRAW_AGREED))
        return NULL;
    const char *mover = game->side_to_move(position);
    return is_same(ply, OPPONENT_RESIGNS) ? other_of_two(game, position, mover) : mover;
}

bool non_move_play(const Game *game, Match *match, const char *ply, Outcome *ending)
{
    /* An imported game may have a time-out after its end, and must stay readable. */
    const bool is_time_out = is_same(ply, TIME_OUT);
    if (!is_time_out && !is_same(game->outcome(match).result, "ongoing"))
        return false;
    Text position = {0};
    game->write_current_position(match, &position);
    const char *loser = non_move_loser(game, position.chars, ply);
    bool is_played = true;
    if (loser == NULL)
        *ending = (Outcome){"draw", AGREEMENT};
    else if (game_count_sides(game, position.chars) > 2)
        is_played = !is_same(ply, OPPONENT_RESIGNS) && game->board_view->drop_out(match);
    else
        *ending = (Outcome){other_of_two(game, position.chars, loser),
                            is_time_out ? TIME_OUT : RESIGNATION};
    text_free(&position);
    return is_played;
}
