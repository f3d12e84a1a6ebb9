#include "diagnosis/diagnosis.h"

#include "base/words.h"
#include "diagnosis/better_variant.h"
#include "diagnosis/evidence.h"
#include "diagnosis/knock_on.h"
#include "diagnosis/narrow_suspects.h"
#include "diagnosis/reference_causes.h"
#include "diagnosis/shrink.h"

#include <stdlib.h>

enum {
    MOST_CAUSES_SHRUNK = 12
};

const char *const cause_kind_names[] = {[CAUSE_RULE] = "rule",
                                        [CAUSE_CRASH] = "crash",
                                        [CAUSE_UNSTABLE] = "unstable",
                                        [CAUSE_UNEXPLAINED] = "unexplained",
                                        NULL};

static Cause *cause_of(Diagnosis *diagnosis, const Rule *rule)
{
    for (size_t i = 0; i < diagnosis->count; i++) {
        if (diagnosis->causes[i].rule == rule)
            return &diagnosis->causes[i];
    }
    diagnosis->causes = array_make_room(diagnosis->causes, diagnosis->count, sizeof(Cause));
    diagnosis->causes[diagnosis->count] = (Cause){.rule = rule};
    return &diagnosis->causes[diagnosis->count++];
}

/* Symptoms come in the order of their cases. */
static void group(Diagnosis *diagnosis, const Symptoms *symptoms)
{
    for (size_t i = 0; i < symptoms->count; i++) {
        const Symptom *symptom = &symptoms->items[i];
        Cause *cause = cause_of(diagnosis, symptom->rule);
        if (cause->count == 0 || cause->cases[cause->count - 1] != symptom->case_index) {
            cause->cases = array_make_room(cause->cases, cause->count, sizeof *cause->cases);
            cause->cases[cause->count++] = symptom->case_index;
        }
    }
}

static int compare_causes(const void *one, const void *other)
{
    const Cause *a = one;
    const Cause *b = other;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return (a->rule > b->rule) - (a->rule < b->rule);
}

/* Less is better: a small board and a short game, about one move, under the rule itself. */
static int example_cost(const Symptom *symptom, const Run *run)
{
    const Question *question = &symptom->failure->question;
    const Case *c = &run->suite->cases[symptom->case_index];
    int size =
        question->variant.game->count_pieces(question->position) + words_count(question->history);
    bool is_about_rule = c->rule_count > 0 && c->rules[0] == symptom->rule;
    return 100000 * symptom->is_knock_on + 4 * size + 2 * (question->query != QUERY_LEGAL) +
           !is_about_rule;
}

static void choose_example(Cause *cause, const Symptoms *symptoms, const Run *run,
                           Subject *shrinker)
{
    const Symptom *best = NULL;
    for (const Symptom *s = symptoms->items; s < symptoms->items + symptoms->count; s++) {
        if (s->rule == cause->rule &&
            (best == NULL || example_cost(s, run) < example_cost(best, run)))
            best = s;
    }
    if (best == NULL)
        return;
    for (size_t i = 0; i < cause->count; i++) {
        if (cause->cases[i] == best->case_index) {
            cause->cases[i] = cause->cases[0];
            cause->cases[0] = best->case_index;
        }
    }
    cause->example = shrinker != NULL ? shrink(best, shrinker) : failure_copy(best->failure);
}

Diagnosis diagnose(const Run *run, Subject *subject)
{
    Diagnosis diagnosis = {0};
    if (run->counts[STATUS_FAILED] == 0)
        return diagnosis;
    if (subject->command == NULL)
        return diagnose_reference(run);
    bool is_program = subject->command != NULL;
    Symptoms symptoms = find_symptoms(run, subject);
    Evidence evidence = is_program ? gather_evidence(run, subject) : (Evidence){0};
    clear_suspects(&symptoms, subject);
    blame_missing_moves(&symptoms, &evidence);
    fold_knock_ons(&symptoms, &evidence);
    group(&diagnosis, &symptoms);
    if (diagnosis.count > 0)
        qsort(diagnosis.causes, diagnosis.count, sizeof(Cause), compare_causes);

    for (size_t i = 0; i < diagnosis.count; i++) {
        Cause *cause = &diagnosis.causes[i];
        bool shrinks = i < MOST_CAUSES_SHRUNK && run->stopped == NULL;
        choose_example(cause, &symptoms, run, shrinks ? subject : NULL);
        for (Language language = 0; language < LANGUAGES; language++) {
            Language users = language_set(language);
            add_shared_traits(&cause->shared[language], &symptoms, cause->rule, &evidence);
            language_set(users);
        }
    }
    if (is_program)
        find_better_variant(run, subject, &diagnosis.better_variant);
    free(evidence.items);
    symptoms_free(&symptoms);
    return diagnosis;
}

void diagnosis_free(Diagnosis *diagnosis)
{
    for (size_t i = 0; i < diagnosis->count; i++) {
        free(diagnosis->causes[i].cases);
        free(diagnosis->causes[i].example);
        for (Language language = 0; language < LANGUAGES; language++)
            text_free(&diagnosis->causes[i].shared[language]);
    }
    free(diagnosis->causes);
}
