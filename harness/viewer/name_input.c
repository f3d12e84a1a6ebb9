#include "viewer/name_input.h"

#include "base/escape.h"
#include "base/utf8.h"
#include "viewer/play.h"

#include <string.h>

enum {
    MAX_NAME_CHARACTERS = 24,
    MAX_PATH_CHARACTERS = 1000
};

static Text *name_being_typed(Viewer *viewer)
{
    return viewer->typing_side == TYPING_FILE ? &viewer->editor.file
                                              : &viewer->session.names[viewer->typing_side];
}

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static int count_characters(const char *string)
{
    int count = 0;
    for (; *string != '\0'; string++)
        count += !is_continuation(*string);
    return count;
}

void name_input_type(Viewer *viewer, const char *typed)
{
    if (viewer->typing_side == NO_SIDE)
        return;
    Text *name = name_being_typed(viewer);
    text_cut(&viewer->composing, 0);
    const int most = viewer->typing_side == TYPING_FILE ? MAX_PATH_CHARACTERS : MAX_NAME_CHARACTERS;
    uint32_t code;
    for (int length; *typed != '\0' && (length = utf8_read(typed, &code)) > 0; typed += length) {
        char character[8] = {0};
        memcpy(character, typed, (size_t)length);
        if (is_printable(character) && count_characters(text_string(name)) < most)
            text_add(name, character);
    }
}

void name_input_erase(Viewer *viewer)
{
    if (viewer->typing_side == NO_SIDE)
        return;
    Text *name = name_being_typed(viewer);
    size_t length = name->length;
    while (length > 0 && is_continuation(name->chars[--length]))
        continue;
    text_cut(name, length);
}

void name_input_next(Viewer *viewer)
{
    if (viewer->typing_side == NO_SIDE || viewer->typing_side == TYPING_FILE)
        return;
    const char *const *all = viewer_game(viewer)->sides;
    const char *sides[MAX_SIDES + 1];
    int count = timeline_sides(&viewer->line, sides);
    int next = (find_name(sides, all[viewer->typing_side]) + 1) % count;
    name_input_finish(viewer);
    viewer->typing_side = find_name(all, sides[next]);
}

void name_input_finish(Viewer *viewer)
{
    if (viewer->typing_side != NO_SIDE && viewer->screen == SCREEN_PLAY)
        play_store_names(viewer);
    viewer->typing_side = NO_SIDE;
    text_cut(&viewer->composing, 0);
}
