/* One game's table of rules against programs, and the legend of its cells. */
#ifndef QIREF_OUTPUT_PAGE_MATRIX_H
#define QIREF_OUTPUT_PAGE_MATRIX_H

#include "output/page/card.h"

typedef struct {
    ProgramRun *items;
    size_t count;
} ProgramList;

/* The programs are of one game, and there is at least one. */
void text_add_matrix(Text *html, const ProgramList *programs);

void text_add_matrix_legend(Text *html);

#endif
