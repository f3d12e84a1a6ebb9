/* Cases as a case file. */
#ifndef QIREF_OUTPUT_CASE_WRITER_H
#define QIREF_OUTPUT_CASE_WRITER_H

#include "cases/case.h"

/* Adds one item of the list under "cases:". */
void text_add_case_yaml(Text *text, const Case *c);

/* How an item must be written to stand among those of some file. */
typedef struct {
    int indent; /* of its dash */
    const char *line_end;
    bool is_in_braces;    /* on one line with no end, for a list in brackets */
    bool states_defaults; /* of its options too, against those at the top of the file */
} CaseStyle;

void text_add_styled_case_yaml(Text *text, const Case *c, const CaseStyle *style);

#endif
