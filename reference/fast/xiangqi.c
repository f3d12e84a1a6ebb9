/*
 * Xiangqi's fast move generator, behind xq_perft and xq_legal_moves_fast. To learn the rules, read
 * ../xiangqi/ instead: tests hold this to them. Its parts are headers so that they can be inlined.
 */
#include "xiangqi_reach.h"
#include "xiangqi_safety.h"

/* One more than any list holds, since a move is written before it is judged. */
enum {
    LIST_ROOM = XQ_MAX_MOVES + 1,
    UNCOUNTED = -1
};

/* For any piece but the general. The lists of pieces are left as they are. */
static FAST_INLINE bool is_safe(FastBoard *board, const FastDangers *dangers, FastMove move)
{
    const uint8_t piece = board->holds[move.from];
    const uint8_t taken = board->holds[move.to];
    board->holds[move.from] = 0;
    board->holds[move.to] = piece;
    fast_flip(board, move.from);
    if (taken == 0)
        fast_flip(board, move.to);
    const bool safe = !fast_is_attacked(board, dangers, dangers->general);
    if (taken == 0)
        fast_flip(board, move.to);
    fast_flip(board, move.from);
    board->holds[move.from] = piece;
    board->holds[move.to] = taken;
    return safe;
}

/* A pinned piece must stay on its line, or take the horse whose leg it blocks. */
static FAST_INLINE bool is_safe_though_pinned(FastBoard *board, const FastDangers *dangers,
                                              FastMove move)
{
    const unsigned apart = move.to ^ dangers->general;
    return (apart < FAST_ROW || apart % FAST_ROW == 0 ||
            (board->holds[move.to] & FAST_KIND) == XQ_HORSE) &&
           is_safe(board, dangers, move);
}

static FAST_INLINE bool is_among(const uint8_t *squares, int count, unsigned square)
{
    for (int i = 0; i < count; i++) {
        if (squares[i] == square)
            return true;
    }
    return false;
}

static FAST_INLINE FastMove *list_step(const FastBoard *board, const FastDangers *dangers,
                                       int direction, FastMove *moves)
{
    const unsigned to = dangers->general + (unsigned)fast_step(direction);
    if (!(board->palaces[to] & ~board->holds[to]))
        return moves;
    *moves = (FastMove){(uint8_t)dangers->general, (uint8_t)to};
    return moves + !fast_is_attacked(board, dangers, to);
}

/* Lifted off its lines, the general no longer screens the points behind it. */
static FAST_INLINE FastMove *list_general(FastBoard *board, const FastDangers *dangers,
                                          FastMove *moves)
{
    fast_flip(board, dangers->general);
    moves = list_step(board, dangers, FAST_RIGHT, moves);
    moves = list_step(board, dangers, FAST_LEFT, moves);
    moves = list_step(board, dangers, FAST_UP, moves);
    moves = list_step(board, dangers, FAST_DOWN, moves);
    fast_flip(board, dangers->general);
    return moves;
}

/* Check is answered by taking the checker, by blocking it, or by taking its screen away. */
static FAST_INLINE FastMove *list_evasions(FastBoard *board, const FastDangers *dangers,
                                           FastMove *moves)
{
    const int side = dangers->side;
    FastMove *end = moves;
    for (unsigned to = dangers->first_block;; to += dangers->step) {
        if (to != dangers->screen)
            end = fast_list_moves_to(board, side, to, end);
        if (to == dangers->checker)
            break;
    }
    FastMove *kept = moves;
    for (const FastMove *move = moves; move != end; move++) {
        *kept = *move;
        kept += move->from != dangers->screen && is_safe(board, dangers, *move);
    }
    if ((board->holds[dangers->screen] & FAST_WALL) != fast_flag(side))
        return kept;
    end = fast_list_reach(board, side, dangers->screen, kept);
    for (const FastMove *move = kept; move != end; move++) {
        *kept = *move;
        kept += is_safe(board, dangers, *move);
    }
    return kept;
}

