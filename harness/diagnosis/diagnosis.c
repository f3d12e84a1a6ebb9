#include "diagnosis/diagnosis.h"

#include "base/words.h"

#include <stdlib.h>

static const Rule *blamed_rule(const Case *c, const Failure *failure)
{
    const Rule *rule = find_rule(case_game(c), failure->expected_rule);
    if (rule == NULL && c->rule_count > 0)
        rule = c->rules[0];
    return rule != NULL ? rule : find_rule(case_game(c), failure->actual_rule);
}

static int size_of(const Run *run, size_t index)
{
    const Question *question = &run->verdicts[index].failure->question;
    return question->variant.game->count_pieces(question->position) +
           count_words(question->history);
}

static void add_case(Diagnosis *diagnosis, const Run *run, size_t index)
{
    const Rule *rule = blamed_rule(&run->suite->cases[index], run->verdicts[index].failure);
    size_t found = 0;
    while (found < diagnosis->count && diagnosis->causes[found].rule != rule)
        found++;
    if (found == diagnosis->count) {
        diagnosis->causes = make_room(diagnosis->causes, diagnosis->count, sizeof(Cause));
        diagnosis->causes[diagnosis->count++] = (Cause){.rule = rule};
    }

    Cause *cause = &diagnosis->causes[found];
    cause->cases = make_room(cause->cases, cause->count, sizeof *cause->cases);
    cause->cases[cause->count] = index;
    if (size_of(run, index) < size_of(run, cause->cases[0])) {
        cause->cases[cause->count] = cause->cases[0];
        cause->cases[0] = index;
    }
    cause->count++;
}

static int compare_causes(const void *one, const void *other)
{
    const Cause *a = one;
    const Cause *b = other;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return a->cases[0] < b->cases[0] ? -1 : 1;
}

Diagnosis diagnose(const Run *run)
{
    Diagnosis diagnosis = {0};
    for (size_t i = 0; i < run->suite->count; i++) {
        if (run->verdicts[i].status == STATUS_FAILED)
            add_case(&diagnosis, run, i);
    }
    if (diagnosis.count > 0)
        qsort(diagnosis.causes, diagnosis.count, sizeof(Cause), compare_causes);
    return diagnosis;
}

void diagnosis_free(Diagnosis *diagnosis)
{
    for (size_t i = 0; i < diagnosis->count; i++)
        free(diagnosis->causes[i].cases);
    free(diagnosis->causes);
}
