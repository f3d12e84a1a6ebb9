/* Why a job could not be done, in words for the user. */
#ifndef QIREF_BASE_PROBLEM_H
#define QIREF_BASE_PROBLEM_H

#include "base/language.h"
#include "base/text.h"

typedef struct {
    char message[4096];
} Problem;

/* Here and below, the format and `what` are looked up in the catalogue. */
void problem_set(Problem *problem, const char *format, ...) PRINTF_LIKE(2);

/* Puts words before the message, to say where it arose. */
void problem_prefix(Problem *problem, const char *format, ...) PRINTF_LIKE(2);

/* Sets "unknown WHAT 'NAME'; expected a, b or c". */
void problem_set_unknown(Problem *problem, const char *what, const char *name,
                         const char *const *choices);

/* Each of these is false, so that a function can say why it fails as it returns. They are macros
 * because the static analyser does not look into variadic functions. */
#define FAIL(problem, ...) (problem_set((problem), __VA_ARGS__), false)
#define FAIL_WITHIN(problem, ...) (problem_prefix((problem), __VA_ARGS__), false)
#define FAIL_UNKNOWN(problem, ...) (problem_set_unknown((problem), __VA_ARGS__), false)
#define LOCATE(problem, file, line) FAIL_WITHIN((problem), "%s:%d: ", (file), (line))
#define FAIL_AT(problem, file, line, ...)                                                          \
    (problem_set((problem), __VA_ARGS__), LOCATE((problem), (file), (line)))

/* Writes the problem to standard error in a form that is safe for a terminal. */
void problem_print(const Problem *problem);

#endif
