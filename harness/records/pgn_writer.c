/* Writing PGN that reads back as the same game. */
#include "base/words.h"
#include "game/notation.h"
#include "game/variant.h"
#include "game/wire_format.h"
#include "records/export.h"
#include "records/pgn_date.h"
#include "records/pgn_tags.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* What other programs' readers need beyond a notation. */
static const struct {
    const char *name;
    const char *notation;
    PgnStyle style;
} styles[] = {
    {"iccs-upper", "iccs", {.is_upper = true}},   /* ElephantEye */
    {"iccs-r", "iccs", {.fen_dialect = "red=r"}}, /* xiangqi.js */
    {"algebraic",
     "algebraic",
     {.spells_out_pawns = true, .fen_dialect = "letters=HE"}}, /* WinBoard */
};

static bool refuse_style(const Game *game, const char *name, Problem *problem)
{
    size_t count = 0;
    while (game->notation->names[count] != NULL)
        count++;
    const char **names = allocate(count + COUNT_OF(styles) + 1, sizeof *names);
    memcpy(names, game->notation->names, count * sizeof *names);
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        if (find_name(names, styles[i].name) < 0)
            names[count++] = styles[i].name;
    }
    problem_set_unknown(problem, N_("notation"), name, names);
    free(names);
    return false;
}

bool pgn_style_find(const Game *game, const char *name, PgnStyle *style, Problem *problem)
{
    *style = (PgnStyle){0};
    if (game->notation == NULL)
        return true;
    const char *notation = name;
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        if (is_same_any_case(name, styles[i].name)) {
            *style = styles[i].style;
            notation = styles[i].notation;
        }
    }
    return notation_find(game, notation, &style->notation, problem) ||
           refuse_style(game, name, problem);
}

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

static void copy_tag(Record *own, const StoredGame *stored, const char *name)
{
    Text value = {0};
    record_find_tag(stored->tags, name, &value);
    record_add_tag(own, name, value.chars);
    text_free(&value);
}

/* Those of PGN's seven that are known, in its order. Programs for many variants of chess, which are
 * those that read algebraic notation, call the first player White. */
static void collect_roster(Record *own, const StoredGame *stored, bool is_algebraic)
{
    copy_tag(own, stored, "Event");
    copy_tag(own, stored, "Site");
    record_add_tag(own, "Date", *stored->date != '\0' ? pgn_date_of(stored->date).text : "");
    copy_tag(own, stored, "Round");
    Text name = {0};
    for (int i = 0; i < stored->player_count; i++) {
        const Player *player = &stored->players[i];
        text_cut(&name, 0);
        text_add_player_tag_name(&name, player->side);
        const bool is_white = is_algebraic && is_same(player->side, stored->variant.game->sides[0]);
        record_add_tag(own, is_white ? "White" : name.chars, player->name);
    }
    text_free(&name);
    record_add_tag(own, "Result", score_of(stored));
}

static void write_start(Text *fen, const StoredGame *stored, const char *dialect)
{
    const WireFormat *format = stored->variant.game->wire_format;
    for (const DialectWord *word = format->words; dialect != NULL && word->word != NULL; word++) {
        if (is_same(word->word, dialect)) {
            format->write_position(word->dialect, stored->start, fen);
            return;
        }
    }
    text_add(fen, stored->start);
}

/* The tags that say what the store knows, as lines like a record's. */
static void collect_own_tags(Record *own, const StoredGame *stored, PgnStyle style)
{
    const Game *game = stored->variant.game;
    const bool is_algebraic =
        game->notation != NULL && game->notation->first_rank(style.notation) >= 0;
    Text text = {0};
    record_add_tag(own, "Game", game->record_title);
    collect_roster(own, stored, is_algebraic);
    if (!is_same(stored->date, pgn_date_of(stored->date).text))
        record_add_tag(own, DATE_TEXT_TAG, stored->date);
    record_add_tag(own, "Variant", is_algebraic ? game->name : "");
    if (is_same(score_of(stored), "*") && !is_same(stored->standing.result, "ongoing"))
        record_add_tag(own, "Winner", stored->standing.result);
    /* Without a FEN, words such as 黑先 in a tag would give the first move to Black on import. */
    const bool names_black = first_side_find(own->tags.chars) == SIDE_BLACK ||
                             first_side_find(stored->flaw) == SIDE_BLACK ||
                             first_side_find(stored->tags) == SIDE_BLACK;
    if (!is_same(stored->start, variant_opening(&stored->variant)) || names_black) {
        record_add_tag(own, "SetUp", "1");
        write_start(&text, stored, style.fen_dialect);
        record_add_tag(own, "FEN", text.chars);
    }
    text_cut(&text, 0);
    text_add_variant_name(&text, &stored->variant);
    record_add_tag(own, "Rules", is_same(text.chars, game->profiles[0]) ? "" : text.chars);
    text_cut(&text, 0);
    text_format(&text, "%d", stored->move_seconds);
    record_add_tag(own, "MoveSeconds", stored->move_seconds > 0 ? text.chars : "");
    record_add_tag(own, "Flaw", stored->flaw);
    record_add_tag(own, "Format",
                   game->notation != NULL ? game->notation->formats[style.notation] : "");
    text_free(&text);
}

