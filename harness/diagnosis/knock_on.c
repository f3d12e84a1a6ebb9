#include "diagnosis/knock_on.h"

#include <stdlib.h>

typedef struct {
    const Rule *rule;
    size_t count;
    double rate; /* of the times that the rule was put to the subject, the share that went wrong */
} Tally;

typedef struct {
    Tally *items; /* the most frequent first */
    size_t count;
} Tallies;

static int compare_tallies(const void *one, const void *other)
{
    const Tally *a = one;
    const Tally *b = other;
    return a->count != b->count ? (a->count < b->count) - (a->count > b->count)
                                : (a->rule > b->rule) - (a->rule < b->rule);
}

/* The rules of the symptoms from `first` to `last` kind that are no knock-ons. */
static Tallies tally(const Symptoms *symptoms, SymptomKind first, SymptomKind last)
{
    Tallies tallies = {0};
    for (const Symptom *s = symptoms->items; s < symptoms->items + symptoms->count; s++) {
        if (s->kind < first || s->kind > last || s->rule == NULL || s->is_knock_on)
            continue;
        size_t i = 0;
        while (i < tallies.count && tallies.items[i].rule != s->rule)
            i++;
        if (i == tallies.count) {
            tallies.items = array_make_room(tallies.items, tallies.count, sizeof(Tally));
            tallies.items[tallies.count++] = (Tally){.rule = s->rule};
        }
        tallies.items[i].count++;
    }
    if (tallies.count > 0)
        qsort(tallies.items, tallies.count, sizeof(Tally), compare_tallies);
    return tallies;
}

static void find_rates(Tallies *tallies, const Evidence *evidence)
{
    for (Tally *one = tallies->items; one < tallies->items + tallies->count; one++) {
        size_t kept = 0;
        for (size_t i = 0; i < evidence->count; i++)
            kept +=
                evidence->items[i].rule != NULL && is_same(evidence->items[i].rule, one->rule->id);
        one->rate = (double)one->count / (double)(one->count + kept + 1);
    }
}

static const Rule *explanation(const Symptom *symptom, Tally own, const Tallies *faults)
{
    const DiagnosisHooks *hooks = symptom->failure->question.variant.game->hooks;
    for (const Tally *fault = faults->items; fault < faults->items + faults->count; fault++) {
        if (hooks->can_cause(fault->rule->id, own.rule->id, symptom->position) &&
            (fault->rate >= own.rate ||
             !hooks->can_cause(own.rule->id, fault->rule->id, symptom->position)))
            return fault->rule;
    }
    return NULL;
}

static bool fold_rule(Symptoms *symptoms, Tally suspect, const Tallies *faults)
{
    size_t explained = 0;
    const Rule *usual = NULL;
    for (const Symptom *s = symptoms->items; s < symptoms->items + symptoms->count; s++) {
        bool is_own = s->rule == suspect.rule && !s->is_knock_on && s->kind <= SYMPTOM_WRONG_STATE;
        const Rule *fault = is_own ? explanation(s, suspect, faults) : NULL;
        explained += fault != NULL;
        usual = usual != NULL ? usual : fault;
    }
    if (usual == NULL || explained * 20 < suspect.count * 19)
        return false;
    for (Symptom *s = symptoms->items; s < symptoms->items + symptoms->count; s++) {
        if (s->rule == suspect.rule && s->kind <= SYMPTOM_WRONG_STATE) {
            const Rule *fault = explanation(s, suspect, faults);
            s->rule = fault != NULL ? fault : usual;
            s->is_knock_on = true;
        }
    }
    return true;
}

static void fold_breakdowns(Symptoms *symptoms)
{
    Tallies rules = tally(symptoms, SYMPTOM_BROKEN, SYMPTOM_BROKEN);
    for (size_t i = 0; rules.count > 0 && i < symptoms->count; i++) {
        if (symptoms->items[i].kind == SYMPTOM_BROKEN)
            symptoms->items[i].rule = rules.items[0].rule;
    }
    free(rules.items);
}

void fold_knock_ons(Symptoms *symptoms, const Evidence *evidence)
{
    for (bool folded = true; folded;) {
        Tallies faults = tally(symptoms, SYMPTOM_EXTRA_MOVE, SYMPTOM_WRONG_STATE);
        find_rates(&faults, evidence);
        folded = false;
        for (size_t i = 0; !folded && i < faults.count; i++)
            folded = fold_rule(symptoms, faults.items[i], &faults);
        free(faults.items);
    }
    fold_breakdowns(symptoms);
}
