#include "diagnosis/variant_fit.h"

#include "game/variant.h"
#include "judge/fairness.h"
#include "subject/reference.h"

#include <stdlib.h>
#include <string.h>

long tally_sum(const long counts[QUERIES])
{
    long total = 0;
    for (size_t i = 0; i < QUERIES; i++)
        total += counts[i];
    return total;
}

long tally_gain(const Tally *tally)
{
    return tally_sum(tally->removed) - tally_sum(tally->added);
}

Question variant_fit_question(const VariantSearch *search, const Exchange *exchange,
                              const Variant *variant)
{
    Question question = exchange->question;
    question.variant = *variant;
    if (search->subject->is_start_only)
        question.position = variant_opening(variant);
    return question;
}

static bool is_right_under(VariantSearch *search, const Exchange *exchange, const Variant *variant)
{
    const Question question = variant_fit_question(search, exchange, variant);
    ask_reference(&question, &search->answer);
    return search->answer.kind == ANSWER_GIVEN &&
           is_same(text_string(&search->answer.value), exchange->answer);
}

bool variant_fit_speaks_for(VariantSearch *search, const Exchange *wrong, const Variant *variant)
{
    const Question question = variant_fit_question(search, wrong, variant);
    return is_right_under(search, wrong, variant) && is_answer_owed(&question);
}

/* Whether the program gives this very answer about moves where no rules explain it. One that never
 * passes would otherwise speak against all rules that leave a player without a move. */
static bool is_known_fault(VariantSearch *search, const Exchange *right, const Variant *variant)
{
    const Query query = right->question.query;
    for (size_t i = 0; (query == QUERY_LEGAL || query == QUERY_MOVES) && i < search->wrong.count;
         i++) {
        const Exchange *wrong = &search->wrong.items[i];
        if (wrong->question.query == query && is_same(wrong->answer, right->answer) &&
            (query == QUERY_MOVES || is_same(wrong->question.move, right->question.move)) &&
            !is_right_under(search, wrong, variant))
            return true;
    }
    return false;
}

bool variant_fit_speaks_against(VariantSearch *search, const Exchange *right,
                                const Variant *variant)
{
    const Question question = variant_fit_question(search, right, variant);
    return !is_right_under(search, right, variant) && is_answer_owed(&question) &&
           !is_known_fault(search, right, variant);
}

void variant_fit_sort_in(VariantSearch *search, Exchanges *exchanges)
{
    const Variant *follows = search->subject->follows;
    for (const Exchange *e = exchanges->items; e != exchanges->items + exchanges->count; e++) {
        const Question said = variant_fit_question(search, e, follows);
        if (is_right_under(search, e, follows))
            exchanges_append(&search->right, *e);
        else if (said.query == QUERY_RESULT || is_answer_owed(&said))
            exchanges_append(&search->wrong, *e);
    }
    free(exchanges->items);
    free(search->kept);
    search->kept = NULL;
    search->kept_count = 0;
}

Tally variant_fit_count_removed(VariantSearch *search, const Variant *variant, bool is_results_only,
                                long bar)
{
    Exchange *wrong = search->wrong.items;
    Tally tally = {0};
    long possible = 0;
    for (size_t i = 0; i < search->wrong.count; i++)
        possible += !is_results_only || wrong[i].question.query == QUERY_RESULT;
    for (size_t i = 0; i < search->wrong.count && possible > bar; i++) {
        const Exchange one = wrong[i];
        if (is_results_only && one.question.query != QUERY_RESULT)
            continue;
        if (variant_fit_speaks_for(search, &one, variant)) {
            tally.removed[one.question.query]++;
        } else {
            possible--;
            memmove(wrong + 1, wrong, i * sizeof one);
            wrong[0] = one;
        }
    }
    return tally;
}

Tally variant_fit_tally(VariantSearch *search, const Variant *variant, bool is_results_only,
                        long bar)
{
    for (size_t i = 0; i < search->kept_count; i++) {
        const KeptTally *kept = &search->kept[i];
        if (kept->is_results_only == is_results_only && is_same_variant(&kept->variant, variant))
            return kept->tally;
    }
    if (is_same_variant(variant, search->subject->follows))
        return (Tally){0};
    Tally tally = variant_fit_count_removed(search, variant, is_results_only, bar);
    if (tally_sum(tally.removed) == 0 || tally_gain(&tally) <= bar)
        return tally;
    if (!search->has_passed)
        exchanges_of_passed(&search->right, search->run, search->experimenter);
    search->has_passed = true;
    size_t counted = OF_NO_CASE;
    for (size_t i = 0; i < search->right.count && tally_gain(&tally) > bar; i++) {
        const Exchange *right = &search->right.items[i];
        if ((right->case_index != counted || counted == OF_NO_CASE) &&
            (!is_results_only || right->question.query == QUERY_RESULT) &&
            variant_fit_speaks_against(search, right, variant)) {
            tally.added[right->question.query]++;
            counted = right->case_index;
        }
    }
    if (tally_gain(&tally) > bar) {
        search->kept = array_make_room(search->kept, search->kept_count, sizeof(KeptTally));
        search->kept[search->kept_count++] = (KeptTally){*variant, is_results_only, tally};
    }
    return tally;
}

long variant_fit_score(VariantSearch *search, const Variant *variant, bool is_results_only,
                       long bar)
{
    if (is_same_variant(variant, search->subject->follows))
        return 0;
    const Tally tally = variant_fit_tally(search, variant, is_results_only, bar);
    return tally_sum(tally.removed) > 0 ? tally_gain(&tally) : NO_GAIN;
}
