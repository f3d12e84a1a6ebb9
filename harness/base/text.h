/* A string that grows, and small questions about strings. */
#ifndef QIREF_BASE_TEXT_H
#define QIREF_BASE_TEXT_H

#include "base/memory.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(position) __attribute__((format(printf, (position), (position) + 1)))

/* All zero is the empty text. Its owner calls text_free. */
typedef struct {
    char *chars;
    size_t length;
    size_t capacity;
} Text;

/* Never NULL. Valid until the text changes. */
const char *text_string(const Text *text) __attribute__((returns_nonnull));

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add_char(Text *text, char c);

/* As printf, but a precision such as %.80s never leaves half a UTF-8 character. */
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_vformat(Text *text, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

/* As text_format, into a new string of the arena. */
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);

/* Adds `separator` unless the text is empty, and then the item. */
void text_add_item(Text *text, const char *separator, const char *item);

/* Replaces the contents with a string that lies outside the text. */
void text_set(Text *text, const char *string);

/* Shortens the text to `length` bytes. */
void text_cut(Text *text, size_t length);

/* Drops the first bytes of a UTF-8 character whose others have been cut from the text's end. */
void text_drop_half_character(Text *text);
void text_free(Text *text);

bool is_same(const char *one, const char *other);
bool is_same_any_case(const char *one, const char *other);
bool starts_with(const char *string, const char *prefix);

/* As BSD's strsep: ends the field at *rest in place, returns it, and moves *rest past the
 * separator, or to NULL after the last field. NULL if *rest is. */
char *split_field(char **rest, char separator);

/* The index of `name`, in any letter case, in a list that ends with NULL; -1 if it is not there. */
int find_name(const char *const *names, const char *name);

/* Adds "a, b or c", in the user's language, for a list that ends with NULL. */
void text_add_choices(Text *text, const char *const *names);

/* Reads a whole number from 0 to `most`, written in digits alone. */
bool read_number(const char *string, uint64_t most, uint64_t *number);

#endif
