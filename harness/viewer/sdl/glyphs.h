/* Characters as masks, in a cache of bounded size. */
#ifndef QIREF_VIEWER_SDL_GLYPHS_H
#define QIREF_VIEWER_SDL_GLYPHS_H

#include "viewer/sdl/fonts.h"
#include "viewer/sdl/raster.h"

enum {
    PHASES = 4,     /* the places within a pixel's width at which a glyph can start */
    SIZE_STEPS = 8, /* the sizes between one whole number of pixels and the next */
    MAX_EM = 512,   /* in pixels */
    GLYPH_SLOTS = 8192
};

typedef struct {
    uint32_t character;
    bool is_bold;
    int size; /* of the em, in SIZE_STEPS to the pixel */
    int phase;
} GlyphKey;

typedef struct {
    uint64_t id; /* 0 in an empty slot */
    Mask mask;
    int left; /* of the mask, from the origin's pixel on the baseline */
    int top;
    double middle;  /* of the ink, from the origin */
    double advance; /* in ems */
} Glyph;

/* All zero, but for its fonts, is an empty cache. */
typedef struct {
    Fonts fonts;
    Glyph slots[GLYPH_SLOTS];
    size_t count;
    size_t bytes;
} Glyphs;

/* Valid until the next call on the cache. */
const Glyph *glyphs_find(Glyphs *glyphs, GlyphKey key);

/* In ems. It is the same at every size, so that a layout holds at any scale. */
double glyphs_advance(Glyphs *glyphs, uint32_t character, bool is_bold);

/* Frees the masks. */
void glyphs_clear(Glyphs *glyphs);

#endif
