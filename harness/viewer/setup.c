#include "viewer/setup.h"

#include "base/escape.h"
#include "base/utf8.h"
#include "game/variant.h"
#include "viewer/play.h"

#include <stdlib.h>
#include <string.h>

static void choose(Viewer *viewer, Variant variant, const char *start)
{
    char *kept = copy_string(start);
    timeline_open(&viewer->line, &variant, kept, "");
    free(kept);
}

void act_on_setup(Viewer *viewer, Action action)
{
    Variant variant = viewer->line.variant;
    const Game *game = variant.game;
    int number = action.number;
    switch (action.verb) {
    case DO_CHOOSE_GAME:
        if (games[number] != game)
            choose(viewer, variant_set_default(games[number]).base, games[number]->opening);
        break;
    case DO_CHOOSE_SETUP:
        choose(viewer, variant, game->board_view->setups[number].position);
        break;
    case DO_CHOOSE_PROFILE:
        if (number != variant.profile)
            choose(viewer, (Variant){.game = game, .profile = number}, viewer->line.start);
        break;
    case DO_CYCLE_OPTION:
        variant_cycle_option(&variant, number);
        choose(viewer, variant, viewer->line.start);
        break;
    case DO_CHOOSE_TIME:
        viewer->sitting.move_seconds = number;
        break;
    case DO_EDIT_NAME:
        viewer->field = number;
        break;
    case DO_START:
        start_game(viewer);
        break;
    default:
        break;
    }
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

void type_text(Viewer *viewer, const char *typed)
{
    if (viewer->field == NO_FIELD)
        return;
    Text *name = &viewer->sitting.names[viewer->field];
    text_cut(&viewer->composing, 0);
    uint32_t code;
    for (int length; *typed != '\0' && (length = utf8_read(typed, &code)) > 0; typed += length) {
        char character[8] = {0};
        memcpy(character, typed, (size_t)length);
        if (is_printable(character) && count_characters(text_string(name)) < MAX_NAME_CHARACTERS)
            text_add(name, character);
    }
}

void erase_character(Viewer *viewer)
{
    if (viewer->field == NO_FIELD)
        return;
    Text *name = &viewer->sitting.names[viewer->field];
    size_t length = name->length;
    while (length > 0 && is_continuation(name->chars[--length]))
        continue;
    text_cut(name, length);
}

void type_next_name(Viewer *viewer)
{
    if (viewer->field == NO_FIELD)
        return;
    const char *const *all = viewer_game(viewer)->sides;
    const char *sides[MAX_SIDES + 1];
    int count = timeline_sides(&viewer->line, sides);
    int next = (find_name(sides, all[viewer->field]) + 1) % count;
    finish_typing(viewer);
    viewer->field = find_name(all, sides[next]);
}

void finish_typing(Viewer *viewer)
{
    if (viewer->field != NO_FIELD && viewer->screen == SCREEN_PLAY)
        store_names(viewer);
    viewer->field = NO_FIELD;
    text_cut(&viewer->composing, 0);
}
