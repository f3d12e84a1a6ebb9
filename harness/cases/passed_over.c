#include "cases/passed_over.h"

#include "base/file.h"
#include "cases/graph_file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    NAMES_IN_WARNING = 10
};

static int folder_length(const char *path)
{
    return (int)(file_name(path) - path);
}

static bool exists(const char *path)
{
    return stat(path, &(struct stat){0}) == 0;
}

static bool has_beside(Suite *suite, const char *path, const char *name)
{
    return exists(arena_format(&suite->arena, "%.*s%s", folder_length(path), path, name));
}

static bool is_shipped_rule_book(Suite *suite, const char *path)
{
    struct stat given;
    struct stat shipped;
    for (const Game *const *game = games; *game != NULL && stat(path, &given) == 0; game++) {
        const char *book =
            arena_format(&suite->arena, "%s/%s/rules.yaml", shipped_cases_folder(), (*game)->name);
        if (stat(book, &shipped) == 0 && shipped.st_dev == given.st_dev &&
            shipped.st_ino == given.st_ino)
            return true;
    }
    return false;
}

/* A graph's cases are generated.yaml, or are named after its file or, for graph.yaml, its folder.
 */
static bool has_generated_cases(Suite *suite, const char *graph)
{
    const char *name = file_name(graph);
    if (!is_same(name, "graph.yaml"))
        return has_beside(suite, graph,
                          arena_format(&suite->arena, "%.*s-cases.yaml",
                                       (int)(file_extension(name) - name), name));
    char *folder =
        realpath(arena_format(&suite->arena, "%.*s.", folder_length(graph), graph), NULL);
    const char *own =
        arena_format(&suite->arena, "%s-cases.yaml", folder != NULL ? file_name(folder) : "");
    free(folder);
    return has_beside(suite, graph, "generated.yaml") || has_beside(suite, graph, own);
}

bool passed_over_as_other_yaml(Suite *suite, const char *path)
{
    if (is_same_any_case(file_name(path), "rules.yaml")) {
        if (!is_shipped_rule_book(suite, path))
            suite_warn(
                suite,
                _("%s: passed over; only the shipped rule books are read, and a file of cases needs another name"),
                path);
        return true;
    }
    if (!is_same_any_case(file_name(path), "graph.yaml") && !graph_file_is_at(path))
        return false;
    if (!has_generated_cases(suite, path))
        suite_warn(
            suite,
            _("%s: passed over as a cause-effect graph whose cases have not been made; 'qiref graph' makes them"),
            path);
    return true;
}

static bool goes_with_generated_cases(Suite *suite, const char *path)
{
    static const char *const names[] = {"columns.json",  "games.txt", "moves.txt",
                                        "positions.txt", "table.md",  NULL};
    return is_same(file_extension(path), ".svg") ||
           (find_name(names, file_name(path)) >= 0 && has_beside(suite, path, "generated.yaml"));
}

void passed_over_warn_of_others(Suite *suite, const FileList *list)
{
    Text names = {0};
    size_t count = 0;
    for (size_t i = 0; i < list->other_count; i++) {
        const char *path = list->others[i];
        const int length = folder_length(path);
        if (!goes_with_generated_cases(suite, path) && ++count <= NAMES_IN_WARNING + 1)
            text_add_item(&names, ", ", count <= NAMES_IN_WARNING ? file_name(path) : "…");
        const char *next = i + 1 < list->other_count ? list->others[i + 1] : "";
        if (count == 0 ||
            (folder_length(next) == length && strncmp(next, path, (size_t)length) == 0))
            continue;
        suite_warn(
            suite,
            _("%.*s: passed over %s; in a folder only .yaml, .yml, .csv, .tsv and .xlsx are read, so save an .xls or .ods as .xlsx, and name a .txt itself"),
            length, path, names.chars);
        text_cut(&names, 0);
        count = 0;
    }
    text_free(&names);
}
