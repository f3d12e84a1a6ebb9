/* Small steps for reading ASCII text, whatever the locale. */
#ifndef QIREF_SCAN_H
#define QIREF_SCAN_H

#include <stdbool.h>

static inline char scan_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool scan_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool scan_is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/* Passes over white space. False if there was none. */
static inline bool scan_spaces(const char **text)
{
    const char *start = *text;
    while (scan_is_space(**text))
        ++*text;
    return *text != start;
}

/* Passes over `expected` if it comes next. */
static inline bool scan_char(const char **text, char expected)
{
    if (**text != expected)
        return false;
    ++*text;
    return true;
}

/* Reads a number of one to `most_digits` digits. */
static inline bool scan_number(const char **text, int most_digits, int *number)
{
    int digits = 0;
    for (*number = 0; digits < most_digits && scan_is_digit(**text); digits++)
        *number = *number * 10 + (*(*text)++ - '0');
    return digits > 0 && !scan_is_digit(**text);
}

#endif
