#include "base/language.h"

#include "base/catalogue.h"

#include <stdlib.h>
#include <string.h>

const char *const language_names[] = {[LANGUAGE_ENGLISH] = "en", [LANGUAGE_CHINESE] = "zh", NULL};

static Language language;

static int compare_entries(const void *first, const void *second)
{
    const CatalogueEntry *one = first;
    const CatalogueEntry *other = second;
    int order = strcmp(one->english, other->english);
    return order != 0 ? order : strcmp(one->context, other->context);
}

Language language_of_locale(void)
{
    static const char *const names[] = {"LC_ALL", "LC_MESSAGES", "LANG", NULL};
    for (const char *const *name = names; *name != NULL; name++) {
        const char *locale = getenv(*name);
        if (locale != NULL && *locale != '\0')
            return strncmp(locale, "zh", 2) == 0 ? LANGUAGE_CHINESE : LANGUAGE_ENGLISH;
    }
    return LANGUAGE_ENGLISH;
}

Language language_set(Language next)
{
    static bool is_sorted;
    if (next == LANGUAGE_CHINESE && !is_sorted) {
        qsort(catalogue, catalogue_size, sizeof *catalogue, compare_entries);
        is_sorted = true;
    }
    Language last = language;
    language = next;
    return last;
}

Language language_current(void)
{
    return language;
}

const char *translate(const char *context, const char *message)
{
    /* The empty message is the catalogue's header. */
    if (language == LANGUAGE_ENGLISH || *message == '\0')
        return message;
    const CatalogueEntry key = {context != NULL ? context : "", message, NULL};
    const CatalogueEntry *found =
        bsearch(&key, catalogue, catalogue_size, sizeof *catalogue, compare_entries);
    return found != NULL ? found->chinese : message;
}
