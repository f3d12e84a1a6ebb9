/* The fonts that fontconfig finds on this computer. */
#ifndef QIREF_VIEWER_SDL_FONTS_H
#define QIREF_VIEWER_SDL_FONTS_H

#include "base/problem.h"

#include <SDL_ttf.h>

typedef struct {
    TTF_Font *font; /* NULL if there is none */
    bool is_bold;
} Face;

/* Each is indexed by whether bold is wanted, which a font may not have. */
typedef struct {
    Face chinese[2];
    Face letters[2];
} Fonts;

/* On success the caller calls fonts_close. */
bool fonts_open(Fonts *fonts, Problem *problem);
void fonts_close(Fonts *fonts);

/* A face that has the character, if any does. Its font is never NULL, and may be at any size. */
Face fonts_choose(const Fonts *fonts, uint32_t character, bool is_bold);

#endif
