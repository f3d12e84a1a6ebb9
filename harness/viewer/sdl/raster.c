#include "viewer/sdl/raster.h"

#include <math.h>

enum {
    FULL = 256 /* the weight of a colour that hides what is under it */
};

/* Pixels from `first` to just before `end`, along a row or a column. */
typedef struct {
    int first;
    int end;
} Span;

/* All that lies within `radius` of a rectangle, which may be a line or a point. */
typedef struct {
    Spot least;
    Spot most;
    double radius;
    double fade; /* the width of the edge */
} Rounded;

/* ---- Numbers. Unlike fmin and fmax, these need no call. ---- */

static double lesser(double one, double other)
{
    return one < other ? one : other;
}

static double greater(double one, double other)
{
    return one > other ? one : other;
}

/* What is not a number becomes `least`. */
static double clamp(double value, double least, double most)
{
    return lesser(greater(value, least), most);
}

static double length(double x, double y)
{
    return sqrt(x * x + y * y);
}

/* The pixels whose centres lie between two coordinates. */
static Span span_within(double from, double to, Span limit)
{
    int first = (int)clamp(from + 0.5, limit.first, limit.end);
    return (Span){first, (int)clamp(to + 0.5, first, limit.end)};
}

static Span rows_between(const Image *image, double from, double to)
{
    return span_within(from, to, (Span){0, image->height});
}

static Span columns_between(const Image *image, double from, double to)
{
    return span_within(from, to, (Span){0, image->width});
}

/* Half the chord of a circle, at some distance from its centre. */
static double half_chord(double radius, double distance)
{
    return radius > distance ? sqrt(radius * radius - distance * distance) : 0;
}

/* ---- Pixels ---- */

static uint32_t *row_of(const Image *image, int y)
{
    return image->pixels + (ptrdiff_t)y * image->width;
}

static uint32_t weight_of(Colour colour, double coverage)
{
    return (uint32_t)(int)(coverage * (colour & 0xFF) * (FULL / 255.0) + 0.5);
}

/* Red and blue share one multiplication. */
static uint32_t mixed(uint32_t under, Colour colour, uint32_t weight)
{
    uint32_t over = colour >> 8;
    uint32_t red_blue =
        (over & 0xFF00FF) * weight + (under & 0xFF00FF) * (FULL - weight) + 0x800080;
    uint32_t green = (over & 0xFF00) * weight + (under & 0xFF00) * (FULL - weight) + 0x8000;
    return 0xFF000000 | ((red_blue & 0xFF00FF00) | (green & 0xFF0000)) >> 8;
}

static void cover(uint32_t *pixel, Colour colour, double coverage)
{
    *pixel = mixed(*pixel, colour, weight_of(colour, coverage));
}

static void fill(uint32_t *row, Span span, Colour colour, double coverage)
{
    uint32_t weight = weight_of(colour, coverage);
    if (weight == FULL) {
        for (int x = span.first; x < span.end; x++)
            row[x] = 0xFF000000 | colour >> 8;
    } else if (weight > 0) {
        /* Byte by byte, which compilers turn into vector instructions. */
        const uint32_t over = 0xFF000000 | colour >> 8;
        const uint8_t *parts = (const uint8_t *)&over;
        const uint16_t rest = (uint16_t)(FULL - weight);
        uint16_t added[4];
        for (int i = 0; i < 4; i++)
            added[i] = (uint16_t)(parts[i] * weight + FULL / 2);
        uint8_t *end = (uint8_t *)(row + span.end);
        for (uint8_t *bytes = (uint8_t *)(row + span.first); bytes < end; bytes += 4) {
            for (int i = 0; i < 4; i++)
                bytes[i] = (uint8_t)((uint16_t)(bytes[i] * rest + added[i]) >> 8);
        }
    }
}

/* Of a pixel at some distance from the middle of a stroke. One thinner than a pixel is fainter. */
static double stroke_coverage(double distance, double radius)
{
    return clamp(radius + 0.5 - distance, 0, lesser(1, 2 * radius));
}

/* ---- Boxes and discs ---- */

static double beyond(double value, double least, double most)
{
    return greater(greater(least - value, value - most), 0);
}

