#include "records/playing.h"

#include "base/words.h"
#include "game/notation.h"

#include <string.h>

/* Sets `move`, or else the problem and perhaps the rule. */
static bool read_text(Playing *playing, const Match *match, const char *text)
{
    const Game *game = playing->variant->game;
    const Notation *notation = game->notation;
    text_cut(&playing->move, 0);
    if (notation == NULL)
        return game->read_move(text, &playing->move, &playing->problem);
    playing->rule =
        playing->notation == UNSTATED
            ? notation->read(match, text, &playing->move, &playing->problem)
            : notation->read_as(match, text, playing->notation, &playing->move, &playing->problem);
    return playing->rule == NULL;
}

static bool play_non_move(Playing *playing, const char *ply)
{
    const Game *game = playing->variant->game;
    text_set(&playing->move, ply);
    if (non_move_play(game, playing->match, ply, &playing->ending))
        return true;
    return is_same(game->outcome(playing->match).result, "ongoing")
               ? FAIL(&playing->problem, "this player cannot drop out")
               : FAIL(&playing->problem, "the game has already ended");
}

static bool play_move(Playing *playing, const char *text)
{
    const Game *game = playing->variant->game;
    const char *writer = playing->names_sides ? game->notation->side_of(text) : NULL;
    if (writer != NULL && !is_same(writer, game->side_to_move(playing->position.chars)) &&
        game->notation->is_well_formed(text)) {
        playing->rule = "turn.order";
        return FAIL(&playing->problem, "'%.80s' is written as the other side's move", text);
    }
    if (!read_text(playing, playing->match, text))
        return false;
    if (!game->play(playing->match, playing->move.chars)) {
        playing->rule = game->move_refusal(playing->match, playing->move.chars);
        return FAIL(&playing->problem, "'%.80s' is illegal", text);
    }
    return true;
}

static bool play_ply(Playing *playing, const char *text)
{
    const Game *game = playing->variant->game;
    playing->rule = NULL;
    if (playing->ending.result != NULL)
        return is_same(playing->ending.reason, TIME_OUT)
                   ? FAIL(&playing->problem, "the game has ended on time")
                   : FAIL(&playing->problem, "the game has already ended");
    const bool is_move = !ply_is_non_move(text);
    if (!(is_move ? play_move(playing, text) : play_non_move(playing, text)))
        return false;
    if (playing->plies != NULL) {
        StoredPly *ply = &playing->plies[playing->played];
        *ply = (StoredPly){.move = arena_copy(playing->arena, playing->move.chars)};
        if (is_move)
            ply->parts = game->board_view->split_move(playing->position.chars, ply->move);
    }
    text_cut(&playing->position, 0);
    game->write_current_position(playing->match, &playing->position);
    return true;
}

static int play_from(Playing *playing, const char *start, int most_plies)
{
    const Game *game = playing->variant->game;
    if (playing->match != NULL)
        game->match_free(playing->match);
    playing->match = game->match_new(playing->variant, start);
    playing->ending = (Outcome){0};
    playing->rule = NULL;
    text_set(&playing->position, start);
    Text word = {0};
    const char *rest = text_string(&playing->record->moves);
    for (playing->played = 0; playing->played < most_plies && *rest != '\0'; playing->played++) {
        text_cut(&word, 0);
        text_add_bytes(&word, rest, strcspn(rest, " "));
        rest += word.length + (rest[word.length] == ' ');
        if (!play_ply(playing, word.chars))
            break;
    }
    text_free(&word);
    return playing->played;
}

/* ---- Who begins ---- */

typedef enum {
    FITS_NO_PIECE,
    FITS_A_PIECE,
    IS_LEGAL
} Fit;

/* No move at all suits either side. */
static Fit fit_first_move(Playing *playing, const char *start, const char *text)
{
    const Game *game = playing->variant->game;
    if (*text == '\0')
        return IS_LEGAL;
    Match *match = game->match_new(playing->variant, start);
    const char *rule = read_text(playing, match, text)
                           ? game->move_refusal(match, playing->move.chars)
                           : "turn.order";
    game->match_free(match);
    return rule == NULL ? IS_LEGAL : is_same(rule, "turn.order") ? FITS_NO_PIECE : FITS_A_PIECE;
}

