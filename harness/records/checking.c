#include "records/checking.h"

#include "base/hash.h"
#include "base/utf8.h"
#include "base/words.h"
#include "game/notation.h"
#include "game/variant.h"
#include "records/pgn_date.h"
#include "records/pgn_tags.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Record *record;
    CheckedGame *checked;
    const Game *game;
    Text value; /* of the last tag that was looked up */
    Text start;
    Text position;
    Match *match;
    Outcome ending;   /* by a ply that is no move; all zero if there is none */
    bool names_sides; /* the two sides' moves are written in ways of their own */
    Problem problem;
} Checking;

static bool has_tag(Checking *checking, const char *name)
{
    return record_find_tag(text_string(&checking->record->tags), name, &checking->value);
}

static const char *keep(const Checking *checking, const char *string)
{
    return arena_copy(&checking->checked->arena, string);
}

static void read_variant(Checking *checking, const Variant *usual, bool is_chosen, Variant *variant)
{
    const Game *game = usual->game;
    if (has_tag(checking, "FEN"))
        game = game_guess(checking->value.chars);
    if (has_tag(checking, "Game") && pgn_game_named(checking->value.chars) != NULL)
        game = pgn_game_named(checking->value.chars);
    checking->game = game;
    *variant = game == usual->game ? *usual : variant_set_default(game).base;
    if ((is_chosen && game == usual->game) || !has_tag(checking, "Rules"))
        return;
    /* Other programs have a Rules tag too, with other words in it. */
    Variant named;
    if (variant_read_name(game, checking->value.chars, &named, &checking->problem))
        *variant = named;
}

static bool read_start(Checking *checking, const Variant *variant)
{
    if (checking->record->flaw_is_of_start) {
        checking->checked->flaw_line = checking->record->flaw_line;
        return FAIL(&checking->problem, "%s", checking->record->flaw.chars);
    }
    Text typed = {0};
    text_add_as_typed(&typed, has_tag(checking, "FEN") ? checking->value.chars : "start");
    bool read =
        variant_read_position(variant, text_string(&typed), &checking->start, &checking->problem);
    text_free(&typed);
    return read;
}

static bool is_legal_text(const Checking *checking, const Variant *variant, const char *position,
                          const char *text)
{
    Match *match = checking->game->match_new(variant, position);
    Text move = {0};
    Problem unused;
    bool is_legal = notation_read_move(checking->game, match, text, &move, &unused) &&
                    checking->game->move_refusal(match, move.chars) == NULL;
    text_free(&move);
    checking->game->match_free(match);
    return is_legal;
}

/* Unless a FEN says whose turn it is, the first moves do. */
static void infer_turn(Checking *checking, const Variant *variant)
{
    const Notation *notation = checking->game->notation;
    const char *rest = text_string(&checking->record->moves);
    Text words[2] = {0};
    Text turned = {0};
    if (notation != NULL && words_next(&rest, &words[0])) {
        words_next(&rest, &words[1]);
        const char *first = notation->side_of(words[0].chars);
        const char *second = notation->side_of(text_string(&words[1]));
        checking->names_sides = first != NULL && second != NULL && !is_same(first, second);
        notation->write_other_side_to_move(checking->start.chars, &turned);
        const bool is_other =
            checking->names_sides
                ? !is_same(first, checking->game->side_to_move(checking->start.chars))
                : !is_legal_text(checking, variant, checking->start.chars, words[0].chars);
        if (is_other && (checking->record->turn_is_unsure || !has_tag(checking, "FEN")) &&
            is_legal_text(checking, variant, turned.chars, words[0].chars))
            text_set(&checking->start, turned.chars);
    }
    text_free(&words[0]);
    text_free(&words[1]);
    text_free(&turned);
}

