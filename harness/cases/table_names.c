#include "cases/table_names.h"

#include "cases/case.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* Words that are read, so not translated. */
static const char *const example_names[EXAMPLE_ROWS][20] = {
    [ROW_GAME] = {"game", "棋种", "棋種"},
    [ROW_PROFILE] = {"profile", "规则档", "規則檔"},
    [ROW_OPTIONS] = {"options", "选项", "選項"},
    [ROW_RULE] = {"rule", "rules", "规则", "規則"},
    [ROW_ABOUT] = {"about", "description", "说明", "說明", "描述", "用例描述", "用例说明"},
    [ROW_NOTATION] = {"notation", "记谱法", "記譜法"},
    [ROW_POSITION] = {"position", "fen", "局面", "初始局面", "棋局"},
    [ROW_TURN] = {"turn", "side", "走棋方", "行棋方", "轮到", "輪到"},
    [ROW_BOARD] = {"board", "棋盘", "棋盤"},
    [ROW_HISTORY] = {"history", "历史", "歷史", "已走着法"},
    [ROW_MOVE] = {"move", "着法", "著法", "走法", "招法"},
    [ROW_ALGEBRAIC] = {"algebraic"},
    [ROW_ALGEBRAIC_NB] = {"algebraic-nb"},
    [ROW_ALGEBRAIC_1] = {"algebraic-1"},
    [ROW_ALGEBRAIC_1_NB] = {"algebraic-1-nb"},
    [ROW_EFFECT] = {"effect", "expect", "expected", "expected result", "result", "效果", "结果",
                    "結果", "预期", "預期", "期望", "预期结果", "預期結果", "期望结果", "预期效果",
                    "预期输出"},
    [ROW_REASON] = {"reason", "理由"},
};

Truth truth_read(const char *cell, bool in_effect_row)
{
    static const char *const spellings[][16] = {
        [TRUTH_FALSE] = {"0", "N", "F", "否", "no", "false", "0.0", "0,0", "假", "×", "✗", "✘"},
        [TRUTH_TRUE] = {"1", "Y", "T", "是", "yes", "true", "1.0", "1,0", "真", "√", "✓", "✔"},
        [TRUTH_EITHER] = {"", "-", "--", "/"}};
    for (Truth truth = TRUTH_FALSE; truth <= TRUTH_EITHER; truth++) {
        if (find_name(spellings[truth], cell) >= 0)
            return truth;
    }
    return in_effect_row && is_same_any_case(cell, "X") ? TRUTH_TRUE : TRUTH_UNREADABLE;
}

static bool is_named(const char *cell, const char *const *names)
{
    size_t length = strcspn(cell, ":(");
    while (length > 0 && cell[length - 1] == ' ')
        length--;
    for (; *names != NULL; names++) {
        if (strlen(*names) == length && strncasecmp(cell, *names, length) == 0)
            return true;
    }
    return false;
}

const char *table_example_name(ExampleRow row)
{
    return example_names[row][0];
}

int table_find_example(const char *cell)
{
    for (int i = 0; i < EXAMPLE_ROWS; i++) {
        if (is_named(cell, example_names[i]))
            return i;
    }
    return -1;
}

int table_find_example_prefix(const char *cell, const char **rest)
{
    for (int i = 0; i < EXAMPLE_ROWS; i++) {
        for (const char *const *name = example_names[i]; *name != NULL; name++) {
            if (strncasecmp(cell, *name, strlen(*name)) != 0)
                continue;
            *rest = cell + strlen(*name);
            const unsigned char next = (unsigned char)**rest;
            if (next != '\0' && next < 0x80 && !(isalpha(next) && isalpha((unsigned char)*cell)))
                return i;
        }
    }
    return -1;
}

int table_find_effect(const char *cell)
{
    if ((unsigned char)cell[0] >= 0x80)
        return (int)effect_read(cell) - EFFECT_STAY;
    bool is_effect = (cell[0] == 'E' || cell[0] == 'e') && cell[1] >= '1' &&
                     cell[1] < '1' + EFFECT_ROWS && !isalnum((unsigned char)cell[2]);
    /* The moves e1-e2 and e1(4,-1) begin as an effect does. */
    bool is_move =
        is_effect && ((cell[2] == '-' && cell[3] != '\0' && isdigit((unsigned char)cell[4])) ||
                      (cell[2] == '(' && (cell[3] == '-' || isdigit((unsigned char)cell[3]))));
    return is_effect && !is_move ? cell[1] - '1' : -1;
}

/* The textbooks name an intermediate node by its number alone. */
bool table_is_cause_name(const char *name)
{
    static const char *const words[] = {"条件", "條件", "原因"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (starts_with(name, words[i]) && isdigit((unsigned char)name[strlen(words[i])]))
            return true;
    }
    uint64_t number;
    return (name[0] != '\0' && strchr("CcNn", name[0]) != NULL) ||
           read_number(name, UINT64_MAX, &number);
}

bool table_is_note_name(const char *name)
{
    static const char *const names[] = {"note", "notes", "comment", "comments", "remark", "remarks",
                                        "注",   "註",    "备注",    "備註",     NULL};
    return is_named(name, names);
}

/* Words that are read, so not translated. */
bool table_is_id_name(const char *name)
{
    static const char *const names[] = {"id",       "case",   "case id",  "name", "no",
                                        "no.",      "number", "#",        "row",  "column",
                                        "编号",     "編號",   "序号",     "序號", "用例",
                                        "用例编号", "用例id", "测试用例", "名称", NULL};
    return is_named(name, names);
}
