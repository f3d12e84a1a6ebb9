#include "base/language.h"
#include "base/memory.h"
#include "cli/command.h"
#include "subject/templates/templates.h"

#include <string.h>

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

/* A line with "zh: " is a comment for readers of Chinese. Others get ASCII alone, which compiles in
 * any locale. Its UTF-8 bytes must be valid GBK too, or javac refuses them on a GBK system. */
static void print_lines(const char *text)
{
    static const char mark[] = "zh: ";
    for (const char *end; (end = strchr(text, '\n')) != NULL; text = end + 1) {
        const char *rest = text + strspn(text, " #/*");
        if (!starts_with(rest, mark))
            printf("%.*s\n", (int)(end - text), text);
        else if (language_current() == LANGUAGE_CHINESE)
            printf("%.*s%.*s\n", (int)(rest - text), text, (int)(end - rest) - (int)strlen(mark),
                   rest + strlen(mark));
    }
}

static bool print_template(const Game *game, const char *language, Problem *problem)
{
    const char *extension = find_extension(language);
    if (extension == NULL)
        return FAIL_UNKNOWN(problem, "language", language, languages);
    for (const Template *one = templates; one->game != NULL; one++) {
        if (is_same(one->game, game->name) && is_same(one->extension, extension)) {
            print_lines(one->text);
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
        N_("Save it to a file and fill in the block at its top, which also says how to run it."),
    .perform = perform,
};
