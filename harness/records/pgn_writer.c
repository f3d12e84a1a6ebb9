/* Writing PGN that reads back as the same game. */
#include "base/words.h"
#include "game/notation.h"
#include "game/variant.h"
#include "records/export.h"
#include "records/pgn_tags.h"

#include <ctype.h>
#include <string.h>

static const char *score_of(const StoredGame *stored)
{
    const char *const *sides = stored->variant.game->sides;
    const char *result = stored->standing.result;
    if (is_same(result, "ongoing") || sides[2] != NULL)
        return "*";
    if (is_same(result, "draw"))
        return "1/2-1/2";
    return is_same(result, sides[0]) ? "1-0" : "0-1";
}

/* The tags that say what the store knows, as lines like a record's. */
static void collect_own_tags(Record *own, const StoredGame *stored, int notation)
{
    const Game *game = stored->variant.game;
    Text text = {0};
    record_add_tag(own, "Game", game->record_title);
    record_find_tag(stored->tags, "Event", &text);
    record_add_tag(own, "Event", text.chars);
    record_add_tag(own, "Date", stored->date);
    for (int i = 0; i < stored->player_count; i++) {
        text_cut(&text, 0);
        text_add_player_tag_name(&text, stored->players[i].side);
        record_add_tag(own, text.chars, stored->players[i].name);
    }
    record_add_tag(own, "Result", score_of(stored));
    if (is_same(score_of(stored), "*") && !is_same(stored->standing.result, "ongoing"))
        record_add_tag(own, "Winner", stored->standing.result);
    record_add_tag(own, "FEN", is_same(stored->start, game->opening) ? "" : stored->start);
    text_cut(&text, 0);
    text_add_variant_name(&text, &stored->variant);
    record_add_tag(own, "Rules", is_same(text.chars, game->profiles[0]) ? "" : text.chars);
    text_cut(&text, 0);
    text_format(&text, "%d", stored->move_seconds);
    record_add_tag(own, "MoveSeconds", stored->move_seconds > 0 ? text.chars : "");
    record_add_tag(own, "Flaw", stored->flaw);
    record_add_tag(own, "Format", game->notation != NULL ? game->notation->formats[notation] : "");
    text_free(&text);
}

/* Those that came with an imported game follow, unless they would contradict ours. */
static void write_tags(Text *pgn, const StoredGame *stored, int notation)
{
    static const char *const settled[] = {"FEN", "Rules", "Format", "Flaw", "Winner", NULL};
    Record own = {0};
    Text all = {0};
    Text unused = {0};
    collect_own_tags(&own, stored, notation);
    text_format(&all, "%s%s\n", own.tags.chars, stored->tags);
    for (char *name = all.chars, *end; (end = strchr(name, '\n')) != NULL; name = end + 1) {
        const bool is_own = (size_t)(name - all.chars) < own.tags.length;
        *end = '\0';
        char *value = strchr(name, '\t');
        if (value != NULL)
            *value++ = '\0';
        if (value != NULL && isalpha((unsigned char)*name) &&
            (is_own ||
             (find_name(settled, name) < 0 && !record_find_tag(own.tags.chars, name, &unused))))
            text_add_pgn_tag(pgn, name, value);
    }
    text_free(&unused);
    text_free(&all);
    record_free(&own);
}

/* A line for each round of the players. */
static void write_moves(Text *pgn, const StoredGame *stored, int notation)
{
    const Game *game = stored->variant.game;
    const int round = stored->player_count > 0 ? stored->player_count : 2;
    Match *match = game->match_new(&stored->variant, stored->start);
    Text move = {0};
    const char *rest = stored->moves;
    for (int ply = 0; words_next(&rest, &move); ply++) {
        if (ply % round == 0)
            text_format(pgn, "\n%d.", ply / round + 1);
        text_add_char(pgn, ' ');
        if (ply_is_non_move(move.chars)) {
            text_format(pgn, "{%s}", move.chars);
            non_move_play(game, match, move.chars, &(Outcome){0});
            continue;
        }
        if (game->notation != NULL)
            game->notation->write(match, move.chars, notation, pgn);
        else
            text_add(pgn, move.chars);
        game->play(match, move.chars);
    }
    text_free(&move);
    game->match_free(match);
}

void text_add_game_pgn(Text *pgn, const StoredGame *game, int notation)
{
    write_tags(pgn, game, notation);
    write_moves(pgn, game, notation);
    text_format(pgn, "\n%s\n\n", score_of(game));
}