/* A wide edge is eased, as the edge of a shadow is. */
static double rounded_coverage(const Rounded *shape, double distance)
{
    double sharpness = 1 / shape->fade;
    double share = clamp((shape->radius - distance) * sharpness + 0.5, 0,
                         lesser(1, 2 * shape->radius * sharpness));
    return shape->fade > 1 ? share * share * (3 - 2 * share) : share;
}

static void draw_rounded_edge(uint32_t *row, Span span, Rounded shape, double dy, Colour colour)
{
    for (int x = span.first; x < span.end; x++) {
        double dx = beyond(x + 0.5, shape.least.x, shape.most.x);
        cover(&row[x], colour, rounded_coverage(&shape, length(dx, dy)));
    }
}

/* Each row is even between its two edges. */
static void draw_rounded(const Image *image, Rounded shape, Colour colour)
{
    const double reach = shape.radius + shape.fade / 2;
    Span rows = rows_between(image, shape.least.y - reach, shape.most.y + reach);
    for (int y = rows.first; y < rows.end; y++) {
        double dy = beyond(y + 0.5, shape.least.y, shape.most.y);
        double outer = half_chord(reach, dy);
        double inner = half_chord(reach - shape.fade, dy);
        Span all = columns_between(image, shape.least.x - outer, shape.most.x + outer);
        Span even = span_within(shape.least.x - inner, shape.most.x + inner, all);
        uint32_t *row = row_of(image, y);
        draw_rounded_edge(row, (Span){all.first, even.first}, shape, dy, colour);
        fill(row, even, colour, rounded_coverage(&shape, dy));
        draw_rounded_edge(row, (Span){even.end, all.end}, shape, dy, colour);
    }
}

static void draw_disc(const Image *image, const Shape *disc)
{
    draw_rounded(image,
                 (Rounded){disc->spots[0], disc->spots[0], disc->size, greater(disc->blur, 1)},
                 disc->colour);
}

static void draw_box(const Image *image, const Shape *box)
{
    const Spot from = box->spots[0];
    const Spot to = box->spots[1];
    double fade = greater(box->blur, 1);
    double radius = lesser(greater(box->size, fade / 2), lesser(to.x - from.x, to.y - from.y) / 2);
    Rounded shape = {
        {from.x + radius, from.y + radius}, {to.x - radius, to.y - radius}, radius, fade};
    if (radius > 0)
        draw_rounded(image, shape, box->colour);
}

/* ---- Rings, lines and triangles ---- */

static void draw_arc(uint32_t *row, Span span, const Shape *ring, double dy)
{
    for (int x = span.first; x < span.end; x++) {
        double distance = fabs(length(x + 0.5 - ring->spots[0].x, dy) - ring->size);
        cover(&row[x], ring->colour, stroke_coverage(distance, ring->stroke / 2));
    }
}

static void draw_ring(const Image *image, const Shape *ring)
{
    const Spot centre = ring->spots[0];
    const double reach = ring->stroke / 2 + 0.5;
    Span rows = rows_between(image, centre.y - ring->size - reach, centre.y + ring->size + reach);
    for (int y = rows.first; y < rows.end; y++) {
        double dy = fabs(y + 0.5 - centre.y);
        double outer = half_chord(ring->size + reach, dy);
        double inner = half_chord(ring->size - reach, dy);
        Span all = columns_between(image, centre.x - outer, centre.x + outer);
        Span hole = span_within(centre.x - inner, centre.x + inner, all);
        draw_arc(row_of(image, y), (Span){all.first, hole.first}, ring, dy);
        draw_arc(row_of(image, y), (Span){hole.end, all.end}, ring, dy);
    }
}

static double distance_to_line(Spot spot, Spot from, Spot to)
{
    Spot way = {to.x - from.x, to.y - from.y};
    Spot offset = {spot.x - from.x, spot.y - from.y};
    double square = way.x * way.x + way.y * way.y;
    double share = square > 0 ? clamp((offset.x * way.x + offset.y * way.y) / square, 0, 1) : 0;
    return length(offset.x - share * way.x, offset.y - share * way.y);
}

/* A level or upright line is moved onto whole pixels, so that a grid is sharp and even. */
static void draw_straight_line(const Image *image, const Shape *line)
{
    const double radius = greater(round(line->size), 1) / 2;
    Spot ends[2];
    for (int i = 0; i < 2; i++)
        ends[i] = (Spot){floor(line->spots[i].x - radius + 0.5) + radius,
                         floor(line->spots[i].y - radius + 0.5) + radius};
    Spot least = {lesser(ends[0].x, ends[1].x), lesser(ends[0].y, ends[1].y)};
    Spot most = {greater(ends[0].x, ends[1].x), greater(ends[0].y, ends[1].y)};
    draw_rounded(image, (Rounded){least, most, radius, 1}, line->colour);
}

