#include "viewer/sdl/fonts.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <fontconfig/fontconfig.h>

static const char chinese_sample[] = "帅仕相车马炮兵将士象卒楚河汉界规则Aa1";
static const char letters_sample[] = "AZaz09";

static bool has_characters(const FcPattern *font, const char *sample)
{
    FcCharSet *characters;
    if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch)
        return false;
    while (*sample != '\0') {
        uint32_t character;
        sample += utf8_read(sample, &character);
        if (!FcCharSetHasChar(characters, character))
            return false;
    }
    return true;
}

/* A collection holds several faces in one file, so the index matters. */
static Face open_face(const FcPattern *font)
{
    FcChar8 *file;
    FcBool is_outline = FcFalse;
    int index = 0;
    int weight = FC_WEIGHT_REGULAR;
    FcPatternGetBool(font, FC_OUTLINE, 0, &is_outline);
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    FcPatternGetInteger(font, FC_WEIGHT, 0, &weight);
    if (!is_outline || FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch)
        return (Face){0};
    Face face = {TTF_OpenFontIndex((const char *)file, 16, index), weight >= FC_WEIGHT_DEMIBOLD};
    if (face.font != NULL)
        TTF_SetFontHinting(face.font, TTF_HINTING_LIGHT);
    return face;
}

/* The best match that really has the sample's characters: fontconfig always matches something. */
static Face find_face(FcConfig *config, const char *name, const char *sample, bool is_bold)
{
    FcPattern *wanted = allocated(FcNameParse((const FcChar8 *)name));
    FcPatternAddInteger(wanted, FC_WEIGHT, is_bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcFontSet *matches = FcFontSort(config, wanted, FcFalse, NULL, &result);
    Face face = {0};
    for (int i = 0; matches != NULL && i < matches->nfont && face.font == NULL; i++) {
        if (has_characters(matches->fonts[i], sample))
            face = open_face(matches->fonts[i]);
    }
    if (matches != NULL)
        FcFontSetDestroy(matches);
    FcPatternDestroy(wanted);
    return face;
}

static void find_faces(Fonts *fonts, FcConfig *config)
{
    for (int bold = 0; bold < 2; bold++) {
        fonts->chinese[bold] = find_face(config, "sans\\-serif:lang=zh-cn", chinese_sample, bold);
        fonts->letters[bold] = find_face(config, "sans\\-serif:lang=en", letters_sample, bold);
    }
}

bool fonts_open(Fonts *fonts, Problem *problem)
{
    *fonts = (Fonts){0};
    if (TTF_Init() != 0)
        return FAIL(problem, "cannot start SDL_ttf: %s", TTF_GetError());
    FcConfig *config = FcInitLoadConfigAndFonts();
    if (config != NULL) {
        find_faces(fonts, config);
        FcConfigDestroy(config);
    }
    if (fonts->letters[false].font != NULL && fonts->letters[true].font != NULL)
        return true;
    fonts_close(fonts);
    return FAIL(problem, "fontconfig finds no font; install one, such as fonts-wqy-microhei");
}

void fonts_close(Fonts *fonts)
{
    for (int bold = 0; bold < 2; bold++) {
        TTF_CloseFont(fonts->chinese[bold].font);
        TTF_CloseFont(fonts->letters[bold].font);
    }
    *fonts = (Fonts){0};
    TTF_Quit();
}

Face fonts_choose(const Fonts *fonts, uint32_t character, bool is_bold)
{
    Face chinese = fonts->chinese[is_bold];
    bool is_there = chinese.font != NULL && TTF_GlyphIsProvided32(chinese.font, character);
    return is_there ? chinese : fonts->letters[is_bold];
}
