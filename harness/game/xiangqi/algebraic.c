#include "game/xiangqi/algebraic.h"

#include "base/memory.h"
#include "game/xiangqi/dialect.h"
#include "game/xiangqi/spelling.h"

#include <stdlib.h>
#include <string.h>

int algebraic_first_rank(int notation)
{
    if (!xq_notation_is_algebraic((XqNotation)notation))
        return -1;
    return notation == XQ_ALGEBRAIC_FROM_1 || notation == XQ_ALGEBRAIC_FROM_1_NB;
}

/* Reads a text of the move. A pawn without its letter names its file by another custom, so if such
 * a text means the move, it counts as the one that has the letter. */
static bool read_parts(const XqGame *game, XqMove move, XqNotation notation, const char *text,
                       XqAlgebraic *said)
{
    const XqProfile *profile = xq_game_profile(game);
    const XqPosition *position = xq_game_position(game);
    if (!xq_algebraic_read(text, notation, said))
        return false;
    if (!said->lacks_letter)
        return true;
    XqMove meant;
    char lettered[XQ_MOVE_SIZE];
    xq_notation_write(profile, position, move, XQ_ALGEBRAIC_FROM_1, lettered);
    return xq_notation_read_as(profile, position, text, notation, &meant) == XQ_READING_LEGAL &&
           is_same_point(meant.from, move.from) && is_same_point(meant.to, move.to) &&
           xq_algebraic_read(lettered, XQ_ALGEBRAIC_FROM_1, said) && said->kind == XQ_PAWN;
}

/* Whether a file or a rank of the origin is as expected, or else is needless but true. */
static bool names_enough(int written, int expected, int actual)
{
    return written == expected || (expected == XQ_UNSAID && written == actual);
}

TextFit algebraic_compare(const Match *match, const char *move, int notation, const char *expected,
                          const char *written)
{
    const XqGame *game = (const XqGame *)match;
    const XqMove played = move_of(move);
    XqAlgebraic wanted;
    XqAlgebraic said;
    if (!read_parts(game, played, (XqNotation)notation, expected, &wanted) ||
        !read_parts(game, played, (XqNotation)notation, written, &said) ||
        said.kind != wanted.kind || !is_same_point(said.to, wanted.to) ||
        !names_enough(said.from.file, wanted.from.file, played.from.file) ||
        !names_enough(said.from.rank, wanted.from.rank, played.from.rank))
        return TEXT_IS_WRONG;
    return said.kind == XQ_PAWN || is_same_point(said.from, wanted.from) ? TEXT_IS_RIGHT
                                                                         : TEXT_NAMES_TOO_MUCH;
}

/* Whether a like piece has the right shape of move to reach the point, and something stops it. */
static bool has_hindered_like(const XqGame *game, XqMove move)
{
    static const XqRule hindrances[] = {XQ_RULE_ELEPHANT_EYE,  XQ_RULE_HORSE_LEG,
                                        XQ_RULE_ROOK_PATH,     XQ_RULE_CANNON_PATH,
                                        XQ_RULE_CANNON_SCREEN, XQ_RULE_GENERAL_FACING,
                                        XQ_RULE_CHECK_EXPOSED, XQ_RULE_CHECK_UNANSWERED};
    const XqPosition *position = xq_game_position(game);
    const XqPiece mover = position->board.points[move.from.rank][move.from.file];
    for (int n = 0; n < XQ_FILES * XQ_RANKS; n++) {
        const XqMove other = {{n % XQ_FILES, n / XQ_FILES}, move.to};
        if (position->board.points[other.from.rank][other.from.file].kind != mover.kind)
            continue;
        const XqRule refusal = xq_move_refusal(xq_game_profile(game), position, other);
        for (size_t i = 0; i < COUNT_OF(hindrances); i++) {
            if (refusal == hindrances[i])
                return true;
        }
    }
    return false;
}

const char *algebraic_rule_of_text(const Match *match, const char *move, int notation,
                                   const char *written)
{
    const XqGame *game = (const XqGame *)match;
    char text[XQ_MOVE_SIZE];
    XqAlgebraic right = {0};
    xq_notation_write(xq_game_profile(game), xq_game_position(game), move_of(move),
                      XQ_ALGEBRAIC_FROM_1, text);
    xq_algebraic_read(text, XQ_ALGEBRAIC_FROM_1, &right);
    XqAlgebraic said = right;
    if (written != NULL && !xq_algebraic_read(written, (XqNotation)notation, &said)) {
        /* It may be only the rank of its origin that the board lacks. */
        if (right.from.rank == XQ_UNSAID || written[strspn(written, "KAEBHNRCP")] != '1')
            return "algebraic.move";
        said = right;
    }
    if (said.kind != right.kind || !is_same_point(said.to, right.to))
        return "algebraic.move";

    const XqPoint unsaid = {XQ_UNSAID, XQ_UNSAID};
    if (is_same_point(right.from, unsaid)) {
        if (has_hindered_like(game, move_of(move)))
            return "algebraic.rival";
        return written != NULL ? "algebraic.origin" : "algebraic.move";
    }
    if (right.kind == XQ_PAWN)
        return "algebraic.pawn";
    return right.from.rank == XQ_UNSAID || is_same_point(said.from, unsaid) ? "algebraic.origin"
                                                                            : "algebraic.rank";
}

static bool has_he(int notation)
{
    return notation == XQ_ALGEBRAIC || notation == XQ_ALGEBRAIC_FROM_1;
}

static int notation_with(bool is_from_1, bool is_he)
{
    if (is_from_1)
        return is_he ? XQ_ALGEBRAIC_FROM_1 : XQ_ALGEBRAIC_FROM_1_NB;
    return is_he ? XQ_ALGEBRAIC : XQ_ALGEBRAIC_NB;
}

int algebraic_of_dialect(Dialect dialect)
{
    return notation_with((dialect & RANKS_FROM_ONE) != 0, (dialect & LETTERS_HE) != 0);
}

int algebraic_with_other_letters(int notation)
{
    return notation_with(algebraic_first_rank(notation) == 1, !has_he(notation));
}

void algebraic_respell(const char *text, int from, int to, Text *respelled)
{
    static const char *const letters[] = {"NB", "HE"};
    const char *unwanted = letters[!has_he(to)];
    XqAlgebraic said = {0};
    xq_algebraic_read(text, (XqNotation)from, &said);
    if (from != to && (said.kind == XQ_HORSE || said.kind == XQ_ELEPHANT) &&
        strchr(unwanted, *text) != NULL)
        text_add_char(respelled, letters[has_he(to)][*text++ != unwanted[0]]);
    while (*text != '\0') {
        char *end = NULL;
        if (*text >= '0' && *text <= '9') {
            text_format(respelled, "%ld",
                        strtol(text, &end, 10) + algebraic_first_rank(to) -
                            algebraic_first_rank(from));
            text = end;
        } else {
            text_add_char(respelled, *text++);
        }
    }
}
