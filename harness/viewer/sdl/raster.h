/* Shapes as pixels. A pixel is covered according to its distance from the shape's edge. */
#ifndef QIREF_VIEWER_SDL_RASTER_H
#define QIREF_VIEWER_SDL_RASTER_H

#include "base/picture.h"

/* Some rows of an opaque ARGB8888 image. Whatever falls outside them is left out. */
typedef struct {
    uint32_t *pixels; /* of the image's row 0 */
    int width;
    int top;
    int bottom; /* the first row that is left out */
} Band;

/* How much of each pixel a glyph covers, from 0 to 255. */
typedef struct {
    uint8_t *coverage;
    int width;
    int height;
} Mask;

void raster_clear(const Band *band, Colour colour);

/* Any shape but text, measured in pixels. */
void raster_shape(const Band *band, const Shape *shape);

void raster_mask(const Band *band, const Mask *mask, int left, int top, Colour colour);

#endif
