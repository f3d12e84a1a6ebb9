/* A picture as a list of shapes, so that what is drawn is decided apart from how it is drawn. */
#ifndef QIREF_BASE_PICTURE_H
#define QIREF_BASE_PICTURE_H

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

/* x grows to the right and y downward. */
typedef struct {
    double x;
    double y;
} Spot;

/* 0xRRGGBBAA */
typedef uint32_t Colour;

typedef enum {
    SHAPE_LINE,     /* from spots[0] to spots[1], `size` wide, with round ends */
    SHAPE_DISC,     /* round spots[0], of radius `size` */
    SHAPE_RING,     /* the same circle, drawn `stroke` wide */
    SHAPE_BOX,      /* from the top left spots[0] to spots[1], with corners of radius `size` */
    SHAPE_TRIANGLE, /* through the three spots */
    SHAPE_TEXT,     /* one line, `size` to the em, starting at spots[0] and centred on its height */
    SHAPE_LABEL     /* the same, but centred on spots[0] both ways */
} ShapeKind;

typedef struct {
    ShapeKind kind;
    Colour colour;
    Spot spots[3];
    double size;
    double stroke;
    double blur; /* of a disc or a box: the width over which its edge fades, for shadows */
    const char *text;
    bool is_bold;
} Shape;

/* Later shapes cover earlier ones. Its owner calls picture_free. */
typedef struct {
    Shape *shapes;
    size_t count;
    Arena arena;
    bool has_chinese;  /* whether whatever shows it can write Chinese */
    bool is_for_print; /* a plain diagram, which can be read when small and in black and white */
    bool has_large_coordinates; /* for a small board; they may stand up to 0.7 outside it */
} Picture;

/* Copies the shape's text. */
void picture_add(Picture *picture, Shape shape);

void picture_line(Picture *picture, Spot from, Spot to, double width, Colour colour);
void picture_disc(Picture *picture, Spot centre, double radius, Colour colour);
void picture_soft_disc(Picture *picture, Spot centre, double radius, double blur, Colour colour);
void picture_ring(Picture *picture, Spot centre, double radius, double stroke, Colour colour);
void picture_box(Picture *picture, Spot top_left, Spot bottom_right, double radius, Colour colour);

/* Scales the shapes from index `first` on about (0, 0), and then moves that point to `origin`. */
void picture_place(Picture *picture, size_t first, double scale, Spot origin);

void picture_free(Picture *picture);

#endif
