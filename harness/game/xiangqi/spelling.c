#include "game/xiangqi/spelling.h"

#include "base/language.h"

#include <ctype.h>
#include <string.h>

const char *const xiangqi_sides[] = {[XQ_RED] = "red", [XQ_BLACK] = "black", NULL};

XqPosition position_of(const char *fen)
{
    XqPosition position = {0};
    xq_fen_read(fen, &position);
    return position;
}

XqMove move_of(const char *iccs)
{
    XqMove move = {0};
    xq_move_read(iccs, &move);
    return move;
}

void text_add_fen(Text *text, const XqPosition *position)
{
    char fen[XQ_FEN_SIZE];
    xq_fen_write(position, fen);
    text_add(text, fen);
}

void text_add_iccs(Text *text, XqMove move)
{
    char iccs[XQ_MOVE_SIZE];
    xq_move_write(move, iccs);
    text_add(text, iccs);
}

const char *xiangqi_fen_error_text(XqFenError error)
{
    switch (error) {
    case XQ_FEN_OK:
        break;
    case XQ_FEN_BAD_LETTER:
        return _("the board may hold only the letters K A B E N H R C P and the digits 1 to 9");
    case XQ_FEN_BAD_RANK_LENGTH:
        return _("each rank must have 9 points");
    case XQ_FEN_BAD_RANK_COUNT:
        return _("the board must have 10 ranks");
    case XQ_FEN_BAD_SIDE:
        return _("the side to move, w, r or b, must follow the board");
    case XQ_FEN_BAD_TAIL:
        return _(
            "only two dashes and two counters of up to six digits may follow the side to move");
    }
    return "";
}

bool xiangqi_read_position(const char *text, Text *position, Problem *problem)
{
    XqPosition read;
    XqFenError error = xq_fen_read(text, &read);
    if (error != XQ_FEN_OK)
        return FAIL(problem, "'%.130s' is not a position: %s", text, xiangqi_fen_error_text(error));
    text_add_fen(position, &read);
    return true;
}

bool xiangqi_read_move(const char *text, Text *move, Problem *problem)
{
    XqMove read;
    if (!xq_move_read(text, &read))
        return FAIL(problem,
                    "'%.80s' is not a move: write b0c2, with files a to i and ranks 0 to 9, or "
                    "H8+7, or 马八进七, or \"b0(-1,1)\" in quotes for a point off the board",
                    text);
    text_add_iccs(move, read);
    return true;
}

void xiangqi_write_placement(const char *position, Text *placement)
{
    text_add_bytes(placement, position, strcspn(position, " ") + strlen(" w"));
}

const char *xiangqi_side_to_move(const char *position)
{
    return xiangqi_sides[position[strcspn(position, " ") + 1] == 'b' ? XQ_BLACK : XQ_RED];
}

int xiangqi_count_pieces(const char *position)
{
    int count = 0;
    for (; *position != ' '; position++)
        count += isalpha((unsigned char)*position) != 0;
    return count;
}

const char *xiangqi_side_name(const char *side)
{
    return is_same(side, xiangqi_sides[XQ_RED]) ? _("Red") : _("Black");
}
