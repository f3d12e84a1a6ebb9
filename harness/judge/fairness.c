#include "judge/fairness.h"

#include "base/words.h"
#include "game/variant.h"
#include "subject/reference.h"

#include <string.h>

static bool has_same_answer(const Question *question, const Variant *other)
{
    Question moved = *question;
    moved.variant = *other;
    Answer own = {0};
    Answer theirs = {0};
    ask_reference(question, &own);
    ask_reference(&moved, &theirs);
    bool same = is_same_answer(&own, &theirs);
    text_free(&own.value);
    text_free(&theirs.value);
    return same;
}

static bool can_occur(const Variant *variant, const char *position)
{
    Match *match = variant->game->match_new(variant, position);
    bool possible = variant->game->position_refusal(match) == NULL;
    variant->game->match_free(match);
    return possible;
}

/* Whether the position is one that a game under the variant could reach or end in. Any other was
 * made up by a user, and is as fair under one variant as under another. */
static bool belongs_to(const Variant *variant, const char *position)
{
    Match *match = variant->game->match_new(variant, position);
    bool is_over = variant->game->outcome(match).reason != NULL;
    variant->game->match_free(match);
    return is_over || can_occur(variant, position);
}

bool plays_past_end(const Question *question)
{
    const Game *game = question->variant.game;
    Match *match = game->match_new(&question->variant, question->position);
    const char *rest = question->history;
    Text ply = {0};
    bool is_over = false;
    while (!is_over && words_next(&rest, &ply)) {
        is_over = game->outcome(match).reason != NULL;
        if (!game_play_ply(game, match, ply.chars))
            break;
    }
    text_free(&ply);
    game->match_free(match);
    return is_over;
}

bool ends_sooner_under(const Question *question, const Variant *other)
{
    Question moved = *question;
    moved.variant = *other;
    return question->query == QUERY_RESULT && question->variant.profile == other->profile &&
           plays_past_end(&moved) && !plays_past_end(question);
}

bool is_unchanged_under(const Question *question, const Variant *other)
{
    if (is_same_variant(&question->variant, other))
        return true;
    bool rules_it_out =
        !can_occur(other, question->position) && belongs_to(&question->variant, question->position);
    return !rules_it_out && has_same_answer(question, other) && !ends_sooner_under(question, other);
}

bool is_disputed(const Question *question)
{
    const Game *game = question->variant.game;
    if (question->query != QUERY_RESULT || game->is_disputed == NULL)
        return false;
    Match *match = match_reached(question);
    const bool disputed = game->is_disputed(match);
    game->match_free(match);
    return disputed;
}

static bool ends_in_attempt(const char *history)
{
    const char *space = strrchr(history, ' ');
    return ply_attempted_move(space != NULL ? space + 1 : history) != NULL;
}

bool is_answer_owed(const Question *question)
{
    if (is_disputed(question))
        return false;
    /* A program need not refuse a move in a game that was cut short. */
    if (query_kinds[question->query].is_owed_after_end && !ends_in_attempt(question->history))
        return true;
    const Game *game = question->variant.game;
    Match *match = match_reached(question);
    bool owed = !game->is_cut_short(match);
    game->match_free(match);
    return owed;
}

/* A ply seldom multiplies a tree by more than a hundred. */
static bool is_tree_small(const Question *question, uint64_t limit)
{
    const Game *game = question->variant.game;
    Match *match = match_reached(question);
    bool is_small = limit > 0;
    for (int depth = 1; is_small && depth < question->number; depth++)
        is_small = game->perft(match, depth) <= limit / 100;
    is_small = is_small && game->perft(match, question->number) <= limit;
    game->match_free(match);
    return is_small;
}

bool is_perft_within(const Question *question, const char *expected, uint64_t limit)
{
    if (!read_number(expected, limit, &(uint64_t){0}))
        return is_tree_small(question, limit);

    /* Two more plies seldom multiply a tree by less than ten. */
    const Game *game = question->variant.game;
    Match *match = match_reached(question);
    bool within = true;
    for (int depth = 1; within && depth + 2 <= question->number; depth++)
        within = game->perft(match, depth) <= limit / 10;
    game->match_free(match);
    return within;
}
