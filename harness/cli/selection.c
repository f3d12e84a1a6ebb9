#include "cli/selection.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint64_t part;
    uint64_t parts;
} Shard;

static bool is_selected(const Case *c, size_t index, const void *context)
{
    (void)index;
    const Options *options = context;
    if (option(options, FLAG_GAME) != NULL && case_game(c) != options->variant.game)
        return false;
    const Arguments *patterns = &options->flags[FLAG_ONLY];
    for (size_t i = 0; i < patterns->count; i++) {
        if (case_matches(c, patterns->items[i]))
            return true;
    }
    return patterns->count == 0;
}

bool selection_load(Suite *suite, const Options *options, Problem *problem)
{
    const Arguments *paths = &options->operands;
    if (!suite_load(suite, paths->items, paths->count, options->variant.game, problem))
        return false;
    suite_print_warnings(suite);
    if (suite->count == 0)
        return FAIL(problem, "%s: there is no case in it",
                    paths->count > 0 ? paths->items[0] : shipped_cases_folder());
    return true;
}

static bool matches_any(const Suite *suite, const char *pattern)
{
    for (size_t i = 0; i < suite->count; i++) {
        if (case_matches(&suite->cases[i], pattern))
            return true;
    }
    return false;
}

bool selection_filter(Suite *suite, const Options *options, Problem *problem)
{
    suite_keep(suite, is_selected, options);
    const Arguments *patterns = &options->flags[FLAG_ONLY];
    for (size_t i = 0; i < patterns->count; i++) {
        if (matches_any(suite, patterns->items[i]))
            continue;
        problem_set(
            problem,
            "no case matches --only '%s', which takes a case id, a rule id, or a glob such as "
            "'horse.*'",
            patterns->items[i]);
        if (suite->count == 0)
            return false;
        suite_warn(suite, "%s", problem->message);
    }
    suite_print_warnings(suite);
    return suite->count > 0 ||
           FAIL(problem, "there is no case of the game %s", options->variant.game->name);
}

static bool is_in_shard(const Case *c, size_t index, const void *context)
{
    (void)c;
    const Shard *shard = context;
    return index % shard->parts + 1 == shard->part;
}

bool selection_keep_shard(Suite *suite, const Options *options, Problem *problem)
{
    const char *given = option(options, FLAG_SHARD);
    if (given == NULL)
        return true;
    Shard shard;
    char *copy = copy_string(given);
    char *parts = copy;
    const char *part = split_field(&parts, '/');
    bool read = parts != NULL && read_number(parts, UINT32_MAX, &shard.parts) &&
                read_number(part, shard.parts, &shard.part) && shard.part > 0;
    free(copy);
    if (!read)
        return FAIL(problem, "--shard takes I/N with I from 1 to N, such as 2/4, not '%s'", given);
    suite_keep(suite, is_in_shard, &shard);
    return true;
}
