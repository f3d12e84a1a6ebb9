/* Which row of a decision table is which. */
#ifndef QIREF_CASES_TABLE_LAYOUT_H
#define QIREF_CASES_TABLE_LAYOUT_H

#include "cases/grid.h"

enum {
    FIRST_COLUMN = 2, /* after a row's name and description */
    EFFECT_ROWS = 4,
    MAX_CAUSE_ROWS = 1000
};

/* The rows that give each column's example, in the order in which they are read. */
typedef enum {
    ROW_GAME,
    ROW_PROFILE,
    ROW_OPTIONS,
    ROW_RULE,
    ROW_ABOUT,
    ROW_POSITION,
    ROW_HISTORY,
    ROW_MOVE,
    EXAMPLE_ROWS
} ExampleRow;

typedef enum {
    TRUTH_FALSE,
    TRUTH_TRUE,
    TRUTH_EITHER,
    TRUTH_UNREADABLE
} Truth;

/* Points into a grid. A row that the table does not have is NULL. */
typedef struct {
    const GridRow *header;
    const GridRow *causes[MAX_CAUSE_ROWS]; /* and intermediate nodes */
    size_t cause_count;
    const GridRow *effects[EFFECT_ROWS];
    const GridRow *examples[EXAMPLE_ROWS];
} TableLayout;

/* Fills a layout that is all zero. Titles above the header and notes are passed over, and columns
 * of headings to the left of the rows' names are dropped from the grid. */
bool table_layout_find(TableLayout *layout, Grid *grid, const char *file, Problem *problem);

/* Whether a row or a column of this name holds remarks for people. */
bool table_is_note_name(const char *name);

Truth truth_read(const char *cell, bool in_effect_row);

#endif
