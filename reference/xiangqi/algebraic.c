/* Which pieces an algebraic text fits, and so when it must name the origin. */
#include "algebraic.h"

#include "board.h"

/* Decides: algebraic.move */
static bool fits_piece(const XqPosition *position, XqPoint point, const XqAlgebraic *said)
{
    return xq_piece_at(&position->board, point).kind == said->kind;
}

/* Decides: algebraic.origin */
static bool fits_file(XqPoint point, const XqAlgebraic *said)
{
    return said->from.file == XQ_UNSAID || said->from.file == point.file;
}

/* Decides: algebraic.rank */
static bool fits_rank(XqPoint point, const XqAlgebraic *said)
{
    return said->from.rank == XQ_UNSAID || said->from.rank == point.rank;
}

bool xq_algebraic_fits(const XqPosition *position, XqPoint point, const XqAlgebraic *said)
{
    return fits_piece(position, point, said) && fits_file(point, said) && fits_rank(point, said);
}

/* Only a legal move counts, so no piece that is blocked or pinned, or that keeps the generals
 * apart. Decides: algebraic.rival */
int xq_algebraic_count(const XqProfile *profile, const XqPosition *position,
                       const XqAlgebraic *said, XqMove *last)
{
    int count = 0;
    for (int n = 0; n < XQ_POINTS; n++) {
        const XqMove move = {xq_nth_point(n), said->to};
        if (xq_algebraic_fits(position, move.from, said) &&
            xq_move_refusal(profile, position, move) == XQ_RULE_NONE) {
            *last = move;
            count++;
        }
    }
    return count;
}

/* The first of these that fits no other move: no origin, the file, the rank, both.
 * Decides: algebraic.origin */
XqAlgebraic xq_algebraic_of(const XqProfile *profile, const XqPosition *position, XqMove move)
{
    const XqPoint origins[] = {{XQ_UNSAID, XQ_UNSAID},
                               {move.from.file, XQ_UNSAID},
                               {XQ_UNSAID, move.from.rank},
                               move.from};
    const XqPoint *origin = origins;
    const XqKind kind = (XqKind)xq_piece_at(&position->board, move.from).kind;
    XqAlgebraic said = {.kind = kind, .from = *origin, .to = move.to};
    XqMove unused;
    while (xq_algebraic_count(profile, position, &said, &unused) > 1)
        said.from = *++origin;
    return said;
}

/* A point alone is the step of the pawn behind it, if that pawn can make it.
 * Decides: algebraic.pawn */
XqAlgebraic xq_algebraic_completed(const XqProfile *profile, const XqPosition *position,
                                   XqAlgebraic said)
{
    XqAlgebraic forward = said;
    XqMove unused;
    forward.from.file = said.to.file;
    if (said.lacks_letter && said.from.file == XQ_UNSAID &&
        xq_algebraic_count(profile, position, &forward, &unused) > 0)
        return forward;
    return said;
}
