#include "base/picture.h"

#include <stdlib.h>

void picture_add(Picture *picture, Shape shape)
{
    shape.text = arena_copy(&picture->arena, shape.text);
    picture->shapes = array_make_room(picture->shapes, picture->count, sizeof shape);
    picture->shapes[picture->count++] = shape;
}

void picture_line(Picture *picture, Spot from, Spot to, double width, Colour colour)
{
    picture_add(picture, (Shape){SHAPE_LINE, colour, {from, to}, .size = width});
}

void picture_disc(Picture *picture, Spot centre, double radius, Colour colour)
{
    picture_add(picture, (Shape){SHAPE_DISC, colour, {centre}, .size = radius});
}

void picture_soft_disc(Picture *picture, Spot centre, double radius, double blur, Colour colour)
{
    picture_add(picture, (Shape){SHAPE_DISC, colour, {centre}, .size = radius, .blur = blur});
}

void picture_ring(Picture *picture, Spot centre, double radius, double stroke, Colour colour)
{
    picture_add(picture, (Shape){SHAPE_RING, colour, {centre}, .size = radius, .stroke = stroke});
}

void picture_box(Picture *picture, Spot top_left, Spot bottom_right, double radius, Colour colour)
{
    picture_add(picture, (Shape){SHAPE_BOX, colour, {top_left, bottom_right}, .size = radius});
}

void picture_place(Picture *picture, size_t first, double scale, Spot origin)
{
    for (size_t i = first; i < picture->count; i++) {
        Shape *shape = &picture->shapes[i];
        for (Spot *spot = shape->spots; spot < shape->spots + COUNT_OF(shape->spots); spot++)
            *spot = (Spot){origin.x + scale * spot->x, origin.y + scale * spot->y};
        shape->size *= scale;
        shape->stroke *= scale;
        shape->blur *= scale;
    }
}

void picture_free(Picture *picture)
{
    free(picture->shapes);
    arena_free(&picture->arena);
    *picture = (Picture){0};
}
