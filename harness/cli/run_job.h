/* One run as a command line asks for it, from loading the cases to storing the diagnosis. */
#ifndef QIREF_CLI_RUN_JOB_H
#define QIREF_CLI_RUN_JOB_H

#include "cli/command.h"
#include "diagnosis/report.h"
#include "judge/known_failures.h"

/* The caller sets the members down to `context`, zeroes the rest, and calls run_job_free. */
typedef struct {
    const Options *options;
    int jobs;
    const char *name; /* to report and store the run under; NULL for the subject's own */
    void (*report)(const Report *report, void *context);
    void *context;

    Thoroughness thoroughness;
    Suite suite;
    Suite loaded; /* a copy of its array of cases, from before any choice */
    KnownFailures known;
    Subject *subject;
    size_t left_out;
} RunJob;

/* Reads and selects the cases. */
bool run_job_load(RunJob *job, Problem *problem);

/* Starts the subject, then runs, diagnoses, stores and reports. There is no report if the subject
 * does not start. */
ExitStatus run_job_perform(RunJob *job, Problem *problem);

void run_job_free(RunJob *job);

#endif
