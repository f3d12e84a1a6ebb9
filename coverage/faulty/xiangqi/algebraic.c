#include "algebraic.h"

#include "attack.h"
#include "faults.h"
#include "legal.h"

#include <stdio.h>
#include <string.h>

enum {
    TEXT_SIZE = 32
};

/* The parts of the origin that a text names, as bits. */
enum {
    NAMES_FILE = 1,
    NAMES_RANK = 2
};

static bool is_refused_by(Refusal refusal, const char *rule)
{
    return strncmp(refusal, rule, strlen(rule)) == 0;
}

/* Whether the notation takes it that the piece can make the move. */
static bool can_reach(Board *board, Move move)
{
    const Refusal refusal = move_refusal(board, move);
    return !refusal || (fault(ALGEBRAIC_PINNED_RIVAL) && is_refused_by(refusal, "check.")) ||
           (fault(ALGEBRAIC_FACING_RIVAL) && is_refused_by(refusal, "general.facing")) ||
           (fault(ALGEBRAIC_LEG_BLOCKED_RIVAL) && is_refused_by(refusal, "horse.leg")) ||
           (fault(ALGEBRAIC_EYE_BLOCKED_RIVAL) && is_refused_by(refusal, "elephant.eye"));
}

static int origin_to_name(Board *board, Move move)
{
    const int kind = kind_at(board, move.from);
    bool has_rival = false;
    bool shares_file = false;
    bool shares_rank = false;
    for (int n = 0; n < FILES * RANKS; n++) {
        const Point p = {n % FILES, n / FILES};
        if (same_point(p, move.from) || piece_at(board, p) != piece_at(board, move.from) ||
            !can_reach(board, (Move){p, move.to}) ||
            (fault(ALGEBRAIC_PAWN_BEHIND_MISSED) && kind == PAWN && p.x == move.to.x))
            continue;
        has_rival = true;
        shares_file |= p.x == move.from.x;
        shares_rank |= p.y == move.from.y;
    }
    if (!has_rival || (fault(ALGEBRAIC_GUARDS_UNNAMED) && (kind == ADVISOR || kind == ELEPHANT)))
        return 0;
    if (fault(ALGEBRAIC_RANK_FIRST) && !shares_rank && kind != PAWN)
        return NAMES_RANK;
    if (!shares_file || fault(ALGEBRAIC_ALWAYS_FILE))
        return NAMES_FILE;
    return shares_rank ? NAMES_FILE | NAMES_RANK : NAMES_RANK;
}

/* With the piece's letter, even a pawn's, and with no marks. */
static void write_plain(const Dialect *dialect, const Board *board, Move move, int named,
                        char text[TEXT_SIZE])
{
    const bool is_turned = fault(ALGEBRAIC_BLACK_OWN_RANKS) && board->turn == BLACK;
    const int to_rank = is_turned ? own_rank(BLACK, move.to) : move.to.y;
    const int first_origin_rank = dialect->first_rank + fault(ALGEBRAIC_ORIGIN_RANK_SHIFTED);
    int length = snprintf(text, TEXT_SIZE, "%c", dialect->letters[kind_at(board, move.from) - 1]);
    if (named & NAMES_FILE)
        text[length++] = (char)('a' + move.from.x);
    if (named & NAMES_RANK)
        length += snprintf(text + length, 4, "%d", (move.from.y + first_origin_rank) % 100);
    snprintf(text + length, TEXT_SIZE - (size_t)length, "%c%d", 'a' + move.to.x,
             to_rank + dialect->first_rank);
}

void print_algebraic(const Dialect *dialect, Board *board, Move move)
{
    char text[TEXT_SIZE];
    write_plain(dialect, board, move, origin_to_name(board, move), text);
    fputs(text, stdout);
    const int captured = make(board, move);
    if (in_check(board, board->turn))
        putchar('+');
    unmake(board, move, captured);
}

/* A pawn's text without its letter gets it, and a point alone the file behind it. */
static void strip(const char *text, char plain[TEXT_SIZE])
{
    size_t length = 0;
    if (*text >= 'a' && *text <= 'i') {
        plain[length++] = 'P';
        if (text[1] >= '0' && text[1] <= '9' && !strpbrk(text + 1, "abcdefghi"))
            plain[length++] = *text;
    }
    for (; *text && length + 1 < TEXT_SIZE; text++)
        if (!strchr("x-+#", *text))
            plain[length++] = *text;
    plain[length] = '\0';
}

bool read_algebraic(const Dialect *dialect, Board *board, const char *text, Move *move)
{
    char wanted[TEXT_SIZE];
    strip(text, wanted);
    int count = 0;
    for (int n = 0; n < FILES * RANKS; n++) {
        const Point from = {n % FILES, n / FILES};
        if (side_at(board, from) != board->turn ||
            dialect->letters[kind_at(board, from) - 1] != *wanted)
            continue;
        for (int i = 0; i < FILES * RANKS * 4; i++) {
            const Move tried = {from, {i / 4 % FILES, i / 4 / FILES}};
            const int named = i % 4;
            char written[TEXT_SIZE];
            if (fault(ALGEBRAIC_RANK_UNREAD) && named == NAMES_RANK)
                continue;
            write_plain(dialect, board, tried, named, written);
            if (strcmp(written, wanted) == 0 && can_reach(board, tried)) {
                *move = tried;
                count++;
            }
        }
    }
    return count == 1;
}
