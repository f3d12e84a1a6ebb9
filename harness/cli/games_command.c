#include "base/escape.h"
#include "cli/command.h"
#include "output/game_wording.h"
#include "output/json.h"
#include "records/flaw.h"
#include "records/record.h"
#include "store/games.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    bool as_json;
    size_t count;
} GamePrinter;

static json_t *json_game(const StoredGame *game)
{
    json_t *object = json_pack("{s:I}", "id", (json_int_t)game->id);
    Text text = {0};
    text_add_variant_name(&text, &game->variant);
    json_put(object, "game", game->variant.game->name);
    json_put(object, "profile", text.chars);
    json_put(object, "date", game->date);
    for (int i = 0; i < game->player_count; i++)
        json_put(object, game->players[i].side, game->players[i].name);
    json_put(object, "result", game->standing.result);
    json_put(object, "reason", game->standing.reason);
    json_object_set_new(object, "plies", json_integer(game->plies));
    json_put(object, "flaw", *game->flaw != '\0' ? game->flaw : NULL);
    json_put(object, "event", record_find_tag(game->tags, "Event", &text) ? text.chars : NULL);
    json_put(object, "start", game->start);
    json_put(object, "position", game->standing.position);
    text_free(&text);
    return object;
}

static void print_game(const StoredGame *game)
{
    Text line = {0};
    text_format(&line, "%4" PRId64 "  ", game->id);
    const int width = text_add_short_date(&line, game);
    text_format(&line, "%*s  ", width < SHORT_DATE_WIDTH ? SHORT_DATE_WIDTH - width : 0, "");
    text_format(&line, _("%4d plies  "), game->plies);
    text_add_players(&line, game);
    text_add(&line, "  ");
    text_add_result(&line, game);
    const char *word = game_reason_word(game->standing.reason);
    if (word != NULL)
        text_format(&line, C_("how a game ended", " (%s)"), word);
    else if (*game->standing.reason != '\0')
        text_format(&line, " (%s)", game->standing.reason);
    if (*game->flaw != '\0') {
        Text flaw = {0};
        text_add_flaw(&flaw, game->flaw);
        text_format(&line, _("  breaks off at %s"), flaw.chars);
        text_free(&flaw);
    }
    text_print_line(&line, stdout);
    text_free(&line);
}

static void list_game(const StoredGame *game, void *context)
{
    GamePrinter *printer = context;
    if (printer->as_json) {
        fputs(printer->count == 0 ? "[" : "", stdout);
        json_write_item(json_game(game), printer->count, stdout);
    } else {
        print_game(game);
    }
    printer->count++;
}

static ExitStatus perform(const Options *options, Problem *problem)
{
    GamePrinter printer = {0};
    if (!option_wants_json(options, &printer.as_json, problem))
        return EXIT_ERROR;
    Store *store = store_open(option(options, FLAG_DB), STORE_READ, problem);
    bool read = store != NULL && store_visit_games(store, list_game, &printer, problem);
    store_close(store);
    if (read && printer.as_json)
        puts(printer.count > 0 ? "\n]" : "[]");
    else if (read && printer.count == 0)
        puts(_("No game has been stored yet."));
    return read ? EXIT_OK : EXIT_ERROR;
}

const Command games_command = {
    .name = "games",
    .operands = "",
    .flags = WITH(FLAG_DB) | WITH(FLAG_FORMAT),
    .summary = N_("List the stored games."),
    .details = N_("'qiref view --record ID' replays one. FORMAT is text or json."),
    .perform = perform,
};
