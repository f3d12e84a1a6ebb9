#include "output/game_wording.h"
#include "base/utf8.h"
#include "game/variant.h"

#include <string.h>

void text_add_players(Text *text, const StoredGame *game)
{
    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];
        text_add(text, i > 0 ? " – " : "");
        text_add(text, *player->name != '\0' ? player->name
                                             : game->variant.game->side_name(player->side));
    }
}

static const char *winner_name(const StoredGame *game)
{
    for (int i = 0; i < game->player_count; i++) {
        if (is_same(game->players[i].side, game->standing.result))
            return game->players[i].name;
    }
    return "";
}

void text_add_result(Text *text, const StoredGame *game)
{
    const char *result = game->standing.result;
    if (is_same(result, "ongoing"))
        text_add(text, _("unfinished"));
    else if (is_same(result, "draw"))
        text_add(text, _("draw"));
    else if (*winner_name(game) != '\0')
        text_format(text, _("%s won as %s"), winner_name(game),
                    game->variant.game->side_name(result));
    else
        text_format(text, _("%s won"), game->variant.game->side_name(result));
}

const char *game_reason_word(const char *reason)
{
    if (is_same(reason, TIME_OUT))
        return _("time-out");
    if (is_same(reason, RESIGNATION))
        return _("resignation");
    return is_same(reason, AGREEMENT) ? _("agreement") : NULL;
}

void text_add_option_words(Text *text, const Variant *variant, int option)
{
    const GameOption *about = &variant->game->options[option];
    const OptionValue value = variant_option(variant, option);
    if (about->value_titles != NULL)
        text_add(text, _(about->value_titles[variant->options[option]]));
    else
        text_format(text, _("%s: %s"), _(about->title),
                    is_same(value.text, "none")  ? C_("limit", "none")
                    : is_same(value.text, "all") ? C_("limit", "all")
                                                 : value.text);
}

void text_add_variant_words(Text *text, const Variant *variant)
{
    text_add(text, _(variant->game->board_view->profile_names[variant->profile]));
    for (int i = 0; i < variant->game->option_count; i++) {
        if (variant->options[i] != 0) {
            text_add(text, " · ");
            text_add_option_words(text, variant, i);
        }
    }
}

/* Adds the words for the NAME=VALUE that begins the text, and returns its length; or 0. */
static size_t write_setting(Text *text, const Game *game, const char *start)
{
    for (const GameOption *option = game->options; option < game->options + game->option_count;
         option++) {
        const size_t length = strlen(option->name);
        if (option->value_titles == NULL || !starts_with(start, option->name) ||
            start[length] != '=')
            continue;
        for (int i = 0; option->values[i] != NULL; i++) {
            if (starts_with(start + length + 1, option->values[i])) {
                text_format(text, "“%s”", _(option->value_titles[i]));
                return length + 1 + strlen(option->values[i]);
            }
        }
    }
    return 0;
}

void text_add_rule_words(Text *text, const Game *game, const char *sentence)
{
    while (*sentence != '\0') {
        const size_t length = write_setting(text, game, sentence);
        text_add_bytes(text, sentence, length == 0);
        sentence += length > 0 ? length : 1;
    }
}

int text_add_short_date(Text *text, const StoredGame *game)
{
    int width = 0;
    uint32_t character;
    for (const char *at = game->date; *at != '\0' && width < SHORT_DATE_WIDTH;) {
        const int length = utf8_read(at, &character);
        text_add_bytes(text, at, length > 0 ? (size_t)length : 1);
        at += length > 0 ? length : 1;
        width += length > 2 ? 2 : 1;
    }
    return width;
}
