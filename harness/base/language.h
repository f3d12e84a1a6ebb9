/* The user's language, and messages in it from the built-in gettext catalogue, base/zh.po. */
#ifndef QIREF_BASE_LANGUAGE_H
#define QIREF_BASE_LANGUAGE_H

#include <stdbool.h>

typedef enum {
    LANGUAGE_ENGLISH,
    LANGUAGE_CHINESE,
    LANGUAGES
} Language;

/* "en" and "zh", indexed by Language; ends with NULL. */
extern const char *const language_names[];

/* The one that the locale's variables ask for. No locale has to be installed. */
Language language_of_locale(void);

/* Returns the one that it replaces. No other thread may be running. */
Language language_set(Language next);
Language language_current(void);

/* The message in the user's language, or itself if it has no entry. `context` may be NULL. */
const char *translate(const char *context, const char *message)
    __attribute__((format_arg(2), returns_nonnull));

#define _(message) translate(NULL, (message))

/* For an English text that has more than one translation. */
#define C_(context, message) translate((context), (message))

/* Marks a message that is kept in a table, and passed to _ when it is shown. */
#define N_(message) message

#endif
