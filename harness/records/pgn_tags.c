#include "records/pgn_tags.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_INNER_QUOTES = 8
};

unsigned pgn_tag_bit(const char *name)
{
    static const char *const known[] = {
        "Game",    "Event",   "Red",     "Black",   "FEN", /* the single ones */
        "Date",    "Result",  "Winner",  "Rules",   "Flaw",    "MoveSeconds", "Format",
        "Player1", "Player2", "Player3", "Player4", "Player5", "Player6",     NULL};
    const int index = find_name(known, name);
    return index >= 0 ? 1U << index : 0;
}

/* Writers seldom escape, so a quote ends the value only before the bracket, and a backslash before
 * that quote is the value's own unless the tag goes on. */
static const char *find_value_end(const char *value)
{
    const char *last = NULL;
    int quotes = 0;
    for (const char *at = value; *at != '\0' && quotes <= MOST_INNER_QUOTES; at++) {
        const bool is_escape = *at == '\\' && (at[1] == '"' || at[1] == '\\');
        at += is_escape;
        quotes += *at == '"' && !is_escape;
        if (*at == '"' && at[1 + strspn(at + 1, " \t")] == ']') {
            if (!is_escape)
                return at;
            last = at;
        }
    }
    return last;
}

static bool is_control(unsigned long code)
{
    return (code > 0 && code < ' ') || (code >= 0x7F && code < 0xA0);
}

/* Adds the control character that text_add_pgn_tag writes as \u001b or the like. False if there is
 * none. */
static bool read_control(const char *at, Text *value)
{
    if (!starts_with(at, "\\u00") || !isxdigit((unsigned char)at[4]) ||
        !isxdigit((unsigned char)at[5]))
        return false;
    const unsigned long code = strtoul((char[]){at[4], at[5], '\0'}, NULL, 16);
    if (is_control(code))
        text_format(value, "%s%c", code >= 0x80 ? "\xC2" : "", (int)code);
    return is_control(code);
}

/* A tag that lacks its last quote or its bracket is read too. */
static const char *read_quoted(const char *at, Text *value)
{
    const char *end = find_value_end(at);
    for (end = end != NULL ? end : at + strcspn(at, "\"]"); at < end; at++) {
        if (read_control(at, value)) {
            at += strlen("u001b");
            continue;
        }
        at += *at == '\\' && at + 1 < end && (at[1] == '"' || at[1] == '\\');
        text_add_char(value, *at);
    }
    return end + strcspn(end, "]");
}

size_t pgn_read_tag(const char *text, Text *name, Text *value)
{
    if (*text != '[')
        return 0;
    const char *at = text + 1 + strspn(text + 1, " \t");
    text_set(name, "");
    text_set(value, "");
    while (isalnum((unsigned char)*at) || *at == '_' || *at == '-')
        text_add_char(name, *at++);
    at += strspn(at, " \t");
    if (!isalpha((unsigned char)*name->chars))
        return 0;
    if (*at == '"') {
        at = read_quoted(at + 1, value);
    } else {
        /* Without quotes, most words in brackets are no tag. */
        const size_t length = strcspn(at, "[]");
        if (at[length] != ']' || pgn_tag_bit(name->chars) == 0)
            return 0;
        const bool is_curly = starts_with(at, "“") && length >= strlen("“”");
        const size_t quote = is_curly ? strlen("“") : 0;
        text_add_bytes(value, at + quote, length - 2 * quote);
        at += length;
    }
    return (size_t)(at - text) + (*at == ']');
}

void text_add_pgn_tag(Text *pgn, const char *name, const char *value)
{
    text_format(pgn, "[%s \"", name);
    for (; *value != '\0'; value++) {
        text_add_bytes(pgn, "\\", *value == '"' || *value == '\\');
        const bool is_c1 = *value == '\xC2' && is_control((unsigned char)value[1]);
        value += is_c1;
        if (is_c1 || iscntrl((unsigned char)*value))
            text_format(pgn, "\\u%04x", (unsigned char)*value);
        else
            text_add_char(pgn, *value);
    }
    text_add(pgn, "\"]\n");
}

const Game *pgn_game_named(const char *value)
{
    for (const Game *const *game = games; *game != NULL; game++) {
        if (is_same_any_case(value, (*game)->name) ||
            is_same_any_case(value, (*game)->record_title))
            return *game;
    }
    return NULL;
}

void text_add_player_tag_name(Text *name, const char *side)
{
    if (isdigit((unsigned char)*side))
        text_format(name, "Player%s", side);
    else
        text_format(name, "%c%s", toupper((unsigned char)*side), side + 1);
}
