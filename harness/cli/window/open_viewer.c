#include "cli/window/open_viewer.h"

#include "cases/suite.h"
#include "judge/restating.h"
#include "viewer/editor.h"
#include "viewer/failure_list.h"
#include "viewer/play.h"
#include "viewer/replay.h"

enum {
    MAX_MOVE_SECONDS = 3600
};

static bool open_from_files(Viewer *viewer, const Options *options, Problem *problem)
{
    const Arguments *operands = &options->operands;
    Suite suite = {0};
    const Case *found = NULL;
    bool loaded = suite_load(&suite, operands->items + 1, operands->count - 1,
                             options->variant.game, problem);
    suite_print_warnings(&suite);
    if (loaded && option(options, FLAG_SET) != NULL)
        restate_suite(&suite, &options->variant);
    for (size_t i = 0; loaded && found == NULL && i < suite.count; i++) {
        if (is_same(suite.cases[i].id, operands->items[0]))
            found = &suite.cases[i];
    }
    if (found != NULL)
        failure_list_open_case(viewer, found);
    else if (loaded)
        problem_set(problem,
                    "no case has the id '%s'; 'qiref list' prints the ids, and a case of your own "
                    "needs its file: qiref view ID FILE",
                    operands->items[0]);
    suite_free(&suite);
    return found != NULL;
}

static bool open_view(Viewer *viewer, const Options *options, Problem *problem)
{
    const Arguments *operands = &options->operands;
    uint64_t run = 0;
    if (!option_number(options, FLAG_RUN, 1, INT64_MAX, &run, problem))
        return false;
    if (operands->count > 1)
        return open_from_files(viewer, options, problem);
    bool is_open = failure_list_open(viewer, (int64_t)run, problem);
    if (operands->count == 0 || (run != 0 && !is_open))
        return is_open;
    return (is_open && failure_list_show_case(viewer, operands->items[0])) ||
           open_from_files(viewer, options, problem);
}

static bool read_legal_game(const Options *options, PostedGame *posted, Problem *problem)
{
    return operands_read_game(options, options->operands.count, posted, problem) &&
           posted_game_check_legal(posted, options->variant.game, problem);
}

static bool open_play(Viewer *viewer, const Options *options, Problem *problem)
{
    if (options->operands.count > 0) {
        PostedGame posted = {0};
        const bool read = read_legal_game(options, &posted, problem);
        if (read) {
            timeline_open(&viewer->line, &options->variant, posted.start.chars,
                          text_string(&posted.moves));
            play_start_after_moves(viewer);
        }
        posted_game_free(&posted);
        return read;
    }
    if (options_choose_rules(options) || option(options, FLAG_GAME) != NULL)
        viewer_show(viewer, SCREEN_SETUP);
    return true;
}

static bool open_edit(Viewer *viewer, const Options *options, Problem *problem)
{
    PostedGame posted = {0};
    const bool read = options->operands.count == 0 || read_legal_game(options, &posted, problem);
    if (read && options->operands.count > 0)
        timeline_open(&viewer->line, &options->variant, posted.end.chars, "");
    if (option(options, FLAG_OUT) != NULL)
        text_set(&viewer->editor.file, option(options, FLAG_OUT));
    editor_open(viewer);
    posted_game_free(&posted);
    return read;
}

bool viewer_open_as_asked(Viewer *viewer, const Options *options, WindowUse use, Problem *problem)
{
    viewer->store_path = option(options, FLAG_DB);
    viewer->is_muted = option(options, FLAG_MUTE) != NULL;
    viewer->is_flipped = option(options, FLAG_FLIP) != NULL;
    viewer_start(viewer, &options->variant);
    if (use == WINDOW_EDIT)
        return open_edit(viewer, options, problem);

    uint64_t record = 0;
    uint64_t seconds = 0;
    if (!option_number(options, FLAG_RECORD, 1, INT64_MAX, &record, problem) ||
        !option_number(options, FLAG_MOVE_TIME, 0, MAX_MOVE_SECONDS, &seconds, problem))
        return false;
    viewer->session.move_seconds = (int)seconds;
    if (record == 0)
        return (use == WINDOW_VIEW ? open_view : open_play)(viewer, options, problem);

    if (options->operands.count > 0)
        return FAIL(problem, "--record opens a stored game, so it takes no '%s'",
                    options->operands.items[0]);
    if (!replay_open(viewer, (int64_t)record, problem))
        return false;
    if (use == WINDOW_VIEW)
        return true;
    if (!viewer->session.is_unfinished)
        return FAIL(problem, "that game is over; 'qiref view --record %s' replays it",
                    option(options, FLAG_RECORD));
    if (option(options, FLAG_MOVE_TIME) != NULL)
        viewer->session.move_seconds = (int)seconds;
    play_resume(viewer);
    return true;
}
