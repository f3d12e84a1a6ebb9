/* For the tests of import and export: looking at what a store holds. */
#ifndef QIREF_TESTS_STORED_GAMES_H
#define QIREF_TESTS_STORED_GAMES_H

#include "store/games.h"
#include "tests/support.h"

/* Imports into a new store, a.db. */
#define IMPORT "rm -f a.db*; qiref import --db a.db "

/* A line for each game: its players if it has any, its moves, its result if it has one, and its
 * flaw after a `!`. Valid until the next call. */
static inline const char *stored_games(const char *path)
{
    static Text lines;
    Problem problem;
    Store *store = store_open(path, STORE_READ, &problem);
    assert_non_null(store);
    text_set(&lines, "");
    for (int64_t id = 1; store_next_game(store, &id, &problem) && id != 0; id++) {
        Arena arena = {0};
        StoredGame game;
        assert_true(store_read_game(store, id, &arena, &game, &problem));
        for (int i = 0; i < game.player_count; i++) {
            if (*game.players[i].name != '\0')
                text_format(&lines, "<%s> ", game.players[i].name);
        }
        text_add(&lines, game.moves);
        if (!is_same(game.standing.result, "ongoing"))
            text_format(&lines, " =%s", game.standing.result);
        text_format(&lines, "%s%s\n", *game.flaw != '\0' ? " !" : "", game.flaw);
        arena_free(&arena);
    }
    store_close(store);
    return lines.chars;
}

#endif
