#include "base/words.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static bool is_separator(char c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == ',' || c == ';';
}

/* Returns the length of the word that *cursor is moved to, or 0 at the end. */
static size_t find_word(const char **cursor)
{
    while (is_separator(**cursor))
        ++*cursor;
    size_t length = 0;
    for (bool bracketed = false; (*cursor)[length] != '\0'; length++) {
        char c = (*cursor)[length];
        bracketed = c == '(' || (bracketed && c != ')');
        if (!bracketed && is_separator(c))
            break;
    }
    return length;
}

bool words_next(const char **cursor, Text *word)
{
    size_t length = find_word(cursor);
    text_cut(word, 0);
    text_add_bytes(word, *cursor, length);
    *cursor += length;
    return length > 0;
}

int words_count(const char *words)
{
    int count = 0;
    for (size_t length; (length = find_word(&words)) > 0; words += length)
        count++;
    return count;
}

bool has_word(const char *words, const char *word)
{
    for (size_t length; (length = find_word(&words)) > 0; words += length) {
        if (strncmp(words, word, length) == 0 && word[length] == '\0')
            return true;
    }
    return false;
}

void text_add_first_words(Text *text, const char *words, int count)
{
    Text word = {0};
    for (int i = 0; i < count && words_next(&words, &word); i++)
        text_add_item(text, " ", word.chars);
    text_free(&word);
}

void text_add_words_not_in(Text *text, const char *words, const char *others)
{
    Text word = {0};
    Text other = {0};
    bool more = words_next(&others, &other);
    while (words_next(&words, &word)) {
        while (more && strcmp(other.chars, word.chars) < 0)
            more = words_next(&others, &other);
        if (more && is_same(other.chars, word.chars))
            more = words_next(&others, &other);
        else
            text_add_item(text, " ", word.chars);
    }
    text_free(&word);
    text_free(&other);
}

static int compare_words(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

void words_sort(Text *words)
{
    if (words->length == 0)
        return;
    char *copy = copy_string(words->chars);
    char **starts = allocate(words->length + 1, sizeof *starts);
    size_t count = 0;
    for (char *rest = copy; rest != NULL; count++)
        starts[count] = split_field(&rest, ' ');
    qsort(starts, count, sizeof *starts, compare_words);

    text_cut(words, 0);
    for (size_t i = 0; i < count; i++)
        text_add_item(words, " ", starts[i]);
    free(starts);
    free(copy);
}
