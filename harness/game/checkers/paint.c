#include "game/checkers/paint.h"

#include <math.h>
#include <qiref/checkers.h>
#include <stdio.h>

static const Colour WOOD = 0xEBCF9BFF;
static const Colour RIM = 0x7A4F26FF;
static const Colour FIELD = 0xF7E9C9FF;
static const Colour GROOVE = 0x7A4F2666;
static const Colour HOLLOW = 0xFFF9EAFF;
static const Colour NUMBER = 0x6B5233FF;
static const Colour PAPER = 0xFFFFFFFF;

static const double HOLE_RADIUS = 0.29;
static const double MARBLE_RADIUS = 0.41;

/* The axial coordinates need not be whole. */
static Spot spot_at(double q, double r, bool is_flipped)
{
    const double sign = is_flipped ? -1 : 1;
    return (Spot){STAR_WIDTH / 2 + sign * (q + r / 2), STAR_HEIGHT / 2 + sign * r * sqrt(3) / 2};
}

Spot spot_of_hole(int hole)
{
    const CcPoint point = cc_is_hole(hole) ? cc_point_of(hole) : (CcPoint){-3, 9};
    return spot_at(point.q, point.r, false);
}

Colour colour_of_player(int player)
{
    static const Colour colours[CC_CORNERS] = {0xC8302BFF, 0xE8791AFF, 0xD9B310FF,
                                               0x2C8F48FF, 0x2566C4FF, 0x8440B0FF};
    return colours[player - 1];
}

/* A colour that lies `share` of the way from one to the other. */
static Colour blend(Colour one, Colour other, double share)
{
    Colour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |=
            (Colour)lround((one >> shift & 0xFF) * (1 - share) + (other >> shift & 0xFF) * share)
            << shift;
    return mixed;
}

/* The spot of a point of corner 1's surroundings, turned clockwise to another corner's. */
static Spot spot_by_corner(int corner, double q, double r, bool is_flipped)
{
    for (int turns = 1; turns < corner; turns++) {
        const double old_q = q;
        q = -r;
        r += old_q;
    }
    return spot_at(q, r, is_flipped);
}

static void paint_triangle(Picture *picture, Spot one, Spot two, Spot three, Colour colour)
{
    picture_add(picture, (Shape){SHAPE_TRIANGLE, colour, .spots = {one, two, three}});
}

/* The star is two triangles, whose sides run half a row outside the outermost holes. */
static void paint_field(Picture *picture, bool is_flipped)
{
    Spot tips[CC_CORNERS + 1];
    for (int corner = 1; corner <= CC_CORNERS; corner++)
        tips[corner] = spot_by_corner(corner, 4.5, -9, is_flipped);
    const Colour field = picture->is_for_print ? PAPER : FIELD;
    paint_triangle(picture, tips[1], tips[3], tips[5], field);
    paint_triangle(picture, tips[2], tips[4], tips[6], field);
    for (int corner = 1; corner <= CC_CORNERS; corner++) {
        const Spot left = spot_by_corner(corner, 0, -4.5, is_flipped);
        const Spot right = spot_by_corner(corner, 4.5, -4.5, is_flipped);
        paint_triangle(picture, tips[corner], left, right,
                       blend(field, colour_of_player(corner), picture->is_for_print ? 0.15 : 0.45));
        picture_line(picture, left, tips[corner], 0.06, RIM);
        picture_line(picture, right, tips[corner], 0.06, RIM);
    }
}

static void paint_grooves(Picture *picture)
{
    static const CcPoint axes[] = {{1, 0}, {0, 1}, {-1, 1}};
    for (int hole = 0; hole < CC_HOLES; hole++) {
        const CcPoint point = cc_point_of(hole);
        for (int axis = 0; axis < 3; axis++) {
            int next = cc_hole_at((CcPoint){point.q + axes[axis].q, point.r + axes[axis].r});
            if (next != CC_NO_HOLE)
                picture_line(picture, spot_of_hole(hole), spot_of_hole(next), 0.03, GROOVE);
        }
    }
}

static void paint_number(Picture *picture, int number, Spot spot, double size, Colour colour)
{
    char digits[12];
    snprintf(digits, sizeof digits, "%d", number);
    picture_add(
        picture,
        (Shape){SHAPE_LABEL, colour, {spot}, size, .text = digits, .is_bold = colour != NUMBER});
}

void checkers_paint_board(Picture *picture, bool is_flipped)
{
    if (picture->is_for_print) {
        paint_field(picture, is_flipped);
        for (int hole = 0; hole < CC_HOLES; hole++) {
            const Spot spot = spot_at(cc_point_of(hole).q, cc_point_of(hole).r, is_flipped);
            paint_number(picture, hole, spot, 0.42, NUMBER);
        }
        return;
    }
    picture_box(picture, (Spot){0, 0}, (Spot){STAR_WIDTH, STAR_HEIGHT}, 0.4, RIM);
    picture_box(picture, (Spot){0.12, 0.12}, (Spot){STAR_WIDTH - 0.12, STAR_HEIGHT - 0.12}, 0.3,
                WOOD);
    paint_field(picture, is_flipped);
    paint_grooves(picture);
    const double radius = picture->has_large_coordinates ? 0.47 : HOLE_RADIUS;
    const double size = picture->has_large_coordinates ? 0.48 : 0.24;
    for (int hole = 0; hole < CC_HOLES; hole++) {
        const Spot spot = spot_at(cc_point_of(hole).q, cc_point_of(hole).r, is_flipped);
        picture_disc(picture, spot, radius, HOLLOW);
        picture_ring(picture, spot, radius, 0.03, blend(RIM, FIELD, 0.4));
        paint_number(picture, hole, spot, hole < 100 ? size : fmin(size, 0.41), NUMBER);
    }
}

/* A band along each corner's fifth row, through which the holes show. */
void checkers_paint_areas(Picture *picture, const Match *match, bool is_flipped)
{
    const bool has_fifth_rows = cc_game_profile((const CcGame *)match)->fifteen_marbles;
    for (int corner = 1; has_fifth_rows && corner <= CC_CORNERS; corner++)
        picture_line(picture, spot_by_corner(corner, 0, -4, is_flipped),
                     spot_by_corner(corner, 4, -4, is_flipped), 0.86,
                     (colour_of_player(corner) & 0xFFFFFF00) |
                         (picture->is_for_print ? 0x26 : 0x50));
}

/* The player's number is there for those who cannot tell the colours apart. */
void paint_marble(Picture *picture, int player, Spot spot)
{
    const Colour colour = colour_of_player(player);
    if (picture->is_for_print) {
        picture_disc(picture, spot, MARBLE_RADIUS + 0.04, blend(colour, 0x000000FF, 0.3));
        paint_number(picture, player, spot, 0.56, PAPER);
        return;
    }
    const Spot shadow = {spot.x + 0.04, spot.y + 0.07};
    const Spot face = {spot.x - 0.025, spot.y - 0.035};
    const Spot highlight = {spot.x - 0.17, spot.y - 0.2};
    picture_soft_disc(picture, shadow, MARBLE_RADIUS, 0.14, 0x00000066);
    picture_disc(picture, spot, MARBLE_RADIUS, blend(colour, 0x000000FF, 0.3));
    picture_soft_disc(picture, face, MARBLE_RADIUS - 0.08, 0.12, colour);
    picture_soft_disc(picture, highlight, 0.075, 0.11, 0xFFFFFFB0);
    paint_number(picture, player, spot, 0.36, 0xFFFFFFE6);
}
