#include "base/progress.h"

#include "base/clock.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

enum {
    BAR_WIDTH = 30
};

Progress progress_start(void)
{
    return (Progress){.next_draw = isatty(STDERR_FILENO) ? now() + 0.2 : (double)INFINITY};
}

void progress_show(Progress *progress, double fraction, const char *note)
{
    if (now() < progress->next_draw)
        return;
    *progress = (Progress){now() + 0.1, true};
    int filled = fraction < 1 ? (int)(fraction * BAR_WIDTH) : BAR_WIDTH;
    fprintf(stderr, "\r[%.*s%*s] %s\033[K", filled, "##############################",
            BAR_WIDTH - filled, "", note);
}

void progress_end(Progress *progress)
{
    if (progress->is_drawn)
        fputs("\r\033[K", stderr);
    progress->is_drawn = false;
}
