#include "records/bare_list.h"

#include "game/notation.h"
#include "game/variant.h"
#include "records/pgn_words.h"

static Match *new_match(const Game *game)
{
    const Variant variant = variant_set_default(game).base;
    return game->match_new(&variant, game->opening);
}

/* Plays the words until one is no legal move, and returns how many were. */
static int play_words(const Game *game, Match *match, const char *text)
{
    Text written = {0};
    Text move = {0};
    Problem unused;
    int plies = 0;
    while (plies < MAX_PLIES && *(text += pgn_measure_separators(text)) != '\0') {
        const Word word = pgn_first_word(game, text);
        text_set(&move, "");
        text_set(&written, "");
        text_add_bytes(&written, text, word.length);
        text += word.length;
        if (word.kind == WORD_MARK)
            continue;
        if (!notation_read_move(game, match, written.chars, &move, &unused) ||
            !game->play(match, move.chars))
            break;
        plies++;
    }
    text_free(&written);
    text_free(&move);
    return plies;
}

bool bare_list_begins_anew(BareList *list, const Game *game, const Record *record, const char *line,
                           int least_plies)
{
    Match *fresh = new_match(game);
    const int from_opening = play_words(game, fresh, line);
    game->match_free(fresh);
    if (from_opening < least_plies)
        return false;

    if (list->match == NULL)
        *list = (BareList){game, new_match(game), 0};
    play_words(game, list->match, text_string(&record->moves) + list->followed);
    list->followed = record->moves.length;
    const int continued = play_words(game, list->match, line);
    for (int i = 0; i < continued; i++)
        game->undo(list->match);
    return from_opening > continued;
}

void bare_list_end(BareList *list)
{
    if (list->match != NULL)
        list->game->match_free(list->match);
    *list = (BareList){0};
}
