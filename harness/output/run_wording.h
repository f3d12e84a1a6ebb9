/* The sentences that reports of a run share, in the user's language and safe for a terminal. */
#ifndef QIREF_OUTPUT_RUN_WORDING_H
#define QIREF_OUTPUT_RUN_WORDING_H

#include "output/report.h"
#include "output/wording.h"

/* A line with the broken rule, or with the kind of any other cause. */
void text_add_cause_heading(Text *text, const Cause *cause);

/* A cause's heading, what the subject does, what the failures share, and the smallest example. */
void text_add_cause(Text *text, const Subject *subject, const Cause *cause);

/* Whether it only gathers what follows from a broken rule of the reference. Such a cause comes
 * last, and is one line with no board. */
bool cause_is_consequence(const Subject *subject, const Cause *cause);

/* "ID  FILE:LINE" */
void text_add_case_place(Text *text, const Case *c);

/* Lines that say where the case is, what it is about and how to run it again. */
void text_add_case_lines(Text *text, const Report *report, const Case *c);

/* The failure of the run's case with this index, and the case's lines. */
void text_add_case_failure(Text *text, const Report *report, size_t index);

void text_add_skip_reason(Text *text, const Verdict *verdict);

/* Names what fits the subject better, how well, and how to choose it. */
void text_add_hint(Text *text, const Run *run, const Subject *subject, const Hint *hint);

#endif
