#include "cases/rule_book.h"

#include "base/file.h"
#include "base/system.h"
#include "cases/yaml_tree.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static Arena arena;
static RuleBook *books; /* in the order of `games` */

const char *shipped_cases_folder(void)
{
    const char *chosen = getenv("QIREF_CASES");
    if (chosen != NULL && *chosen != '\0')
        return chosen;

    /* An installed qiref has its cases beside it, wherever the whole has been moved. */
    static char installed[PATH_MAX];
    Text beside = {0};
    text_add_program_folder(&beside);
    text_add(&beside, QIREF_INSTALLED_CASES);
    const bool is_installed = realpath(beside.chars, installed) != NULL;
    text_free(&beside);
    if (is_installed)
        return installed;

    /* Reports are shorter with paths that start at the working directory. */
    const char *folder = QIREF_SOURCE_CASES;
    char here[PATH_MAX];
    if (getcwd(here, sizeof here) != NULL && starts_with(folder, here) &&
        folder[strlen(here)] == '/')
        folder += strlen(here) + 1;
    return folder;
}

static const Rule *find_in(RuleBook book, const char *id)
{
    for (size_t i = 0; id != NULL && i < book.count; i++) {
        if (is_same_any_case(book.rules[i].id, id))
            return &book.rules[i];
    }
    return NULL;
}

static bool read_entry(YamlReader *reader, const YamlNode *entry, RuleBook earlier, Rule *rule)
{
    static const char *const keys[] = {"id", "en", "zh", NULL};
    const YamlNode *fields[COUNT_OF(keys)] = {0};
    if (!yaml_take_fields(reader, entry, N_("a rule"), keys, fields))
        return false;
    const char **texts[] = {&rule->id, &rule->english, &rule->chinese};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        if (fields[i] == NULL || *fields[i]->text == '\0')
            return FAIL_AT(reader->problem, reader->file, entry->line, "the rule has no '%s'",
                           keys[i]);
        *texts[i] = fields[i]->text;
    }
    return find_in(earlier, rule->id) == NULL ||
           FAIL_AT(reader->problem, reader->file, entry->line, "duplicate rule '%s'", rule->id);
}

static bool read_book(YamlReader *reader, RuleBook *book)
{
    static const char *const keys[] = {"game", "rules", NULL};
    const YamlNode *fields[COUNT_OF(keys)] = {0};
    YamlNode *root = NULL;
    if (!yaml_read_node(reader, &arena, &root) || !yaml_finish(reader) ||
        !yaml_take_fields(reader, root, N_("a rule book"), keys, fields))
        return false;
    const YamlNode *list = fields[1];
    if (list == NULL || list->kind != NODE_LIST)
        return FAIL_AT(reader->problem, reader->file, root->line, "'rules' must be a list");

    size_t count = 0;
    for (const YamlNode *entry = list->first; entry != NULL; entry = entry->next)
        count++;
    Rule *rules = arena_allocate(&arena, count * sizeof *rules);
    *book = (RuleBook){rules, 0};
    for (const YamlNode *entry = list->first; entry != NULL; entry = entry->next, book->count++) {
        if (!read_entry(reader, entry, *book, &rules[book->count]))
            return false;
    }
    return true;
}

static bool load_book(const Game *game, RuleBook *book, Problem *problem)
{
    Text source = {0};
    const char *path = arena_format(&arena, "%s/%s/rules.yaml", shipped_cases_folder(), game->name);
    bool loaded = file_read_text(path, &source, problem) ||
                  FAIL_WITHIN(problem, "cannot read the rule book (QIREF_CASES names the folder of "
                                       "the shipped cases): ");
    if (loaded) {
        YamlReader reader;
        loaded = yaml_open(&reader, path, &source, problem) && read_book(&reader, book);
        yaml_close(&reader);
    }
    text_free(&source);
    return loaded;
}

bool rule_books_load(Problem *problem)
{
    if (books != NULL)
        return true;
    size_t count = 0;
    while (games[count] != NULL)
        count++;
    RuleBook *loaded = arena_allocate(&arena, count * sizeof *loaded);
    for (size_t i = 0; i < count; i++) {
        if (!load_book(games[i], &loaded[i], problem))
            return false;
    }
    books = loaded;
    return true;
}

RuleBook rule_book(const Game *game)
{
    size_t index = 0;
    while (games[index] != game)
        index++;
    return books[index];
}

const Rule *rule_find(const Game *game, const char *id)
{
    return find_in(rule_book(game), id);
}

bool rule_read(const Game *game, const char *id, const Rule **rule, Problem *problem)
{
    *rule = rule_find(game, id);
    if (*rule != NULL)
        return true;

    RuleBook book = rule_book(game);
    const char **family = allocate(book.count + 1, sizeof *family);
    size_t count = 0;
    for (size_t i = 0; i < book.count; i++) {
        if (strncasecmp(book.rules[i].id, id, strcspn(book.rules[i].id, ".")) == 0)
            family[count++] = book.rules[i].id;
    }
    if (count == 0)
        family[0] = _("an id that 'qiref list --rules' prints");
    problem_set_unknown(problem, N_("rule"), id, family);
    free(family);
    return false;
}

const char *rule_text(const Rule *rule)
{
    return language_current() == LANGUAGE_CHINESE ? rule->chinese : rule->english;
}

bool rule_is_in_family(const Rule *rule, const char *family)
{
    return starts_with(rule->id, family) && rule->id[strlen(family)] == '.';
}

bool rule_can_end_games(const Rule *rule)
{
    return rule_is_in_family(rule, "end") || rule_is_in_family(rule, "repetition");
}
