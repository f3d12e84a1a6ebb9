/* A progress bar on standard error, drawn only on a terminal and only once the work proves slow. */
#ifndef QIREF_BASE_PROGRESS_H
#define QIREF_BASE_PROGRESS_H

#include <stdbool.h>

typedef struct {
    double next_draw;
    bool is_drawn;
} Progress;

Progress progress_start(void);

/* `fraction` runs from 0 to 1, and `note` follows the bar. */
void progress_show(Progress *progress, double fraction, const char *note);

/* Erases the bar. */
void progress_end(Progress *progress);

#endif
