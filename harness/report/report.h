/* Telling the user how a run went. */
#ifndef QIREF_REPORT_H
#define QIREF_REPORT_H

#include "diagnosis/diagnosis.h"

#include <stdio.h>

typedef struct {
    const Run *run;
    const Diagnosis *diagnosis;
    const Subject *subject;
    const char *command; /* runs the same subject again, given paths and --only */
    bool has_own_paths;  /* the cases are not simply the shipped ones */
    bool is_partial;     /* they were chosen by path or by flag */
    const char
        *view_command;     /* opens a failure, given its case's id; NULL if the run is not stored */
    const char *surprises; /* a line for each fault of the known-failure list, or NULL */
} Report;

/* Ends with the line "N passed, N failed, N skipped". */
void report_text(const Report *report, FILE *out);

void report_json(const Report *report, FILE *out);
void report_junit(const Report *report, FILE *out);
void report_tap(const Report *report, FILE *out);

#endif
