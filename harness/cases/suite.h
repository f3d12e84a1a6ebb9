/* The cases of one run, and the finding and reading of their files. */
#ifndef QIREF_CASES_SUITE_H
#define QIREF_CASES_SUITE_H

#include "base/memory.h"
#include "cases/case.h"

/* All zero is an empty suite. Its owner calls suite_free. */
typedef struct {
    Case *cases;
    size_t count;
    Text warnings; /* a line for each thing that was passed over, or may have been misread */
    Arena arena;
} Suite;

/* Reads case files, tables, and folders of them; the shipped cases if there is no path. "-" is a
 * case file on standard input. `game` is the game of files that name none, unless they read only
 * as Xiangqi. The first fault, or an
 * id that is used twice, is a problem that gives file, line and cause. */
bool suite_load(Suite *suite, const char *const *paths, size_t path_count, const Game *game,
                Problem *problem);

/* Adds a line to the warnings. The format has been translated. */
void suite_warn(Suite *suite, const char *format, ...) PRINTF_LIKE(2);

/* Writes the warnings to standard error, and forgets them. */
void suite_print_warnings(Suite *suite);

/* Keeps, in order, the cases for which `wanted` is true. */
void suite_keep(Suite *suite, bool (*wanted)(const Case *c, size_t index, const void *context),
                const void *context);

void suite_free(Suite *suite);

#endif
