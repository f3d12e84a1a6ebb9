#include "records/pgn_tags.h"

#include "base/memory.h"
#include "records/pgn_words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_INNER_QUOTES = 8,
    LONGEST_LABEL = 16,
    LEAST_SLASHES = 8 /* of a position */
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

/* Gives the name of the tag that a label such as "红方：" stands for, and returns the label's
 * length with its colon; 0 if the text starts with none. */
static size_t read_label(const char *text, const char **name)
{
    static const char *const labels[][6] = {{"Red", "红方", "紅方", "红方姓名", "先手", NULL},
                                            {"Black", "黑方", "黑方姓名", "后手", "後手", NULL},
                                            {"Event", "赛事", "賽事", "比赛", "比賽", NULL},
                                            {"Title", "标题", "標題", NULL},
                                            {"Date", "日期", "时间", "時間", NULL},
                                            {"Site", "地点", "地點", NULL},
                                            {"Result", "结果", "結果", NULL},
                                            {"FEN", "局面", NULL}};
    char label[LONGEST_LABEL + 1] = "";
    size_t at = 0;
    for (size_t length = 0; text[at] != ':' && !starts_with(text + at, "："); at++) {
        if (text[at] == '\0' || at == LONGEST_LABEL)
            return 0;
        if (text[at] != ' ')
            label[length++] = text[at];
    }
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        if (find_name(labels[i], label) >= 0) {
            *name = labels[i][0];
            return at + (text[at] == ':' ? 1 : strlen("："));
        }
    }
    return 0;
}

size_t pgn_read_heading(const char *text, Text *name, Text *value)
{
    const char *tag = NULL;
    const size_t label = read_label(text, &tag);
    if (label == 0)
        return 0;
    text_set(name, tag);
    const char *start = text + label + pgn_measure_separators(text + label);
    const char *end = start;
    size_t gap = 0;
    while (*end != '\0' &&
           ((gap = pgn_measure_separators(end)) == 0 || read_label(end + gap, &tag) == 0)) {
        end += gap > 0 ? gap : 1;
        gap = 0;
    }
    text_set(value, "");
    text_add_bytes(value, start, (size_t)(end - start));
    return (size_t)(end - text) + gap;
}

static const char *pass_word(const char *text, const char *word)
{
    return strncasecmp(text, word, strlen(word)) == 0 ? text + strlen(word) : text;
}

size_t pgn_read_position_line(const char *line, Text *position)
{
    const char *start = pass_word(pass_word(line, "position "), "fen ");
    int slashes = 0;
    for (const char *at = start; isgraph((unsigned char)*at) && *at != ':'; at++)
        slashes += *at == '/';
    text_set(position, "");
    if (slashes < LEAST_SLASHES && !starts_with(start, "startpos"))
        return (size_t)(pass_word(line, "moves ") - line);
    const char *moves = strstr(start, " moves");
    const char *end = moves != NULL ? moves : start + strlen(start);
    text_add_bytes(position, start, (size_t)(end - start));
    return (size_t)(pass_word(end, " moves") - line);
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
