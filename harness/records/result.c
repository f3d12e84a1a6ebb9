#include "records/result.h"

#include "base/utf8.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* Each list ends with NULL. */
typedef struct {
    const char *distinct[44]; /* these mean a result wherever they stand */
    const char *others[16];
} Spellings;

/* As files have them, and so not translated. */
static const Spellings spellings[] = {
    {{"1-0",
      "1–0",
      "１－０",
      "红胜",
      "紅勝",
      "红先胜",
      "紅先勝",
      "红方胜",
      "紅方勝",
      "黑负",
      "黑負",
      "黑方负",
      "黑方負",
      "黑先负",
      "黑先負",
      "黑方认输",
      "黑方認輸",
      "红方获胜",
      "紅方獲勝",
      "red wins",
      "red won",
      "white wins",
      "black resigns",
      "black resigned",
      "黑认输",
      "黑認輸",
      "红棋胜",
      "紅棋勝",
      "黑方超时负",
      "黑方超時負",
      "黑方超时",
      "黑方超時",
      "黑超时",
      "黑超時",
      "white won",
      "black loses",
      "black lost on time",
      "winner: red",
      "winner: white"},
     {"1：0", "1:0", "2-0", "2:0", "先胜", "先勝"}},
    {{"0-1",          "0–1",        "０－１",    "黑胜",        "黑勝",         "黑先胜",
      "黑先勝",       "黑方胜",     "黑方勝",    "红负",        "紅負",         "红方负",
      "紅方負",       "红先负",     "紅先負",    "红方认输",    "紅方認輸",     "黑方获胜",
      "黑方獲勝",     "black wins", "black won", "red resigns", "red resigned", "white resigns",
      "红认输",       "紅認輸",     "黑棋胜",    "黑棋勝",      "红方超时负",   "紅方超時負",
      "红方超时",     "紅方超時",   "红超时",    "紅超時",      "red loses",    "red lost on time",
      "winner: black"},
     {"0：1", "0:1", "0-2", "0:2", "先负", "先負"}},
    {{"1/2-1/2", "1/2–1/2", "½–½", "½-½", "0.5-0.5", "和棋", "和局", "红先和", "紅先和", "黑先和",
      "双方议和", "雙方議和", "game drawn", "draw agreed", "draw by"},
     {"1/2", "1-1", "1:1", "和", "先和", "draw", "drawn", "平局", "1/2:1/2", "½:½", "0.5:0.5"}},
    {{"*"}, {NULL}}};

enum {
    LONGEST_PHRASE = 32,
    SCORES = 3 /* the spellings before those of no result */
};

const char *result_of_word(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (find_name(spellings[i].distinct, word) >= 0 ||
            find_name(spellings[i].others, word) >= 0)
            return spellings[i].distinct[0];
    }
    return NULL;
}

size_t result_read_phrase(const char *text, const char **result)
{
    char phrase[LONGEST_PHRASE + 1] = "";
    const size_t whole = strnlen(text, sizeof phrase);
    size_t length = whole;
    while (length > 0 && strchr(" \t.!", text[length - 1]) != NULL)
        length--;
    memcpy(phrase, text, whole <= LONGEST_PHRASE ? length : 0);
    *result = result_of_word(phrase);
    return *result != NULL ? whole : 0;
}

const char *result_read(const char *value)
{
    const char *result = result_of_word(value);
    if (result != NULL)
        return result;
    Text typed = {0};
    Text word = {0};
    text_add_as_typed(&typed, value);
    for (const char *at = text_string(&typed); *at != '\0'; at++)
        text_add_bytes(&word, at, *at != ' ');
    result = result_of_word(text_string(&word));
    text_free(&typed);
    text_free(&word);
    return result != NULL ? result : result_find(value);
}

bool result_is_undecided(const char *value)
{
    static const char *const words[] = {"",     "*",      "?",      "??",      "？",      "-",
                                        "未知", "未完",   "未定",   "不详",    "不詳",    "无",
                                        "無",   "未结束", "未結束", "unknown", "ongoing", NULL};
    return find_name(words, value) >= 0;
}

/* So that 1-0 is not found in 2021-05-01, 0-1 in v1.0-1, nor 红胜 in 红胜势, which only says that
 * Red stands to win. */
static bool is_joined(const char *text, const char *at, size_t length)
{
    const unsigned char before = at > text ? (unsigned char)at[-1] : ' ';
    const unsigned char after = (unsigned char)at[length];
    if (starts_with(at + length, "势") || starts_with(at + length, "勢"))
        return true;
    return isalnum((unsigned char)*at) &&
           (isalnum(before) || strchr("-./_", before) != NULL || isalnum(after) || after == '-');
}

const char *result_find(const char *text)
{
    for (const char *at = text; *at != '\0'; at++) {
        const int first = tolower((unsigned char)*at);
        for (size_t i = 0; i < SCORES && (first & 0xC0) != 0x80; i++) {
            for (const char *const *word = spellings[i].distinct; *word != NULL; word++) {
                if (first == (unsigned char)**word && strncasecmp(at, *word, strlen(*word)) == 0 &&
                    !is_joined(text, at, strlen(*word)))
                    return spellings[i].distinct[0];
            }
        }
    }
    return NULL;
}

const char *result_find_in_title(const char *text)
{
    static const char *const words[SCORES][5] = {{"先胜", "先勝", " 胜 ", " 勝 "},
                                                 {"先负", "先負", " 负 ", " 負 "},
                                                 {" 先和 ", "(先和)", "（先和）", " 和 "}};
    const char *result = result_find(text);
    for (size_t i = 0; i < SCORES && result == NULL; i++) {
        for (const char *const *word = words[i]; *word != NULL; word++)
            result = strstr(text, *word) != NULL ? spellings[i].distinct[0] : result;
    }
    return result;
}
