#include "diagnosis/better_variant.h"

#include "judge/dry_run.h"
#include "judge/fairness.h"
#include "subject/reference.h"

#include <stdlib.h>

enum {
    NO_GAIN = -INT32_MAX,
    /* A fault besides can make a program pass a case by accident. So for each query, one passed
     * case may speak against a variant for this many failures that speak for it. */
    REMOVED_PER_ADDED = 20,
    NUMBERS_TRIED = 20 /* on either side of a numeric option's default */
};

typedef struct {
    Question question;
    const char *answer; /* the program's */
    size_t case_index;
} Exchange;

typedef struct {
    Exchange *items;
    size_t count;
} Exchanges;

typedef struct {
    const Run *run;
    const Subject *subject;
    Exchanges failed;
    Exchanges passed; /* gathered only once some variant removes a failure */
    bool has_passed;
    size_t case_index; /* of the case that is being gathered */
    Arena arena;
    Answer answer;
} VariantSearch;

/* Cases, by the query that was answered. */
typedef struct {
    long removed[QUERIES];
    long added[QUERIES];
} Tally;

static long sum(const long counts[QUERIES])
{
    long total = 0;
    for (size_t i = 0; i < QUERIES; i++)
        total += counts[i];
    return total;
}

static long gain(const Tally *tally)
{
    return sum(tally->removed) - sum(tally->added);
}

static void exchanges_append(Exchanges *exchanges, Exchange exchange)
{
    exchanges->items = array_make_room(exchanges->items, exchanges->count, sizeof exchange);
    exchanges->items[exchanges->count++] = exchange;
}

static bool is_right_under(VariantSearch *search, const Exchange *exchange, const Variant *variant)
{
    Question question = exchange->question;
    question.variant = *variant;
    ask_reference(&question, &search->answer);
    return search->answer.kind == ANSWER_GIVEN &&
           is_same(text_string(&search->answer.value), exchange->answer);
}

static bool is_owed_under(const Exchange *exchange, const Variant *variant)
{
    Question question = exchange->question;
    question.variant = *variant;
    return is_answer_owed(&question);
}

/* Leaves out what no variant can mend, such as a wrong case that the reference fails too. */
static VariantSearch search_new(const Run *run, const Subject *subject)
{
    VariantSearch search = {.run = run, .subject = subject};
    for (size_t i = 0; i < run->suite->count; i++) {
        const Failure *failure = run->verdicts[i].failure;
        if (run->verdicts[i].status != STATUS_FAILED || failure->is_broken ||
            failure->question.query == QUERY_PERFT)
            continue;
        const Exchange exchange = {failure->question, failure->answer, i};
        if (!is_right_under(&search, &exchange, subject->follows))
            exchanges_append(&search.failed, exchange);
    }
    return search;
}

static void search_free(VariantSearch *search)
{
    free(search->failed.items);
    free(search->passed.items);
    arena_free(&search->arena);
    text_free(&search->answer.value);
}

/* A case that states no result accepts several, so which one the program gave is not known. */
static void keep_passed(const Question *question, const Answer *right, void *context)
{
    VariantSearch *search = context;
    const Expectation *expect = &search->run->suite->cases[search->case_index].expect;
    if (question->query == QUERY_RESULT && expect->result == NULL && expect->effect != EFFECT_WIN)
        return;
    Exchange exchange = {*question, arena_copy(&search->arena, text_string(&right->value)),
                         search->case_index};
    exchange.question.history = arena_copy(&search->arena, question->history);
    exchange.question.move =
        question->move != NULL ? arena_copy(&search->arena, question->move) : NULL;
    exchanges_append(&search->passed, exchange);
}

static void gather_passed(VariantSearch *search)
{
    const Run *run = search->run;
    for (size_t i = 0; !search->has_passed && i < run->suite->count; i++) {
        search->case_index = i;
        if (run->verdicts[i].status == STATUS_PASSED && run->suite->cases[i].expect.perft == NULL)
            dry_run(&run->suite->cases[i], search->subject, run->thoroughness, keep_passed, search);
    }
    search->has_passed = true;
}

/* Stops, with a gain no higher than `bar`, as soon as the variant cannot beat that. */
static Tally tally_under(VariantSearch *search, const Variant *variant, bool is_results_only,
                         long bar)
{
    Tally tally = {0};
    for (size_t i = 0; i < search->failed.count; i++) {
        const Exchange *failed = &search->failed.items[i];
        if (!is_results_only || failed->question.query == QUERY_RESULT)
            tally.removed[failed->question.query] += is_right_under(search, failed, variant);
    }
    if (sum(tally.removed) == 0 || gain(&tally) <= bar)
        return tally;
    gather_passed(search);
    size_t counted = SIZE_MAX;
    for (size_t i = 0; i < search->passed.count && gain(&tally) > bar; i++) {
        const Exchange *passed = &search->passed.items[i];
        if (passed->case_index != counted &&
            (!is_results_only || passed->question.query == QUERY_RESULT) &&
            !is_right_under(search, passed, variant) && is_owed_under(passed, variant)) {
            tally.added[passed->question.query]++;
            counted = passed->case_index;
        }
    }
    return tally;
}

