#include "viewer/replay.h"

#include "output/game_wording.h"
#include "records/flaw.h"
#include "records/record.h"
#include "viewer/play.h"

static const double AUTOPLAY_SECONDS = 0.8;

static void load_session(PlaySession *session, const StoredGame *game)
{
    session->id = game->id;
    session->move_seconds = game->move_seconds;
    record_find_tag(game->tags, "Event", &session->event);
    if (is_same(game->standing.reason, AS_RECORDED)) {
        text_add(&session->event, session->event.length > 0 ? " · " : "");
        text_add_result(&session->event, game);
    }
    text_cut(&session->flaw, 0);
    text_add_flaw(&session->flaw, game->flaw);
    session->is_unfinished = is_same(game->standing.result, "ongoing");
    for (int i = 0; i < MAX_SIDES; i++)
        text_cut(&session->names[i], 0);
    for (int i = 0; i < game->player_count; i++) {
        int side = find_name(game->variant.game->sides, game->players[i].side);
        if (side >= 0)
            text_set(&session->names[side], game->players[i].name);
    }
}

bool replay_open(Viewer *viewer, int64_t id, Problem *problem)
{
    Arena arena = {0};
    StoredGame game;
    Store *store = store_open(viewer->store_path, STORE_READ, problem);
    bool found = store != NULL && store_read_game(store, id, &arena, &game, problem);
    if (found) {
        timeline_open(&viewer->line, &game.variant, game.start, game.moves);
        load_session(&viewer->session, &game);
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
        viewer->sound = play_last_move_sound(line);
}

void replay_act(Viewer *viewer, Action action)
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
    } else if (action.verb == DO_RESUME && viewer->session.is_unfinished) {
        play_resume(viewer);
    }
}

void replay_tick(Viewer *viewer, double seconds)
{
    viewer->seconds_to_step -= seconds;
    if (viewer->seconds_to_step > 0)
        return;
    viewer->seconds_to_step = AUTOPLAY_SECONDS;
    seek(viewer, viewer->line.at + 1);
    viewer->is_autoplaying = viewer->line.at < viewer->line.count;
}
