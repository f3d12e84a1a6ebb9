#include "output/picture/svg.h"

#include "base/escape.h"

#include <math.h>

static long scaled(double length)
{
    return lround(length * SVG_SCALE);
}

static void add_paint(Text *svg, const char *attribute, Colour colour)
{
    text_format(svg, " %s=\"#%08x\"", attribute, (unsigned)colour);
}

static void add_stroke(Text *svg, const Shape *shape, double width)
{
    add_paint(svg, "stroke", shape->colour);
    text_format(svg, " stroke-width=\"%.1f\"", width * SVG_SCALE);
}

static void add_writing(Text *svg, const Shape *shape)
{
    text_format(svg,
                "<text x=\"%ld\" y=\"%ld\" font-size=\"%ld\" dominant-baseline=\"central\"%s%s",
                scaled(shape->spots[0].x), scaled(shape->spots[0].y), scaled(shape->size),
                shape->kind == SHAPE_LABEL ? " text-anchor=\"middle\"" : "",
                shape->is_bold ? " font-weight=\"bold\"" : "");
    add_paint(svg, "fill", shape->colour);
    text_add_char(svg, '>');
    add_markup_text(svg, shape->text);
    text_add(svg, "</text>");
}

static void add_shape(Text *svg, const Shape *shape)
{
    const long x = scaled(shape->spots[0].x);
    const long y = scaled(shape->spots[0].y);
    const long next_x = scaled(shape->spots[1].x);
    const long next_y = scaled(shape->spots[1].y);
    switch (shape->kind) {
    case SHAPE_LINE:
        text_format(svg, "<path d=\"M%ld %ldL%ld %ld\" stroke-linecap=\"round\"", x, y, next_x,
                    next_y);
        add_stroke(svg, shape, shape->size);
        break;
    case SHAPE_RING:
        text_format(svg, "<circle cx=\"%ld\" cy=\"%ld\" r=\"%ld\" fill=\"none\"", x, y,
                    scaled(shape->size));
        add_stroke(svg, shape, shape->stroke);
        break;
    case SHAPE_DISC:
        text_format(svg, "<circle cx=\"%ld\" cy=\"%ld\" r=\"%ld\"", x, y, scaled(shape->size));
        add_paint(svg, "fill", shape->colour);
        break;
    case SHAPE_BOX:
        text_format(svg, "<rect x=\"%ld\" y=\"%ld\" width=\"%ld\" height=\"%ld\" rx=\"%ld\"", x, y,
                    next_x - x, next_y - y, scaled(shape->size));
        add_paint(svg, "fill", shape->colour);
        break;
    case SHAPE_TRIANGLE:
        text_format(svg, "<path d=\"M%ld %ldL%ld %ldL%ld %ldz\"", x, y, next_x, next_y,
                    scaled(shape->spots[2].x), scaled(shape->spots[2].y));
        add_paint(svg, "fill", shape->colour);
        break;
    case SHAPE_TEXT:
    case SHAPE_LABEL:
        add_writing(svg, shape);
        return;
    }
    text_add(svg, "/>");
}

void add_svg_shapes(Text *svg, const Picture *picture)
{
    for (size_t i = 0; i < picture->count; i++)
        add_shape(svg, &picture->shapes[i]);
}
