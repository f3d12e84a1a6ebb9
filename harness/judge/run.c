#include "judge/run.h"

#include <stdlib.h>

Run run_suite(const Suite *suite, Subject *subject, bool deep)
{
    Run run = {.suite = suite, .verdicts = allocate(suite->count, sizeof *run.verdicts)};
    for (size_t i = 0; i < suite->count; i++) {
        run.verdicts[i] = judge_case(&suite->cases[i], subject, deep);
        run.counts[run.verdicts[i].status]++;
    }
    return run;
}

void run_free(Run *run)
{
    for (size_t i = 0; i < run->suite->count; i++)
        verdict_free(&run->verdicts[i]);
    free(run->verdicts);
}
