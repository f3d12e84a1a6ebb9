#include "output/picture/svg.h"

#include "base/escape.h"

#include <math.h>

static long scaled(double length)
{
    return lround(length * SVG_SCALE);
}

static void write_paint(Text *svg, const char *attribute, Colour colour)
{
    text_format(svg, " %s=\"#%08x\"", attribute, (unsigned)colour);
}

static void write_stroke(Text *svg, const Shape *shape, double width)
{
    write_paint(svg, "stroke", shape->colour);
    text_format(svg, " stroke-width=\"%.1f\"", width * SVG_SCALE);
}

static void write_text_element(Text *svg, const Shape *shape)
{
    text_format(svg,
                "<text x=\"%ld\" y=\"%ld\" font-size=\"%ld\" dominant-baseline=\"central\"%s%s",
                scaled(shape->spots[0].x), scaled(shape->spots[0].y), scaled(shape->size),
                shape->kind == SHAPE_LABEL ? " text-anchor=\"middle\"" : "",
                shape->is_bold ? " font-weight=\"bold\"" : "");
    write_paint(svg, "fill", shape->colour);
    text_add_char(svg, '>');
    text_add_markup(svg, shape->text);
    text_add(svg, "</text>");
}

static void write_shape(Text *svg, const Shape *shape)
{
    const long x = scaled(shape->spots[0].x);
    const long y = scaled(shape->spots[0].y);
    const long next_x = scaled(shape->spots[1].x);
    const long next_y = scaled(shape->spots[1].y);
    switch (shape->kind) {
    case SHAPE_LINE:
        text_format(svg, "<path d=\"M%ld %ldL%ld %ld\" stroke-linecap=\"round\"", x, y, next_x,
                    next_y);
        write_stroke(svg, shape, shape->size);
        break;
    case SHAPE_RING:
        text_format(svg, "<circle cx=\"%ld\" cy=\"%ld\" r=\"%ld\" fill=\"none\"", x, y,
                    scaled(shape->size));
        write_stroke(svg, shape, shape->stroke);
        break;
    case SHAPE_DISC:
        text_format(svg, "<circle cx=\"%ld\" cy=\"%ld\" r=\"%ld\"", x, y, scaled(shape->size));
        write_paint(svg, "fill", shape->colour);
        break;
    case SHAPE_BOX:
        text_format(svg, "<rect x=\"%ld\" y=\"%ld\" width=\"%ld\" height=\"%ld\" rx=\"%ld\"", x, y,
                    next_x - x, next_y - y, scaled(shape->size));
        write_paint(svg, "fill", shape->colour);
        break;
    case SHAPE_TRIANGLE:
        text_format(svg, "<path d=\"M%ld %ldL%ld %ldL%ld %ldz\"", x, y, next_x, next_y,
                    scaled(shape->spots[2].x), scaled(shape->spots[2].y));
        write_paint(svg, "fill", shape->colour);
        break;
    case SHAPE_TEXT:
    case SHAPE_LABEL:
        write_text_element(svg, shape);
        return;
    }
    text_add(svg, "/>");
}

void text_add_svg_shapes(Text *svg, const Picture *picture)
{
    for (size_t i = 0; i < picture->count; i++)
        write_shape(svg, &picture->shapes[i]);
}
