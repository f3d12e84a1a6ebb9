#include "cases/suite.h"

#include "base/escape.h"
#include "base/file.h"
#include "cases/case_file.h"
#include "cases/file_list.h"
#include "cases/passed_over.h"
#include "cases/table.h"
#include "cases/yaml_tree.h"

#include <stdlib.h>
#include <string.h>

/* Spreadsheets save "Unicode text" as .txt, but Notepad adds that ending to case files too. */
static bool is_table(const char *file, const Text *source)
{
    static const char *const tables[] = {".csv", ".tsv", ".xls", ".xlsx", NULL};
    const char *text = text_string(source);
    if (file_is_zip(source))
        return true;
    if (is_same_any_case(file_extension(file), ".txt"))
        return !starts_with(text, "cases:") && strstr(text, "\ncases:") == NULL;
    return find_name(tables, file_extension(file)) >= 0;
}

static bool read_cases(Suite *suite, const char *file, const Text *source, const Game *game,
                       Problem *problem)
{
    return (is_table(file, source) ? table_read : case_file_read)(suite, file, source, game,
                                                                  problem);
}

/* A file that names no game and is none of the first is tried as the second. If it is neither, its
 * fault is the one that it has as the first. */
static bool read_as_either(Suite *suite, const char *file, const Text *source, const Game *first,
                           const Game *second, Problem *problem)
{
    const size_t count = suite->count;
    const size_t warned = suite->warnings.length;
    if (read_cases(suite, file, source, first, problem))
        return true;
    if (second == first)
        return false;
    suite->count = count;
    text_cut(&suite->warnings, warned);
    if (!read_cases(suite, file, source, second, &(Problem){0}))
        return false;
    suite_warn(suite, _("%s: read as %s, since it names no game and is not of %s"), file,
               second->name, first->name);
    return true;
}

static bool load_file(Suite *suite, const char *path, const Game *first, const Game *second,
                      Problem *problem)
{
    if (passed_over_as_other_yaml(suite, path))
        return true;
    Text source = {0};
    const char *file = arena_copy(&suite->arena, path);
    bool loaded = file_read_text_or_zip(file, &source, problem);
    if (loaded && !is_table(file, &source))
        yaml_tidy_pasted(&source);
    loaded = loaded && read_as_either(suite, file, &source, first, second, problem);
    text_free(&source);
    return loaded;
}

/* By id, and cases with one id in the order in which they were read. */
static int compare_ids(const void *one, const void *other)
{
    const Case *a = *(const Case *const *)one;
    const Case *b = *(const Case *const *)other;
    int order = strcmp(a->id, b->id);
    return order != 0 ? order : (a > b) - (a < b);
}

static bool check_ids(const Suite *suite, Problem *problem)
{
    const Case **sorted = allocate(suite->count, sizeof(Case *));
    for (size_t i = 0; i < suite->count; i++)
        sorted[i] = &suite->cases[i];
    qsort(sorted, suite->count, sizeof(Case *), compare_ids);

    bool unique = true;
    for (size_t i = 1; unique && i < suite->count; i++) {
        const Case *first = sorted[i - 1];
        unique =
            !is_same(first->id, sorted[i]->id) ||
            FAIL_AT(problem, sorted[i]->file, sorted[i]->line,
                    "duplicate id '%s'; it is at %s:%d too", first->id, first->file, first->line);
    }
    free(sorted);
    return unique;
}

bool suite_load(Suite *suite, const char *const *paths, size_t path_count, const Game *game,
                Problem *problem)
{
    FileList list = {0};
    bool loaded = rule_books_load(problem) &&
                  (path_count > 0 || file_list_append(&list, shipped_cases_folder(), problem));
    for (size_t i = 0; loaded && i < path_count; i++)
        loaded = file_list_append(&list, paths[i], problem);
    passed_over_warn_of_others(suite, &list);

    /* Among the shipped cases --game only selects, so it is not the first guess at a file's game.
     */
    const Game *first = path_count > 0 ? game : games[0];
    const Game *second = path_count > 0 ? games[0] : game;
    for (size_t i = 0; loaded && i < list.count; i++)
        loaded = load_file(suite, list.files[i], first, second, problem);
    file_list_free(&list);
    return loaded && check_ids(suite, problem);
}

void suite_warn(Suite *suite, const char *format, ...)
{
    Text warning = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&warning, format, arguments);
    va_end(arguments);
    text_add_printable_lines(&suite->warnings, text_string(&warning), " ");
    text_add_char(&suite->warnings, '\n');
    text_free(&warning);
}

void suite_print_warnings(Suite *suite)
{
    char *rest = suite->warnings.chars;
    for (const char *line; (line = split_field(&rest, '\n')) != NULL && rest != NULL;)
        fprintf(stderr, _("qiref: warning: %s\n"), line);
    text_free(&suite->warnings);
}

void suite_keep(Suite *suite, bool (*wanted)(const Case *c, size_t index, const void *context),
                const void *context)
{
    size_t kept = 0;
    for (size_t i = 0; i < suite->count; i++) {
        if (wanted(&suite->cases[i], i, context))
            suite->cases[kept++] = suite->cases[i];
    }
    suite->count = kept;
}

void suite_free(Suite *suite)
{
    free(suite->cases);
    text_free(&suite->warnings);
    arena_free(&suite->arena);
    *suite = (Suite){0};
}