/* Reads and plays one move. On a problem, *rule is the one that is broken, or NULL. */
static bool play_text(Checking *checking, const char *text, Text *move, const char **rule)
{
    const Game *game = checking->game;
    const Notation *notation = game->notation;
    *rule =
        notation != NULL ? notation->read(checking->match, text, move, &checking->problem) : NULL;
    if (*rule != NULL || (notation == NULL && !game->read_move(text, move, &checking->problem)))
        return false;
    if (!game->play(checking->match, move->chars)) {
        *rule = game->move_refusal(checking->match, move->chars);
        return FAIL(&checking->problem, "'%.80s' is illegal", text);
    }
    return true;
}

static bool play_non_move(Checking *checking, const char *ply)
{
    if (non_move_play(checking->game, checking->match, ply, &checking->ending))
        return true;
    return is_same(checking->game->outcome(checking->match).result, "ongoing")
               ? FAIL(&checking->problem, "this player cannot drop out")
               : FAIL(&checking->problem, "the game has already ended");
}

static bool play_ply(Checking *checking, const char *text, StoredPly *ply)
{
    const Game *game = checking->game;
    const char **rule = &checking->checked->flaw_rule;
    *ply = (StoredPly){.move = ""};
    if (checking->ending.result != NULL)
        return is_same(checking->ending.reason, TIME_OUT)
                   ? FAIL(&checking->problem, "the game has ended on time")
                   : FAIL(&checking->problem, "the game has already ended");
    if (ply_is_non_move(text)) {
        ply->move = keep(checking, text);
        return play_non_move(checking, text);
    }
    const char *writer = checking->names_sides ? game->notation->side_of(text) : NULL;
    if (writer != NULL && !is_same(writer, game->side_to_move(checking->position.chars)) &&
        game->notation->is_well_formed(text)) {
        *rule = "turn.order";
        return FAIL(&checking->problem, "'%.80s' is written as the other side's move", text);
    }
    text_cut(&checking->value, 0);
    if (!play_text(checking, text, &checking->value, rule))
        return false;
    ply->move = keep(checking, checking->value.chars);
    ply->parts = game->board_view->split_move(checking->position.chars, ply->move);
    return true;
}

static void note_flaw(Checking *checking, int line, const char *cause)
{
    CheckedGame *checked = checking->checked;
    const char *flaw = arena_format(&checked->arena, "ply %d: %s", checked->game.plies + 1, cause);
    if (checked->flaw_rule != NULL)
        flaw = arena_format(&checked->arena, "%s (%s)", flaw, checked->flaw_rule);
    checked->game.flaw = flaw;
    checked->flaw_line = line;
}

static void play_moves(Checking *checking)
{
    const Record *record = checking->record;
    CheckedGame *checked = checking->checked;
    Text word = {0};
    text_set(&checking->position, checking->start.chars);
    for (const char *rest = text_string(&record->moves); checked->game.plies < record->plies;
         checked->game.plies++) {
        text_cut(&word, 0);
        text_add_bytes(&word, rest, strcspn(rest, " "));
        rest += word.length + (rest[word.length] == ' ');
        if (!play_ply(checking, word.chars, &checked->plies[checked->game.plies])) {
            note_flaw(checking, record->lines[checked->game.plies], checking->problem.message);
            break;
        }
        text_cut(&checking->position, 0);
        checking->game->write_current_position(checking->match, &checking->position);
    }
    text_free(&word);
}

/* For a game whose moves are all legal: the flaw that the reader found, or else that of the Flaw
 * tag which export writes. The tag counts only if it names the ply after the last, so it lapses
 * once the missing move is added. */
static void note_recorded_flaw(Checking *checking)
{
    const Record *record = checking->record;
    const char *lead = arena_format(&checking->checked->arena, "ply %d: ", record->plies + 1);
    if (record->flaw.length > 0) {
        checking->checked->flaw_rule = record->flaw_is_of_turn ? "turn.order" : NULL;
        note_flaw(checking, record->flaw_line, record->flaw.chars);
    } else if (has_tag(checking, "Flaw") && starts_with(checking->value.chars, lead)) {
        note_flaw(checking, record->line, checking->value.chars + strlen(lead));
    }
}

