/* Cases as boards and words, for the coverage pages. docs/commands.md has the format. */
#ifndef QIREF_OUTPUT_CASE_BOARDS_H
#define QIREF_OUTPUT_CASE_BOARDS_H

#include "cases/suite.h"

#include <stdio.h>

void case_boards_write(const Suite *suite, FILE *out);

#endif
