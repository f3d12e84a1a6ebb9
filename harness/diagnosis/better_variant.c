#include "diagnosis/better_variant.h"

#include "judge/dry_run.h"
#include "subject/reference.h"

enum {
    SAMPLE = 32 /* of the failures, tried before all are */
};

typedef struct {
    Variant variant;
    Answer answer;
    bool is_contradicted;
} Trying;

static void ask_under(Trying *trying, const Question *question)
{
    Question moved = *question;
    moved.variant = trying->variant;
    ask_reference(&moved, &trying->answer);
}

static void compare(const Question *question, const Answer *right, void *context)
{
    Trying *trying = context;
    ask_under(trying, question);
    trying->is_contradicted |= !is_same_value(right, &trying->answer);
}

/* How many of every `stride`th failure the variant would remove. */
static long count_removed(Trying *trying, const Run *run, size_t stride)
{
    long removed = 0;
    for (size_t i = 0, seen = 0; i < run->suite->count; i++) {
        const Failure *failure = run->verdicts[i].failure;
        if (failure == NULL || seen++ % stride != 0 || failure->is_broken ||
            failure->question.query == QUERY_PERFT)
            continue;
        ask_under(trying, &failure->question);
        removed += is_same(text_string(&trying->answer.value), failure->answer) &&
                   !is_same(failure->aspect, "reason");
    }
    return removed;
}

/* The failures that the variant would remove, less the passes that it would turn into failures. */
static long gain_under(const Variant *variant, const Run *run, const Subject *subject, long bar)
{
    Trying trying = {.variant = *variant};
    const size_t stride = run->counts[STATUS_FAILED] / SAMPLE + 1;
    const bool is_promising = 2 * count_removed(&trying, run, stride) * (long)stride > bar;
    long gain = is_promising ? count_removed(&trying, run, 1) : 0;
    for (size_t i = 0; gain > bar && i < run->suite->count; i++) {
        trying.is_contradicted = false;
        if (run->verdicts[i].status == STATUS_PASSED && run->suite->cases[i].expect.perft == NULL)
            dry_run(&run->suite->cases[i], subject, run->thoroughness, compare, &trying);
        gain -= trying.is_contradicted;
    }
    text_free(&trying.answer.value);
    return gain;
}

/* Counts through the values of the profile's options; false once all have been. */
static bool next_options(Variant *variant)
{
    for (int i = 0; i < variant->game->option_count; i++) {
        if (variant->game->options[i].profile == variant->profile &&
            variant_cycle_option(variant, i))
            return true;
    }
    return false;
}

bool find_better_variant(const Run *run, const Subject *subject, Variant *better)
{
    const Game *game = subject->follows->game;
    long best = (long)run->counts[STATUS_FAILED] / 2;
    bool found = false;
    for (int profile = 0; game->profiles[profile] != NULL; profile++) {
        Variant variant = {.game = game, .profile = profile};
        do {
            long gain = is_same_variant(&variant, subject->follows)
                            ? 0
                            : gain_under(&variant, run, subject, best);
            if (gain > best) {
                best = gain;
                *better = variant;
                found = true;
            }
        } while (next_options(&variant));
    }
    return found;
}
