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

void text_add_case_yaml(Text *text, const Case *c)
{
    json_t *object = json_case(c);
    const char *lead = "  - ";
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (object, key, value) {
        text_format(text, "%s%s: ", lead, key);
        write_value(text, value);
        text_add_char(text, '\n');
        lead = "    ";
    }
    json_decref(object);
}
