#include "base/memory.h"
#include "cli/command.h"
#include "subject/templates/templates.h"

static const char *const verbs[] = {"new", NULL};
static const char *const languages[] = {"c", "python", "java", "javascript", NULL};

/* The extension of the language's template, or NULL if the name is none of its names. */
static const char *find_extension(const char *language)
{
    static const struct {
        const char *extension;
        const char *names[4];
    } known[] = {{".c", {"c"}},
                 {".py", {"python", "py"}},
                 {".java", {"java"}},
                 {".js", {"javascript", "js", "node"}}};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (find_name(known[i].names, language) >= 0)
            return known[i].extension;
    }
    return NULL;
}

static bool print_template(const Game *game, const char *language, Problem *problem)
{
    const char *extension = find_extension(language);
    if (extension == NULL)
        return FAIL_UNKNOWN(problem, "language", language, languages);
    for (const Template *one = templates; one->game != NULL; one++) {
        if (is_same(one->game, game->name) && is_same(one->extension, extension)) {
            fputs(one->text, stdout);
            return true;
        }
    }
    return FAIL(problem, "there is no %s template for %s", language, game->name);
}

static ExitStatus perform(const Options *options, Problem *problem)
{
    const char *const *operands = options->operands.items;
    if (!is_same(operands[0], verbs[0])) {
        problem_set_unknown(problem, "verb", operands[0], verbs);
        return EXIT_ERROR;
    }
    return print_template(options->variant.game, operands[1], problem) ? EXIT_OK : EXIT_ERROR;
}

const Command adapter_command = {
    .name = "adapter",
    .operands = "new c|python|java|javascript",
    .least_operands = 2,
    .most_operands = 2,
    .flags = WITH(FLAG_GAME),
    .summary = N_("Print a template that connects your program to qiref."),
    .details =
        N_("Save it to a file and fill in one function. Its top comment says how to run it."),
    .perform = perform,
};
