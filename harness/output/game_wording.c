#include "output/game_wording.h"
#include "base/utf8.h"

void text_add_players(Text *text, const StoredGame *game)
{
    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];
        text_add(text, i > 0 ? " – " : "");
        text_add(text, *player->name != '\0' ? player->name
                                             : game->variant.game->side_name(player->side));
    }
}

void text_add_result(Text *text, const StoredGame *game)
{
    const char *result = game->standing.result;
    if (is_same(result, "ongoing"))
        text_add(text, _("unfinished"));
    else if (is_same(result, "draw"))
        text_add(text, _("draw"));
    else
        text_format(text, _("%s won"), game->variant.game->side_name(result));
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
