#include "records/first_side.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* The length of the first of the words that the text starts with, or 0. */
static size_t measure_any(const char *text, const char *const *words)
{
    const int first = tolower((unsigned char)*text);
    for (; *words != NULL; words++) {
        if (first == (unsigned char)**words && strncasecmp(text, *words, strlen(*words)) == 0)
            return strlen(*words);
    }
    return 0;
}

static size_t read_name(const char *text, Side *side)
{
    static const char *const red[] = {"red", "white", "红方", "紅方", "红棋", "紅棋",
                                      "红",  "紅",    "r",    "w",    NULL};
    static const char *const black[] = {"black", "黑方", "黑棋", "黑", "b", NULL};
    const size_t length = measure_any(text, red);
    *side = length > 0 ? SIDE_RED : SIDE_BLACK;
    return length > 0 ? length : measure_any(text, black);
}

Side side_named(const char *text)
{
    Side side = SIDE_UNSAID;
    const size_t length = read_name(text, &side);
    return length > 0 && text[length] == '\0' ? side : SIDE_UNSAID;
}

/* 黑先弃马, 黑龙江 and "Black starts badly" go on, and say nothing of who begins. */
static bool ends_phrase(const char *text)
{
    /* These are not translated. */
    static const char *const sequels[] = {"胜", "勝", "和", "负",    "負",
                                          "红", "紅", "黑", " and ", NULL};
    const unsigned char next = (unsigned char)*text;
    const bool is_word =
        next == ' ' && islower((unsigned char)text[1]) && islower((unsigned char)text[2]);
    return !(is_word || isalpha(next) || (next >= 0xE4 && next <= 0xE9)) ||
           measure_any(text, sequels) > 0;
}

size_t first_side_read(const char *text, Side *side)
{
    /* As files have them, and so not translated. */
    static const char *const before[] = {
        "轮到",       "輪到", "该",      "該",     "先行方", "先手方", "先手",
        "先行",       "先走", "走子方",  "走棋方", "行棋方", "turn",   "side to move",
        "sidetomove", "side", "to move", "tomove", NULL};
    /* These are not translated either. */
    static const char *const after[] = {"先行",         "先走",         "先着",     "先",
                                        "走棋",         "行棋",         " to move", " to play",
                                        " moves first", " plays first", " first",   " begins",
                                        " starts",      "'s turn",      "'s move",  NULL};
    size_t lead = measure_any(text, before);
    if (lead > 0)
        lead += strspn(text + lead, " \t:=") + (starts_with(text + lead, "：") ? strlen("：") : 0);
    lead += lead > 0 ? strspn(text + lead, " ") : 0;
    Side named = SIDE_UNSAID;
    const size_t name = read_name(text + lead, &named);
    size_t tail = name > 1 ? measure_any(text + lead + name, after) : 0;
    if (tail == 0 && lead > 0 && starts_with(text + lead + name, "走"))
        tail = strlen("走");
    if (name == 0 || lead + tail == 0 || !ends_phrase(text + lead + name + tail))
        return 0;
    *side = named;
    return lead + name + tail;
}

/* For speed: whether a word that starts here could be the first of a phrase. */
static bool could_begin_phrase(const char *text, const char *at)
{
    if ((unsigned char)*at < 0x80)
        return (at == text || !isalpha((unsigned char)at[-1])) && strchr("RWBTSrwbts", *at) != NULL;
    for (const char *first = "红紅黑轮輪该該先走行"; *first != '\0'; first += 3) {
        if (at[0] == first[0] && at[1] == first[1] && at[2] == first[2])
            return true;
    }
    return false;
}

Side first_side_find(const char *text)
{
    Side side = SIDE_UNSAID;
    for (const char *at = text; *at != '\0' && side == SIDE_UNSAID; at++) {
        if ((*at & 0xC0) != 0x80 && could_begin_phrase(text, at))
            first_side_read(at, &side);
    }
    return side;
}

static Side side_of_letter_case(const char *move)
{
    if (strlen(move) != strlen("h8+7") || strchr("+-=.", move[2]) == NULL)
        return SIDE_UNSAID;
    return islower((unsigned char)move[!isalpha((unsigned char)*move)]) ? SIDE_BLACK : SIDE_RED;
}

Side first_side_of_letter_case(const char *first, const char *second)
{
    const Side side = side_of_letter_case(first);
    const Side next = side_of_letter_case(second);
    return next != SIDE_UNSAID && next != side ? side : SIDE_UNSAID;
}
