#include "viewer/sdl/lettering.h"

#include "base/utf8.h"

#include <math.h>

#define BASELINE 0.36 /* in ems below the middle of a line */
#define INK_REACH 2   /* how many ems from its origin a glyph may have ink */

static uint32_t next_character(const char **text)
{
    uint32_t character;
    int length = utf8_read(*text, &character);
    *text += length > 0 ? length : 1;
    if (length == 0)
        return 0xFFFD;
    return character < ' ' || (character >= 0x7F && character < 0xA0) ? ' ' : character;
}

static bool is_one_character(const char *text)
{
    next_character(&text);
    return *text == '\0';
}

double lettering_width(Glyphs *glyphs, const char *text, bool is_bold)
{
    double width = 0;
    while (*text != '\0')
        width += glyphs_advance(glyphs, next_character(&text), is_bold);
    return width;
}

static bool is_in_reach(const Image *image, double x, double em)
{
    return x > -INK_REACH * em && x < image->width + INK_REACH * em;
}

static void draw_glyph(Glyphs *glyphs, const Image *image, GlyphKey key, Spot origin, Colour colour)
{
    double place = round(origin.x * PHASES) / PHASES;
    key.phase = (int)((place - floor(place)) * PHASES);
    const Glyph *glyph = glyphs_find(glyphs, key);
    raster_mask(image, &glyph->mask, (int)floor(place) + glyph->left,
                (int)floor(origin.y + 0.5) + glyph->top, colour);
}

static void draw_on_ink(Glyphs *glyphs, const Image *image, const Shape *label, GlyphKey key)
{
    const char *text = label->text;
    key.character = next_character(&text);
    const Glyph *glyph = glyphs_find(glyphs, key);
    Spot origin = {label->spots[0].x - glyph->middle,
                   label->spots[0].y - glyph->top - glyph->mask.height / 2.0};
    if (is_in_reach(image, origin.x, label->size))
        draw_glyph(glyphs, image, key, origin, label->colour);
}

static void draw_on_baseline(Glyphs *glyphs, const Image *image, const Shape *shape, GlyphKey key)
{
    const double em = shape->size;
    Spot origin = {shape->spots[0].x, shape->spots[0].y + BASELINE * em};
    if (shape->kind == SHAPE_LABEL)
        origin.x -= em * lettering_width(glyphs, shape->text, key.is_bold) / 2;
    for (const char *text = shape->text; *text != '\0' && origin.x < image->width + em;) {
        key.character = next_character(&text);
        if (is_in_reach(image, origin.x, em))
            draw_glyph(glyphs, image, key, origin, shape->colour);
        origin.x += em * glyphs_advance(glyphs, key.character, key.is_bold);
    }
}

void lettering_draw(Glyphs *glyphs, const Image *image, const Shape *shape)
{
    Shape line = *shape;
    line.size = shape->size > MAX_EM ? MAX_EM : shape->size;
    const double y = line.spots[0].y;
    bool is_seen = line.size >= 1 && y + line.size > 0 && y - line.size < image->height;
    if (!is_seen || line.text == NULL || line.text[0] == '\0')
        return;
    GlyphKey key = {.is_bold = line.is_bold, .size = (int)lround(line.size * SIZE_STEPS)};
    if (line.kind == SHAPE_LABEL && is_one_character(line.text))
        draw_on_ink(glyphs, image, &line, key);
    else
        draw_on_baseline(glyphs, image, &line, key);
}
