/* qiref's side of cli/window_commands.h: it becomes the qiref-viewer that lies beside it. */
#include "base/system.h"
#include "cli/window_commands.h"

#include <errno.h>
#include <unistd.h>

ExitStatus show_window(const Options *options, WindowUse use, Problem *problem)
{
    (void)use;
    Text viewer = {0};
    text_add_program_folder(&viewer);
    text_add(&viewer, "qiref-viewer");
    execvp(viewer.chars, options->whole_line);
    problem_set(problem,
                "cannot start %s: %s. It is built only where SDL2, SDL2_ttf, SDL2_image and "
                "fontconfig are installed; './dev view' installs them",
                viewer.chars, system_error(errno));
    text_free(&viewer);
    return EXIT_ERROR;
}
