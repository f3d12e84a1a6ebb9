#include "output/case_writer.h"

#include "base/memory.h"
#include "output/json.h"

#include <stdlib.h>
#include <string.h>

/* A JSON value is also a YAML one; quotes are left off only where nothing can go wrong. */
static void write_value(Text *text, json_t *value)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789./- ";
    const char *string = json_string_value(value);
    const char *key = NULL;
    json_t *item = NULL;
    size_t index = 0;
    if (json_is_object(value)) {
        text_add_char(text, '{');
        json_object_foreach (value, key, item) {
            text_format(text, "%s%s: ", index++ > 0 ? ", " : "", key);
            write_value(text, item);
        }
        text_add_char(text, '}');
    } else if (json_is_array(value)) {
        text_add_char(text, '[');
        json_array_foreach (value, index, item) {
            text_add(text, index > 0 ? ", " : "");
            write_value(text, item);
        }
        text_add_char(text, ']');
    } else if (strchr("-. ", *string) == NULL && string[strspn(string, plain)] == '\0' &&
               string[strlen(string) - 1] != ' ') {
        text_add(text, string);
    } else {
        char *quoted = allocated(json_dumps(value, JSON_ENCODE_ANY));
        text_add(text, quoted);
        free(quoted);
    }
}

static json_t *json_styled_case(const Case *c, const CaseStyle *style)
{
    const Game *game = case_game(c);
    json_t *object = json_case(c);
    json_t *options = json_object();
    for (int i = 0; style->states_defaults && i < game->option_count; i++) {
        if (c->variants.profiles & (1U << game->options[i].profile))
            json_put(options, game->options[i].name, variant_option(&c->variants.base, i).text);
    }
    if (json_object_size(options) > 0)
        json_object_set(object, "options", options);
    json_decref(options);
    return object;
}

void text_add_styled_case_yaml(Text *text, const Case *c, const CaseStyle *style)
{
    json_t *object = json_styled_case(c, style);
    const char *lead = "- ";
    const char *key = NULL;
    json_t *value = NULL;
    if (style->is_in_braces) {
        write_value(text, object);
    } else {
        json_object_foreach (object, key, value) {
            text_format(text, "%*s%s%s: ", style->indent, "", lead, key);
            write_value(text, value);
            text_add(text, style->line_end);
            lead = "  ";
        }
    }
    json_decref(object);
}

void text_add_case_yaml(Text *text, const Case *c)
{
    text_add_styled_case_yaml(text, c, &(CaseStyle){.indent = 2, .line_end = "\n"});
}
