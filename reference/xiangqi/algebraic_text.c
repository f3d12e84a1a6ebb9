/* The letters, numbers and marks of algebraic notation. */
#include "algebraic.h"
#include "board.h"
#include "scan.h"

#include <string.h>

/* By kind, from the general. */
static const char letters_he[] = "KAEHRCP";
static const char letters_nb[] = "KABNRCP";

static int first_rank(XqNotation notation)
{
    return notation == XQ_ALGEBRAIC_FROM_1 || notation == XQ_ALGEBRAIC_FROM_1_NB;
}

bool xq_notation_is_algebraic(XqNotation notation)
{
    return notation >= XQ_ALGEBRAIC && notation <= XQ_ALGEBRAIC_FROM_1_NB;
}

/* Either set of letters is read. XQ_EMPTY if no letter comes next. */
static XqKind take_kind(const char **text)
{
    for (int i = 0; letters_he[i] != '\0'; i++) {
        if (scan_char(text, letters_he[i]) || scan_char(text, letters_nb[i]))
            return (XqKind)(XQ_GENERAL + i);
    }
    return XQ_EMPTY;
}

/* Takes a file, a rank, both or neither. False if the board has no such rank. */
static bool take_point(const char **text, XqNotation notation, XqPoint *point)
{
    *point = (XqPoint){XQ_UNSAID, XQ_UNSAID};
    if (**text >= 'a' && **text < 'a' + XQ_FILES)
        point->file = *(*text)++ - 'a';
    if (!scan_is_digit(**text))
        return true;
    point->rank = *(*text)++ - '0';
    if (point->rank == 1 && scan_char(text, '0'))
        point->rank = XQ_RANKS;
    point->rank -= first_rank(notation);
    return point->rank >= 0 && point->rank < XQ_RANKS;
}

static bool is_at_marks(const char *text)
{
    return text[strspn(text, "+#")] == '\0';
}

static bool read_parts(const char *text, XqNotation notation, XqAlgebraic *said)
{
    said->kind = take_kind(&text);
    said->lacks_letter = said->kind == XQ_EMPTY;
    if (!take_point(&text, notation, &said->from) ||
        (said->lacks_letter && said->from.file == XQ_UNSAID))
        return false;
    if (is_at_marks(text)) {
        said->to = said->from;
        said->from = (XqPoint){XQ_UNSAID, XQ_UNSAID};
    } else {
        text += *text == 'x' || *text == '-';
        if (!take_point(&text, notation, &said->to))
            return false;
    }
    if (said->lacks_letter && !xq_is_on_board(said->from))
        said->kind = XQ_PAWN;
    return xq_is_on_board(said->to) && is_at_marks(text);
}

/* Two points in capitals, as in H3-E3. */
static bool read_capitals(const char *text, XqNotation notation, XqAlgebraic *said)
{
    char lower[XQ_MOVE_SIZE] = {0};
    for (size_t i = 0; text[i] != '\0'; i++) {
        if (i + 1 == sizeof lower || (text[i] >= 'a' && text[i] <= 'z'))
            return false;
        lower[i] = scan_lower(text[i]);
    }
    return read_parts(lower, notation, said) && said->kind == XQ_EMPTY;
}

bool xq_algebraic_read(const char *text, XqNotation notation, XqAlgebraic *said)
{
    return read_parts(text, notation, said) || read_capitals(text, notation, said);
}

/* Returns the end of what it wrote. */
static char *put_point(char *text, XqPoint point, XqNotation notation)
{
    const int number = point.rank + first_rank(notation);
    if (point.file != XQ_UNSAID)
        *text++ = (char)('a' + point.file);
    if (number == XQ_RANKS)
        *text++ = '1';
    if (point.rank != XQ_UNSAID)
        *text++ = (char)('0' + number % XQ_RANKS);
    return text;
}

/* '+' for a check, '#' for a mate, and otherwise the end of the text. */
static char mark_of(const XqProfile *profile, XqPosition position, XqMove move)
{
    XqMoveList replies;
    xq_position_play(&position, move);
    if (!xq_is_in_check(profile, &position.board, position.turn))
        return '\0';
    xq_legal_moves(profile, &position, &replies);
    return replies.count > 0 ? '+' : '#';
}

void xq_algebraic_write(const XqProfile *profile, const XqPosition *position, XqMove move,
                        XqNotation notation, char text[XQ_MOVE_SIZE])
{
    const bool has_nb = notation == XQ_ALGEBRAIC_NB || notation == XQ_ALGEBRAIC_FROM_1_NB;
    const bool captures = xq_is_occupied(&position->board, move.to);
    XqAlgebraic said = xq_algebraic_of(profile, position, move);
    /* Programs that count ranks from 0 give a pawn no letter, and its file unless it only steps
     * forward. Those that count from 1 write it like any other piece. */
    if (said.kind == XQ_PAWN && first_rank(notation) == 0)
        said.from.file = captures || move.from.file != move.to.file ? move.from.file : XQ_UNSAID;
    else
        *text++ = (has_nb ? letters_nb : letters_he)[said.kind - XQ_GENERAL];
    text = put_point(text, said.from, notation);
    if (captures)
        *text++ = 'x';
    text = put_point(text, said.to, notation);
    text[0] = mark_of(profile, *position, move);
    text[1] = '\0';
}
