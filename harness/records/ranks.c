#include "records/ranks.h"

#include "base/words.h"
#include "game/notation.h"

/* The record as it is played under one notation. */
typedef struct {
    int notation;
    int played;
    int malformed;  /* words that are no moves in it, such as a0a1 where ranks count from 1 */
    bool is_turned; /* it needs the other side to move first */
    bool is_stated; /* by the Format tag */
} Trial;

static bool is_stated(const Playing *playing, int notation)
{
    const Notation *notations = playing->variant->game->notation;
    Text format = {0};
    record_find_tag(text_string(&playing->record->tags), "Format", &format);
    const int stated = find_name(notations->names, format.chars);
    const int rank = stated >= 0 ? notations->first_rank(stated) : -1;
    const bool is_iccs = is_same_any_case(format.chars, "ICCS");
    text_free(&format);
    return (is_iccs ? 0 : rank) == (notation == UNSTATED ? 0 : notations->first_rank(notation));
}

static int count_malformed(const Playing *playing, int notation)
{
    const Notation *notations = playing->variant->game->notation;
    Text word = {0};
    int count = 0;
    for (const char *rest = text_string(&playing->record->moves); words_next(&rest, &word);)
        count += notation == UNSTATED ? !notations->is_well_formed(word.chars)
                                      : !notations->is_well_formed_as(word.chars, notation);
    text_free(&word);
    return count;
}

static Trial trial_of(const Playing *playing)
{
    return (Trial){playing->notation, playing->played, count_malformed(playing, playing->notation),
                   !is_same(playing->start.chars, playing->recorded_start),
                   is_stated(playing, playing->notation)};
}

/* Above 0 if the first is the likelier. A few plies may be legal by chance, so among trials that
 * both fail, one that can spell more of the moves comes first. */
static int compare(const Trial *one, const Trial *other, int plies)
{
    if ((one->played == plies) != (other->played == plies))
        return one->played - other->played;
    if (one->malformed != other->malformed)
        return other->malformed - one->malformed;
    if (one->played != other->played)
        return one->played - other->played;
    if (one->is_stated != other->is_stated)
        return one->is_stated - other->is_stated;
    return one->played > 0 ? other->is_turned - one->is_turned : 0;
}

/* Chinese and WXF moves name no rank. */
static bool begins_with_rank(const Playing *playing, int notation)
{
    const Game *game = playing->variant->game;
    Text first = {0};
    Text move = {0};
    words_next(&(const char *){playing->record->moves.chars}, &first);
    const bool has_rank = game->notation->is_algebraic_text(text_string(&first), notation) ||
                          game->read_move(text_string(&first), &move, &(Problem){0});
    text_free(&first);
    text_free(&move);
    return has_rank;
}

/* Whether a game that is legal as it was just played is so with ranks from 1 too, as another. */
static bool is_legal_from_1_too(const Playing *playing)
{
    const Notation *notations = playing->variant->game->notation;
    const int plies = playing->record->plies;
    Playing other = {.record = playing->record,
                     .variant = playing->variant,
                     .recorded_start = playing->recorded_start};
    bool is_legal = false;
    for (const int *notation = notations->numberings; *notation >= 0 && !is_legal; notation++) {
        is_legal = notations->first_rank(*notation) == 1 && begins_with_rank(playing, *notation) &&
                   playing_run(&other, *notation, 1) == 1 &&
                   !is_same(other.move.chars, playing->plies[0].move) &&
                   is_same(other.start.chars, playing->start.chars) &&
                   playing_run(&other, *notation, plies) == plies;
    }
    playing_free(&other);
    return is_legal;
}

RankChoice ranks_play(Playing *playing)
{
    const Notation *notations = playing->variant->game->notation;
    const int plies = playing->record->plies;
    const int unstated = playing_run(playing, UNSTATED, plies);
    if (notations == NULL || plies == 0)
        return (RankChoice){.notation = UNSTATED};
    if (unstated < plies) {
        Trial best = trial_of(playing);
        for (const int *notation = notations->numberings; *notation >= 0; notation++) {
            playing_run(playing, *notation, plies);
            const Trial trial = trial_of(playing);
            best = compare(&trial, &best, plies) > 0 ? trial : best;
        }
        if (best.notation != playing->notation)
            playing_run(playing, best.notation, plies);
    }
    const int notation = playing->notation;
    const bool is_from_1 = notation != UNSTATED && notations->first_rank(notation) == 1;
    return (RankChoice){notation, is_from_1, playing->played > unstated,
                        .is_in_doubt = playing->plies != NULL && playing->played == plies &&
                                       !is_from_1 && is_legal_from_1_too(playing) &&
                                       !is_stated(playing, notation)};
}
