#include "cases/workbook.h"

#include "base/file.h"
#include "base/utf8.h"
#include "cases/xml_archive.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    LAST_ROW = 1 << 20,
    LAST_COLUMN = 1 << 14,
    NUMBER_FORMATS = 1024,
    LAST_DAY = 2958465 /* 9999-12-31 */
};

typedef struct {
    Workbook *book;
    XmlArchive archive;
    Problem *problem;

    /* The files in the archive. */
    const char *main_path, *strings_path, *styles_path;
    const char *sheet_ids[MAX_SHEETS];
    const char *sheet_paths[MAX_SHEETS];

    const char **strings; /* which cells share */
    size_t string_count;
    bool is_date_format[NUMBER_FORMATS];
    bool *is_date_style;
    size_t style_count;
    bool in_cell_styles, in_phonetic_run, counts_from_1904;

    /* The sheet, row and cell being read. */
    Grid *grid;
    GridSize size; /* of all sheets so far */
    const char **cells;
    size_t count;
    int row, column;
    char type[16];
    bool is_date;
    Text value, formula, typed;
} WorkbookReader;

static bool ends_with(const char *string, const char *ending)
{
    return strlen(string) >= strlen(ending) &&
           is_same(string + strlen(string) - strlen(ending), ending);
}

/* A target is absolute, or relative to the folder of the workbook's main file. */
static const char *target_path(WorkbookReader *reader, const char **attributes)
{
    const char *target = xml_attribute(attributes, "Target");
    const char *from = *target == '/' || reader->main_path == NULL ? "" : reader->main_path;
    return arena_format(&reader->book->arena, "%.*s%.200s", (int)(file_name(from) - from), from,
                        target + (*target == '/'));
}

static bool start_relationship(void *context, const char *name, const char **attributes)
{
    (void)name;
    WorkbookReader *reader = context;
    const char *type = xml_attribute(attributes, "Type");
    const char *id = xml_attribute(attributes, "Id");
    if (ends_with(type, "/officeDocument") && reader->main_path == NULL)
        reader->main_path = target_path(reader, attributes);
    else if (ends_with(type, "/sharedStrings"))
        reader->strings_path = target_path(reader, attributes);
    else if (ends_with(type, "/styles"))
        reader->styles_path = target_path(reader, attributes);
    for (size_t i = 0; *type != '\0' && i < reader->book->count; i++) {
        if (reader->sheet_paths[i] == NULL && is_same(reader->sheet_ids[i], id))
            reader->sheet_paths[i] = target_path(reader, attributes);
    }
    return true;
}

static bool start_in_main(void *context, const char *name, const char **attributes)
{
    WorkbookReader *reader = context;
    Workbook *book = reader->book;
    if (is_same(name, "workbookPr"))
        reader->counts_from_1904 |= strpbrk(xml_attribute(attributes, "date1904"), "1t") != NULL;
    if (!is_same(name, "sheet"))
        return true;
    if (book->count == MAX_SHEETS)
        return FAIL(reader->problem, "the workbook is over the limit of %d sheets", MAX_SHEETS);
    reader->sheet_ids[book->count] = arena_copy(&book->arena, xml_attribute(attributes, "id"));
    book->sheets = array_make_room(book->sheets, book->count, sizeof *book->sheets);
    book->sheets[book->count++] =
        (Grid){.sheet = arena_format(&book->arena, "%.124s", xml_attribute(attributes, "name")),
               .is_hidden = strstr(xml_attribute(attributes, "state"), "idden") != NULL};
    return true;
}

/* Whether a format such as m"月"d"日" shows part of a date, outside its quotes and brackets. */
static bool shows_date(const char *code)
{
    int closer = '\0';
    for (; *code != '\0'; code++) {
        if (closer != '\0')
            closer = *code == closer ? '\0' : closer;
        else if (*code == '"' || *code == '[')
            closer = *code == '[' ? ']' : '"';
        else if (strchr("\\_*", *code) != NULL && code[1] != '\0')
            code++;
        else if (strchr("ymdYMD", *code) != NULL)
            return true;
    }
    return false;
}

/* ECMA-376 numbers these; those from 27 are the East Asian ones. */
static bool is_built_in_date(uint64_t format)
{
    return (format >= 14 && format <= 22) || (format >= 27 && format <= 36) ||
           (format >= 50 && format <= 58);
}

static bool start_in_styles(void *context, const char *name, const char **attributes)
{
    WorkbookReader *reader = context;
    uint64_t format = 0;
    if (!read_number(xml_attribute(attributes, "numFmtId"), NUMBER_FORMATS - 1, &format))
        format = 0;
    if (is_same(name, "numFmt") && format > 0 && reader->style_count == 0)
        reader->is_date_format[format] = shows_date(xml_attribute(attributes, "formatCode"));
    if (ends_with(name, "Xfs"))
        reader->in_cell_styles = is_same(name, "cellXfs");
    if (is_same(name, "xf") && reader->in_cell_styles) {
        reader->is_date_style =
            array_make_room(reader->is_date_style, reader->style_count, sizeof(bool));
        reader->is_date_style[reader->style_count++] =
            is_built_in_date(format) || reader->is_date_format[format];
    }
    return true;
}

