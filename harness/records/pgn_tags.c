#include "records/pgn_tags.h"

#include "base/memory.h"
#include "game/look.h"

#include <ctype.h>
#include <string.h>

/* Writers seldom escape, so a quote ends the value only before the bracket, and a backslash before
 * that quote is the value's own unless the tag goes on. */
static const char *find_value_end(const char *value)
{
    const char *last = NULL;
    for (const char *at = value; *at != '\0'; at++) {
        const bool is_escape = *at == '\\' && (at[1] == '"' || at[1] == '\\');
        at += is_escape;
        if (*at == '"' && at[1 + strspn(at + 1, " \t")] == ']') {
            if (!is_escape)
                return at;
            last = at;
        }
    }
    return last;
}

size_t read_tag(const char *text, Text *name, Text *value)
{
    const char *at = text + 1 + strspn(text + 1, " \t");
    text_set(name, "");
    text_set(value, "");
    while (isalnum((unsigned char)*at) || *at == '_')
        text_add_char(name, *at++);
    at += strspn(at, " \t");
    if (*text != '[' || !isalpha((unsigned char)*name->chars))
        return 0;
    const bool is_quoted = *at == '"';
    at += is_quoted;
    const char *end = is_quoted ? find_value_end(at) : NULL;
    if (end == NULL && (end = strchr(at, ']')) == NULL && is_quoted)
        end = at + strcspn(at, "\"");
    if (end == NULL || (!is_quoted && end == at))
        return 0;
    for (; at < end; at++) {
        at += *at == '\\' && at + 1 < end && (at[1] == '"' || at[1] == '\\');
        text_add_char(value, *at);
    }
    end += strcspn(end, "]");
    return (size_t)(end - text) + (*end == ']');
}

bool read_heading(const char *line, Text *name, Text *value)
{
    static const char *const labels[][6] = {{"Red", "红方", "紅方", "红方姓名", "先手", NULL},
                                            {"Black", "黑方", "黑方姓名", "后手", "後手", NULL},
                                            {"Event", "赛事", "賽事", "比赛", "比賽", NULL},
                                            {"Title", "标题", "標題", NULL},
                                            {"Date", "日期", "时间", "時間", NULL},
                                            {"Site", "地点", "地點", NULL},
                                            {"Result", "结果", "結果", NULL},
                                            {"FEN", "局面", NULL}};
    const char *wide = strstr(line, "：");
    const char *colon = line + strcspn(line, ":");
    colon = wide != NULL && wide < colon ? wide : colon;
    text_set(name, "");
    for (const char *at = line; at < colon; at++)
        text_add_bytes(name, at, *at != ' ');
    for (size_t i = 0; *colon != '\0' && i < COUNT_OF(labels); i++) {
        if (find_name(labels[i], name->chars) >= 0) {
            text_set(name, labels[i][0]);
            text_set(value, colon + (colon == wide ? strlen("：") : 1));
            return true;
        }
    }
    return false;
}

void add_tag(Text *pgn, const char *name, const char *value)
{
    text_format(pgn, "[%s \"", name);
    for (; *value != '\0'; value++) {
        text_add_bytes(pgn, "\\", *value == '"' || *value == '\\');
        text_add_bytes(pgn, (unsigned char)*value < ' ' ? " " : value, 1);
    }
    text_add(pgn, "\"]\n");
}

const Game *game_named(const char *value)
{
    for (const Game *const *game = games; *game != NULL; game++) {
        if (is_same_any_case(value, (*game)->name) ||
            is_same_any_case(value, (*game)->record_title))
            return *game;
    }
    return NULL;
}

void add_player_tag_name(Text *name, const char *side)
{
    if (isdigit((unsigned char)*side))
        text_format(name, "Player%s", side);
    else
        text_format(name, "%c%s", toupper((unsigned char)*side), side + 1);
}
