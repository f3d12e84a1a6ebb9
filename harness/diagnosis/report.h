/* A run with its diagnosis: what the store keeps and the outputs tell. */
#ifndef QIREF_DIAGNOSIS_REPORT_H
#define QIREF_DIAGNOSIS_REPORT_H

#include "diagnosis/diagnosis.h"

typedef struct {
    const Run *run;
    const Diagnosis *diagnosis;
    const Subject *subject;
    const char *command;      /* runs the same subject again, given paths and --only */
    bool has_own_paths;       /* the cases are not simply the shipped ones */
    bool is_partial;          /* they were chosen by path or by flag */
    const char *view_command; /* opens a failure, given its case's id; NULL if none is stored */
    const char *surprises;    /* a line for each fault of the known-failure list, or NULL */
    const char *paths;        /* as words that follow `command`, or NULL */
    const char *choice;       /* the same for the flags that chose among their cases */
    const Suite *loaded;      /* the cases before any choice; NULL if they are the run's */
} Report;

/* The shell command that finds the cause again. */
void text_add_cause_rerun_command(Text *text, const Report *report, const Cause *cause);

/* The one that runs this case again: for the example of a cause, that cause's command. */
void text_add_rerun_command(Text *text, const Report *report, const Case *c);

#define NO_CAUSE SIZE_MAX

/* For each case of the run, the index of the first cause that holds it, or NO_CAUSE. The caller
 * frees the array. */
size_t *report_first_causes(const Report *report);

#endif
