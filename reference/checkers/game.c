/* A game: setting it up, playing moves, and taking them back. */
#include "outcome.h"
#include "play.h"

#include <string.h>

/* A move that was played, with all that it takes to take it back. */
typedef struct {
    CcMove move;
    uint8_t player;
    uint8_t finishers_before;
} CcPly;

struct CcGame {
    CcProfile profile;
    CcPosition position;
    int plies;
    CcPly history[CC_MAX_PLIES];
};

CcPosition cc_opening_under(const CcProfile *profile, CcPlayers seats)
{
    CcPosition position = {.seats = seats, .turn = seats.corners[0]};
    for (int seat = 0; seat < seats.count; seat++) {
        for (int hole = 0; hole < CC_HOLES; hole++) {
            if (cc_is_in_corner(profile, seats.corners[seat], hole))
                position.board.owners[hole] = seats.corners[seat];
        }
    }
    return position;
}

CcPosition cc_opening(CcPlayers seats)
{
    return cc_opening_under(&(CcProfile){0}, seats);
}

CcGame *cc_game_new(const CcProfile *profile, const CcPosition *start)
{
    CcGame *game = malloc(sizeof *game);
    if (game == NULL)
        return NULL;
    game->profile = *profile;
    game->position = *start;
    game->plies = 0;
    return game;
}

void cc_game_free(CcGame *game)
{
    free(game);
}

const CcPosition *cc_game_position(const CcGame *game)
{
    return &game->position;
}

const CcProfile *cc_game_profile(const CcGame *game)
{
    return &game->profile;
}

int cc_game_plies(const CcGame *game)
{
    return game->plies;
}

bool cc_game_play(CcGame *game, const CcPath *path)
{
    CcPosition *position = &game->position;
    if (game->plies == CC_MAX_PLIES ||
        cc_move_refusal(&game->profile, position, path) != CC_RULE_NONE)
        return false;
    game->history[game->plies++] =
        (CcPly){cc_ends_of(path), (uint8_t)position->turn, (uint8_t)position->finishers.count};
    cc_position_play(&game->profile, position, cc_ends_of(path));
    return true;
}

bool cc_game_undo(CcGame *game)
{
    if (game->plies == 0)
        return false;
    const CcPly *ply = &game->history[--game->plies];
    cc_take_back(&game->position, ply->move, ply->player);
    game->position.finishers.count = ply->finishers_before;
    return true;
}

bool cc_game_drop_out(CcGame *game)
{
    CcPosition *position = &game->position;
    CcPlayers *seats = &position->seats;
    CcPlayers finishers = cc_finishers(&game->profile, position);
    int leaver = position->turn;
    if (seats->count <= 2 || cc_is_among(&finishers, leaver))
        return false;
    position->finishers = finishers;
    position->turn = cc_next_player(&game->profile, position);
    for (int hole = 0; hole < CC_HOLES; hole++) {
        if (position->board.owners[hole] == leaver)
            position->board.owners[hole] = CC_NOBODY;
    }
    int place = cc_place_of(seats, leaver);
    memmove(&seats->corners[place], &seats->corners[place + 1], (size_t)(--seats->count - place));
    game->plies = 0;
    return true;
}
