/* A line of text as pixels. Bytes that are not UTF-8 show as U+FFFD, and controls as spaces. */
#ifndef QIREF_VIEWER_SDL_LETTERING_H
#define QIREF_VIEWER_SDL_LETTERING_H

#include "viewer/sdl/glyphs.h"

/* In ems. */
double lettering_width(Glyphs *glyphs, const char *text, bool is_bold);

/* A text or a label, measured in pixels. A label of one character is centred on its ink. */
void lettering_draw(Glyphs *glyphs, const Image *image, const Shape *shape);

#endif
