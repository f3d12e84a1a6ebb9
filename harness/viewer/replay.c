#include "viewer/replay.h"

#include "output/game_wording.h"
#include "records/flaw.h"
#include "records/record.h"
#include "viewer/play.h"

#include <stdlib.h>

static const double AUTOPLAY_SECONDS = 0.8;

static void shelve(const StoredGame *game, void *context)
{
    Shelf *shelf = context;
    Arena *arena = &shelf->arena;
    StoredGame copy = {.id = game->id,
                       .variant = game->variant,
                       .player_count = game->player_count,
                       .date = arena_copy(arena, game->date),
                       .standing = {arena_copy(arena, game->standing.position),
                                    arena_copy(arena, game->standing.result), ""},
                       .plies = game->plies};
    for (int i = 0; i < game->player_count; i++)
        copy.players[i] = (Player){arena_copy(arena, game->players[i].side),
                                   arena_copy(arena, game->players[i].name)};
    shelf->games = make_room(shelf->games, (size_t)shelf->count, sizeof copy);
    shelf->games[shelf->count++] = copy;
}

static int newest_first(const void *one, const void *other)
{
    return ((const StoredGame *)one)->id < ((const StoredGame *)other)->id ? 1 : -1;
}

static void choose_game(Viewer *viewer, int index)
{
    Shelf *shelf = &viewer->shelf;
    if (shelf->count == 0)
        return;
    shelf->chosen = index < 0 ? 0 : index < shelf->count ? index : shelf->count - 1;
    const StoredGame *game = &shelf->games[shelf->chosen];
    timeline_open(&viewer->line, &game->variant, game->standing.position, "");
}

void open_shelf(Viewer *viewer)
{
    Shelf *shelf = &viewer->shelf;
    int chosen = shelf->chosen;
    Problem problem;
    shelf_free(shelf);
    viewer_show(viewer, SCREEN_SHELF);
    Store *store = store_open(viewer->store_path, STORE_READ, &problem);
    if (store == NULL || !store_visit_games(store, shelve, shelf, &problem))
        viewer_notify(viewer, TONE_BAD, problem.message);
    store_close(store);
    if (shelf->count > 0)
        qsort(shelf->games, (size_t)shelf->count, sizeof *shelf->games, newest_first);
    choose_game(viewer, chosen);
}

void act_on_shelf(Viewer *viewer, Action action)
{
    Shelf *shelf = &viewer->shelf;
    Problem problem;
    if (action.verb == DO_BROWSE || action.verb == DO_SHOW)
        choose_game(viewer, action.number + (action.verb == DO_BROWSE ? shelf->chosen : 0));
    if ((action.verb == DO_SHOW || action.verb == DO_OPEN_CHOSEN) && shelf->count > 0 &&
        !open_record(viewer, shelf->games[shelf->chosen].id, &problem))
        viewer_notify(viewer, TONE_BAD, problem.message);
}

void shelf_free(Shelf *shelf)
{
    free(shelf->games);
    arena_free(&shelf->arena);
    *shelf = (Shelf){0};
}

static void seat_players(Sitting *sitting, const StoredGame *game)
{
    sitting->id = game->id;
    sitting->move_seconds = game->move_seconds;
    find_tag(game->tags, "Event", &sitting->event);
    if (is_same(game->standing.reason, AS_RECORDED)) {
        text_add(&sitting->event, sitting->event.length > 0 ? " · " : "");
        add_result(&sitting->event, game);
    }
    text_cut(&sitting->flaw, 0);
    text_add_flaw(&sitting->flaw, game->flaw);
    sitting->is_unfinished = is_same(game->standing.result, "ongoing");
    for (int i = 0; i < MAX_SIDES; i++)
        text_cut(&sitting->names[i], 0);
    for (int i = 0; i < game->player_count; i++) {
        int side = find_name(game->variant.game->sides, game->players[i].side);
        if (side >= 0)
            text_set(&sitting->names[side], game->players[i].name);
    }
}

bool open_record(Viewer *viewer, int64_t id, Problem *problem)
{
    Arena arena = {0};
    StoredGame game;
    Store *store = store_open(viewer->store_path, STORE_READ, problem);
    bool found = store != NULL && store_read_game(store, id, &arena, &game, problem);
    if (found) {
        timeline_open(&viewer->line, &game.variant, game.start, game.moves);
        seat_players(&viewer->sitting, &game);
        viewer_show(viewer, SCREEN_REPLAY);
    }
    store_close(store);
    arena_free(&arena);
    return found;
}

static void seek(Viewer *viewer, int ply)
{
    Timeline *line = &viewer->line;
    int was_at = line->at;
    timeline_seek(line, ply < 0 ? 0 : ply);
    text_cut(&viewer->notice, 0);
    if (line->at == was_at + 1)
        viewer->sound = sound_of_last_move(line);
}

void act_on_replay(Viewer *viewer, Action action)
{
    Timeline *line = &viewer->line;
    if (action.verb == DO_STEP || action.verb == DO_SEEK) {
        viewer->is_autoplaying = false;
        seek(viewer, action.number + (action.verb == DO_STEP ? line->at : 0));
    } else if (action.verb == DO_AUTOPLAY) {
        viewer->is_autoplaying = !viewer->is_autoplaying && line->count > 0;
        viewer->seconds_to_step = AUTOPLAY_SECONDS;
        if (viewer->is_autoplaying && line->at == line->count)
            seek(viewer, 0);
    } else if (action.verb == DO_RESUME && viewer->sitting.is_unfinished) {
        resume_game(viewer);
    }
}

void tick_autoplay(Viewer *viewer, double seconds)
{
    viewer->seconds_to_step -= seconds;
    if (viewer->seconds_to_step > 0)
        return;
    viewer->seconds_to_step = AUTOPLAY_SECONDS;
    seek(viewer, viewer->line.at + 1);
    viewer->is_autoplaying = viewer->line.at < viewer->line.count;
}