static FastMove *list_unchecked(FastBoard *board, const FastDangers *dangers, FastMove *moves)
{
    FastMove *end = fast_list_army(board, dangers->side, moves);
    if (dangers->pinned_count + dangers->gap_count == 0)
        return end;
    FastMove *kept = moves;
    for (const FastMove *move = moves; move != end; move++) {
        *kept = *move;
        kept += !is_among(dangers->gaps, dangers->gap_count, move->to) &&
                (!is_among(dangers->pinned, dangers->pinned_count, move->from) ||
                 is_safe_though_pinned(board, dangers, *move));
    }
    return kept;
}

/* All that the pieces can reach, less the gaps and what the pinned ones may not do. */
static FAST_INLINE int count_unchecked(FastBoard *board, const FastDangers *dangers, int leaps,
                                       FastMove *moves)
{
    const int side = dangers->side;
    for (int i = 0; i < dangers->gap_count; i++)
        board->holds[dangers->gaps[i]] = (uint8_t)fast_flag(side);
    int count =
        fast_count_slides(board, side) +
        (leaps != UNCOUNTED && dangers->gap_count == 0 ? leaps : fast_count_leaps(board, side));
    if (dangers->gap_count != 0)
        count -= fast_count_barred_slides(board, side, dangers->general);
    for (int i = 0; i < dangers->gap_count; i++)
        board->holds[dangers->gaps[i]] = 0;
    for (int i = 0; i < dangers->pinned_count; i++) {
        const FastMove *end = fast_list_reach(board, side, dangers->pinned[i], moves);
        for (const FastMove *move = moves; move != end; move++)
            count -= !is_safe_though_pinned(board, dangers, *move) &&
                     !is_among(dangers->gaps, dangers->gap_count, move->to);
    }
    return count;
}

static FastMove *list_king_capture(FastBoard *board, int side, FastMove *moves)
{
    if (board->armies[side].counts[XQ_GENERAL] == 0)
        return moves;
    const uint8_t general = board->armies[side].squares[XQ_GENERAL][0];
    FastMove *end = fast_list_army(board, side, fast_list_reach(board, side, general, moves));
    if (board->facing == XQ_FACING_CAPTURE && fast_generals_face(board))
        *end++ = (FastMove){general, board->armies[!side].squares[XQ_GENERAL][0]};
    if (board->facing != XQ_FACING_FORBIDDEN)
        return end;
    FastMove *kept = moves;
    for (const FastMove *move = moves; move != end; move++) {
        const uint8_t taken = fast_play(board, side, *move);
        const bool faces = fast_generals_face(board);
        fast_take_back(board, side, *move, taken);
        *kept = *move;
        kept += !faces;
    }
    return kept;
}

static FastMove *list_legal(FastBoard *board, int side, FastMove moves[LIST_ROOM])
{
    if (!board->heeds_check)
        return list_king_capture(board, side, moves);
    FastDangers dangers;
    fast_find_dangers(board, side, &dangers);
    moves = list_general(board, &dangers, moves);
    return dangers.checker != 0 ? list_evasions(board, &dangers, moves)
                                : list_unchecked(board, &dangers, moves);
}

/* What a side's replies would be if the other passed. Most moves leave much of that as it is. */
typedef struct {
    FastDangers dangers;
    int steps; /* of the general */
    /* A bit for each line through a point that the general stands on or could step to. */
    unsigned ranks;
    unsigned files;
    int leaps;
    bool is_leg[FAST_SQUARES];
} FastBaseline;

static FAST_INLINE void find_baseline(FastBoard *board, int side, FastBaseline *baseline,
                                      FastMove *moves)
{
    fast_find_dangers(board, side, &baseline->dangers);
    baseline->steps = (int)(list_general(board, &baseline->dangers, moves) - moves);
    baseline->ranks = 7U << (baseline->dangers.general / FAST_ROW - 1);
    baseline->files = 7U << (baseline->dangers.general % FAST_ROW - 1);
    baseline->leaps = fast_count_leaps(board, side);
    fast_mark_legs(board, side, baseline->is_leg);
}

