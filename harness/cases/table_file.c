#include "cases/table_file.h"

#include "base/file.h"

#include <stdlib.h>

static bool append_table(TableFile *tables, Grid *grid, const char *file, Problem *problem)
{
    tables->tables = array_make_room(tables->tables, tables->count, sizeof *tables->tables);
    TableLayout *layout = &tables->tables[tables->count++];
    *layout = (TableLayout){0};
    return table_layout_find(layout, grid, file, problem);
}

static bool read_sheets(TableFile *tables, Suite *suite, const char *file, Problem *problem)
{
    Grid *other = NULL;
    for (size_t i = 0; i < tables->book.count; i++) {
        Grid *sheet = &tables->book.sheets[i];
        if (sheet->count == 0)
            continue;
        if (sheet->is_hidden) {
            suite_warn(suite, _("%s: passed over the sheet '%s', which is hidden"), file,
                       sheet->sheet);
        } else if (!table_layout_is_likely(sheet)) {
            suite_warn(
                suite,
                _("%s: passed over the sheet '%s', which has no row or column 'move' with examples"),
                file, sheet->sheet);
            other = other != NULL ? other : sheet;
        } else if (!append_table(tables, sheet, file, problem)) {
            return false;
        }
    }
    /* With no table at all, the first sheet was meant as one, and its fault is the one to tell. */
    if (tables->count == 0 && other != NULL)
        return append_table(tables, other, file, problem);
    return tables->count > 0 ||
           FAIL(problem, "%s: every sheet of the workbook is empty or hidden", file);
}

bool table_file_read(TableFile *tables, Suite *suite, const char *file, const Text *source,
                     Problem *problem)
{
    if (file_is_zip(source))
        return workbook_read(&tables->book, file, source, problem) &&
               read_sheets(tables, suite, file, problem);
    tables->book = (Workbook){.sheets = allocate(1, sizeof(Grid)), .count = 1};
    return grid_read(tables->book.sheets, file, source, problem) &&
           append_table(tables, tables->book.sheets, file, problem);
}

void table_file_free(TableFile *tables)
{
    workbook_free(&tables->book);
    free(tables->tables);
    *tables = (TableFile){0};
}
