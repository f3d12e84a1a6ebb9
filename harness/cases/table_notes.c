#include "cases/table_notes.h"

#include "game/notation.h"

#include <ctype.h>
#include <string.h>

static bool looks_like_position(const char *text)
{
    int slashes = 0;
    for (; *text != '\0'; text++)
        slashes += *text == '/';
    return slashes >= 5;
}

/* Of ASCII text, whether its first word has a digit, or a mark inside it as rule ids, profiles and
 * options have. */
static bool looks_like_code(const char *text)
{
    const size_t length = strcspn(text, " ");
    bool has_mark = false;
    for (size_t i = 0; text[i] != '\0'; i++) {
        if ((unsigned char)text[i] >= 0x80)
            return false;
        has_mark |= i < length && (isdigit((unsigned char)text[i]) ||
                                   (i > 0 && i + 1 < length && strchr(".-=", text[i]) != NULL));
    }
    return has_mark && !starts_with(text, "e.g") && !starts_with(text, "i.e");
}

static bool starts_with_notation(const char *text)
{
    Text word = {0};
    text_add_bytes(&word, text, strcspn(text, " ,;"));
    bool found = false;
    for (const Game *const *game = games; *game != NULL; game++)
        found |= (*game)->notation != NULL && (*game)->notation->is_well_formed(text_string(&word));
    text_free(&word);
    return found;
}

bool table_notes_is_mistyped_value(ExampleRow row, const char *text)
{
    if (row == ROW_POSITION || row == ROW_BOARD)
        return looks_like_position(text);
    if (row == ROW_HISTORY && starts_with_notation(text))
        return true;
    return row != ROW_ABOUT && row != ROW_EFFECT && looks_like_code(text);
}

/* Whether the text ends in a truth value that a separator sets apart, as "C2,leg,0,1" does. */
static bool ends_in_truths(const char *text)
{
    int separators = 0;
    const char *last = text;
    for (; *text != '\0'; text++) {
        if (strchr(",; ", *text) != NULL) {
            separators++;
            last = text + 1;
        }
    }
    return separators >= 2 && truth_read(last, true) != TRUTH_UNREADABLE &&
           (last[-1] != ' ' || separators > 2);
}

static bool is_marked_as_note(const char *cell)
{
    return *cell == '#' || table_is_note_name(cell);
}

static bool has_position(const GridRow *row)
{
    for (size_t i = 0; i < row->count; i++) {
        if (looks_like_position(row->cells[i]))
            return true;
    }
    return false;
}

static bool check_note(const TableLayout *layout, const GridRow *row, Suite *suite,
                       const char *file, Problem *problem)
{
    size_t column = 0;
    while (column + 1 < row->count && *row->cells[column] == '\0')
        column++;
    const char *cell = row->cells[column];
    if (is_marked_as_note(cell))
        return true;

    /* A note keeps its place in the file, also where the rest has been transposed. */
    const Grid upright = {.sheet = layout->grid->sheet};
    const int named = table_find_example(cell);
    if (layout->grid->lines != NULL && named >= 0 && named != ROW_ABOUT && column + 1 < row->count)
        return FAIL(
                   problem,
                   "with a case on each row, '%.80s' is a column; give it one, or start a note with '#'",
                   cell) ||
               grid_locate(&upright, file, row, column, problem);

    const char *rest = "";
    const int example = table_find_example_prefix(cell, &rest);
    const bool is_numbered =
        *cell != '\0' && strchr("CcNnEe", *cell) != NULL && isdigit((unsigned char)cell[1]);
    const bool is_lacking = example >= 0 && layout->examples[example] == NULL;
    const char *value = rest + strspn(rest, ":,;= ");
    if ((is_numbered && strpbrk(cell, ",;") != NULL && ends_in_truths(cell)) ||
        (is_lacking && table_notes_is_mistyped_value((ExampleRow)example, value)))
        return FAIL(
                   problem,
                   "'%.80s' is all in one cell; put the row's name in a cell of its own, with the file's "
                   "own separator after it and not a colon or a full-width comma, or start a note with '#'",
                   cell) ||
               grid_locate(&upright, file, row, column, problem);

    if ((example >= 0 && example != ROW_ABOUT) || (is_numbered && ends_in_truths(cell)) ||
        has_position(row)) {
        Problem doubt;
        problem_set(
            &doubt,
            "took '%.80s' for a note; if it is a row, give its name and its values cells of their "
            "own, and if it is a note, start it with '#'",
            cell);
        grid_locate(&upright, file, row, column, &doubt);
        suite_warn(suite, "%s", doubt.message);
    }
    return true;
}

bool table_notes_check(const TableLayout *layout, Suite *suite, const char *file, Problem *problem)
{
    const Grid *grid = layout->grid;
    for (size_t i = 0; i < grid->note_count; i++) {
        if (!check_note(layout, &grid->notes[i], suite, file, problem))
            return false;
    }
    for (int i = 0; i < EXAMPLE_ROWS; i++) {
        const GridRow *row = layout->examples[i];
        const char *after = row != NULL ? strchr(row->cells[0], ':') : NULL;
        if (after == NULL ||
            !table_notes_is_mistyped_value((ExampleRow)i, after + strspn(after, ": ")))
            continue;
        problem_set(
            problem,
            "in '%.80s', what follows the colon is not read; a value needs a cell of its own",
            row->cells[0]);
        grid_locate(grid, file, row, 0, problem);
        suite_warn(suite, "%s", problem->message);
    }
    return true;
}
