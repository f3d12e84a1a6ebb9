#include "cases/grid.h"

#include "base/utf8.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

#define WIDE_COMMA "，"

typedef struct {
    Grid *grid;
    const char **cells; /* of the row being read */
    size_t count;
    int line; /* on which that row starts */
    int next_line;
    char separator;
    bool has_wide_comma;
    Text cell;
} GridReader;

static const char *const separators[] = {",", ";", "\t", WIDE_COMMA};

/* The index of the first separator on the line, or the number of separators if it has none. */
static size_t first_separator(const char *line)
{
    for (; *line != '\n' && *line != '\0'; line++) {
        for (size_t i = 0; i < COUNT_OF(separators); i++) {
            if (starts_with(line, separators[i]))
                return i;
        }
    }
    return COUNT_OF(separators);
}

/* A row's first cell is a short name, so the first separator on most lines is the right one. */
static const char *find_separator(const char *source)
{
    size_t votes[COUNT_OF(separators) + 1] = {0};
    while (*source != '\0') {
        votes[first_separator(source)]++;
        source += strcspn(source, "\n");
        source += *source == '\n';
    }
    size_t best = 0;
    for (size_t i = 1; i < COUNT_OF(separators); i++)
        best = votes[i] > votes[best] ? i : best;
    return separators[best];
}

/* The parser takes a separator of one byte only. */
static void write_with_ascii_commas(Text *text, const char *source)
{
    for (; *source != '\0'; source++) {
        bool is_wide = starts_with(source, WIDE_COMMA);
        text_add_bytes(text, is_wide ? "," : source, 1);
        source += is_wide ? strlen(WIDE_COMMA) - 1 : 0;
    }
}

/* In a Chinese sentence more Chinese follows a comma; a value is ASCII or one character. */
static bool has_wide_comma_before_value(const char *cell)
{
    for (; *cell != '\0'; cell++) {
        if (!starts_with(cell, WIDE_COMMA))
            continue;
        const char *after = cell + strlen(WIDE_COMMA);
        uint32_t character;
        int length = utf8_read(after, &character);
        if (character < 0x80 || after[length] == '\0')
            return true;
    }
    return false;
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
    GridReader *reader = context;
    const char *typed = length > 0 ? bytes : "";
    Text *cell = &reader->cell;
    text_cut(cell, 0);
    if (reader->separator == ',' && reader->count > 0 &&
        is_split_point(reader->cells[reader->count - 1], typed))
        text_format(cell, "%s,", reader->cells[--reader->count]);
    text_add_as_typed(cell, typed);
    reader->has_wide_comma |= reader->separator == ',' && has_wide_comma_before_value(typed);

    reader->cells = array_make_room(reader->cells, reader->count, sizeof *reader->cells);
    reader->cells[reader->count++] =
        cell->length == 0 ? "" : arena_copy(&reader->grid->arena, cell->chars);
}

GridRow *grid_append_row(Grid *grid, int line, const char *const *cells, size_t width)
{
    size_t count = width;
    while (count > 0 && *cells[count - 1] == '\0')
        count--;
    if (count == 0)
        return NULL;
    const size_t size = count * sizeof *cells;
    grid->rows = array_make_room(grid->rows, grid->count, sizeof *grid->rows);
    grid->rows[grid->count] =
        (GridRow){.line = line,
                  .count = count,
                  .cells = memcpy(arena_allocate(&grid->arena, size), cells, size),
                  .width = width};
    return &grid->rows[grid->count++];
}

void grid_append_note(Grid *grid, const GridRow *row)
{
    grid->notes = array_make_room(grid->notes, grid->note_count, sizeof *row);
    grid->notes[grid->note_count++] = *row;
}

static void take_row(int terminator, void *context)
{
    (void)terminator;
    GridReader *reader = context;
    GridRow *row = grid_append_row(reader->grid, reader->line, reader->cells, reader->count);
    if (row != NULL)
        row->has_wide_comma = reader->has_wide_comma;
    reader->count = 0;
    reader->has_wide_comma = false;
    reader->line = reader->next_line;
}

