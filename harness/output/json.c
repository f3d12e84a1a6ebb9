#include "output/json.h"

#include "base/escape.h"
#include "cases/dependence.h"
#include "game/notation.h"

void json_put(json_t *object, const char *key, const char *string)
{
    if (string == NULL || json_object_set_new(object, key, json_string(string)) == 0)
        return;
    Text escaped = {0};
    text_add_printable(&escaped, string);
    json_object_set_new(object, key, json_string(text_string(&escaped)));
    text_free(&escaped);
}

static const char *unless_empty(const char *string)
{
    return *string != '\0' ? string : NULL;
}

/* Sets a member that is an object, unless it has nothing in it. */
static void put_filled(json_t *object, const char *key, json_t *member)
{
    if (json_object_size(member) > 0)
        json_object_set(object, key, member);
    json_decref(member);
}

json_t *json_rule_ids(const Case *c)
{
    json_t *ids = json_array();
    for (int i = 0; i < c->rule_count; i++)
        json_array_append_new(ids, json_string(c->rules[i]->id));
    return ids;
}

static void put_variants(json_t *object, const VariantSet *set)
{
    const Game *game = set->base.game;
    json_t *profiles = json_array();
    json_t *options = json_object();
    Variant variant;
    for (int cursor = 0; variant_set_next(set, &cursor, &variant);) {
        json_array_append_new(profiles, json_string(game->profiles[variant.profile]));
        for (int i = 0; i < game->option_count; i++) {
            if (variant.options[i] != 0)
                json_put(options, game->options[i].name, variant_option(&variant, i).text);
        }
    }
    json_put(object, "game", game->name);
    json_object_set(object, "profile",
                    json_array_size(profiles) == 1 ? json_array_get(profiles, 0) : profiles);
    json_decref(profiles);
    put_filled(object, "options", options);
}

static json_t *json_numbered(const Numbered *entry)
{
    json_t *object = json_object();
    for (; entry != NULL; entry = entry->next) {
        char key[16];
        snprintf(key, sizeof key, "%d", entry->number);
        json_put(object, key, entry->value);
    }
    return object;
}

/* A notation with one text has it alone, as a case file does. */
static json_t *json_texts(const Game *game, const MoveText *entry)
{
    json_t *object = json_object();
    while (entry != NULL) {
        const int notation = entry->notation;
        json_t *list = json_array();
        for (; entry != NULL && entry->notation == notation; entry = entry->next)
            json_array_append_new(list, json_string(entry->text));
        json_object_set(object, game->notation->names[notation],
                        json_array_size(list) == 1 ? json_array_get(list, 0) : list);
        json_decref(list);
    }
    return object;
}

static json_t *json_expectation(const Game *game, const Expectation *expect)
{
    json_t *object = json_object();
    json_put(object, "effect", unless_empty(effect_names[expect->effect]));
    json_put(object, "reason", expect->reason != NULL ? expect->reason->id : NULL);
    json_put(object, "position", expect->position);
    json_put(object, "moves", expect->moves);
    json_put(object, "check", expect->check);
    json_put(object, "result", expect->result);
    json_put(object, "valid", expect->valid);
    json_put(object, "malformed", expect->malformed);
    put_filled(object, "text", json_texts(game, expect->texts));
    put_filled(object, "perft", json_numbered(expect->perft));
    put_filled(object, "undo", json_numbered(expect->undo));
    return object;
}

static json_t *json_dependences(const Case *c)
{
    json_t *object = json_object();
    for (const Dependence *each = c->dependences; each != NULL; each = each->next) {
        Text key = {0};
        text_add_dependence_key(&key, c, each);
        json_put(object, key.chars, each->text);
        text_free(&key);
    }
    return object;
}

json_t *json_case(const Case *c)
{
    json_t *object = json_object();
    json_put(object, "id", c->id);
    json_object_set_new(object, "rules", json_rule_ids(c));
    json_put(object, "about", c->about);
    json_put(object, "column", c->column);
    put_variants(object, &c->variants);
    json_put(object, "position", c->position);
    json_put(object, "history", unless_empty(c->history));
    json_put(object, "move", c->move);
    json_object_set_new(object, "expect", json_expectation(case_game(c), &c->expect));
    put_filled(object, "depends", json_dependences(c));
    return object;
}

json_t *json_failure(const Failure *failure)
{
    const Question *question = &failure->question;
    json_t *object = json_object();
    json_put(object, "query", query_names[question->query]);
    put_variants(object, &(VariantSet){question->variant, 1U << question->variant.profile});
    json_put(object, "position", question->position);
    json_put(object, "history", question->history);
    json_put(object, "move", question->move);
    if (query_kinds[question->query].arguments == TAKES_NUMBER)
        json_object_set_new(object, "number", json_integer(question->number));
    if (query_is_about_notation(question->query))
        json_put(object, "notation", question->variant.game->notation->names[question->number]);
    if (question->query == QUERY_MOVES && question->sample > 0)
        json_object_set_new(object, "sample", json_integer(question->sample));
    json_put(object, "text", question->text);
    json_put(object, "aspect", failure->aspect);
    json_put(object, "expected", failure->expected);
    json_put(object, "expected_reason", unless_empty(failure->expected_rule));
    json_put(object, "actual", failure->actual);
    json_put(object, "actual_reason", unless_empty(failure->actual_rule));
    json_object_set_new(object, "broken", json_boolean(failure->is_broken));
    return object;
}

void json_write_item(json_t *item, size_t index, FILE *out)
{
    fputs(index == 0 ? "\n  " : ",\n  ", out);
    json_dumpf(item, out, 0);
    json_decref(item);
}