/* Tells whether a game is stored already. Other rules, or a corrected record, make a new game. */
static uint64_t digest_of(const Record *record, const Variant *variant)
{
    Text rules = {0};
    text_add_variant_name(&rules, variant);
    uint64_t digest = hash_string(hash_string(HASH_START, variant->game->name), rules.chars);
    digest = hash_string(digest, text_string(&record->tags));
    digest = hash_string(digest, text_string(&record->moves));
    text_free(&rules);
    return hash_number(digest, record->flaw.length > 0);
}

/* "ongoing" if the record gives none. */
static const char *recorded_result(Checking *checking)
{
    const char *const *sides = checking->game->sides;
    const char *result = "ongoing";
    if (has_tag(checking, "Winner") &&
        game_read_result(checking->game, checking->value.chars, &result, &checking->problem))
        return result;
    const char *score =
        has_tag(checking, "Result") ? record_read_result(checking->value.chars) : NULL;
    if (score == NULL || is_same(score, "*") || sides[2] != NULL)
        return result;
    return is_same(score, "1/2-1/2") ? "draw" : sides[*score == '0'];
}

/* The record's result stands, since most games end by resignation or agreement. */
static Standing find_standing(Checking *checking)
{
    const char *position = keep(checking, checking->position.chars);
    if (checking->ending.result != NULL)
        return (Standing){position, checking->ending.result, checking->ending.reason};
    const Outcome outcome = checking->game->outcome(checking->match);
    const char *recorded = recorded_result(checking);
    if (is_same(recorded, "ongoing") || is_same(recorded, outcome.result))
        return (Standing){position, outcome.result, outcome.reason != NULL ? outcome.reason : ""};
    return (Standing){position, recorded, AS_RECORDED};
}

static void read_players_and_date(Checking *checking, StoredGame *game)
{
    const char *sides[MAX_SIDES + 1];
    Text name = {0};
    checking->game->board_view->list_sides(game->start, sides);
    for (const char **side = sides; *side != NULL; side++) {
        text_cut(&name, 0);
        text_add_player_tag_name(&name, *side);
        has_tag(checking, name.chars);
        game->players[game->player_count++] =
            (Player){*side, keep(checking, checking->value.chars)};
    }
    text_free(&name);
    has_tag(checking, "Date");
    game->date = keep(checking, checking->value.chars);
    if (has_tag(checking, DATE_TEXT_TAG) && pgn_date_is_same(checking->value.chars, game->date))
        game->date = keep(checking, checking->value.chars);
    uint64_t seconds = 0;
    if (has_tag(checking, "MoveSeconds") && read_number(checking->value.chars, INT32_MAX, &seconds))
        game->move_seconds = (int)seconds;
}

void record_check(const Record *record, const Variant *usual, bool is_chosen, CheckedGame *checked)
{
    arena_free(&checked->arena);
    *checked = (CheckedGame){
        .plies = checked->plies != NULL ? checked->plies : allocate(MAX_PLIES, sizeof(StoredPly)),
        .game = {.tags = text_string(&record->tags), .flaw = "", .moves = ""},
        .flaw_line = record->line};
    StoredGame *game = &checked->game;
    Checking checking = {.record = record, .checked = checked};
    read_variant(&checking, usual, is_chosen, &game->variant);
    checked->has_start = read_start(&checking, &game->variant);
    if (checked->has_start) {
        infer_turn(&checking, &game->variant);
        game->start = keep(&checking, checking.start.chars);
        game->digest = digest_of(record, &game->variant);
        read_players_and_date(&checking, game);
        checking.match = checking.game->match_new(&game->variant, game->start);
        const Language users = language_set(LANGUAGE_ENGLISH); /* see flaw.h */
        play_moves(&checking);
        language_set(users);
        if (*game->flaw == '\0')
            note_recorded_flaw(&checking);
        game->standing = find_standing(&checking);
        checking.game->match_free(checking.match);
    } else {
        game->flaw = keep(&checking, checking.problem.message);
    }
    text_free(&checking.value);
    text_free(&checking.start);
    text_free(&checking.position);
}

void checked_game_free(CheckedGame *checked)
{
    arena_free(&checked->arena);
    free(checked->plies);
}
