/* Putting a whole suite to a subject. */
#ifndef QIREF_JUDGE_RUN_H
#define QIREF_JUDGE_RUN_H

#include "cases/suite.h"
#include "judge/judge.h"

typedef struct {
    Thoroughness thoroughness;
    int jobs; /* each beyond the first has its own clone of the subject */
} RunSettings;

/* Its owner calls run_free, before freeing the suite. */
typedef struct {
    const Suite *suite;
    Thoroughness thoroughness;
    Verdict *verdicts; /* one for each case */
    size_t counts[STATUSES];
    size_t uncounted; /* cases that passed without one of their perft counts */
    size_t sampled;   /* cases of whose move lists only some moves were asked about */
    size_t left_out;  /* cases that --quick did not choose, which are not in the suite */
    char *stopped;    /* why the run ended early or left some questions out, or NULL */
} Run;

/* Stops early when an interrupt is due. */
Run run_suite(const Suite *suite, Subject *subject, const RunSettings *settings);

/* Notes in the run why the subject or a signal stopped it, if either did. After a signal the
 * subject can be asked for a few seconds more, for the diagnosis. */
void run_note_stop(Run *run, Subject *subject);

void run_free(Run *run);

#endif
