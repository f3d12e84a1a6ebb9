#include "viewer/sdl/canvas.h"

#include "base/output_file.h"
#include "viewer/sdl/lettering.h"

#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>

struct Canvas {
    Glyphs glyphs;
    SDL_Surface *surface;
};

Canvas *canvas_new(Problem *problem)
{
    Canvas *canvas = allocate(1, sizeof *canvas);
    if (fonts_open(&canvas->glyphs.fonts, problem))
        return canvas;
    free(canvas);
    return NULL;
}

void canvas_free(Canvas *canvas)
{
    if (canvas == NULL)
        return;
    glyphs_clear(&canvas->glyphs);
    fonts_close(&canvas->glyphs.fonts);
    SDL_FreeSurface(canvas->surface);
    free(canvas);
}

bool canvas_has_chinese(const Canvas *canvas)
{
    return canvas->glyphs.fonts.chinese[false].font != NULL;
}

double canvas_text_width(Canvas *canvas, const char *text, double size, bool is_bold)
{
    return size * lettering_width(&canvas->glyphs, text, is_bold);
}

static void resize(Canvas *canvas, int width, int height)
{
    if (canvas->surface != NULL && canvas->surface->w == width && canvas->surface->h == height)
        return;
    SDL_FreeSurface(canvas->surface);
    canvas->surface =
        allocated(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888));
    SDL_SetSurfaceBlendMode(canvas->surface, SDL_BLENDMODE_NONE);
}

SDL_Surface *canvas_draw(Canvas *canvas, const Picture *picture, int width, int height,
                         double scale)
{
    resize(canvas, SDL_max(width, 1), SDL_max(height, 1));
    SDL_Surface *surface = canvas->surface;
    const Image image = {surface->pixels, surface->w, surface->h};
    SDL_FillRect(surface, NULL, 0xFFFFFFFF);
    for (size_t i = 0; i < picture->count; i++) {
        Shape shape = picture->shapes[i];
        picture_place(&(Picture){.shapes = &shape, .count = 1}, 0, scale, (Spot){0, 0});
        if (shape.kind == SHAPE_TEXT || shape.kind == SHAPE_LABEL)
            lettering_draw(&canvas->glyphs, &image, &shape);
        else
            raster_shape(&image, &shape);
    }
    return surface;
}

bool canvas_save_png(SDL_Surface *surface, const char *path, Problem *problem)
{
    Text png = {0};
    FILE *memory = allocated(open_memstream(&png.chars, &png.length));
    bool is_saved = IMG_SavePNG_RW(surface, allocated(SDL_RWFromFP(memory, SDL_FALSE)), 1) == 0;
    is_saved = fclose(memory) == 0 && is_saved;
    is_saved = is_saved ? output_file_write(path, &png, true, problem)
                        : FAIL(problem, "cannot write %s: %s", path, IMG_GetError());
    free(png.chars);
    return is_saved;
}