static int is_space(unsigned char c)
{
    return c == ' ';
}

/* Feeds the parser a line at a time, to know the line of each row. */
static bool parse(struct csv_parser *parser, GridReader *reader, const char *source)
{
    while (*source != '\0') {
        size_t length = strcspn(source, "\n");
        length += source[length] == '\n';
        reader->next_line++;
        if (csv_parse(parser, source, length, take_cell, take_row, reader) != length)
            return false;
        source += length;
    }
    /* Stray quotes within a cell are accepted, but not one that is never closed. */
    csv_set_opts(parser, CSV_APPEND_NULL | CSV_STRICT | CSV_STRICT_FINI);
    return csv_fini(parser, take_cell, take_row, reader) == 0;
}

void grid_drop_columns(Grid *grid, size_t count)
{
    for (size_t i = 0; i < grid->count; i++) {
        GridRow *row = &grid->rows[i];
        if (row->count > count && row->cells[0][0] != '#') {
            row->cells += count;
            row->first_column += (int)count;
            row->count -= count;
            row->width -= count;
        }
    }
}

/* Titles may stand in the margin, so only rows of two cells or more measure it. */
void grid_drop_margin(Grid *grid)
{
    size_t margin = SIZE_MAX;
    for (size_t i = 0; i < grid->count; i++) {
        size_t empty = 0;
        while (*grid->rows[i].cells[empty] == '\0')
            empty++;
        if (empty + 1 < grid->rows[i].count && empty < margin)
            margin = empty;
    }
    grid_drop_columns(grid, margin);
}

bool grid_read(Grid *grid, const char *file, const Text *source, Problem *problem)
{
    const char *separator = find_separator(text_string(source));
    Text ascii_commas = {0};
    if (is_same(separator, WIDE_COMMA)) {
        write_with_ascii_commas(&ascii_commas, text_string(source));
        source = &ascii_commas;
        separator = ",";
    }
    GridReader reader = {.grid = grid, .line = 1, .next_line = 1, .separator = *separator};
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)reader.separator);
    csv_set_space_func(&parser, is_space);
    csv_set_blk_size(&parser, 128 + source->length / 16); /* it grows by adding, not by doubling */
    bool read = parse(&parser, &reader, text_string(source)) ||
                FAIL_AT(problem, file, reader.line, "a quote in this row is never closed");
    csv_free(&parser);
    free(reader.cells);
    text_free(&reader.cell);
    text_free(&ascii_commas);
    grid_drop_margin(grid);
    return read;
}

void grid_free(Grid *grid)
{
    free(grid->rows);
    free(grid->merges);
    free(grid->notes);
    arena_free(&grid->arena);
    *grid = (Grid){0};
}

const char *grid_cell(const GridRow *row, size_t column)
{
    return column < row->count ? row->cells[column] : "";
}

int grid_line(const Grid *grid, const GridRow *row, size_t column)
{
    return grid->lines != NULL ? grid->lines[column] : row->line;
}

bool grid_locate(const Grid *grid, const char *file, const GridRow *row, size_t column,
                 Problem *problem)
{
    const int line = grid_line(grid, row, column);
    if (grid->sheet != NULL) {
        char letters[8] = "";
        char *first = &letters[sizeof letters - 1];
        for (int rest = row->first_column + 1 + (grid->lines != NULL ? 0 : (int)column); rest > 0;
             rest = (rest - 1) / 26)
            *--first = (char)('A' + (rest - 1) % 26);
        problem_prefix(problem, "sheet '%s', cell %s%d: ", grid->sheet, first, line);
    }
    return LOCATE(problem, file, line);
}

bool grid_size_grow(GridSize *size, size_t cells, size_t bytes, Problem *problem)
{
    size->cells += cells;
    size->bytes += bytes;
    return (size->cells <= MAX_CELLS && size->bytes <= (size_t)MAX_CELL_TEXT_MIB << 20) ||
           FAIL(problem, "the table is over the limit of 1,000,000 cells or %d MiB of text",
                MAX_CELL_TEXT_MIB);
}
