/* The readers as fuzz targets. Each takes any bytes, and aborts if its reader breaks a promise. */
#ifndef QIREF_TESTS_FUZZ_TARGETS_H
#define QIREF_TESTS_FUZZ_TARGETS_H

#include "base/text.h"

/* Aborts, naming the promise, unless it holds. */
#define REQUIRE(promise) require((promise), #promise, __FILE__, __LINE__)
void require(bool holds, const char *promise, const char *file, int line);

/* The names of the targets, which are also those of their folders. Ends with NULL. */
extern const char *const target_names[];

/* `target` is an index into the names. */
void fuzz(int target, const void *bytes, size_t length);

/* Each may change its input. */
void fuzz_position(Text *input);
void fuzz_notation(Text *input);
void fuzz_pgn(Text *input);
void fuzz_xqf(Text *input);
void fuzz_dhtmlxq(Text *input);
void fuzz_wxf(Text *input);
void fuzz_dpxq_text(Text *input);
void fuzz_rows(Text *input);
void fuzz_table(Text *input);
void fuzz_workbook(Text *input);
void fuzz_case_file(Text *input);
void fuzz_answer(Text *input);
void fuzz_hello(Text *input);

#endif
