#include "cli/selection.h"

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

bool load_selection(Suite *suite, const Options *options, Problem *problem)
{
    const Arguments *paths = &options->operands;
    if (!suite_load(suite, paths->items, paths->count, options->variant.game, problem))
        return false;
    if (suite->count == 0)
        return FAIL(problem, "%s: there is no case in it",
                    paths->count > 0 ? paths->items[0] : shipped_cases_folder());
    suite_keep(suite, is_selected, options);
    if (suite->count > 0)
        return true;
    if (option(options, FLAG_ONLY) == NULL)
        return FAIL(problem, "there is no case of the game %s", options->variant.game->name);
    return FAIL(problem,
                "no case matches --only '%s', which takes a case id, a rule id, or a glob such as "
                "'horse.*'",
                option(options, FLAG_ONLY));
}
