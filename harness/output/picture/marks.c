#include "output/picture/marks.h"

#include "output/picture/palette.h"

#include <math.h>

static const double HEAD_LENGTH = 0.3;
static const double CLEARANCE = 0.3; /* at both ends, so that the pieces can still be read */

static Spot along(Spot from, Spot to, double ahead, double aside)
{
    double length = hypot(to.x - from.x, to.y - from.y);
    double x = (to.x - from.x) / length;
    double y = (to.y - from.y) / length;
    return (Spot){from.x + x * ahead - y * aside, from.y + y * ahead + x * aside};
}

static bool is_same_spot(Spot one, Spot other)
{
    return hypot(one.x - other.x, one.y - other.y) < 0.01;
}

static void paint_stroke(Picture *picture, Arrow arrow, Spot from, Spot to, Colour colour)
{
    double length = hypot(to.x - from.x, to.y - from.y);
    /* The pale edge keeps a red arrow visible over a red piece. */
    if (arrow == ARROW_LEGAL || arrow == ARROW_ILLEGAL)
        picture_line(picture, from, to, 0.17, FADED(WHITE, 150));
    if (arrow != ARROW_MISSING)
        picture_line(picture, from, to,
                     arrow == ARROW_PLAYED || arrow == ARROW_ATTEMPT ? 0.07 : 0.11, colour);
    for (int dot = 0; arrow == ARROW_MISSING && dot * 0.17 < length; dot++)
        picture_disc(picture, along(from, to, dot * 0.17, 0), 0.06, colour);
}

static void paint_ending(Picture *picture, Arrow arrow, Spot end, Colour colour)
{
    if (arrow == ARROW_MISSING)
        picture_ring(picture, end, 0.24, 0.08, colour);
    /* Without colour, an arrow's head is lost among solid pieces, and a piece or a hole's number
     * cannot be read through the cross. */
    if (picture->is_for_print) {
        picture_ring(picture, end, 0.56, 0.1, colour);
        end = (Spot){end.x + 0.52, end.y - 0.52};
    }
    const double arm = picture->is_for_print ? 0.22 : 0.16;
    for (int pass = 0; (arrow == ARROW_ILLEGAL || arrow == ARROW_ATTEMPT) && pass < 4; pass++) {
        double slope = pass % 2 == 0 ? arm : -arm;
        picture_line(picture, (Spot){end.x - arm, end.y - slope},
                     (Spot){end.x + arm, end.y + slope}, pass < 2 ? arm : arm - 0.07,
                     pass < 2 ? WHITE : colour);
    }
}

void mark_move(Picture *picture, Arrow arrow, const Spot *path, int count)
{
    static const Colour colours[] = {[ARROW_PLAYED] = FADED(ACCENT, 170),
                                     [ARROW_LEGAL] = GOOD,
                                     [ARROW_ILLEGAL] = BAD,
                                     [ARROW_ATTEMPT] = FADED(BAD, 150),
                                     [ARROW_MISSING] = MISSING};
    Colour colour = colours[arrow];
    for (int i = 1; i < count; i++) {
        Spot from = path[i - 1];
        Spot to = path[i];
        if (is_same_spot(from, to))
            continue;
        Spot tail = i == 1 ? along(from, to, CLEARANCE, 0) : from;
        if (i < count - 1) {
            paint_stroke(picture, arrow, tail, to, colour);
            picture_disc(picture, to, 0.13, colour);
            continue;
        }
        double back = CLEARANCE + HEAD_LENGTH;
        paint_stroke(picture, arrow, tail, along(to, from, back, 0), colour);
        picture_add(picture,
                    (Shape){SHAPE_TRIANGLE, colour,
                            .spots = {along(to, from, CLEARANCE, 0), along(to, from, back, 0.18),
                                      along(to, from, back, -0.18)}});
    }
    paint_ending(picture, arrow, path[count - 1], colour);
}

void mark_decider(Picture *picture, Spot spot)
{
    for (int corner = 0; corner < 4; corner++) {
        double x = corner & 1 ? 1 : -1;
        double y = corner & 2 ? 1 : -1;
        Spot tip = {spot.x + 0.48 * x, spot.y + 0.48 * y};
        picture_line(picture, tip, (Spot){tip.x - 0.26 * x, tip.y}, 0.08, DECIDER);
        picture_line(picture, tip, (Spot){tip.x, tip.y - 0.26 * y}, 0.08, DECIDER);
    }
}

void mark_difference(Picture *picture, Spot spot, Colour colour)
{
    picture_ring(picture, spot, 0.58, 0.16, colour);
}
