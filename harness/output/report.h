/* Telling the user how a run went. */
#ifndef QIREF_OUTPUT_REPORT_H
#define QIREF_OUTPUT_REPORT_H

#include "diagnosis/report.h"

#include <stdio.h>

/* Ends with the line "N passed, N failed, N skipped". */
void report_text(const Report *report, FILE *out);

void report_json(const Report *report, FILE *out);
void report_junit(const Report *report, FILE *out);
void report_tap(const Report *report, FILE *out);

#endif
