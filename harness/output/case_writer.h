/* Cases as a case file. */
#ifndef QIREF_OUTPUT_CASE_WRITER_H
#define QIREF_OUTPUT_CASE_WRITER_H

#include "cases/case.h"

/* Adds one item of the list under "cases:". */
void text_add_case_yaml(Text *text, const Case *c);

#endif
