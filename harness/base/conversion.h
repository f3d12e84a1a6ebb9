/* Converting text between two known encodings. */
#ifndef QIREF_BASE_CONVERSION_H
#define QIREF_BASE_CONVERSION_H

#include "base/text.h"

/* Adds `bytes` converted between two of iconv's encodings. False if they are not valid; what came
 * before the fault is then added. */
bool text_add_converted(Text *text, const Text *bytes, const char *from, const char *to);

#endif
