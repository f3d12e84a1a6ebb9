/* qiref-viewer's side of cli/window_commands.h. */
#include "cli/window/open_viewer.h"
#include "cli/window_commands.h"
#include "viewer/sdl/window.h"

ExitStatus show_window(const Options *options, WindowUse use, Problem *problem)
{
    Canvas *canvas = rule_books_load(problem) ? canvas_new(problem) : NULL;
    if (canvas == NULL)
        return EXIT_ERROR;
    const char *screenshot = option(options, FLAG_SCREENSHOT);
    Viewer viewer = {.has_chinese = canvas_has_chinese(canvas)};
    bool shown = viewer_open_as_asked(&viewer, options, use, problem) &&
                 (screenshot != NULL ? window_save_screenshot(&viewer, canvas, screenshot, problem)
                                     : window_run(&viewer, canvas, problem));
    viewer_free(&viewer);
    canvas_free(canvas);
    return shown ? EXIT_OK : EXIT_ERROR;
}
