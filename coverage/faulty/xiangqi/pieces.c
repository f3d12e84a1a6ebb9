/* A move generator for each piece. Each offers every point that has the piece's shape, with the
 * rule that refuses it if any does, so a fault changes lists, verdicts and reasons together. */
#include "pieces.h"

#include "faults.h"
#include "obstacles.h"
#include "protocol.h"

typedef struct {
    const Board *board;
    Point from;
    int side;
    int kind;
    Targets *targets; /* either this is filled in, or `verdict` for the point `asked` */
    Point asked;
    Refusal verdict;
} Generator;

/* What a rook or a cannon has passed over on its way to a point. */
typedef struct {
    Point step;
    int distance;
    int count;
    int enemies;
    Point last;
} Path;

static bool captures(const Generator *g, Point to)
{
    return side_at(g->board, to) == -g->side;
}

static bool may_take_own_piece(const Generator *g)
{
    return fault(OWN_PIECE_TAKEN) || (fault(HORSE_TAKES_OWN_PIECE) && g->kind == HORSE) ||
           (fault(BLACK_CANNON_TAKES_OWN_PIECE) && g->kind == CANNON && g->side == BLACK);
}

static bool may_not_capture(const Generator *g, Point to)
{
    return (fault(GENERAL_CANNOT_CAPTURE) && g->kind == GENERAL) ||
           (fault(ADVISOR_CANNOT_CAPTURE) && g->kind == ADVISOR) ||
           (fault(PAWN_CANNOT_TAKE_ROOK) && g->kind == PAWN && kind_at(g->board, to) == ROOK);
}

static Refusal landing_refusal(const Generator *g, Point to)
{
    if (fault(FILE_I_UNREACHABLE) && to.x == FILES - 1)
        return "board.bounds";
    if (side_at(g->board, to) == g->side && !same_point(to, g->from) && !may_take_own_piece(g))
        return "move.own-piece";
    if (captures(g, to) && may_not_capture(g, to))
        return "move.capture";
    return NULL;
}

static void offer(Generator *g, Point to, Refusal refusal)
{
    if (!refusal)
        refusal = landing_refusal(g, to);
    if (!g->targets) {
        if (g->verdict && same_point(to, g->asked))
            g->verdict = refusal;
    } else if (!refusal && on_board(to) && g->targets->count < MAX_TARGETS) {
        g->targets->points[g->targets->count++] = to;
    }
}

/* Where a point beside the board falls in a flat array of 90. */
static Point wrapped(Point p)
{
    if (p.x < 0)
        return (Point){p.x + FILES, p.y - 1};
    return p.x >= FILES ? (Point){p.x - FILES, p.y + 1} : p;
}

static bool general_may_stand(int side, Point p)
{
    if (fault(GENERAL_LEAVES_PALACE))
        return !across_river(side, p);
    if (fault(BLACK_PALACE_TOO_DEEP) && side == BLACK && p.y == 6)
        return on_palace_file(p);
    if (fault(GENERAL_PALACE_TOO_WIDE) && p.x == 6)
        return own_rank(side, p) <= 2;
    if (fault(RED_PALACE_TOO_SHALLOW) && side == RED && p.y == 2)
        return false;
    return in_palace(side, p);
}

static void offer_general(Generator *g, Point to)
{
    offer(g, to, general_may_stand(g->side, to) ? NULL : "general.palace");
}

static void offer_flying_capture(Generator *g)
{
    for (int direction = -1; direction <= 1; direction += 2) {
        Point to = {g->from.x, g->from.y + direction};
        while (on_board(to) && piece_at(g->board, to) == EMPTY)
            to.y += direction;
        bool is_a_step = abs(to.y - g->from.y) == 1 && general_may_stand(g->side, to);
        if (piece_at(g->board, to) == -g->side * GENERAL && !is_a_step)
            offer(g, to, NULL);
    }
}

static void generate_general(Generator *g)
{
    for (int i = 0; i < 4; i++) {
        if (!fault(GENERAL_CANNOT_RETREAT) || STRAIGHT[i].y != -g->side)
            offer_general(g, shifted(g->from, STRAIGHT[i], 1));
        Point corner = shifted(g->from, DIAGONAL[i], 1);
        if (fault(GENERAL_STEPS_DIAGONALLY) ||
            (fault(GENERAL_CAPTURES_DIAGONALLY) && captures(g, corner)))
            offer_general(g, corner);
    }
    if (g->board->facing == FACING_CAPTURE)
        offer_flying_capture(g);
}

static void offer_advisor(Generator *g, Point to)
{
    bool may_stand = in_palace(g->side, to) ||
                     (fault(ADVISOR_LEAVES_PALACE) && !across_river(g->side, to)) ||
                     (fault(ADVISOR_CAPTURES_OUTSIDE_PALACE) && captures(g, to)) ||
                     (fault(RED_ADVISOR_LEAVES_BY_FRONT) && g->side == RED && on_palace_file(to));
    offer(g, to, may_stand ? NULL : "advisor.palace");
}

