/* Writing a move in each notation. */
#include "algebraic.h"
#include "board.h"
#include "terms.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *pieces[2][XQ_PAWN + 1]; /* by side */
    const char *directions[3];          /* from backward */
    const char *places[4];              /* front, middle and rear, from index 1 */
} XqScript;

static const XqScript scripts[] = {
    [XQ_CHINESE] = {{{"", "帅", "仕", "相", "马", "车", "炮", "兵"},
                     {"", "将", "士", "象", "马", "车", "炮", "卒"}},
                    {"退", "平", "进"},
                    {"", "前", "中", "后"}},
    [XQ_TRADITIONAL] = {{{"", "帥", "仕", "相", "馬", "車", "炮", "兵"},
                         {"", "將", "士", "象", "馬", "車", "炮", "卒"}},
                        {"退", "平", "進"},
                        {"", "前", "中", "後"}},
    [XQ_WXF] = {{{"", "K", "A", "E", "H", "R", "C", "P"}, {"", "K", "A", "E", "H", "R", "C", "P"}},
                {"-", "=", "+"},
                {"", "+", "=", "-"}}};

/* Red writes numerals, and Black full-width digits. */
static const char *number_in(XqNotation notation, XqSide side, int number)
{
    static const char *const numbers[][XQ_RANKS + 1] = {
        [XQ_RED] = {"", "一", "二", "三", "四", "五", "六", "七", "八", "九", "十"},
        [XQ_BLACK] = {"", "１", "２", "３", "４", "５", "６", "７", "８", "９", ""},
        {"", "1", "2", "3", "4", "5", "6", "7", "8", "9", ""}};
    return numbers[notation == XQ_WXF ? 2 : side][number];
}

static void write_terms(const XqTerms *terms, XqSide side, XqNotation notation,
                        char text[XQ_MOVE_SIZE])
{
    const XqScript *script = &scripts[notation];
    const char *piece = script->pieces[side][terms->kind];
    const char *file = number_in(notation, side, terms->file);
    const char *place = terms->place > 0 ? number_in(notation, XQ_RED, terms->place)
                                         : script->places[-terms->place];
    const char *name[] = {place, terms->file != 0 ? file : piece};
    if (terms->place == XQ_PLACE_NONE || (notation == XQ_WXF && terms->file == 0)) {
        name[0] = piece;
        name[1] = terms->file != 0 ? file : place;
    }
    snprintf(text, XQ_MOVE_SIZE, "%s%s%s%s", name[0], name[1],
             script->directions[terms->direction - XQ_BACKWARD],
             number_in(notation, side, terms->number));
}

void xq_notation_write(const XqProfile *profile, const XqPosition *position, XqMove move,
                       XqNotation notation, char text[XQ_MOVE_SIZE])
{
    if (notation != XQ_ICCS && xq_move_refusal(profile, position, move) == XQ_RULE_NONE) {
        if (xq_notation_is_algebraic(notation)) {
            xq_algebraic_write(profile, position, move, notation, text);
            return;
        }
        XqTerms terms = xq_terms_of(&position->board, move);
        xq_name_in_tandem(&position->board, move.from, notation, &terms);
        write_terms(&terms, position->turn, notation, text);

        XqMove read;
        if (xq_notation_read(profile, position, text, &read) == XQ_READING_LEGAL &&
            memcmp(&read, &move, sizeof move) == 0)
            return;
    }
    xq_move_write(move, text);
}
