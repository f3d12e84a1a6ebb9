#include "records/headings.h"

#include "records/pgn_words.h"
#include "records/position_text.h"

#include <string.h>

enum {
    LONGEST_LABEL = 20
};

typedef char Label[LONGEST_LABEL + 1];

/* Returns the label's length with its colon. */
static size_t read_label(const char *text, Label label)
{
    size_t at = 0;
    size_t length = 0;
    for (; text[at] != ':' && (text[at] != *"：" || !starts_with(text + at, "：")); at++) {
        if (text[at] == '\0' || at == LONGEST_LABEL)
            return 0;
        if (text[at] != ' ')
            label[length++] = text[at];
    }
    label[length] = '\0';
    return at + (text[at] == ':' ? 1 : strlen("："));
}

size_t heading_read_label(const char *text, Text *label)
{
    Label read;
    const size_t length = read_label(text, read);
    text_set(label, length > 0 ? read : "");
    return length > 0 ? length + pgn_measure_separators(text + length) : 0;
}

/* Gives the tag that a label stands for, and returns as read_label does. */
static size_t read_known_label(const char *text, const char **tag)
{
    static const char *const labels[][10] = {{"Red", "红方", "紅方", "红方姓名", "先手", "White"},
                                             {"Black", "黑方", "黑方姓名", "后手", "後手"},
                                             {"Event", "赛事", "賽事", "比赛", "比賽"},
                                             {"Title", "标题", "標題"},
                                             {"Date", "日期", "时间", "時間"},
                                             {"Site", "地点", "地點"},
                                             {"Result", "结果", "結果", "比赛结果", "比賽結果",
                                              "对局结果", "對局結果", "棋局结果", "棋局結果"},
                                             {"FEN", "局面"}};
    Label label;
    const size_t length = read_label(text, label);
    for (size_t i = 0; length > 0 && i < COUNT_OF(labels); i++) {
        for (size_t n = 0; n < COUNT_OF(labels[i]) && labels[i][n] != NULL; n++) {
            if (is_same_any_case(labels[i][n], label)) {
                *tag = labels[i][0];
                return length;
            }
        }
    }
    return 0;
}

size_t heading_read(const char *text, Text *name, Text *value)
{
    const char *tag = NULL;
    const size_t label = read_known_label(text, &tag);
    if (label == 0)
        return 0;
    text_set(name, tag);
    const char *start = text + label + pgn_measure_separators(text + label);
    const char *end = start;
    size_t gap = 0;
    while (*end != '\0' &&
           ((gap = pgn_measure_separators(end)) == 0 || read_known_label(end + gap, &tag) == 0)) {
        end += gap > 0 ? gap : 1;
        gap = 0;
    }
    text_set(value, "");
    text_add_bytes(value, start, (size_t)(end - start));
    return (size_t)(end - text) + gap;
}

/* All that stands before a board, without its spaces, quotes and the like. Returns its length. */
static size_t read_label_of_board(const char *line, Label label)
{
    static const char *const signs[] = {" ", "\t", ":",  "=",  "\"", "'",  "`", "#",
                                        "*", "_",  "：", "　", "【", "】", "“"};
    const char *board = position_text_find_board(line, &(size_t){0});
    size_t length = 0;
    for (const char *at = line; board != NULL && at < board && length < LONGEST_LABEL;) {
        size_t sign = 0;
        for (size_t i = 0; i < COUNT_OF(signs); i++)
            sign = starts_with(at, signs[i]) ? strlen(signs[i]) : sign;
        if (sign == 0)
            label[length++] = *at++;
        at += sign;
    }
    label[length] = '\0';
    return board != NULL ? (size_t)(board - line) : 0;
}

size_t heading_read_position_or_moves(const char *line, Text *position)
{
    static const char *const of_position[] = {"FEN",
                                              "局面",
                                              "开始局面",
                                              "開始局面",
                                              "初始局面",
                                              "起始局面",
                                              "开局局面",
                                              "開局局面",
                                              "初始FEN",
                                              "局面FEN",
                                              "FEN串",
                                              "FEN码",
                                              "FEN碼",
                                              "棋盘",
                                              "棋盤",
                                              "Position",
                                              "Board",
                                              "Setup",
                                              "Start",
                                              "StartFEN",
                                              "InitialFEN",
                                              "StartPosition",
                                              "StartingPosition",
                                              "InitialPosition",
                                              "PositionFEN",
                                              NULL};
    static const char *const of_moves[] = {"Moves", "MoveList", "着法", "著法", "招法",
                                           "走法",  "棋谱",     "棋譜", NULL};
    Label label;
    size_t length = read_label(line, label);
    if (length > 0 && find_name(of_moves, label) >= 0) {
        text_set(position, "");
        return length + pgn_measure_separators(line + length);
    }
    if (length > 0 && find_name(of_position, label) >= 0 &&
        position_text_find_board(line, &(size_t){0}) == NULL) {
        length += pgn_measure_separators(line + length);
    } else {
        length = read_label_of_board(line, label);
        if (*label != '\0' && find_name(of_position, label) < 0)
            length = 0;
    }
    const size_t rest = position_text_read(line + length, position);
    return rest > 0 ? length + rest : 0;
}
