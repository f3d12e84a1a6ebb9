/* A glyph is rendered at its true height and PHASES times its width, and then narrowed. */
#include "viewer/sdl/glyphs.h"

#include <stdlib.h>

enum {
    MAX_BYTES = 16 << 20,
    POINT_SIZE = 72 / SIZE_STEPS, /* at which a dot per inch is one step of size */
    MEASURING_EM = 1024
};

static Mask mask_new(int width, int height)
{
    return (Mask){allocate((size_t)width * (size_t)height + 1, 1), width, height};
}

static uint8_t *mask_at(const Mask *mask, int x, int y)
{
    return mask->coverage + (ptrdiff_t)y * mask->width + x;
}

static uint8_t alpha_at(const SDL_Surface *surface, int x, int y)
{
    const uint32_t *pixels = surface->pixels;
    return (uint8_t)(pixels[(ptrdiff_t)y * (surface->pitch / 4) + x] >> 24);
}

static SDL_Rect find_ink(const SDL_Surface *surface)
{
    SDL_Point least = {surface->w, surface->h};
    SDL_Point end = {0, 0};
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            if (alpha_at(surface, x, y) == 0)
                continue;
            least = (SDL_Point){SDL_min(least.x, x), SDL_min(least.y, y)};
            end = (SDL_Point){SDL_max(end.x, x + 1), y + 1};
        }
    }
    return end.x > 0 ? (SDL_Rect){least.x, least.y, end.x - least.x, end.y - least.y}
                     : (SDL_Rect){0};
}

/* The ink, smeared to the right and down: bold, for a font that has none. */
static Mask copy_ink(const SDL_Surface *surface, SDL_Rect ink, SDL_Point smear)
{
    Mask mask = mask_new(ink.w + smear.x, ink.h + smear.y);
    for (int y = 0; y < ink.h; y++) {
        for (int x = 0; x < ink.w; x++)
            *mask_at(&mask, x, y) = alpha_at(surface, ink.x + x, ink.y + y);
    }
    const int count = mask.width * mask.height;
    for (int pass = 0; pass < smear.x + smear.y; pass++) {
        int step = pass < smear.x ? 1 : mask.width;
        for (int i = count - 1; i >= step; i--)
            mask.coverage[i] = SDL_max(mask.coverage[i], mask.coverage[i - step]);
    }
    return mask;
}

/* `lead` is how far into its first pixel the wide mask starts. */
static Mask narrowed(const Mask *wide, int lead)
{
    Mask mask = mask_new((lead + wide->width + PHASES - 1) / PHASES, wide->height);
    for (int y = 0; y < mask.height; y++) {
        for (int x = 0; x < mask.width; x++) {
            int sum = 0;
            for (int from = x * PHASES - lead; from < (x + 1) * PHASES - lead; from++)
                sum += from >= 0 && from < wide->width ? *mask_at(wide, from, y) : 0;
            *mask_at(&mask, x, y) = (uint8_t)(sum / PHASES);
        }
    }
    return mask;
}

static SDL_Point smear_for(Face face, GlyphKey key)
{
    if (!key.is_bold || face.is_bold)
        return (SDL_Point){0, 0};
    return (SDL_Point){1 + key.size * PHASES / SIZE_STEPS / 28, key.size / SIZE_STEPS / 30};
}

/* A character that cannot be rendered has no ink. */
static Glyph render(Face face, GlyphKey key)
{
    int least_x;
    int most_y;
    if (TTF_SetFontSizeDPI(face.font, POINT_SIZE, (unsigned)key.size * PHASES,
                           (unsigned)key.size) != 0 ||
        TTF_GlyphMetrics32(face.font, key.character, &least_x, NULL, NULL, &most_y, NULL) != 0)
        return (Glyph){0};
    SDL_Surface *surface =
        TTF_RenderGlyph32_Blended(face.font, key.character, (SDL_Color){255, 255, 255, 255});
    if (surface == NULL)
        return (Glyph){0};

    SDL_Rect ink = find_ink(surface);
    SDL_Point smear = smear_for(face, key);
    Mask wide = copy_ink(surface, ink, smear);
    SDL_FreeSurface(surface);
    /* SDL_ttf's surface grows to hold ink that lies left of the origin or above the ascent. */
    int start = ink.x + SDL_min(least_x, 0);
    int baseline = SDL_max(TTF_FontAscent(face.font), most_y);
    int lead = ((start + key.phase) % PHASES + PHASES) % PHASES;
    Glyph glyph = {.mask = narrowed(&wide, lead),
                   .left = (start + key.phase - lead) / PHASES,
                   .top = ink.y - baseline - smear.y,
                   .middle = (start + wide.width / 2.0) / PHASES};
    free(wide.coverage);
    return glyph;
}

static Glyph measure(Face face, GlyphKey key)
{
    int advance = 0;
    if (TTF_SetFontSizeDPI(face.font, MEASURING_EM, 72, 72) == 0)
        TTF_GlyphMetrics32(face.font, key.character, NULL, NULL, NULL, NULL, &advance);
    double smear = key.is_bold && !face.is_bold ? 0.03 : 0;
    return (Glyph){.advance = (double)advance / MEASURING_EM + smear};
}

static uint64_t id_of(GlyphKey key)
{
    uint64_t style = (uint64_t)(key.size * PHASES + key.phase) * 2 + key.is_bold;
    return (style + 1) << 32 | key.character;
}

static Glyph *find_slot(Glyphs *glyphs, uint64_t id)
{
    size_t slot = (id * UINT64_C(0x9E3779B97F4A7C15) >> 40) % GLYPH_SLOTS;
    while (glyphs->slots[slot].id != 0 && glyphs->slots[slot].id != id)
        slot = (slot + 1) % GLYPH_SLOTS;
    return &glyphs->slots[slot];
}

/* Size 0 stands for the advance alone. */
const Glyph *glyphs_find(Glyphs *glyphs, GlyphKey key)
{
    if (glyphs->count > GLYPH_SLOTS * 3 / 4 || glyphs->bytes > MAX_BYTES)
        glyphs_clear(glyphs);
    Glyph *glyph = find_slot(glyphs, id_of(key));
    if (glyph->id == 0) {
        Face face = fonts_choose(&glyphs->fonts, key.character, key.is_bold);
        *glyph = key.size > 0 ? render(face, key) : measure(face, key);
        glyph->id = id_of(key);
        glyphs->count++;
        glyphs->bytes += (size_t)glyph->mask.width * (size_t)glyph->mask.height;
    }
    return glyph;
}

double glyphs_advance(Glyphs *glyphs, uint32_t character, bool is_bold)
{
    return glyphs_find(glyphs, (GlyphKey){.character = character, .is_bold = is_bold})->advance;
}

void glyphs_clear(Glyphs *glyphs)
{
    for (size_t i = 0; i < GLYPH_SLOTS; i++) {
        free(glyphs->slots[i].mask.coverage);
        glyphs->slots[i] = (Glyph){0};
    }
    glyphs->count = 0;
    glyphs->bytes = 0;
}
