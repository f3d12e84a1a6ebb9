#include "records/bare_list.h"

#include "base/words.h"
#include "game/notation.h"
#include "game/variant.h"
#include "records/pgn_words.h"

static Match *new_match(const Game *game)
{
    const Variant variant = variant_set_default(game).base;
    return game->match_new(&variant, game->opening);
}

/* A notation below 0 is whichever the word shows by itself. */
static bool read_word(const Game *game, const Match *match, const char *word, int notation,
                      Text *move)
{
    Problem unused;
    return notation < 0 ? notation_read_move(game, match, word, move, &unused)
                        : game->notation->read_as(match, word, notation, move, &unused) == NULL;
}

/* Plays the words until one is no legal move, and returns how many were. */
static int play_words(const Game *game, Match *match, const char *text, int notation)
{
    Text written = {0};
    Text move = {0};
    int plies = 0;
    while (plies < MAX_PLIES && *(text += pgn_measure_separators(text)) != '\0') {
        const Word word = pgn_first_word(game, text);
        text_set(&move, "");
        text_set(&written, "");
        text_add_bytes(&written, text, word.length);
        text += word.length;
        if (word.kind == WORD_MARK)
            continue;
        if (!read_word(game, match, written.chars, notation, &move) ||
            !game->play(match, move.chars))
            break;
        plies++;
    }
    text_free(&written);
    text_free(&move);
    return plies;
}

static int count_from_opening(const Game *game, const char *text, int notation)
{
    Match *match = new_match(game);
    const int plies = play_words(game, match, text, notation);
    game->match_free(match);
    return plies;
}

/* Gives the notation under which the text goes furthest from the opening, and returns how far. */
static int find_notation(const Game *game, const char *text, int *best)
{
    int most = count_from_opening(game, text, *best = -1);
    for (const int *notation = game->notation != NULL ? game->notation->numberings : &(int){-1};
         *notation >= 0 && most < words_count(text); notation++) {
        const int plies = count_from_opening(game, text, *notation);
        *best = plies > most ? *notation : *best;
        most = plies > most ? plies : most;
    }
    return most;
}

bool bare_list_begins_anew(BareList *list, const Game *game, const Record *record, const char *line,
                           int least_plies)
{
    const int from_opening = find_notation(game, line, &(int){0});
    if (from_opening < least_plies)
        return false;

    if (list->match == NULL) {
        *list = (BareList){.game = game, .match = new_match(game)};
        find_notation(game, text_string(&record->moves), &list->notation);
    }
    play_words(game, list->match, text_string(&record->moves) + list->followed, list->notation);
    list->followed = record->moves.length;
    const int continued = play_words(game, list->match, line, list->notation);
    for (int i = 0; i < continued; i++)
        game->undo(list->match);
    return from_opening > continued;
}

bool bare_list_is_continued(const Game *game, const char *first, const char *second)
{
    int notation = -1;
    find_notation(game, first, &notation);
    Match *match = new_match(game);
    play_words(game, match, first, notation);
    const int continued = play_words(game, match, second, notation);
    game->match_free(match);
    return continued > find_notation(game, second, &notation);
}

void bare_list_end(BareList *list)
{
    if (list->match != NULL)
        list->game->match_free(list->match);
    *list = (BareList){0};
}