static void generate_advisor(Generator *g)
{
    for (int i = 0; i < 4; i++) {
        Point step = DIAGONAL[i];
        if (fault(BLACK_ADVISOR_MISSES_DIRECTION) && g->side == BLACK && step.x < 0 && step.y > 0)
            continue;
        Point to = shifted(g->from, step, 1);
        offer_advisor(g, to);
        if (fault(ADVISOR_SLIDES) && piece_at(g->board, to) == EMPTY)
            offer_advisor(g, shifted(to, step, 1));
        if (fault(ADVISOR_STEPS_STRAIGHT))
            offer_advisor(g, shifted(g->from, STRAIGHT[i], 1));
    }
}

static bool elephant_may_stand(const Generator *g, Point to)
{
    if (fault(RED_ELEPHANT_AVOIDS_BANK) && g->side == RED && to.y == 4)
        return false;
    return !across_river(g->side, to) || fault(ELEPHANT_CROSSES_RIVER) ||
           (fault(BLACK_ELEPHANT_CROSSES_RIVER) && g->side == BLACK) ||
           (fault(ELEPHANT_CAPTURES_ACROSS_RIVER) && captures(g, to));
}

static bool elephant_is_blocked(const Generator *g, Point step)
{
    if (fault(ELEPHANT_IGNORES_EYE) ||
        (fault(ELEPHANT_IGNORES_EYE_RETREATING) && step.y == -g->side))
        return false;
    if (fault(ELEPHANT_EYE_MIRRORED))
        step.x = abs(step.x);
    int blocker = side_at(g->board, shifted(g->from, step, 1));
    return fault(ELEPHANT_EYE_OWN_ONLY) ? blocker == g->side : blocker != 0;
}

static void generate_elephant(Generator *g)
{
    for (int i = 0; i < 4; i++) {
        Point eye = shifted(g->from, DIAGONAL[i], 1);
        if (fault(ELEPHANT_STEPS_ONE) && elephant_may_stand(g, eye))
            offer(g, eye, NULL);
        Point to = shifted(g->from, DIAGONAL[i], 2);
        if (fault(ELEPHANT_MISSES_EDGE) && to.x == 0)
            continue;
        if (!elephant_may_stand(g, to))
            offer(g, to, "elephant.river");
        else
            offer(g, to, elephant_is_blocked(g, DIAGONAL[i]) ? "elephant.eye" : NULL);
    }
}

static void generate_horse(Generator *g)
{
    if (fault(HORSE_SEGFAULTS) && own_rank(g->side, g->from) == RANKS - 1 &&
        (g->from.x == 1 || g->from.x == FILES - 2))
        protocol_segfault();
    for (int i = 0; i < 8; i++) {
        Point jump = HORSE_JUMPS[i];
        if (fault(HORSE_MISSES_DIRECTION) && jump.x == -2 && jump.y == -1)
            continue;
        Point to = shifted(g->from, jump, 1);
        bool blocked =
            !fault(HORSE_IGNORES_LEG_MOVING) && horse_is_blocked(g->board, g->from, jump);
        offer(g, fault(HORSE_WRAPS_AROUND) ? wrapped(to) : to, blocked ? "horse.leg" : NULL);
    }
    if (fault(HORSE_JUMPS_TWO_BY_TWO))
        for (int i = 0; i < 4; i++)
            offer(g, shifted(g->from, DIAGONAL[i], 2), NULL);
}

static Refusal rook_refusal(const Generator *g, Point to, const Path *path)
{
    if (fault(ROOK_RANGE_EIGHT) && path->distance > 8)
        return "rook.line";
    int blockers = path->count;
    if (fault(ROOK_JUMPS_ENEMIES))
        blockers -= path->enemies;
    if (fault(ROOK_JUMPS_NEIGHBOUR_LEFTWARD) && path->step.x < 0 && path->distance > 1)
        blockers -= piece_at(g->board, shifted(g->from, path->step, 1)) != EMPTY;
    if (fault(ROOK_CAPTURES_OVER_PIECE) && captures(g, to))
        blockers--;
    return blockers > 0 ? "rook.path" : NULL;
}

static Refusal cannon_capture_refusal(const Generator *g, Point to, const Path *path)
{
    if (path->count == 0)
        return fault(CANNON_CAPTURES_WITHOUT_SCREEN) && captures(g, to) ? NULL : "cannon.screen";
    if (fault(CANNON_MISSES_TARGET_BEHIND_SCREEN) &&
        same_point(shifted(path->last, path->step, 1), to))
        return "cannon.screen";
    int screen = piece_at(g->board, path->last);
    return cannon_has_screen(g->side, path->count, screen) ? NULL : "cannon.screen";
}

static Refusal cannon_refusal(const Generator *g, Point to, const Path *path)
{
    if ((fault(CANNON_RANGE_EIGHT) && path->distance > 8) ||
        (fault(BLACK_CANNON_CANNOT_RETREAT) && g->side == BLACK && path->step.y > 0))
        return "cannon.line";
    if (side_at(g->board, to) == g->side && !may_take_own_piece(g))
        return "move.own-piece";
    if (piece_at(g->board, to) != EMPTY)
        return cannon_capture_refusal(g, to, path);

    bool may_jump = fault(CANNON_JUMPS_TO_EMPTY) ||
                    (fault(RED_CANNON_JUMPS_ALONG_RANK) && g->side == RED && path->step.y == 0);
    return path->count > (may_jump ? 1 : 0) ? "cannon.path" : NULL;
}

