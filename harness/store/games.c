#include "store/games.h"

#include "base/words.h"
#include "game/variant.h"
#include "store/fields.h"

#include <limits.h>
#include <stdlib.h>

#define SELECT_GAMES                                                                               \
    "SELECT id, date, game, variant, start, move_seconds, plies, position, result, reason, "       \
    "tags, flaw FROM games "

static void replace_players(Store *store, int64_t id, const StoredGame *game)
{
    sql_change(store, "DELETE FROM players WHERE game = ?", VALUES(AS_NUMBER(id)));
    for (int seat = 0; seat < game->player_count; seat++)
        sql_change(store, "INSERT INTO players (game, seat, side, name) VALUES (?, ?, ?, ?)",
                   VALUES(AS_NUMBER(id), AS_NUMBER(seat + 1), AS_TEXT(game->players[seat].side),
                          AS_TEXT(game->players[seat].name)));
}

static int64_t insert_game(Store *store, const StoredGame *game)
{
    Text variant = {0};
    text_add_variant_name(&variant, &game->variant);
    int64_t id = sql_insert(
        store,
        "INSERT INTO games (date, game, variant, start, move_seconds, plies, position, result, "
        "reason, tags, flaw, digest) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0))",
        VALUES(AS_TEXT(game->date), AS_TEXT(game->variant.game->name), AS_TEXT(variant.chars),
               AS_TEXT(game->start), AS_NUMBER(game->move_seconds), AS_NUMBER(game->plies),
               AS_TEXT(game->standing.position), AS_TEXT(game->standing.result),
               AS_TEXT(game->standing.reason), AS_TEXT(game->tags), AS_TEXT(game->flaw),
               AS_NUMBER(game->digest)));
    replace_players(store, id, game);
    text_free(&variant);
    return id;
}

static void insert_move(Store *store, int64_t game, int number, const char *move,
                        const MoveParts *parts)
{
    sql_change(store,
               "INSERT INTO moves (game, number, move, piece, from_point, to_point, taken) "
               "VALUES (?, ?, ?, ?, ?, ?, ?)",
               VALUES(AS_NUMBER(game), AS_NUMBER(number), AS_TEXT(move), AS_TEXT(parts->piece),
                      AS_TEXT(parts->from), AS_TEXT(parts->to), AS_TEXT(parts->taken)));
}

bool store_insert_game(Store *store, StoredGame *game, Problem *problem)
{
    Text date = {0};
    text_add(&date, game->date);
    if (date.length == 0)
        text_add_date_now(&date);
    StoredGame played = *game;
    played.date = date.chars;
    played.tags = played.flaw = "";
    store_begin(store, STORE_WRITE);
    int64_t id = insert_game(store, &played);
    text_free(&date);
    if (!store_end(store, problem))
        return false;
    game->id = id;
    return true;
}

/* The count of each record in the file is kept by SQLite, which spills it to disk. */
void store_begin_file(Store *store)
{
    sql_change(store,
               "CREATE TEMP TABLE IF NOT EXISTS met (digest INTEGER PRIMARY KEY, times INTEGER)",
               NO_VALUES);
    sql_change(store, "DELETE FROM met", NO_VALUES);
}

/* Each copy of a record within a file has a digest of its own: the record's plus its number. */
bool store_import_game(Store *store, const StoredGame *game, const StoredPly *plies)
{
    const Value *record = VALUES(AS_NUMBER(game->digest));
    sql_change(store, "INSERT INTO met VALUES (?, 1) ON CONFLICT DO UPDATE SET times = times + 1",
               record);
    StoredGame copy = *game;
    copy.digest += (uint64_t)sql_number(store, "SELECT times FROM met WHERE digest = ?", record);
    if (sql_number(store, "SELECT 1 FROM games WHERE digest = ?", VALUES(AS_NUMBER(copy.digest))))
        return false;
    const int64_t id = insert_game(store, &copy);
    for (int i = 0; i < game->plies; i++)
        insert_move(store, id, i + 1, plies[i].move, &plies[i].parts);
    return true;
}

static void report_missing(Store *store, int64_t id)
{
    store_fail(store, _("there is no game %lld; 'qiref games' lists them"), (long long)id);
}

bool store_update_game(Store *store, const StoredGame *game, Problem *problem)
{
    store_begin(store, STORE_WRITE);
    if (!sql_change(store, "UPDATE games SET move_seconds = ? WHERE id = ?",
                    VALUES(AS_NUMBER(game->move_seconds), AS_NUMBER(game->id))))
        report_missing(store, game->id);
    replace_players(store, game->id, game);
    return store_end(store, problem);
}

/* From a game of `was` plies to one of `plies`. */
static void change_standing(Store *store, int64_t id, int was, int plies, const Standing *standing)
{
    if (plies < 0 || plies > MAX_PLIES)
        store_fail(store, _("a game has 0 to 10,000 plies"));
    if (sql_change(store,
                   "UPDATE games SET plies = ?, position = ?, result = ?, reason = ? "
                   "WHERE id = ? AND plies = ?",
                   VALUES(AS_NUMBER(plies), AS_TEXT(standing->position), AS_TEXT(standing->result),
                          AS_TEXT(standing->reason), AS_NUMBER(id), AS_NUMBER(was))))
        return;
    if (sql_number(store, "SELECT 1 FROM games WHERE id = ?", VALUES(AS_NUMBER(id))) == 0)
        report_missing(store, id);
    store_fail(store, _("game %lld is not at ply %d; is it open in another window?"), (long long)id,
               was);
}

bool store_insert_move(Store *store, int64_t game, int number, const char *move,
                       const MoveParts *parts, const Standing *after, Problem *problem)
{
    store_begin(store, STORE_WRITE);
    change_standing(store, game, number - 1, number, after);
    insert_move(store, game, number, move, parts);
    return store_end(store, problem);
}

