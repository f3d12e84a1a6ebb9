#include "viewer/game_list.h"

#include "viewer/replay.h"

#include <stdlib.h>

static void append_game(const StoredGame *game, void *context)
{
    GameList *list = context;
    Arena *arena = &list->arena;
    StoredGame copy = {.id = game->id,
                       .variant = game->variant,
                       .player_count = game->player_count,
                       .date = arena_copy(arena, game->date),
                       .standing = {arena_copy(arena, game->standing.position),
                                    arena_copy(arena, game->standing.result),
                                    arena_copy(arena, game->standing.reason)},
                       .plies = game->plies};
    for (int i = 0; i < game->player_count; i++)
        copy.players[i] = (Player){arena_copy(arena, game->players[i].side),
                                   arena_copy(arena, game->players[i].name)};
    list->games = array_make_room(list->games, (size_t)list->count, sizeof copy);
    list->games[list->count++] = copy;
}

static int newest_first(const void *one, const void *other)
{
    return ((const StoredGame *)one)->id < ((const StoredGame *)other)->id ? 1 : -1;
}

static void choose_game(Viewer *viewer, int index)
{
    GameList *list = &viewer->game_list;
    if (list->count == 0)
        return;
    list->chosen = index < 0 ? 0 : index < list->count ? index : list->count - 1;
    const StoredGame *game = &list->games[list->chosen];
    timeline_open(&viewer->line, &game->variant, game->standing.position, "");
}

void game_list_open(Viewer *viewer)
{
    GameList *list = &viewer->game_list;
    int chosen = list->chosen;
    Problem problem;
    game_list_free(list);
    viewer_show(viewer, SCREEN_GAMES);
    Store *store = store_open(viewer->store_path, STORE_READ, &problem);
    if (store == NULL || !store_visit_games(store, append_game, list, &problem))
        viewer_notify(viewer, TONE_BAD, problem.message);
    store_close(store);
    if (list->count > 0)
        qsort(list->games, (size_t)list->count, sizeof *list->games, newest_first);
    choose_game(viewer, chosen);
}

void game_list_act(Viewer *viewer, Action action)
{
    GameList *list = &viewer->game_list;
    Problem problem;
    if (action.verb == DO_BROWSE || action.verb == DO_SHOW)
        choose_game(viewer, action.number + (action.verb == DO_BROWSE ? list->chosen : 0));
    if ((action.verb == DO_SHOW || action.verb == DO_OPEN_CHOSEN) && list->count > 0 &&
        !replay_open(viewer, list->games[list->chosen].id, &problem))
        viewer_notify(viewer, TONE_BAD, problem.message);
}

void game_list_free(GameList *list)
{
    free(list->games);
    arena_free(&list->arena);
    *list = (GameList){0};
}
