#include "records/checking.h"

#include "base/hash.h"
#include "base/utf8.h"
#include "base/words.h"
#include "game/variant.h"
#include "records/foreign_notation.h"
#include "records/pgn_date.h"
#include "records/pgn_tags.h"
#include "records/pgn_words.h"
#include "records/ranks.h"
#include "records/result.h"

#include <stdlib.h>
#include <string.h>

enum {
    FEW_PLIES = 4 /* fewer can be legal by chance */
};

typedef struct {
    const Record *record;
    CheckedGame *checked;
    const Game *game;
    Text value; /* of the last tag that was looked up */
    Text start;
    Playing playing;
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

static void warn(const Checking *checking, const char *warning)
{
    checking->checked->warnings[checking->checked->warning_count++] = warning;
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

static bool is_own_game(Checking *checking)
{
    static const char *const tags[] = {"Variant", "Game"};
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        if (has_tag(checking, tags[i]) && foreign_is_other_game(checking->value.chars))
            return FAIL(&checking->problem,
                        "its %s tag makes it a game of '%.80s', which qiref does not read", tags[i],
                        checking->value.chars);
    }
    return !has_tag(checking, "FEN") || !foreign_is_chess_position(checking->value.chars) ||
           FAIL(&checking->problem, "it seems to be Western chess, which qiref does not read");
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

/* How many plies are legal if the record has these moves instead. */
static int count_legal_plies(const Checking *checking, const Text *moves)
{
    Record other = *checking->record;
    other.moves = *moves;
    Playing playing = {.record = &other,
                       .variant = checking->playing.variant,
                       .recorded_start = checking->start.chars};
    const int played = playing_run(&playing, UNSTATED, MAX_PLIES);
    playing_free(&playing);
    return played;
}

/* Vietnamese notation has WXF's form, so it is known by being legal further than WXF is. One more
 * ply could be a slip in a game of WXF, unless it is the last. */
static bool is_vietnamese(const Checking *checking)
{
    int most = 0;
    for (int is_english = 0; is_english < 2; is_english++) {
        Text wxf = {0};
        foreign_write_vietnamese_as_wxf(checking->record->moves.chars, is_english, &wxf);
        const int played = count_legal_plies(checking, &wxf);
        most = played > most ? played : most;
        text_free(&wxf);
    }
    return most > checking->playing.played + 1 || most == checking->record->plies;
}

/* Whether the whole game is legal once its first half is taken for one side's moves, and the rest
 * for the other's. */
static bool is_listed_by_side(const Checking *checking)
{
    const int plies = checking->record->plies;
    const char *sides[] = {checking->record->moves.chars, checking->record->moves.chars};
    Text word = {0};
    Text in_turn = {0};
    for (int i = 0; i < (plies + 1) / 2; i++)
        words_next(&sides[1], &word);
    for (int i = 0; i < plies && words_next(&sides[i % 2], &word); i++)
        text_add_item(&in_turn, " ", word.chars);
    const bool is_legal = plies >= FEW_PLIES && count_legal_plies(checking, &in_turn) == plies;
    text_free(&word);
    text_free(&in_turn);
    return is_legal;
}

/* For a game with a move that was not played: false if another notation or game explains that. */
static bool is_own_notation(Checking *checking)
{
    if (checking->game->notation == NULL)
        return true;
    if (is_vietnamese(checking) || foreign_has_vietnamese_words(checking->record->moves.chars))
        return FAIL(
            &checking->problem,
            "its moves seem to be in Vietnamese notation (. forward, - sideways, / back), which "
            "qiref does not read; save it as XQF, or in WXF or ICCS");
    if (is_listed_by_side(checking))
        return FAIL(&checking->problem,
                    "it seems to list all of one side's moves and then all of the other's, which "
                    "qiref does not read; write them in turn");
    const bool has_variant =
        has_tag(checking, "Variant") && !is_same_any_case(checking->value.chars, "standard");
    if (has_variant && pgn_game_named(checking->value.chars) == NULL &&
        checking->playing.played == 0)
        return FAIL(&checking->problem,
                    "its %s tag makes it a game of '%.80s', which qiref does not read", "Variant",
                    checking->value.chars);
    return has_variant || has_tag(checking, "Game") || has_tag(checking, "FEN") ||
           !foreign_are_chess_moves(checking->record->moves.chars) ||
           FAIL(&checking->problem, "it seems to be Western chess, which qiref does not read");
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

/* An excerpt is played from the opening for want of its position, and soon breaks a rule there. A
 * game that gets further is taken to be whole, and its number to be the game's in a list. */
static void note_unplayed_move(Checking *checking)
{
    const Record *record = checking->record;
    const Playing *playing = &checking->playing;
    const char *cause = playing->problem.message;
    if (record->first_number > 1 && playing->played < FEW_PLIES && !has_tag(checking, "FEN")) {
        checking->checked->flaw_rule = NULL;
        /* A stored flaw is not translated. */
        cause = arena_format(&checking->checked->arena,
                             "it begins at number %d, and no FEN gives the position there",
                             record->first_number);
    }
    note_flaw(checking, record->lines[playing->played], cause);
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

/* Tells whether a game is stored already. Other rules, or a corrected record, make a new game. So
 * does a notation that had to be chosen, since an earlier version stored that game cut short. */
static uint64_t digest_of(const Record *record, const Variant *variant, RankChoice ranks)
{
    Text rules = {0};
    text_add_variant_name(&rules, variant);
    uint64_t digest = hash_string(hash_string(HASH_START, variant->game->name), rules.chars);
    digest = hash_string(digest, text_string(&record->tags));
    digest = hash_string(digest, text_string(&record->moves));
    text_free(&rules);
    digest = hash_number(digest, record->flaw.length > 0);
    return ranks.goes_further ? hash_number(digest, 1 + ranks.is_from_1) : digest;
}

/* "ongoing" if the record gives none. */
static const char *recorded_result(Checking *checking)
{
    const char *const *sides = checking->game->sides;
    const char *result = "ongoing";
    if (has_tag(checking, "Winner") &&
        game_read_result(checking->game, checking->value.chars, &result, &checking->problem))
        return result;
    has_tag(checking, "Result");
    if (result_is_undecided(checking->value.chars))
        return result;
    const char *score = result_read(checking->value.chars);
    if (score == NULL || result_is_undecided(score) || sides[2] != NULL) {
        warn(checking,
             arena_format(&checking->checked->arena,
                          sides[2] != NULL
                              ? _("the result '%.80s' is not used; name the side in a Winner tag")
                              : _("the result '%.80s' is not used; write 1-0, 0-1 or 1/2-1/2"),
                          checking->value.chars));
        return result;
    }
    return is_same(score, "1/2-1/2") ? "draw" : sides[*score == '0'];
}

/* The record's result stands, since most games end by resignation or agreement. */
static Standing find_standing(Checking *checking)
{
    const Playing *playing = &checking->playing;
    const char *position = keep(checking, playing->position.chars);
    if (playing->ending.result != NULL)
        return (Standing){position, playing->ending.result, playing->ending.reason};
    const Outcome outcome = checking->game->outcome(playing->match);
    const char *recorded = recorded_result(checking);
    if (is_same(recorded, "ongoing") || is_same(recorded, outcome.result))
        return (Standing){position, outcome.result, outcome.reason != NULL ? outcome.reason : ""};
    if (!is_same(outcome.result, "ongoing") && *checking->checked->game.flaw == '\0')
        warn(checking, arena_format(&checking->checked->arena,
                                    _("the recorded result is kept, but it disagrees with the "
                                      "moves, which end the game otherwise (%s)"),
                                    outcome.reason));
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

/* False if the moves turn out to be of a notation or a game that is not read. */
static bool check_moves(Checking *checking)
{
    const Record *record = checking->record;
    CheckedGame *checked = checking->checked;
    StoredGame *game = &checked->game;
    Playing *playing = &checking->playing;
    const RankChoice ranks = ranks_play(playing);
    if (playing->played < record->plies && !is_own_notation(checking)) {
        checked->flaw_line = record->lines[0];
        return false;
    }
    game->start = keep(checking, playing->start.chars);
    game->plies = playing->played;
    game->digest = digest_of(record, &game->variant, ranks);
    if (playing->is_turned_by_more) /* an earlier version stored it with Red first */
        game->digest = hash_number(game->digest, 1);
    checked->has_ranks_from_1 = ranks.is_from_1;
    checked->flaw_rule = playing->rule;
    if (playing->played < record->plies)
        note_unplayed_move(checking);
    else
        note_recorded_flaw(checking);
    if (ranks.is_in_doubt)
        warn(checking, _("its moves are legal whether ranks count from 0 or from 1, and are read "
                         "from 0; to settle it, add [Format \"algebraic\"] or "
                         "[Format \"algebraic-1\"]"));
    if (playing->turn_doubt == TURN_IS_UNSAID)
        warn(checking,
             _("its FEN has no side to move, and its moves suit both sides; they are read "
               "with Red first. To settle it, put w or b after the board"));
    if (playing->turn_doubt == TURN_IS_DISPUTED)
        warn(checking,
             _("its FEN has one side to move, but its text says that the other begins, and "
               "its moves suit both; the FEN is followed"));
    read_players_and_date(checking, game);
    game->standing = find_standing(checking);
    return true;
}

static bool has_point(const char *moves)
{
    for (; *moves != '\0'; moves += strspn(moves, " ")) {
        const size_t length = strcspn(moves, " ");
        if (length == strlen("h2"))
            return true;
        moves += length;
    }
    return false;
}

/* In "h2 e2 h9 g7" each word could be a pawn's move, unless the first two are a legal move. Gives
 * the record with its points joined in pairs, which shares all but its moves and their lines. */
static bool join_points(const Checking *checking, Record *joined)
{
    const Record *record = checking->record;
    const char *rest = text_string(&record->moves);
    if (checking->game->notation == NULL || !has_point(rest))
        return false;
    *joined = *record;
    joined->plies = 0;
    joined->moves = (Text){0};
    joined->lines = arena_allocate(&checking->checked->arena, (size_t)record->plies * sizeof(int));
    Text word = {0};
    bool fits = true;
    bool is_half = false;
    for (int i = 0; fits && i < record->plies && words_next(&rest, &word); i++) {
        const bool is_point = word.length == strlen("h2");
        fits = is_point || (!is_half && pgn_is_move(checking->game, word.chars));
        text_add_item(&joined->moves, is_half ? "" : " ", word.chars);
        if (!is_half)
            joined->lines[joined->plies++] = record->lines[i];
        is_half = is_point && !is_half;
    }
    text_free(&word);
    return fits && !is_half && count_legal_plies(checking, &joined->moves) > 0;
}

void record_check(const Record *record, const Variant *usual, bool is_chosen, CheckedGame *checked)
{
    arena_free(&checked->arena);
    *checked = (CheckedGame){
        .plies = checked->plies != NULL ? checked->plies : allocate(MAX_PLIES, sizeof(StoredPly)),
        .game = {.tags = text_string(&record->tags), .flaw = "", .moves = ""},
        .flaw_line = record->line};
    Checking checking = {.record = record,
                         .checked = checked,
                         .playing = {.variant = &checked->game.variant,
                                     .plies = checked->plies,
                                     .arena = &checked->arena}};
    Record joined = {0};
    read_variant(&checking, usual, is_chosen, &checked->game.variant);
    if (is_own_game(&checking) && read_start(&checking, &checked->game.variant)) {
        checking.record = join_points(&checking, &joined) ? &joined : record;
        checking.playing.record = checking.record;
        checking.playing.recorded_start = checking.start.chars;
        checked->has_start = check_moves(&checking);
    }
    if (!checked->has_start)
        checked->game.flaw = keep(&checking, checking.problem.message);
    playing_free(&checking.playing);
    text_free(&joined.moves);
    text_free(&checking.value);
    text_free(&checking.start);
}

void checked_game_free(CheckedGame *checked)
{
    arena_free(&checked->arena);
    free(checked->plies);
}