/* Whether the move may change the general's dangers or steps. Off its lines only a horse can. */
static FAST_INLINE bool concerns_general(const FastBoard *board, const FastBaseline *baseline,
                                         FastMove move)
{
    return ((baseline->ranks >> move.from / FAST_ROW | baseline->ranks >> move.to / FAST_ROW |
             baseline->files >> move.from % FAST_ROW | baseline->files >> move.to % FAST_ROW) &
            1) ||
           (board->holds[move.to] & FAST_KIND) == XQ_HORSE;
}

static FAST_INLINE int count_after(FastBoard *board, int side, const FastBaseline *baseline,
                                   FastMove move, bool takes, FastMove moves[LIST_ROOM])
{
    FastDangers fresh;
    const FastDangers *dangers = &baseline->dangers;
    int steps = baseline->steps;
    if (takes || concerns_general(board, baseline, move)) {
        fast_find_dangers(board, side, &fresh);
        dangers = &fresh;
        steps = (int)(list_general(board, &fresh, moves) - moves);
        if (fresh.checker != 0)
            return steps + (int)(list_evasions(board, &fresh, moves) - moves);
    }
    const bool changes_leaps = takes | baseline->is_leg[move.from] | baseline->is_leg[move.to];
    return steps +
           count_unchecked(board, dangers, changes_leaps ? UNCOUNTED : baseline->leaps, moves);
}

static FAST_INLINE uint64_t count_replies(FastBoard *board, int side, const FastMove *moves,
                                          const FastMove *end)
{
    FastMove replies[LIST_ROOM];
    FastBaseline baseline = {.is_leg = {false}};
    find_baseline(board, !side, &baseline, replies);
    uint64_t nodes = 0;
    for (const FastMove *move = moves; move != end; move++) {
        const uint8_t taken = fast_play(board, side, *move);
        nodes += (uint64_t)count_after(board, !side, &baseline, *move, taken != 0, replies);
        fast_take_back(board, side, *move, taken);
    }
    return nodes;
}

static uint64_t count_tree(FastBoard *board, int side, int depth)
{
    FastMove moves[LIST_ROOM];
    const FastMove *end = list_legal(board, side, moves);
    if (depth == 1)
        return (uint64_t)(end - moves);
    if (depth == 2 && board->heeds_check)
        return side == XQ_RED ? count_replies(board, XQ_RED, moves, end)
                              : count_replies(board, XQ_BLACK, moves, end);
    uint64_t nodes = 0;
    for (const FastMove *move = moves; move != end; move++) {
        const uint8_t taken = fast_play(board, side, *move);
        nodes += count_tree(board, !side, depth - 1);
        fast_take_back(board, side, *move, taken);
    }
    return nodes;
}

/* False for a position that is left to the plain rules. Where check must be answered, that includes
 * one in which a general could be taken. */
static bool prepare(FastBoard *board, const XqProfile *profile, const XqPosition *position)
{
    if (!fast_set_up(board, profile, position))
        return false;
    FastDangers waiting;
    fast_find_dangers(board, position->turn == XQ_RED ? XQ_BLACK : XQ_RED, &waiting);
    return !board->heeds_check || waiting.checker == 0;
}

void xq_legal_moves_fast(const XqProfile *profile, const XqPosition *position, XqMoveList *list)
{
    FastBoard board;
    FastMove moves[LIST_ROOM];
    if (!prepare(&board, profile, position)) {
        xq_legal_moves(profile, position, list);
        return;
    }
    list->count = (int)(list_legal(&board, (int)position->turn, moves) - moves);
    for (int i = 0; i < list->count; i++)
        list->moves[i] = (XqMove){fast_point(moves[i].from), fast_point(moves[i].to)};
}

uint64_t xq_perft(const XqProfile *profile, const XqPosition *position, int depth)
{
    FastBoard board;
    if (depth > 0 && prepare(&board, profile, position))
        return count_tree(&board, (int)position->turn, depth);
    if (depth <= 1)
        return xq_perft_plain(profile, position, depth);

    /* The generator may yet take the positions that follow. */
    XqMoveList list;
    xq_legal_moves(profile, position, &list);
    uint64_t nodes = 0;
    for (int i = 0; i < list.count; i++) {
        XqPosition after = *position;
        xq_position_play(&after, list.moves[i]);
        nodes += xq_perft(profile, &after, depth - 1);
    }
    return nodes;
}
