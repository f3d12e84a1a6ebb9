/* Turning a picture into pixels, with smooth edges. It needs no display. */
#ifndef QIREF_VIEWER_SDL_CANVAS_H
#define QIREF_VIEWER_SDL_CANVAS_H

#include "base/picture.h"
#include "base/problem.h"

#include <SDL.h>

typedef struct Canvas Canvas;

/* Finds a font through fontconfig: one with Chinese if there is any, or else one with letters. NULL
 * on a problem; otherwise the caller calls canvas_free. */
Canvas *canvas_new(Problem *problem);
void canvas_free(Canvas *canvas);

bool canvas_has_chinese(const Canvas *canvas);

/* The width of one line of UTF-8, in the units of `size`. */
double canvas_text_width(Canvas *canvas, const char *text, double size, bool is_bold);

/* Draws on an ARGB8888 surface of this many pixels, with `scale` pixels to the picture's unit. The
 * canvas owns the surface, which lasts until the next call. */
SDL_Surface *canvas_draw(Canvas *canvas, const Picture *picture, int width, int height,
                         double scale);

bool canvas_save_png(SDL_Surface *surface, const char *path, Problem *problem);

#endif
