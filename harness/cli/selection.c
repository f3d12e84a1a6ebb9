#include "cli/selection.h"

#include "base/pattern_set.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint64_t part;
    uint64_t parts;
} Shard;

typedef struct {
    const Game *game; /* NULL for any */
    PatternSet *only;
} Filter;

static bool is_selected(const Case *c, size_t index, const void *context)
{
    (void)index;
    const Filter *filter = context;
    if (filter->game != NULL && case_game(c) != filter->game)
        return false;
    bool matches = pattern_set_match(filter->only, c->id) != NULL;
    for (int i = 0; i < c->rule_count; i++)
        matches |= pattern_set_match(filter->only, c->rules[i]->id) != NULL;
    return matches || filter->only->count == 0;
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

/* Warns of each --only that matched no case, or fails if there is no case at all. */
static bool check_patterns(Suite *suite, const Arguments *patterns, const PatternSet *only,
                           Problem *problem)
{
    for (size_t i = 0; i < patterns->count; i++) {
        if (pattern_set_find(only, patterns->items[i])->has_matched)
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
    return true;
}

bool selection_filter(Suite *suite, const Options *options, Problem *problem)
{
    const Arguments *patterns = &options->flags[FLAG_ONLY];
    PatternSet only = {0};
    for (size_t i = 0; i < patterns->count; i++)
        pattern_set_add(&only, patterns->items[i], 0);
    pattern_set_index(&only);
    const Game *game = option(options, FLAG_GAME) != NULL ? options->variant.game : NULL;
    suite_keep(suite, is_selected, &(Filter){game, &only});
    const bool has_match = check_patterns(suite, patterns, &only, problem);
    pattern_set_free(&only);
    if (!has_match)
        return false;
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