static void draw_slanting_line(const Image *image, const Shape *line)
{
    const Spot from = line->spots[0];
    const Spot to = line->spots[1];
    const double reach = line->size / 2 + 0.5;
    Span rows = rows_between(image, lesser(from.y, to.y) - reach, greater(from.y, to.y) + reach);
    for (int y = rows.first; y < rows.end; y++) {
        /* Where the line comes within reach of the row, and where it leaves. */
        double one = (to.x - from.x) * clamp((y + 0.5 - reach - from.y) / (to.y - from.y), 0, 1);
        double other = (to.x - from.x) * clamp((y + 0.5 + reach - from.y) / (to.y - from.y), 0, 1);
        Span span = columns_between(image, from.x + lesser(one, other) - reach,
                                    from.x + greater(one, other) + reach);
        for (int x = span.first; x < span.end; x++) {
            double distance = distance_to_line((Spot){x + 0.5, y + 0.5}, from, to);
            cover(&row_of(image, y)[x], line->colour, stroke_coverage(distance, line->size / 2));
        }
    }
}

static void draw_line(const Image *image, const Shape *line)
{
    if (!(line->size > 0))
        return;
    if (line->spots[0].x == line->spots[1].x || line->spots[0].y == line->spots[1].y)
        draw_straight_line(image, line);
    else
        draw_slanting_line(image, line);
}

static double triangle_coverage(const Spot corners[3], Spot spot)
{
    double distance = INFINITY;
    int turns = 0;
    for (int i = 0; i < 3; i++) {
        Spot from = corners[i];
        Spot to = corners[(i + 1) % 3];
        double side = (to.x - from.x) * (spot.y - from.y) - (to.y - from.y) * (spot.x - from.x);
        turns += (side > 0) - (side < 0);
        distance = lesser(distance, distance_to_line(spot, from, to));
    }
    bool is_inside = turns == 3 || turns == -3;
    return clamp(is_inside ? 0.5 + distance : 0.5 - distance, 0, 1);
}

static void draw_triangle(const Image *image, const Shape *triangle)
{
    const Spot *corners = triangle->spots;
    Spot least = corners[0];
    Spot most = corners[0];
    for (int i = 1; i < 3; i++) {
        least = (Spot){lesser(least.x, corners[i].x), lesser(least.y, corners[i].y)};
        most = (Spot){greater(most.x, corners[i].x), greater(most.y, corners[i].y)};
    }
    Span rows = rows_between(image, least.y - 0.5, most.y + 0.5);
    Span columns = columns_between(image, least.x - 0.5, most.x + 0.5);
    for (int y = rows.first; y < rows.end; y++) {
        for (int x = columns.first; x < columns.end; x++)
            cover(&row_of(image, y)[x], triangle->colour,
                  triangle_coverage(corners, (Spot){x + 0.5, y + 0.5}));
    }
}

void raster_shape(const Image *image, const Shape *shape)
{
    if (shape->size < 0 || shape->stroke < 0)
        return;
    if (shape->kind == SHAPE_LINE)
        draw_line(image, shape);
    else if (shape->kind == SHAPE_DISC)
        draw_disc(image, shape);
    else if (shape->kind == SHAPE_RING)
        draw_ring(image, shape);
    else if (shape->kind == SHAPE_BOX)
        draw_box(image, shape);
    else if (shape->kind == SHAPE_TRIANGLE)
        draw_triangle(image, shape);
}

void raster_mask(const Image *image, const Mask *mask, int left, int top, Colour colour)
{
    const uint32_t weight = weight_of(colour, 1);
    Span rows = rows_between(image, top, top + mask->height);
    Span columns = columns_between(image, left, left + mask->width);
    for (int y = rows.first; y < rows.end; y++) {
        const uint8_t *coverage = mask->coverage + (ptrdiff_t)(y - top) * mask->width;
        uint32_t *row = row_of(image, y);
        for (int x = columns.first; x < columns.end; x++)
            row[x] = mixed(row[x], colour, coverage[x - left] * weight / 255);
    }
}
