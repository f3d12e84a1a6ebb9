#include "diagnosis/better_variant.h"

#include "base/words.h"
#include "diagnosis/variant_fit.h"
#include "judge/fairness.h"

#include <ctype.h>
#include <stdlib.h>

enum {
    /* A fault besides can make a program right by accident. So for each query, one right answer
     * may speak against a variant for this many wrong ones that speak for it. */
    REMOVED_PER_ADDED = 20,
    NUMBERS_TRIED = 20, /* on either side of a numeric option's default */
    MOST_REQUESTS = 3000,
    MOST_SECONDS = 20
};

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
    const long tried_score = variant_fit_score(search, tried, is_results_only, *best_score);
    if (tried_score > *best_score) {
        *best = *tried;
        *best_score = tried_score;
    }
}

/* Of values that fit equally, a usual one wins, and then the nearest to the default. A number only
 * says when a game ends, so results alone judge it. A large one is tried in tens. */
static void improve_option(VariantSearch *search, Variant *best, int option)
{
    const GameOption *known = &best->game->options[option];
    const bool is_numeric = known->most > 0;
    long best_score = variant_fit_score(search, best, is_numeric, NO_GAIN);
    Variant tried = *best;
    tried.options[option] = 0;
    do
        keep_if_better(search, &tried, is_numeric, best, &best_score);
    while (variant_cycle_option(&tried, option));
    if (!is_numeric)
        return;

    const int usual = variant_number(&tried, option);
    const int step = usual > NUMBERS_TRIED ? 10 : 1;
    int shifts[1 + 2 * NUMBERS_TRIED] = {search->long_game > 0 ? search->long_game - usual : 0};
    for (int i = 0; i < 2 * NUMBERS_TRIED; i++)
        shifts[1 + i] = (i / 2 + 1) * (i % 2 == 0 ? step : -step);
    for (size_t i = 0; i < COUNT_OF(shifts); i++) {
        tried.options[option] = 0;
        if (shifts[i] != 0 && shift_number(&tried, option, shifts[i]))
            keep_if_better(search, &tried, true, best, &best_score);
    }
}

static bool has_named_values(const Variant *variant, int option)
{
    const GameOption *known = &variant->game->options[option];
    return known->profile == variant->profile && known->most == 0;
}

/* An option may do harm until another narrows it, as corners=closed before unused-corners=open. So
 * a change that removes more than the best variant gains is tried with each second change. */
static void improve_in_pairs(VariantSearch *search, Variant *best)
{
    const Variant start = *best;
    const int count = start.game->option_count;
    long best_score = variant_fit_score(search, best, false, NO_GAIN);
    for (int first = 0; first < count; first++) {
        Variant one = start;
        one.options[first] = 0;
        do {
            const Tally alone = has_named_values(&one, first) && !is_same_variant(&one, &start)
                                    ? variant_fit_count_removed(search, &one, false, best_score)
                                    : (Tally){0};
            for (int second = 0; second < count; second++) {
                if (tally_sum(alone.removed) == 0 || tally_sum(alone.removed) <= best_score ||
                    second == first || !has_named_values(&one, second))
                    continue;
                for (Variant two = one; variant_cycle_option(&two, second);)
                    keep_if_better(search, &two, false, best, &best_score);
            }
        } while (variant_cycle_option(&one, first));
    }
}

/* One option after another, until none changes: one may fit only once another is right. Numbers
 * come last, since the other options say what they count. */
static Variant best_of_profile(VariantSearch *search, int profile)
{
    const Variant *follows = search->subject->follows;
    const Game *game = follows->game;
    Variant best = profile == follows->profile ? *follows : (Variant){game, profile, {0}};
    for (int round = 0; round < game->option_count; round++) {
        const Variant before = best;
        for (int option = 0; option < game->option_count; option++) {
            if (has_named_values(&best, option))
                improve_option(search, &best, option);
        }
        for (int option = 0; option < game->option_count; option++) {
            if (game->options[option].profile == profile && game->options[option].most > 0)
                improve_option(search, &best, option);
        }
        if (is_same_variant(&before, &best))
            improve_in_pairs(search, &best);
        if (is_same_variant(&before, &best))
            break;
    }
    return best;
}