/* A character that XML cannot hold is written as _x000D_. Of those, only line breaks matter. */
static void write_unescaped(Text *text, const char *string)
{
    for (; *string != '\0'; string++) {
        bool is_line_feed = starts_with(string, "_x000A_");
        if (is_line_feed || starts_with(string, "_x000D_")) {
            text_add(text, is_line_feed ? "\n" : "");
            string += strlen("_x000D_") - 1;
        } else if (*string != '\r') {
            text_add_char(text, *string);
        }
    }
}

static const char *keep_value(WorkbookReader *reader)
{
    text_cut(&reader->typed, 0);
    text_add_as_typed(&reader->typed, text_string(&reader->value));
    text_cut(&reader->value, 0);
    return reader->typed.length == 0 ? "" : arena_copy(&reader->book->arena, reader->typed.chars);
}

/* A string, shared or in a cell, is its runs of text without their phonetic guides. */
static bool start_in_string(void *context, const char *name, const char **attributes)
{
    (void)attributes;
    ((WorkbookReader *)context)->in_phonetic_run |= is_same(name, "rPh");
    return true;
}

static bool end_in_string(void *context, const char *name, const char *text)
{
    WorkbookReader *reader = context;
    if (is_same(name, "rPh"))
        reader->in_phonetic_run = false;
    if (is_same(name, "t") && !reader->in_phonetic_run)
        write_unescaped(&reader->value, text);
    if (is_same(name, "si")) {
        reader->strings =
            array_make_room(reader->strings, reader->string_count, sizeof *reader->strings);
        reader->strings[reader->string_count++] = keep_value(reader);
    }
    return true;
}

/* Reads a cell's name, such as AB12, and passes over it. Columns count from 0, and rows from 1. */
static bool read_cell_name(const char **name, int *row, int *column)
{
    int letters = 0;
    for (*row = 0; isalpha((unsigned char)**name) && letters <= LAST_COLUMN; ++*name)
        letters = letters * 26 + toupper((unsigned char)**name) - 'A' + 1;
    for (; isdigit((unsigned char)**name) && *row <= LAST_ROW; ++*name)
        *row = *row * 10 + **name - '0';
    *column = letters - 1;
    return letters >= 1 && letters <= LAST_COLUMN && *row >= 1 && *row <= LAST_ROW;
}

static bool fail_in_row(const WorkbookReader *reader)
{
    return FAIL(reader->problem,
                "sheet '%s' is damaged at row %d; save the workbook again as .xlsx",
                reader->grid->sheet, reader->row);
}

static bool start_row(WorkbookReader *reader, const char *number)
{
    uint64_t row = (uint64_t)reader->row + 1;
    if ((*number != '\0' && !read_number(number, LAST_ROW, &row)) || row <= (uint64_t)reader->row)
        return fail_in_row(reader);
    reader->row = (int)row;
    reader->column = -1;
    reader->count = 0;
    return true;
}

static bool start_cell(WorkbookReader *reader, const char **attributes)
{
    const char *name = xml_attribute(attributes, "r");
    reader->column++;
    if (*name != '\0' && !read_cell_name(&name, &(int){0}, &reader->column))
        return fail_in_row(reader);
    uint64_t style;
    reader->is_date = read_number(xml_attribute(attributes, "s"), UINT32_MAX, &style) &&
                      style < reader->style_count && reader->is_date_style[style];
    snprintf(reader->type, sizeof reader->type, "%s", xml_attribute(attributes, "t"));
    text_cut(&reader->value, 0);
    text_cut(&reader->formula, 0);
    return true;
}

static bool append_merge(WorkbookReader *reader, const char *range)
{
    GridMerge merge;
    if (!read_cell_name(&range, &merge.first_row, &merge.first_column) || *range++ != ':' ||
        !read_cell_name(&range, &merge.last_row, &merge.last_column))
        return true;
    Grid *grid = reader->grid;
    grid->merges = array_make_room(grid->merges, grid->merge_count, sizeof merge);
    grid->merges[grid->merge_count++] = merge;
    return true;
}

static bool start_in_sheet(void *context, const char *name, const char **attributes)
{
    if (is_same(name, "c"))
        return start_cell(context, attributes);
    if (is_same(name, "row"))
        return start_row(context, xml_attribute(attributes, "r"));
    if (is_same(name, "mergeCell"))
        return append_merge(context, xml_attribute(attributes, "ref"));
    return start_in_string(context, name, attributes);
}

/* A date is a count of days, in which 1970 begins at 25569, or at 24107 if it runs from 1904. */
static void spell_number(WorkbookReader *reader)
{
    char *end = NULL;
    double number = strtod(reader->value.chars, &end);
    if (*end != '\0')
        return;
    text_cut(&reader->value, 0);
    if (reader->is_date && number > 1 && number <= LAST_DAY) {
        time_t seconds = ((time_t)number - (reader->counts_from_1904 ? 24107 : 25569)) * 86400;
        struct tm date = {0};
        gmtime_r(&seconds, &date);
        text_format(&reader->value, "%d-%02d-%02d", date.tm_year + 1900, date.tm_mon + 1,
                    date.tm_mday);
    } else {
        text_format(&reader->value, "%.15g", number);
    }
}