/* The gain, or NO_GAIN if the variant removes nothing. */
static long score(VariantSearch *search, const Variant *variant, bool is_results_only, long bar)
{
    const Tally tally = tally_under(search, variant, is_results_only, bar);
    return sum(tally.removed) > 0 ? gain(&tally) : NO_GAIN;
}

/* False, with nothing changed, if the option does not take the number that this gives. */
static bool shift_number(Variant *variant, int option, int by)
{
    const GameOption *known = &variant->game->options[option];
    const int number = variant_number(variant, option) + by;
    if (number < known->least || number > known->most)
        return false;
    variant->options[option] += by;
    return true;
}

static void keep_if_better(VariantSearch *search, const Variant *tried, bool is_results_only,
                           Variant *best, long *best_score)
{
    if (is_same_variant(tried, best))
        return;
    const long tried_score = score(search, tried, is_results_only, *best_score);
    if (tried_score > *best_score) {
        *best = *tried;
        *best_score = tried_score;
    }
}

/* Of values that fit equally, a usual one wins, and then the nearest to the default. A number only
 * says when a game ends, so results alone judge it. A large one is tried in tens. */
static void improve_option(VariantSearch *search, Variant *best, int option)
{
    const bool is_numeric = best->game->options[option].most > 0;
    long best_score = score(search, best, is_numeric, NO_GAIN);
    Variant tried = *best;
    tried.options[option] = 0;
    do
        keep_if_better(search, &tried, is_numeric, best, &best_score);
    while (variant_cycle_option(&tried, option));

    const int step = is_numeric && variant_number(&tried, option) > NUMBERS_TRIED ? 10 : 1;
    for (int i = 0; is_numeric && i < 2 * NUMBERS_TRIED; i++) {
        tried.options[option] = 0;
        if (shift_number(&tried, option, (i / 2 + 1) * (i % 2 == 0 ? step : -step)))
            keep_if_better(search, &tried, true, best, &best_score);
    }
}

/* One option after another, until none changes: one may fit only once another is right. */
static Variant best_of_profile(VariantSearch *search, int profile)
{
    const Variant *follows = search->subject->follows;
    const Game *game = follows->game;
    Variant best = profile == follows->profile ? *follows : (Variant){game, profile, {0}};
    for (int round = 0; round < game->option_count; round++) {
        const Variant before = best;
        for (int option = 0; option < game->option_count; option++) {
            if (game->options[option].profile == profile)
                improve_option(search, &best, option);
        }
        if (is_same_variant(&before, &best))
            break;
    }
    return best;
}

/* Query by query, so that many ignored checks cannot outweigh a few mates that were declared. */
static bool adds_next_to_none(const Tally *tally)
{
    for (size_t i = 0; i < QUERIES; i++) {
        if (tally->added[i] * REMOVED_PER_ADDED > tally->removed[i])
            return false;
    }
    return true;
}

bool find_better_variant(const Run *run, const Subject *subject, Variant *better)
{
    if (subject->command == NULL)
        return false;
    VariantSearch search = search_new(run, subject);
    long best_gain = 0;
    for (int profile = 0; subject->follows->game->profiles[profile] != NULL; profile++) {
        const Variant variant = best_of_profile(&search, profile);
        const Tally tally = tally_under(&search, &variant, false, best_gain);
        if (gain(&tally) > best_gain && adds_next_to_none(&tally)) {
            best_gain = gain(&tally);
            *better = variant;
        }
    }
    search_free(&search);
    return best_gain > 0;
}

/* Whether another value of the option fits as well; of a number, one next to it. */
static bool is_loose(VariantSearch *search, const Variant *variant, int option)
{
    const bool is_numeric = variant->game->options[option].most > 0;
    const long own = score(search, variant, is_numeric, NO_GAIN);
    Variant others[2] = {*variant, *variant};
    if (is_numeric) {
        shift_number(&others[0], option, -1);
        shift_number(&others[1], option, 1);
    }
    for (int i = 0; i < 2; i++) {
        for (int steps = 0; !is_numeric && steps <= i; steps++)
            variant_cycle_option(&others[i], option);
        if (!is_same_variant(&others[i], variant) &&
            score(search, &others[i], is_numeric, own - 1) >= own)
            return true;
    }
    return false;
}

VariantFit better_variant_fit(const Run *run, const Subject *subject, const Variant *better)
{
    const Variant *follows = subject->follows;
    VariantSearch search = search_new(run, subject);
    const Tally tally = tally_under(&search, better, false, NO_GAIN);
    VariantFit fit = {(size_t)sum(tally.removed), (size_t)sum(tally.added), 0};
    for (int option = 0; option < better->game->option_count; option++) {
        const bool is_new = better->profile != follows->profile ||
                            better->options[option] != follows->options[option];
        if (better->game->options[option].profile == better->profile && is_new &&
            is_loose(&search, better, option))
            fit.loose |= 1U << option;
    }
    search_free(&search);
    return fit;
}
