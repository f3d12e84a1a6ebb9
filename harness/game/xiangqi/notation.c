/* Chinese, WXF, ICCS and algebraic notation behind the game interface. */
#include "game/notation.h"

#include "base/language.h"
#include "base/memory.h"
#include "game/xiangqi/algebraic.h"
#include "game/xiangqi/spelling.h"
#include "game/xiangqi/xiangqi.h"

#include <string.h>

static const char *const names[] = {[XQ_CHINESE] = "chinese",
                                    [XQ_TRADITIONAL] = "traditional",
                                    [XQ_WXF] = "wxf",
                                    [XQ_ICCS] = "iccs",
                                    [XQ_ALGEBRAIC] = "algebraic",
                                    [XQ_ALGEBRAIC_NB] = "algebraic-nb",
                                    [XQ_ALGEBRAIC_FROM_1] = "algebraic-1",
                                    [XQ_ALGEBRAIC_FROM_1_NB] = "algebraic-1-nb",
                                    NULL};

static bool is_algebraic_text(const char *text, int notation)
{
    return algebraic_first_rank(notation) >= 0 &&
           xq_algebraic_read(text, (XqNotation)notation, &(XqAlgebraic){0});
}

static bool is_well_formed_as(const char *text, int notation)
{
    const XqPosition empty = {0};
    return xq_notation_read_as(&(XqProfile){0}, &empty, text, (XqNotation)notation, &(XqMove){0}) !=
           XQ_READING_MALFORMED;
}

static const char *read_as(const Match *match, const char *text, int notation, Text *move,
                           Problem *problem)
{
    const bool is_algebraic = is_algebraic_text(text, notation);
    const XqGame *game = (const XqGame *)match;
    const XqPosition *position = xq_game_position(game);
    const char *side = xiangqi_side_name(xiangqi_sides[position->turn]);
    XqMove meant;
    switch (
        xq_notation_read_as(xq_game_profile(game), position, text, (XqNotation)notation, &meant)) {
    case XQ_READING_MALFORMED:
        problem_set(problem, "'%.80s' is not a move in any notation", text);
        return "notation.script";
    case XQ_READING_NO_PIECE:
        problem_set(problem, "'%.80s' names no piece of %s's", text, side);
        return is_algebraic ? "algebraic.move" : "notation.file";
    case XQ_READING_AMBIGUOUS:
        problem_set(problem, "'%.80s' is ambiguous: more than one of %s's pieces can do that", text,
                    side);
        return is_algebraic ? "algebraic.origin" : "notation.tandem";
    default:
        text_add_iccs(move, meant);
        return NULL;
    }
}

static const char *read_text(const Match *match, const char *text, Text *move, Problem *problem)
{
    return read_as(match, text, XQ_ICCS, move, problem);
}

static void write_text(const Match *match, const char *move, int notation, Text *text)
{
    const XqGame *game = (const XqGame *)match;
    char written[XQ_MOVE_SIZE];
    xq_notation_write(xq_game_profile(game), xq_game_position(game), move_of(move),
                      (XqNotation)notation, written);
    text_add(text, written);
}

static const char *side_of(const char *text)
{
    static const char *const directions[] = {"进", "進", "退", "平"};
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        const char *found = strstr(text, directions[i]);
        if (found != NULL)
            return xiangqi_sides[strstr("一二三四五六七八九", found + strlen(directions[i])) != NULL
                                     ? XQ_RED
                                     : XQ_BLACK];
    }
    return NULL;
}

static const char *rule_of_place(const char *text)
{
    static const char *const places[] = {"前", "中", "后", "後", "一", "二", "三", "四", "五"};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        if (starts_with(text, places[i]))
            return "notation.tandem";
    }
    return NULL;
}

static void write_other_side_to_move(const char *fen, Text *turned)
{
    XqPosition position = position_of(fen);
    position.turn = position.turn == XQ_RED ? XQ_BLACK : XQ_RED;
    text_add_fen(turned, &position);
}

static int customary(void)
{
    return language_current() == LANGUAGE_CHINESE ? XQ_CHINESE : XQ_WXF;
}

const Notation xiangqi_notation = {
    .names = names,
    .formats = (const char *const[]){[XQ_CHINESE] = "Chinese",
                                     [XQ_TRADITIONAL] = "Chinese",
                                     [XQ_WXF] = "WXF",
                                     [XQ_ICCS] = "ICCS",
                                     [XQ_ALGEBRAIC] = "algebraic",
                                     [XQ_ALGEBRAIC_NB] = "algebraic-nb",
                                     [XQ_ALGEBRAIC_FROM_1] = "algebraic-1",
                                     [XQ_ALGEBRAIC_FROM_1_NB] = "algebraic-1-nb"},
    .numberings = (const int[]){XQ_ALGEBRAIC, XQ_ALGEBRAIC_FROM_1, -1},
    .first_rank = algebraic_first_rank,
    .is_algebraic_text = is_algebraic_text,
    .compare_algebraic = algebraic_compare,
    .rule_of_algebraic = algebraic_rule_of_text,
    .algebraic_of = algebraic_of_dialect,
    .with_other_letters = algebraic_with_other_letters,
    .respell_algebraic = algebraic_respell,
    .move_without_rival = "h0g2",
    .is_well_formed_as = is_well_formed_as,
    .read_as = read_as,
    .is_well_formed = xq_notation_is_well_formed,
    .is_same_text = xq_notation_is_same,
    .read = read_text,
    .write = write_text,
    .rule_of_place = rule_of_place,
    .side_of = side_of,
    .write_other_side_to_move = write_other_side_to_move,
    .customary = customary,
};
