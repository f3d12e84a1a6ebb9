#include "viewer/play.h"

#include "base/words.h"

static StoredGame describe_game(const Viewer *viewer)
{
    const PlaySession *session = &viewer->session;
    StoredGame game = {.id = session->id,
                       .variant = viewer->line.variant,
                       .start = viewer->line.start,
                       .date = "",
                       .move_seconds = session->move_seconds,
                       .standing = {viewer->line.start, "ongoing", ""},
                       .moves = "",
                       .tags = "",
                       .flaw = ""};
    const char *sides[MAX_SIDES + 1];
    game.player_count = timeline_sides(&viewer->line, sides);
    for (int i = 0; i < game.player_count; i++) {
        const Text *name = &session->names[find_name(viewer_game(viewer)->sides, sides[i])];
        game.players[i] = (Player){sides[i], text_string(name)};
    }
    return game;
}

/* Opens the store, and adds the game if it is not yet there. */
static bool ensure_game_stored(Viewer *viewer, Problem *problem)
{
    if (viewer->store == NULL)
        viewer->store = store_open(viewer->store_path, STORE_WRITE, problem);
    if (viewer->store == NULL || viewer->session.id != 0)
        return viewer->store != NULL;
    StoredGame game = describe_game(viewer);
    if (!store_insert_game(viewer->store, &game, problem))
        return false;
    viewer->session.id = game.id;
    return true;
}

/* The players go on without it. */
static void stop_storing(Viewer *viewer, const Problem *problem)
{
    viewer->session.is_unsaved = true;
    viewer_notify(viewer, TONE_BAD, problem->message);
}

static MoveParts split_ply(const Timeline *line, int index)
{
    const TimelinePly *ply = &line->plies[index];
    return ply_is_non_move(ply->move)
               ? (MoveParts){.piece = ""}
               : line->variant.game->board_view->split_move(ply->before, ply->move);
}

static void store_ply(Viewer *viewer, int number, const Standing *after)
{
    MoveParts parts = split_ply(&viewer->line, number - 1);
    Problem problem;
    if (!viewer->session.is_unsaved &&
        !(ensure_game_stored(viewer, &problem) &&
          store_insert_move(viewer->store, viewer->session.id, number,
                            viewer->line.plies[number - 1].move, &parts, after, &problem)))
        stop_storing(viewer, &problem);
}

/* Also stores the moves that the game was begun with, which wait until a player has made one. */
static void store_last_move(Viewer *viewer)
{
    const Timeline *line = &viewer->line;
    for (int number = viewer->session.id == 0 ? 1 : line->count; number < line->count; number++)
        store_ply(viewer, number, &(Standing){line->plies[number].before, "ongoing", ""});
    const Standing after = timeline_standing(line);
    store_ply(viewer, line->count, &after);
}

void play_store_names(Viewer *viewer)
{
    StoredGame game = describe_game(viewer);
    Problem problem;
    if (!viewer->session.is_unsaved && game.id != 0 &&
        !(ensure_game_stored(viewer, &problem) &&
          store_update_game(viewer->store, &game, &problem)))
        stop_storing(viewer, &problem);
}

static void begin_turn(Viewer *viewer)
{
    viewer_show(viewer, SCREEN_PLAY);
    viewer->session.seconds_left = viewer->session.move_seconds;
}

void play_resume(Viewer *viewer)
{
    timeline_seek(&viewer->line, viewer->line.count);
    viewer->session.is_unsaved = false;
    begin_turn(viewer);
}

void play_start_after_moves(Viewer *viewer)
{
    viewer->session.id = 0;
    play_resume(viewer);
}

void play_start(Viewer *viewer)
{
    timeline_open(&viewer->line, &viewer->line.variant, viewer->line.start, "");
    play_start_after_moves(viewer);
}

Sound play_last_move_sound(const Timeline *line)
{
    if (timeline_is_over(line))
        return SOUND_WIN;
    if (line->variant.game->is_in_check(line->match))
        return SOUND_CHECK;
    return split_ply(line, line->at - 1).taken[0] != '\0' ? SOUND_CAPTURE : SOUND_MOVE;
}

void play_try_move(Viewer *viewer, const char *move)
{
    if (timeline_append(&viewer->line, move)) {
        begin_turn(viewer);
        viewer->sound = play_last_move_sound(&viewer->line);
        store_last_move(viewer);
        return;
    }
    viewer_show(viewer, SCREEN_PLAY);
    viewer->sound = SOUND_REFUSAL;
    if (viewer->line.count == MAX_PLIES)
        viewer_notify(viewer, TONE_BAD, _("A game has at most 10,000 plies."));
    else if (!ply_is_non_move(move))
        text_set(&viewer->session.refused, move);
}

static void undo(Viewer *viewer)
{
    int number = viewer->line.count;
    if (number == 0)
        return;
    timeline_take_back(&viewer->line);
    begin_turn(viewer);
    Standing before = timeline_standing(&viewer->line);
    Problem problem;
    if (!viewer->session.is_unsaved && viewer->session.id != 0 &&
        !(ensure_game_stored(viewer, &problem) &&
          store_remove_move(viewer->store, viewer->session.id, number, &before, &problem)))
        stop_storing(viewer, &problem);
}

bool play_find_pass(const Timeline *line, Text *move)
{
    const Game *game = line->variant.game;
    Text moves = {0};
    Spot spots[MAX_PATH];
    game->write_legal_moves(line->match, &moves);
    bool found = words_count(text_string(&moves)) == 1 && !timeline_is_over(line) &&
                 game->board_view->trace_move(line->match, moves.chars, spots) == 0;
    if (found)
        text_add(move, moves.chars);
    text_free(&moves);
    return found;
}

static void propose(Viewer *viewer, Proposal proposal)
{
    if (timeline_is_over(&viewer->line))
        return;
    viewer_show(viewer, SCREEN_PLAY);
    viewer->session.proposal = proposal;
}

static void confirm(Viewer *viewer, Confirmation confirmation)
{
    if (viewer->session.proposal == PROPOSAL_DRAW)
        play_try_move(viewer, DRAW_AGREED);
    else if (viewer->session.proposal == PROPOSAL_RESIGN)
        play_try_move(viewer, confirmation == CONFIRM_OPPONENT ? OPPONENT_RESIGNS : MOVER_RESIGNS);
}

void play_act(Viewer *viewer, Action action)
{
    Text pass = {0};
    if (action.verb == DO_UNDO)
        undo(viewer);
    else if (action.verb == DO_START)
        play_start(viewer);
    else if (action.verb == DO_PROPOSE)
        propose(viewer, (Proposal)action.number);
    else if (action.verb == DO_CONFIRM)
        confirm(viewer, (Confirmation)action.number);
    else if (action.verb == DO_EDIT_NAME)
        viewer->typing_side = action.number;
    else if (action.verb == DO_PASS && play_find_pass(&viewer->line, &pass))
        play_try_move(viewer, pass.chars);
    text_free(&pass);
}

/* The clock waits while a case is being saved. */
bool play_is_clock_running(const Viewer *viewer)
{
    return viewer->screen == SCREEN_PLAY && viewer->session.move_seconds > 0 &&
           !viewer->is_asking_effect && viewer->line.count < MAX_PLIES &&
           !timeline_is_over(&viewer->line);
}

void play_tick_clock(Viewer *viewer, double seconds)
{
    viewer->session.seconds_left -= seconds;
    if (viewer->session.seconds_left <= 0)
        play_try_move(viewer, TIME_OUT);
}