/* A later choice may have made an option needless. And one that fits only a little more often than
 * not is a fault that resembles it. */
static void drop_doubtful_options(VariantSearch *search, Variant *variant)
{
    const Variant *follows = search->subject->follows;
    const bool is_said = variant->profile == follows->profile;
    for (int i = 0; i < follows->game->option_count; i++) {
        Variant without = *variant;
        without.options[i] = is_said ? follows->options[i] : 0;
        if (is_same_variant(&without, variant))
            continue;
        const Tally with = variant_fit_tally(search, variant, false, NO_GAIN);
        const Tally other = variant_fit_tally(search, &without, false, NO_GAIN);
        const long added = tally_sum(with.added) - tally_sum(other.added);
        const long removed = tally_sum(with.removed) - tally_sum(other.removed);
        if (removed <= added || (is_said && added > 0 && added * REMOVED_PER_ADDED > removed))
            *variant = without;
    }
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

/* Whether another value of the option fits as well; of a number, one next to it. No number is
 * next to "all" or "none". */
static bool is_loose(VariantSearch *search, const Variant *variant, int option)
{
    const bool is_numeric = variant->game->options[option].most > 0;
    const long own = variant_fit_score(search, variant, is_numeric, NO_GAIN);
    Variant others[2] = {*variant, *variant};
    if (is_numeric && isdigit((unsigned char)*variant_option(variant, option).text)) {
        shift_number(&others[0], option, -1);
        shift_number(&others[1], option, 1);
    }
    for (int i = 0; i < 2; i++) {
        for (int steps = 0; !is_numeric && steps <= i; steps++)
            variant_cycle_option(&others[i], option);
        if (!is_same_variant(&others[i], variant) &&
            variant_fit_score(search, &others[i], is_numeric, own - 1) >= own)
            return true;
    }
    return false;
}

static int size_of(const Question *question)
{
    return question->variant.game->count_pieces(question->position) +
           words_count(question->history) + (question->query == QUERY_MOVES ? MAX_POINTS : 0);
}

static BetterVariant describe(VariantSearch *search, const Variant *variant, const Tally *tally)
{
    const Variant *follows = search->subject->follows;
    BetterVariant better = {*variant, .example = NO_EXAMPLE,
                            .changes_moves =
                                2 * tally->removed[QUERY_RESULT] < tally_sum(tally->removed)};
    for (int option = 0; option < variant->game->option_count; option++) {
        const bool is_new = variant->profile != follows->profile ||
                            variant->options[option] != follows->options[option];
        if (variant->game->options[option].profile == variant->profile && is_new &&
            is_loose(search, variant, option))
            better.loose |= 1U << option;
    }
    int least = INT32_MAX;
    for (size_t i = 0; i < search->wrong.count; i++) {
        const Exchange *wrong = &search->wrong.items[i];
        if (wrong->case_index != OF_NO_CASE && size_of(&wrong->question) < least &&
            variant_fit_speaks_for(search, wrong, variant)) {
            least = size_of(&wrong->question);
            better.example = wrong->case_index;
        }
    }
    size_t counted = OF_NO_CASE;
    for (size_t i = 0; tally_sum(tally->added) > 0 && i < search->right.count; i++) {
        const Exchange *right = &search->right.items[i];
        if (right->case_index != OF_NO_CASE && right->case_index != counted &&
            search->run->verdicts[right->case_index].status == STATUS_PASSED &&
            variant_fit_speaks_against(search, right, variant)) {
            better.added++;
            counted = right->case_index;
        }
    }
    return better;
}

/* A program that takes only positions of its own rules may break down on nearly all the cases. */
static bool mostly_breaks_down(const Run *run)
{
    size_t broken = 0;
    for (size_t i = 0; i < run->suite->count; i++)
        broken += run->verdicts[i].status == STATUS_FAILED && run->verdicts[i].failure->is_broken;
    return broken > REMOVED_PER_ADDED * (run->counts[STATUS_PASSED] + 1);
}

static bool draws_too_soon(const VariantSearch *search)
{
    for (size_t i = 0; i < search->wrong.count; i++) {
        const Exchange *wrong = &search->wrong.items[i];
        if (wrong->question.query == QUERY_RESULT && is_same(wrong->answer, "draw"))
            return true;
    }
    return false;
}

static void ask_long_game(VariantSearch *search, const Variant *variant)
{
    Exchanges asked = {0};
    experimenter_set_budget(search->experimenter, MOST_REQUESTS, MOST_SECONDS);
    search->long_game = exchanges_ask_long_game(&asked, search->experimenter, variant);
    variant_fit_sort_in(search, &asked);
}

/* Only a number can end a game in which nothing happens. */
static bool has_numbers(const Variant *variant)
{
    const GameOption *options = variant->game->options;
    for (int i = 0; i < variant->game->option_count; i++) {
        if (options[i].most > 0 && options[i].profile == variant->profile)
            return true;
    }
    return false;
}

/* One option shows only at the right value of another, as checks-counted at the move limit. And
 * what a program says after the game should have ended tells nothing. False if nothing was asked.
 */
static bool ask_restated(VariantSearch *search, const Variant *variant)
{
    Exchanges asked = {0};
    experimenter_set_budget(search->experimenter, MOST_REQUESTS, MOST_SECONDS);
    exchanges_ask_cases(&asked, search->experimenter, &search->shipped, variant);
    if (asked.count == 0)
        return false;
    variant_fit_sort_in(search, &asked);
    size_t kept = 0;
    for (size_t i = 0; i < search->wrong.count; i++) {
        const Exchange wrong = search->wrong.items[i];
        const Question question = variant_fit_question(search, &wrong, variant);
        if (wrong.case_index != OF_NO_CASE || !plays_past_end(&question))
            search->wrong.items[kept++] = wrong;
    }
    search->wrong.count = kept;
    return true;
}

static bool find(VariantSearch *search, BetterVariant *better)
{
    const Variant *follows = search->subject->follows;
    const char *const *profiles = follows->game->profiles;
    Variant suggested = *follows;
    if (draws_too_soon(search))
        ask_long_game(search, follows);
    unsigned worth_asking = mostly_breaks_down(search->run) ? 1U << follows->profile : 0;
    for (int profile = 0; profiles[profile] != NULL; profile++) {
        const Variant variant = best_of_profile(search, profile);
        if (variant_fit_score(search, &variant, false, 0) > 0) {
            worth_asking |= 1U << profile;
            suggested = variant;
        }
    }
    if (worth_asking == 0)
        return false;

    Exchanges asked = {0};
    experimenter_set_budget(search->experimenter, MOST_REQUESTS, MOST_SECONDS);
    exchanges_load_cases(&search->shipped, follows->game);
    exchanges_ask_cases(&asked, search->experimenter, &search->shipped, NULL);
    variant_fit_sort_in(search, &asked);
    if (search->long_game == 0 && has_numbers(&suggested))
        ask_long_game(search, &suggested);

    long best_gain = 0;
    for (int profile = 0; profiles[profile] != NULL; profile++) {
        if (!(worth_asking & 1U << profile))
            continue;
        Variant variant = best_of_profile(search, profile);
        if (variant_fit_score(search, &variant, false, 0) > 0 && ask_restated(search, &variant))
            variant = best_of_profile(search, profile);
        drop_doubtful_options(search, &variant);
        const Tally tally = variant_fit_tally(search, &variant, false, best_gain);
        if (tally_gain(&tally) > best_gain && adds_next_to_none(&tally)) {
            best_gain = tally_gain(&tally);
            *better = describe(search, &variant, &tally);
        }
    }
    return best_gain > 0;
}

bool better_variant_find(const Run *run, Experimenter *experimenter, BetterVariant *better)
{
    VariantSearch search = {run, experimenter->subject, .experimenter = experimenter};
    Exchanges failed = {0};
    exchanges_of_failed(&failed, run, experimenter);
    experimenter_set_budget(experimenter, MOST_REQUESTS, MOST_SECONDS);
    exchanges_ask_longest_result(&failed, experimenter);
    variant_fit_sort_in(&search, &failed);
    const bool found = find(&search, better);
    free(search.wrong.items);
    free(search.right.items);
    free(search.kept);
    suite_free(&search.shipped);
    text_free(&search.answer.value);
    return found;
}
