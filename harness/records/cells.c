#include "records/cells.h"

#include <csv.h>
#include <string.h>

char cells_find_separator(const char *line)
{
    static const char separators[] = ",\t;|";
    size_t counts[sizeof separators] = {0};
    size_t best = 0;
    for (bool is_quoted = false; *line != '\0'; line++) {
        const char *found = strchr(separators, *line);
        is_quoted ^= *line == '"';
        if (found != NULL && !is_quoted && ++counts[found - separators] > counts[best])
            best = (size_t)(found - separators);
    }
    return separators[best];
}

static void take_cell(void *bytes, size_t length, void *context)
{
    Cells *cells = context;
    if (cells->count == MAX_COLUMNS)
        return;
    Text *cell = &cells->cells[cells->count++];
    text_set(cell, "");
    if (length > 0)
        text_add(cell, (const char *)bytes + strspn(bytes, " "));
    while (cell->length > 0 && cell->chars[cell->length - 1] == ' ')
        text_cut(cell, cell->length - 1);
}

static void take_row(int ending, void *context)
{
    (void)ending;
    ((Cells *)context)->is_whole = true;
}

static int is_space(unsigned char c)
{
    return c == ' ';
}

void cells_read(Cells *cells, const char *row, char separator)
{
    struct csv_parser parser;
    const size_t length = strlen(row);
    cells->count = 0;
    cells->is_whole = false;
    csv_init(&parser, CSV_APPEND_NULL | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_space);
    csv_set_blk_size(&parser, length + 2);
    csv_parse(&parser, row, length, take_cell, take_row, cells);
    csv_parse(&parser, "\n", 1, take_cell, take_row, cells);
    csv_free(&parser);
}

const char *cells_at(const Cells *cells, int column)
{
    return column >= 0 && column < cells->count ? cells->cells[column].chars : "";
}

void cells_free(Cells *cells)
{
    for (int i = 0; i < MAX_COLUMNS; i++)
        text_free(&cells->cells[i]);
}
