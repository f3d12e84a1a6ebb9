#include "cases/grid.h"

#include "base/utf8.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

static const char separators[] = ",;\t";

typedef struct {
    Grid *grid;
    const char **cells; /* of the row being read */
    size_t count;
    int line; /* on which that row starts */
    int next_line;
    char separator;
    Text cell;
} Reading;

/* A row's first cell is a short name, so the first separator on most lines is the right one. */
static char find_separator(const char *source)
{
    size_t votes[sizeof separators] = {0};
    while (*source != '\0') {
        source += strcspn(source, ",;\t\n");
        if (*source != '\n' && *source != '\0')
            votes[strchr(separators, *source) - separators]++;
        source += strcspn(source, "\n");
        source += *source == '\n';
    }
    size_t best = 0;
    for (size_t i = 1; separators[i] != '\0'; i++)
        best = votes[i] > votes[best] ? i : best;
    return separators[best];
}

/* Whether two cells are the halves of b0(-1,1), typed without its quotes. */
static bool is_split_point(const char *left, const char *right)
{
    const char *open = strrchr(left, '(');
    const char *digits = "-0123456789 ";
    return open != NULL && open[1] != '\0' && open[1 + strspn(open + 1, digits)] == '\0' &&
           right[strspn(right, digits)] == ')' && strlen(left) < 32;
}

static void take_cell(void *bytes, size_t length, void *context)
{
    Reading *reading = context;
    const char *typed = length > 0 ? bytes : "";
    Text *cell = &reading->cell;
    text_cut(cell, 0);
    if (reading->separator == ',' && reading->count > 0 &&
        is_split_point(reading->cells[reading->count - 1], typed))
        text_format(cell, "%s,", reading->cells[--reading->count]);
    add_as_typed(cell, typed);

    reading->cells = make_room(reading->cells, reading->count, sizeof *reading->cells);
    reading->cells[reading->count++] =
        cell->length == 0 ? "" : arena_copy(&reading->grid->arena, cell->chars);
}

static void take_row(int terminator, void *context)
{
    (void)terminator;
    Reading *reading = context;
    Grid *grid = reading->grid;
    size_t count = reading->count;
    while (count > 0 && *reading->cells[count - 1] == '\0')
        count--;
    if (count > 0) {
        size_t size = count * sizeof *reading->cells;
        grid->rows = make_room(grid->rows, grid->count, sizeof *grid->rows);
        grid->rows[grid->count++] = (GridRow){
            reading->line, count, memcpy(arena_allocate(&grid->arena, size), reading->cells, size)};
    }
    reading->count = 0;
    reading->line = reading->next_line;
}

static int is_space(unsigned char c)
{
    return c == ' ';
}

/* Feeds the parser a line at a time, to know the line of each row. */
static bool parse(struct csv_parser *parser, Reading *reading, const char *source)
{
    while (*source != '\0') {
        size_t length = strcspn(source, "\n");
        length += source[length] == '\n';
        reading->next_line++;
        if (csv_parse(parser, source, length, take_cell, take_row, reading) != length)
            return false;
        source += length;
    }
    /* Stray quotes within a cell are forgiven, but not one that is never closed. */
    csv_set_opts(parser, CSV_APPEND_NULL | CSV_STRICT | CSV_STRICT_FINI);
    return csv_fini(parser, take_cell, take_row, reading) == 0;
}

/* Titles may stand in the margin, so only rows of two cells or more measure it. */
static void drop_margin(Grid *grid)
{
    size_t margin = SIZE_MAX;
    for (size_t i = 0; i < grid->count; i++) {
        size_t empty = 0;
        while (*grid->rows[i].cells[empty] == '\0')
            empty++;
        if (empty + 1 < grid->rows[i].count && empty < margin)
            margin = empty;
    }
    for (size_t i = 0; i < grid->count; i++) {
        if (grid->rows[i].count > margin) {
            grid->rows[i].cells += margin;
            grid->rows[i].count -= margin;
        }
    }
}

bool grid_read(Grid *grid, const char *file, const Text *source, Problem *problem)
{
    Reading reading = {
        .grid = grid, .line = 1, .next_line = 1, .separator = find_separator(text_string(source))};
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)reading.separator);
    csv_set_space_func(&parser, is_space);
    csv_set_blk_size(&parser, 128 + source->length / 16); /* it grows by adding, not by doubling */
    bool read = parse(&parser, &reading, text_string(source)) ||
                FAIL_AT(problem, file, reading.line, "a quote in this row is never closed");
    csv_free(&parser);
    free(reading.cells);
    text_free(&reading.cell);
    drop_margin(grid);
    return read;
}

void grid_free(Grid *grid)
{
    free(grid->rows);
    arena_free(&grid->arena);
    *grid = (Grid){0};
}

const char *grid_cell(const GridRow *row, size_t column)
{
    return column < row->count ? row->cells[column] : "";
}