/* Whether a tag that came with an imported game would repeat or contradict ours. */
static bool is_superseded(const Record *own, const StoredGame *stored, const char *name,
                          const char *value)
{
    static const char *const settled[] = {"SetUp", "FEN",    "Rules",       "Format",
                                          "Flaw",  "Winner", DATE_TEXT_TAG, NULL};
    static const char *const first_players[] = {"Red", "White", NULL};
    Text ours = {0};
    const bool is_ours = record_find_tag(own->tags.chars, name, &ours);
    text_free(&ours);
    return is_ours || find_name(settled, name) >= 0 ||
           (is_same_any_case(name, "Variant") &&
            is_same_any_case(value, stored->variant.game->name)) ||
           (find_name(first_players, name) >= 0 && stored->player_count > 0 &&
            is_same(value, stored->players[0].name));
}

static void write_tags(Text *pgn, const StoredGame *stored, PgnStyle style)
{
    Record own = {0};
    Text all = {0};
    collect_own_tags(&own, stored, style);
    text_format(&all, "%s%s\n", own.tags.chars, stored->tags);
    for (char *name = all.chars, *end; (end = strchr(name, '\n')) != NULL; name = end + 1) {
        const bool is_own = (size_t)(name - all.chars) < own.tags.length;
        *end = '\0';
        char *value = strchr(name, '\t');
        if (value != NULL)
            *value++ = '\0';
        if (value != NULL && isalpha((unsigned char)*name) &&
            (is_own || !is_superseded(&own, stored, name, value)))
            text_add_pgn_tag(pgn, name, value);
    }
    text_free(&all);
    record_free(&own);
}

/* The plies before the first, as PGN counts them: a FEN ends in the number of its move, which the
 * first side begins. A game of more sides is numbered from its first ply. */
static uint64_t count_earlier_plies(const StoredGame *stored)
{
    const Game *game = stored->variant.game;
    if (game->sides[2] != NULL)
        return 0;
    const char *last_field = strrchr(stored->start, ' ');
    uint64_t number = 0;
    if (last_field == NULL || !read_number(last_field + 1, INT32_MAX, &number) || number == 0)
        number = 1;
    return 2 * (number - 1) + !is_same(game->side_to_move(stored->start), game->sides[0]);
}

/* Whether the text is a point alone, which another piece of the same kind could reach too. */
static bool is_bare_point_with_rival(const Game *game, const Match *match, const char *move,
                                     const char *text)
{
    Text position = {0};
    Text moves = {0};
    Text other = {0};
    game->write_current_position(match, &position);
    const MoveParts own = game->board_view->split_move(position.chars, move);
    if (starts_with(text, own.to))
        game->write_legal_moves(match, &moves);
    int count = 0;
    for (const char *rest = text_string(&moves); words_next(&rest, &other);) {
        const MoveParts parts = game->board_view->split_move(position.chars, other.chars);
        count += is_same(parts.piece, own.piece) && is_same(parts.to, own.to);
    }
    text_free(&position);
    text_free(&moves);
    text_free(&other);
    return count > 1;
}

static void write_move(Text *pgn, const Game *game, const Match *match, const char *move,
                       PgnStyle style)
{
    const size_t start = pgn->length;
    if (style.is_upper)
        text_format(pgn, "%c%c-%c%c", toupper((unsigned char)move[0]), move[1],
                    toupper((unsigned char)move[2]), move[3]);
    else if (game->notation != NULL)
        game->notation->write(match, move, style.notation, pgn);
    else
        text_add(pgn, move);
    if (style.spells_out_pawns && is_bare_point_with_rival(game, match, move, pgn->chars + start)) {
        text_cut(pgn, start);
        text_add(pgn, move);
    }
}

/* A line for each round of the players. */
static void write_moves(Text *pgn, const StoredGame *stored, PgnStyle style)
{
    const Game *game = stored->variant.game;
    const uint64_t round = stored->player_count > 0 ? (uint64_t)stored->player_count : 2;
    const uint64_t first = count_earlier_plies(stored);
    Match *match = game->match_new(&stored->variant, stored->start);
    Text move = {0};
    const char *rest = stored->moves;
    for (uint64_t ply = first; words_next(&rest, &move); ply++) {
        if (ply % round == 0 || ply == first)
            text_format(pgn, "\n%" PRIu64 "%s", ply / round + 1, ply % round == 0 ? "." : "...");
        text_add_char(pgn, ' ');
        if (ply_is_non_move(move.chars)) {
            text_format(pgn, "{%s}", move.chars);
            non_move_play(game, match, move.chars, &(Outcome){0});
        } else {
            write_move(pgn, game, match, move.chars, style);
            game->play(match, move.chars);
        }
    }
    text_free(&move);
    game->match_free(match);
}

void text_add_game_pgn(Text *pgn, const StoredGame *game, PgnStyle style)
{
    write_tags(pgn, game, style);
    write_moves(pgn, game, style);
    text_format(pgn, "\n%s\n\n", score_of(game));
}