/* NULL if it names a shared string that is not there. */
static const char *cell_text(WorkbookReader *reader)
{
    const char *value = text_string(&reader->value);
    uint64_t index;
    if (*value == '\0')
        text_set(&reader->value, is_same(reader->type, "str") ? "" : text_string(&reader->formula));
    else if (is_same(reader->type, "s"))
        return read_number(value, UINT32_MAX, &index) && index < reader->string_count
                   ? reader->strings[index]
                   : NULL;
    else if (is_same(reader->type, "b"))
        text_set(&reader->value, strpbrk(value, "1t") != NULL ? "TRUE" : "FALSE");
    else if (is_same(reader->type, "n") || *reader->type == '\0')
        spell_number(reader);
    return keep_value(reader);
}

static bool end_cell(WorkbookReader *reader)
{
    const char *text = cell_text(reader);
    if (text == NULL || reader->column < (int)reader->count || reader->column >= LAST_COLUMN)
        return fail_in_row(reader);
    if (*text == '\0')
        return true;
    if (!grid_size_grow(&reader->size, (size_t)reader->column + 1 - reader->count, strlen(text),
                        reader->problem))
        return false;
    while (reader->count < (size_t)reader->column)
        reader->cells[reader->count++] = "";
    reader->cells[reader->count++] = text;
    return true;
}

static bool end_in_sheet(void *context, const char *name, const char *text)
{
    WorkbookReader *reader = context;
    if (is_same(name, "c"))
        return end_cell(reader);
    if (is_same(name, "v")) {
        write_unescaped(&reader->value, text);
    } else if (is_same(name, "f")) {
        text_format(&reader->formula, "=%s", text);
    } else if (is_same(name, "row")) {
        grid_append_row(reader->grid, reader->row, reader->cells, reader->count);
        reader->count = 0;
    }
    return is_same(name, "si") || end_in_string(context, name, text);
}

static bool read_part(WorkbookReader *reader, const char *path, XmlHandler handler)
{
    return xml_archive_read(&reader->archive, path != NULL ? path : "", handler, reader);
}

static bool read_part_if_present(WorkbookReader *reader, const char *path, XmlHandler handler)
{
    return path == NULL || !xml_archive_has(&reader->archive, path) ||
           read_part(reader, path, handler);
}

static bool find_parts(WorkbookReader *reader)
{
    const XmlHandler relationships = {start_relationship, NULL};
    if (xml_archive_has(&reader->archive, "content.xml"))
        return FAIL(reader->problem, "this is an OpenDocument file such as .ods; save it as .xlsx");
    if (!read_part_if_present(reader, "_rels/.rels", relationships))
        return false;
    const char *path = reader->main_path;
    if (path != NULL && ends_with(path, ".xml") &&
        !read_part(reader, path, (XmlHandler){start_in_main, NULL}))
        return false;
    if (path == NULL || reader->book->count == 0)
        return FAIL(reader->problem, "this is an archive or a document, not an .xlsx workbook");
    return read_part(reader,
                     arena_format(&reader->book->arena, "%.*s_rels/%s.rels",
                                  (int)(file_name(path) - path), path, file_name(path)),
                     relationships);
}

static bool read_sheets(WorkbookReader *reader)
{
    bool read =
        read_part_if_present(reader, reader->styles_path, (XmlHandler){start_in_styles, NULL}) &&
        read_part_if_present(reader, reader->strings_path,
                             (XmlHandler){start_in_string, end_in_string});
    for (size_t i = 0; read && i < reader->book->count; i++) {
        reader->grid = &reader->book->sheets[i];
        reader->row = 0;
        read =
            read_part(reader, reader->sheet_paths[i], (XmlHandler){start_in_sheet, end_in_sheet});
        grid_drop_margin(reader->grid);
    }
    return read;
}

bool workbook_read(Workbook *book, const char *file, const Text *bytes, Problem *problem)
{
    WorkbookReader reader = {
        .book = book, .problem = problem, .cells = allocate(LAST_COLUMN, sizeof(char *))};
    bool read = xml_archive_open(&reader.archive, bytes, problem) && find_parts(&reader) &&
                read_sheets(&reader);
    xml_archive_close(&reader.archive);
    free(reader.strings);
    free(reader.is_date_style);
    free(reader.cells);
    text_free(&reader.value);
    text_free(&reader.formula);
    text_free(&reader.typed);
    return read || FAIL_WITHIN(problem, "%s: ", file);
}

void workbook_free(Workbook *book)
{
    for (size_t i = 0; i < book->count; i++)
        grid_free(&book->sheets[i]);
    free(book->sheets);
    arena_free(&book->arena);
    *book = (Workbook){0};
}
