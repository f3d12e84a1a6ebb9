#include "records/passed_over.h"

#include "base/file.h"
#include "records/foreign_format.h"

#include <ctype.h>
#include <stdlib.h>

enum {
    NAMES_SHOWN = 3
};

static EndingCount *find_ending(const PassedOver *passed, const char *ending)
{
    for (size_t i = 0; i < passed->count; i++) {
        if (is_same_any_case(passed->endings[i].ending.chars, ending))
            return &passed->endings[i];
    }
    return NULL;
}

void passed_over_add(PassedOver *passed, const char *path)
{
    const char *ending = *file_name(path) == '.' ? _("hidden") : file_extension(path);
    ending = *ending != '\0' ? ending : _("no ending");
    if (passed->count >= MAX_ENDINGS && find_ending(passed, ending) == NULL &&
        foreign_format_of_ending(ending) == NULL)
        ending = _("other endings");
    EndingCount *count = find_ending(passed, ending);
    if (count == NULL) {
        passed->endings = array_make_room(passed->endings, passed->count, sizeof *count);
        count = &passed->endings[passed->count++];
        *count = (EndingCount){0};
        for (const char *c = ending; *c != '\0'; c++)
            text_add_char(&count->ending, (char)tolower((unsigned char)*c));
    }
    if (++count->files <= NAMES_SHOWN + 1)
        text_add_item(&count->names, ", ", count->files <= NAMES_SHOWN ? file_name(path) : "…");
}

bool passed_over_describe(const PassedOver *passed, size_t index, Text *message)
{
    const EndingCount *count = &passed->endings[index];
    const char *format = foreign_format_of_ending(count->ending.chars);
    if (format != NULL)
        text_format(message, _("passed over %zu (%s): %s. This is %s"), count->files,
                    count->ending.chars, count->names.chars, format);
    else
        text_format(message, _("passed over %zu (%s): %s"), count->files, count->ending.chars,
                    count->names.chars);
    return format != NULL;
}

void passed_over_clear(PassedOver *passed)
{
    for (size_t i = 0; i < passed->count; i++) {
        text_free(&passed->endings[i].ending);
        text_free(&passed->endings[i].names);
    }
    free(passed->endings);
    *passed = (PassedOver){0};
}