/* Goes one point past the edge, which a faulty bounds test may let through. */
static void slide(Generator *g, Point step)
{
    Path path = {.step = step};
    for (Point to = g->from; on_board(to);) {
        to = shifted(to, step, 1);
        path.distance++;
        if (fault(SLIDES_STOP_SHORT_OF_RANK_0) && step.y < 0 && to.y == 0)
            return;
        offer(g, to, g->kind == ROOK ? rook_refusal(g, to, &path) : cannon_refusal(g, to, &path));
        if (piece_at(g->board, to) != EMPTY) {
            path.count++;
            path.enemies += captures(g, to);
            path.last = to;
        }
    }
}

static void generate_cannon(Generator *g)
{
    for (int i = 0; i < 4; i++)
        slide(g, STRAIGHT[i]);
}

static void generate_rook(Generator *g)
{
    for (int i = 0; i < 4; i++) {
        slide(g, STRAIGHT[i]);
        if (fault(ROOK_STEPS_DIAGONALLY))
            offer(g, shifted(g->from, DIAGONAL[i], 1), NULL);
    }
    if (fault(ROOK_STANDS_STILL))
        offer(g, g->from, NULL);
}

static bool pawn_may_go_sideways(const Generator *g, Point to)
{
    if (fault(PAWN_CANNOT_CAPTURE_SIDEWAYS) && captures(g, to))
        return false;
    if (fault(REFUSAL_SETS_RIVER_FLAG) && same_point(g->from, g->board->flagged_pawn))
        return true;
    if (g->from.y == 4 && fault(g->side == RED ? RED_PAWN_CROSSES_EARLY : BLACK_PAWN_CROSSES_LATE))
        return g->side == RED;
    return across_river(g->side, g->from) || fault(PAWN_SIDEWAYS_BEFORE_RIVER);
}

static bool pawn_may_go_back(const Generator *g, Point to)
{
    return (fault(PAWN_RETREATS_AFTER_RIVER) && across_river(g->side, g->from)) ||
           (fault(BLACK_PAWN_CAPTURES_BACKWARD) && g->side == BLACK && captures(g, to));
}

static void generate_pawn(Generator *g)
{
    int rank = own_rank(g->side, g->from);
    if (fault(PAWN_STUCK_ON_LAST_RANK) && rank == RANKS - 1)
        return;

    Point ahead = {g->from.x, g->from.y + g->side};
    offer(g, ahead, NULL);
    if (fault(DUPLICATE_PAWN_MOVE) && across_river(g->side, g->from))
        offer(g, ahead, NULL);
    if (fault(PAWN_DOUBLE_STEP) && rank == 3 && piece_at(g->board, ahead) == EMPTY)
        offer(g, (Point){ahead.x, ahead.y + g->side}, NULL);

    for (int dx = -1; dx <= 1; dx += 2) {
        Point beside = {g->from.x + dx, g->from.y};
        if (fault(PAWN_WRAPS_AROUND))
            beside = wrapped(beside);
        offer(g, beside, pawn_may_go_sideways(g, beside) ? NULL : "pawn.river");
        Point corner = {ahead.x + dx, ahead.y};
        if (fault(PAWN_CAPTURES_DIAGONALLY) && across_river(g->side, g->from) &&
            captures(g, corner))
            offer(g, corner, NULL);
    }

    Point behind = {g->from.x, g->from.y - g->side};
    offer(g, behind, pawn_may_go_back(g, behind) ? NULL : "pawn.backward");
}

static const struct {
    void (*generate)(Generator *);
    Refusal shape; /* refuses every point that is not offered */
} PIECES[KINDS] = {
    [GENERAL] = {generate_general, "general.step"},
    [ADVISOR] = {generate_advisor, "advisor.step"},
    [ELEPHANT] = {generate_elephant, "elephant.step"},
    [HORSE] = {generate_horse, "horse.step"},
    [ROOK] = {generate_rook, "rook.line"},
    [CANNON] = {generate_cannon, "cannon.line"},
    [PAWN] = {generate_pawn, "pawn.step"},
};

static Generator generator_for(const Board *board, Point from)
{
    return (Generator){
        .board = board, .from = from, .side = side_at(board, from), .kind = kind_at(board, from)};
}

void piece_targets(const Board *board, Point from, Targets *targets)
{
    Generator g = generator_for(board, from);
    g.targets = targets;
    targets->count = 0;
    PIECES[g.kind].generate(&g);
}

Refusal piece_refusal(const Board *board, Move move)
{
    Generator g = generator_for(board, move.from);
    g.asked = move.to;
    g.verdict = PIECES[g.kind].shape;
    PIECES[g.kind].generate(&g);
    return g.verdict;
}
