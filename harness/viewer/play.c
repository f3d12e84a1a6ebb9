#include "viewer/play.h"

#include "base/words.h"

#include <stdlib.h>

static StoredGame describe_game(const Viewer *viewer)
{
    const Sitting *sitting = &viewer->sitting;
    StoredGame game = {.id = sitting->id,
                       .variant = viewer->line.variant,
                       .start = viewer->line.start,
                       .date = "",
                       .move_seconds = sitting->move_seconds,
                       .standing = {viewer->line.start, "ongoing", ""},
                       .moves = "",
                       .tags = "",
                       .flaw = ""};
    const char *sides[MAX_SIDES + 1];
    game.player_count = timeline_sides(&viewer->line, sides);
    for (int i = 0; i < game.player_count; i++) {
        const Text *name = &sitting->names[find_name(viewer_game(viewer)->sides, sides[i])];
        game.players[i] = (Player){sides[i], text_string(name)};
    }
    return game;
}

/* Opens the store, and adds the game if it is not yet there. */
static bool reach_store(Viewer *viewer, Problem *problem)
{
    if (viewer->store == NULL)
        viewer->store = store_open(viewer->store_path, STORE_WRITE, problem);
    if (viewer->store == NULL || viewer->sitting.id != 0)
        return viewer->store != NULL;
    StoredGame game = describe_game(viewer);
    if (!store_add_game(viewer->store, &game, problem))
        return false;
    viewer->sitting.id = game.id;
    return true;
}

/* The players go on without it. */
static void give_up_on_store(Viewer *viewer, const Problem *problem)
{
    viewer->sitting.is_unsaved = true;
    viewer_notify(viewer, TONE_BAD, problem->message);
}

static MoveParts split_ply(const Timeline *line, int index)
{
    const Ply *ply = &line->plies[index];
    return is_same(ply->move, TIME_OUT)
               ? (MoveParts){.piece = ""}
               : line->variant.game->board_view->split_move(ply->before, ply->move);
}

static void store_last_move(Viewer *viewer)
{
    const Timeline *line = &viewer->line;
    MoveParts parts = split_ply(line, line->count - 1);
    Standing after = timeline_standing(line);
    Problem problem;
    if (!viewer->sitting.is_unsaved &&
        !(reach_store(viewer, &problem) &&
          store_add_move(viewer->store, viewer->sitting.id, line->count,
                         line->plies[line->count - 1].move, &parts, &after, &problem)))
        give_up_on_store(viewer, &problem);
}

void store_names(Viewer *viewer)
{
    StoredGame game = describe_game(viewer);
    Problem problem;
    if (!viewer->sitting.is_unsaved && game.id != 0 &&
        !(reach_store(viewer, &problem) && store_update_game(viewer->store, &game, &problem)))
        give_up_on_store(viewer, &problem);
}

static void begin_turn(Viewer *viewer)
{
    viewer_show(viewer, SCREEN_PLAY);
    viewer->sitting.seconds_left = viewer->sitting.move_seconds;
}

void resume_game(Viewer *viewer)
{
    timeline_seek(&viewer->line, viewer->line.count);
    viewer->sitting.is_unsaved = false;
    begin_turn(viewer);
}

void start_game(Viewer *viewer)
{
    Variant variant = viewer->line.variant;
    char *start = copy_string(viewer->line.start);
    timeline_open(&viewer->line, &variant, start, "");
    free(start);
    viewer->sitting.id = 0;
    resume_game(viewer);
}

Sound sound_of_last_move(const Timeline *line)
{
    if (timeline_is_over(line))
        return SOUND_WIN;
    if (line->variant.game->is_in_check(line->match))
        return SOUND_CHECK;
    return split_ply(line, line->at - 1).taken[0] != '\0' ? SOUND_CAPTURE : SOUND_MOVE;
}

void try_move(Viewer *viewer, const char *move)
{
    if (timeline_add(&viewer->line, move)) {
        begin_turn(viewer);
        viewer->sound = sound_of_last_move(&viewer->line);
        store_last_move(viewer);
        return;
    }
    viewer_show(viewer, SCREEN_PLAY);
    viewer->sound = SOUND_REFUSAL;
    if (viewer->line.count < MAX_PLIES)
        text_set(&viewer->sitting.refused, move);
    else
        viewer_notify(viewer, TONE_BAD, _("A game has at most 10,000 plies."));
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
    if (!viewer->sitting.is_unsaved &&
        !(reach_store(viewer, &problem) &&
          store_remove_move(viewer->store, viewer->sitting.id, number, &before, &problem)))
        give_up_on_store(viewer, &problem);
}

bool find_pass(const Timeline *line, Text *move)
{
    const Game *game = line->variant.game;
    Text moves = {0};
    Spot spots[MAX_PATH];
    game->add_moves(line->match, &moves);
    bool found = count_words(text_string(&moves)) == 1 && !timeline_is_over(line) &&
                 game->board_view->trace_move(line->match, moves.chars, spots) == 0;
    if (found)
        text_add(move, moves.chars);
    text_free(&moves);
    return found;
}

void act_on_play(Viewer *viewer, Action action)
{
    Text pass = {0};
    if (action.verb == DO_UNDO)
        undo(viewer);
    else if (action.verb == DO_START)
        start_game(viewer);
    else if (action.verb == DO_EDIT_NAME)
        viewer->field = action.number;
    else if (action.verb == DO_PASS && find_pass(&viewer->line, &pass))
        try_move(viewer, pass.chars);
    text_free(&pass);
}

/* The clock waits while a case is being saved. */
bool is_clock_running(const Viewer *viewer)
{
    return viewer->screen == SCREEN_PLAY && viewer->sitting.move_seconds > 0 &&
           !viewer->is_asking_effect && viewer->line.count < MAX_PLIES &&
           !timeline_is_over(&viewer->line);
}

void tick_clock(Viewer *viewer, double seconds)
{
    viewer->sitting.seconds_left -= seconds;
    if (viewer->sitting.seconds_left <= 0)
        try_move(viewer, TIME_OUT);
}
