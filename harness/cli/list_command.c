#include "base/escape.h"
#include "cases/column.h"
#include "cli/command.h"
#include "cli/selection.h"
#include "judge/restating.h"
#include "output/case_boards.h"
#include "output/json.h"
#include "output/wording.h"

static void print_case(const Case *c)
{
    Text line = {0};
    text_add_printable(&line, c->id);
    for (int i = 0; i < c->rule_count; i++)
        text_format(&line, "%c%s", i == 0 ? '\t' : ' ', c->rules[i]->id);
    text_add(&line, c->rule_count == 0 ? "\t\t" : "\t");
    text_add_printable(&line, c->file);
    printf("%s:%d\n", line.chars, c->line);
    text_free(&line);
}

static void print_rule(const Rule *rule)
{
    Text line = {0};
    text_add_rule_heading(&line, rule);
    fputs(line.chars, stdout);
    text_free(&line);
}

static json_t *json_rule(const Rule *rule)
{
    return json_pack("{s:s, s:s, s:s}", "id", rule->id, "en", rule->english, "zh", rule->chinese);
}

static void list_rules(RuleBook book, bool as_json)
{
    for (size_t i = 0; i < book.count; i++) {
        if (as_json)
            json_write_item(json_rule(&book.rules[i]), i, stdout);
        else
            print_rule(&book.rules[i]);
    }
}

/* The rows that a table's column gives a value in, without its effect, which comes last. */
static json_t *json_causes(const Case *c)
{
    json_t *causes = json_array();
    Text lines = {0};
    text_add_column_causes(&lines, c);
    ColumnRow row;
    for (char *rest = lines.chars; column_next_row(&rest, &row);) {
        json_t *cause = json_pack("{s:b}", "value", row.is_true);
        json_put(cause, "name", row.name);
        json_put(cause, "text", row.description);
        json_array_append_new(causes, cause);
    }
    json_array_remove(causes, json_array_size(causes) - 1);
    text_free(&lines);
    return causes;
}

static json_t *json_case_with_source(const Case *c)
{
    json_t *object = json_case(c);
    json_put(object, "file", c->file);
    json_object_set_new(object, "line", json_integer(c->line));
    if (c->column != NULL && is_same(c->column, c->id))
        json_object_set_new(object, "causes", json_causes(c));
    return object;
}

static void list_cases(const Suite *suite, bool as_json, bool with_source)
{
    for (size_t i = 0; i < suite->count; i++) {
        const Case *c = &suite->cases[i];
        if (as_json)
            json_write_item(with_source ? json_case_with_source(c) : json_case(c), i, stdout);
        else
            print_case(c);
    }
}

static bool is_of_variant(const Case *c, size_t index, const void *wanted)
{
    (void)index;
    Variant variant;
    for (int cursor = 0; variant_set_next(&c->variants, &cursor, &variant);) {
        if (is_same_variant(&variant, wanted))
            return true;
    }
    return false;
}

static ExitStatus perform(const Options *options, Problem *problem)
{
    static const char *const formats[] = {"text", "json", "boards", NULL};
    int format = 0;
    Suite suite = {0};
    bool of_rules = option(options, FLAG_RULES) != NULL;
    bool ready = option_format(options, formats, &format, problem) &&
                 (of_rules ? rule_books_load(problem)
                           : selection_load(&suite, options, problem) &&
                                 selection_filter(&suite, options, problem));
    const bool as_json = format != 0;
    if (ready && option(options, FLAG_SET) != NULL)
        restate_suite(&suite, &options->variant);
    if (ready && options_choose_rules(options))
        suite_keep(&suite, is_of_variant, &options->variant);
    if (ready && !of_rules && is_same(formats[format], "boards")) {
        case_boards_write(&suite, stdout);
    } else if (ready) {
        fputs(as_json ? "[" : "", stdout);
        if (of_rules)
            list_rules(rule_book(options->variant.game), as_json);
        else
            list_cases(&suite, as_json, option(options, FLAG_WITH_SOURCE) != NULL);
        fputs(as_json ? "\n]\n" : "", stdout);
    }
    suite_free(&suite);
    return ready ? EXIT_OK : EXIT_ERROR;
}

const Command list_command = {
    .name = "list",
    .operands = "[PATH...]",
    .most_operands = SIZE_MAX,
    .flags = VARIANT_FLAGS | WITH(FLAG_ONLY) | WITH(FLAG_RULES) | WITH(FLAG_WITH_SOURCE) |
             WITH(FLAG_FORMAT),
    .summary = N_("List the cases, or the rules."),
    .details =
        N_("FORMAT is text, json for an array of whole cases, or boards for their pictures.\n"
           "With --profile or --set, it lists the cases that are written for those rules."),
    .perform = perform,
};
