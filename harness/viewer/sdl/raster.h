/* Shapes as pixels. A pixel is covered according to its distance from the shape's edge. */
#ifndef QIREF_VIEWER_SDL_RASTER_H
#define QIREF_VIEWER_SDL_RASTER_H

#include "base/picture.h"

/* Opaque ARGB8888, with no gap between its rows. Whatever falls outside it is left out. */
typedef struct {
    uint32_t *pixels;
    int width;
    int height;
} Image;

/* How much of each pixel a glyph covers, from 0 to 255. */
typedef struct {
    uint8_t *coverage;
    int width;
    int height;
} Mask;

/* Any shape but text, measured in pixels. */
void raster_shape(const Image *image, const Shape *shape);

void raster_mask(const Image *image, const Mask *mask, int left, int top, Colour colour);

#endif
