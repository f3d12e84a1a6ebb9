/* Chinese, WXF and ICCS notation behind the game interface. */
#include "game/notation.h"

#include "base/style.h"
#include "game/xiangqi/spelling.h"
#include "game/xiangqi/xiangqi.h"

static const char *const names[] = {[XQ_CHINESE] = "chinese",
                                    [XQ_TRADITIONAL] = "traditional",
                                    [XQ_WXF] = "wxf",
                                    [XQ_ICCS] = "iccs",
                                    NULL};

static const char *read_text(const Match *match, const char *text, Text *move, Problem *problem)
{
    const XqGame *game = (const XqGame *)match;
    const XqPosition *position = xq_game_position(game);
    const char *side = position->turn == XQ_RED ? "Red" : "Black";
    XqMove meant;
    switch (xq_notation_read(xq_game_profile(game), position, text, &meant)) {
    case XQ_READING_MALFORMED:
        problem_set(problem, "'%.80s' is not a move in any notation", text);
        return "notation.script";
    case XQ_READING_NO_PIECE:
        problem_set(problem, "'%.80s' names no piece of %s's", text, side);
        return "notation.file";
    case XQ_READING_AMBIGUOUS:
        problem_set(problem, "'%.80s' is ambiguous: more than one of %s's pieces can do that", text,
                    side);
        return "notation.tandem";
    default:
        add_iccs(move, meant);
        return NULL;
    }
}

static void write_text(const Match *match, const char *move, int notation, Text *text)
{
    const XqGame *game = (const XqGame *)match;
    char written[XQ_MOVE_SIZE];
    xq_notation_write(xq_game_profile(game), xq_game_position(game), move_of(move),
                      (XqNotation)notation, written);
    text_add(text, written);
}

static int customary(void)
{
    return SAY(XQ_WXF, XQ_CHINESE);
}

const Notation xiangqi_notation = {
    .names = names,
    .is_well_formed = xq_notation_is_well_formed,
    .is_same_text = xq_notation_is_same,
    .read = read_text,
    .write = write_text,
    .customary = customary,
};
