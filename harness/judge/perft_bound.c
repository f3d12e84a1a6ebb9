#include "judge/perft_bound.h"

#include "base/words.h"
#include "subject/reference.h"

#include <math.h>

enum {
    SAMPLE_NODES = 5000, /* a level so large shows how fast the tree grows */
    FAR_ABOVE = 10       /* times the expected count */
};

typedef uint64_t Counter(const Match *match, int depth);

static double estimate(const Game *game, const Match *match, int depth)
{
    int level = 1;
    uint64_t count = game->perft(match, level);
    while (count < SAMPLE_NODES && level + 1 < depth)
        count = game->perft(match, ++level);
    return pow((double)count, (double)depth / level);
}

/* The reference takes a small count from the plain rules, which may be broken where the fast
 * generator is not. */
static bool plain_count_runs_ahead(const Game *game, const Match *match, int depth)
{
    for (int level = 1; level < depth; level++) {
        const uint64_t fast = game->perft(match, level);
        if (fast > LARGEST_PLAIN_PERFT)
            return false;
        if (game->perft_plain(match, level) > fast)
            return true;
    }
    return false;
}

/* The count, or some part of it that is above `most`. */
static uint64_t count_up_to(const Game *game, Counter *counter, Match *match, int depth,
                            uint64_t most)
{
    if (depth <= 2)
        return counter(match, depth);
    Text moves = {0};
    Text move = {0};
    uint64_t count = 0;
    game->write_legal_moves(match, &moves);
    for (const char *rest = text_string(&moves); count <= most && words_next(&rest, &move);) {
        if (game->play(match, move.chars)) {
            count += count_up_to(game, counter, match, depth - 1, most - count);
            game->undo(match);
        }
    }
    text_free(&moves);
    text_free(&move);
    return count;
}

bool perft_bound_is_exceeded(const Question *question, uint64_t expected, uint64_t limit)
{
    const int depth = question->number;
    if (depth <= 2)
        return false;
    const Game *game = question->variant.game;
    Match *match = game->match_new(&question->variant, question->position);
    Counter *counter = NULL;
    if (game_play_history(game, match, question->history) == 0) {
        if (expected <= LARGEST_PLAIN_PERFT && plain_count_runs_ahead(game, match, depth))
            counter = game->perft_plain;
        else if (estimate(game, match, depth) > fmax((double)limit, FAR_ABOVE * (double)expected))
            counter = game->perft;
    }
    const bool is_exceeded =
        counter != NULL && count_up_to(game, counter, match, depth, expected) > expected;
    game->match_free(match);
    return is_exceeded;
}