bool store_remove_move(Store *store, int64_t game, int number, const Standing *before,
                       Problem *problem)
{
    store_begin(store, STORE_WRITE);
    change_standing(store, game, number, number - 1, before);
    sql_change(store, "DELETE FROM moves WHERE game = ? AND number = ?",
               VALUES(AS_NUMBER(game), AS_NUMBER(number)));
    return store_end(store, problem);
}

static bool spell_result(const Game *game, const char *text, Text *spelled, Problem *problem)
{
    const char *result = "";
    bool read = game_read_result(game, text, &result, problem);
    text_add(spelled, result);
    return read;
}

static bool spell_ply(const Game *game, const char *text, Text *spelled, Problem *problem)
{
    if (!ply_is_non_move(text))
        return game->read_move(text, spelled, problem);
    text_add(spelled, text);
    return true;
}

static void read_players(Store *store, Arena *arena, StoredGame *game)
{
    const char *const *sides = game->variant.game->sides;
    Row *row = sql_query(store, "SELECT game, side, name FROM players WHERE game = ? ORDER BY seat",
                         VALUES(AS_NUMBER(game->id)));
    for (unsigned seated = 0; sql_next(store, row);) {
        Fields fields = fields_of(store, row, arena, ROW_GAME);
        int side = fields_read_choice(&fields, sides);
        if (seated & 1U << side)
            fields_fail(&fields, _("%s has two players"), sides[side]);
        else
            game->players[game->player_count++] = (Player){sides[side], fields_read_text(&fields)};
        seated |= 1U << side;
    }
}

static StoredGame read_game_row(Fields *fields)
{
    StoredGame game = {.id = fields->id, .moves = ""};
    game.date = fields_read_text(fields);
    game.variant = fields_read_variant(fields);
    game.start = fields_read_spelled(fields, game.variant.game, read_position);
    game.move_seconds = fields_read_count(fields, INT_MAX);
    game.plies = fields_read_count(fields, MAX_PLIES);
    game.standing.position = fields_read_spelled(fields, game.variant.game, read_position);
    game.standing.result = fields_read_spelled(fields, game.variant.game, spell_result);
    game.standing.reason = fields_read_text(fields);
    game.tags = fields_read_text(fields);
    game.flaw = fields_read_text(fields);
    read_players(fields->store, fields->arena, &game);
    return game;
}

static void read_plies(const Fields *owner, StoredGame *game)
{
    Store *store = owner->store;
    Text moves = {0};
    int count = 0;
    Row *row = sql_query(store, "SELECT game, number, move FROM moves WHERE game = ? ORDER BY 2",
                         VALUES(AS_NUMBER(game->id)));
    while (sql_next(store, row)) {
        Fields fields = fields_of(store, row, owner->arena, owner->kind);
        if (fields_read_count(&fields, MAX_PLIES) != ++count)
            fields_fail(owner, _("ply %d is missing"), count);
        text_add_item(&moves, " ", fields_read_spelled(&fields, game->variant.game, spell_ply));
    }
    if (count != game->plies)
        fields_fail(owner, _("it has %d plies, not %d"), count, game->plies);
    game->moves = arena_copy(owner->arena, text_string(&moves));
    text_free(&moves);
}

int stored_game_first_refused_ply(const StoredGame *game)
{
    const Game *rules = game->variant.game;
    Match *match = rules->match_new(&game->variant, game->start);
    const char *rest = game->moves;
    Outcome ending = {0};
    Text move = {0};
    int refused = 0;
    for (int ply = 1; refused == 0 && words_next(&rest, &move); ply++) {
        if (ending.result != NULL ||
            !(ply_is_non_move(move.chars) ? non_move_play(rules, match, move.chars, &ending)
                                          : rules->play(match, move.chars)))
            refused = ply;
    }
    text_free(&move);
    rules->match_free(match);
    return refused;
}

bool store_next_game(Store *store, int64_t *id, Problem *problem)
{
    store_begin(store, STORE_READ);
    *id = sql_number(store, "SELECT min(id) FROM games WHERE id >= ?", VALUES(AS_NUMBER(*id)));
    return store_end(store, problem);
}

bool store_read_game(Store *store, int64_t id, Arena *arena, StoredGame *game, Problem *problem)
{
    store_begin(store, STORE_READ);
    Row *row = sql_query(store, SELECT_GAMES "WHERE id = ?", VALUES(AS_NUMBER(id)));
    if (sql_next(store, row)) {
        Fields fields = fields_of(store, row, arena, ROW_GAME);
        *game = read_game_row(&fields);
        read_plies(&fields, game);
        const int refused = store->has_failed ? 0 : stored_game_first_refused_ply(game);
        if (refused != 0)
            fields_fail(&fields, _("ply %d is not legal"), refused);
    } else {
        report_missing(store, id);
    }
    return store_end(store, problem);
}

/* All are read before any is visited, so that a slow visitor holds up no writer. */
bool store_visit_games(Store *store, void (*visit)(const StoredGame *game, void *context),
                       void *context, Problem *problem)
{
    Arena arena = {0};
    StoredGame *all = NULL;
    size_t count = 0;
    store_begin(store, STORE_READ);
    Row *row = sql_query(store, SELECT_GAMES "ORDER BY id", NO_VALUES);
    while (sql_next(store, row)) {
        Fields fields = fields_of(store, row, &arena, ROW_GAME);
        all = array_make_room(all, count, sizeof *all);
        all[count++] = read_game_row(&fields);
    }
    bool read = store_end(store, problem);
    for (size_t i = 0; read && i < count; i++)
        visit(&all[i], context);
    free(all);
    arena_free(&arena);
    return read;
}