/* Two for each legal ply, and one if the side that has just moved is not left in check. */
static int rate_start(Playing *playing, const char *start)
{
    play_from(playing, start, 0);
    const bool can_occur = playing->variant->game->position_refusal(playing->match) == NULL;
    return 2 * play_from(playing, start, MAX_PLIES) + can_occur;
}

/* The side that the record says begins, or NULL. */
static const char *find_said_side(const Playing *playing, const Text words[2])
{
    const Game *game = playing->variant->game;
    const char *numerals = game->notation->side_of(words[0].chars);
    if (words[1].length == 0 && numerals != NULL &&
        (playing->record->turn_is_unsure || is_same(numerals, game->sides[0])))
        return numerals;
    Side side = first_side_of_letter_case(words[0].chars, text_string(&words[1]));
    side = side != SIDE_UNSAID ? side : record_first_side(playing->record);
    return side != SIDE_UNSAID ? game->sides[side == SIDE_BLACK] : NULL;
}

/* For moves that do not name their sides. A FEN's side to move stands. Without one, what the record
 * says comes before what the moves allow, and the opening is Red's. */
static bool is_other_sides_turn(Playing *playing, const char *turned, const Text words[2],
                                bool is_free)
{
    const Fit other = fit_first_move(playing, turned, words[0].chars);
    if (other == FITS_NO_PIECE)
        return false;
    const char *start = playing->start.chars;
    const char *said = find_said_side(playing, words);
    const bool says_other =
        said != NULL && is_same(said, playing->variant->game->side_to_move(turned));
    const bool is_unsure = playing->record->turn_is_unsure;
    const Fit own = fit_first_move(playing, start, words[0].chars);
    if (!says_other &&
        (!is_free || (own == IS_LEGAL && !is_unsure) || (said != NULL && own != FITS_NO_PIECE)))
        return false;
    if (!is_free) {
        if (own == IS_LEGAL && rate_start(playing, turned) >= rate_start(playing, start))
            playing->turn_doubt = TURN_IS_DISPUTED;
        return false;
    }
    if (!says_other && (own != IS_LEGAL || other != IS_LEGAL))
        return other > own && (other == IS_LEGAL || is_unsure);
    const int lead = says_other ? 1 : rate_start(playing, turned) - rate_start(playing, start);
    playing->turn_doubt = lead == 0 ? TURN_IS_UNSAID : TURN_IS_SURE;
    playing->is_turned_by_more = lead > 0 && own == IS_LEGAL;
    return lead > 0;
}

static void settle_turn(Playing *playing)
{
    const Game *game = playing->variant->game;
    const Notation *notation = game->notation;
    const Record *record = playing->record;
    const char *rest = text_string(&record->moves);
    Text words[2] = {0};
    Text turned = {0};
    text_set(&words[0], "");
    if (notation != NULL && (words_next(&rest, &words[0]) || record->side_is_missing)) {
        words_next(&rest, &words[1]);
        const char *first = notation->side_of(words[0].chars);
        const char *second = notation->side_of(text_string(&words[1]));
        const bool is_free = record->turn_is_unsure || !record_has_tag(record, "FEN");
        playing->names_sides = first != NULL && second != NULL && !is_same(first, second);
        notation->write_other_side_to_move(playing->start.chars, &turned);
        if (playing->names_sides
                ? is_free && is_same(first, game->side_to_move(turned.chars)) &&
                      (record->turn_is_unsure ||
                       fit_first_move(playing, turned.chars, words[0].chars) == IS_LEGAL)
                : is_other_sides_turn(playing, turned.chars, words, is_free))
            text_set(&playing->start, turned.chars);
    }
    text_free(&words[0]);
    text_free(&words[1]);
    text_free(&turned);
}

int playing_run(Playing *playing, int notation, int most_plies)
{
    const Language users = language_set(LANGUAGE_ENGLISH);
    playing->notation = notation;
    playing->is_turned_by_more = false;
    playing->turn_doubt = TURN_IS_SURE;
    text_set(&playing->start, playing->recorded_start);
    settle_turn(playing);
    play_from(playing, playing->start.chars, most_plies);
    language_set(users);
    return playing->played;
}

void playing_free(Playing *playing)
{
    if (playing->match != NULL)
        playing->variant->game->match_free(playing->match);
    text_free(&playing->start);
    text_free(&playing->position);
    text_free(&playing->move);
}
