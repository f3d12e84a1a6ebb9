/* What the tests share: cmocka, a scratch folder, and running commands as a user would. */
#ifndef QIREF_TESTS_SUPPORT_H
#define QIREF_TESTS_SUPPORT_H

#include "base/memory.h"
#include "base/text.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>
#include <jansson.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* Runs the tests in a new scratch folder, with no store unless a test names one. $SOURCE is the
 * source tree, and $BUILD, which is on PATH, holds qiref. Either may have a space in it, so quote
 * them. $PYTHON can run the generators. Returns main's exit status. */
#define RUN_TESTS(tests) run_in_scratch(#tests, (tests), COUNT_OF(tests))
int run_in_scratch(const char *name, const struct CMUnitTest *tests, size_t count);

/* A command that makes the current folder one for ctest, with its store in ctest.db. */
#define COPY_DISCOVERY                                                                             \
    "sed \"s|$BUILD/qiref.db|$PWD/ctest.db|\" \"$BUILD\"/discover.cmake >CTestTestfile.cmake"

void write_file(const char *path, const char *text);

/* Runs a shell command and returns its exit status. output() is then what it wrote to both streams,
 * and output_json() the same parsed; both last until the next command. */
int shell(const char *format, ...) PRINTF_LIKE(1);
const char *output(void);
json_t *output_json(void);

/* The string member of a JSON object, or "(none)". */
const char *member(const json_t *object, const char *key);

#define assert_exit(status, ...) check_exit((status), shell(__VA_ARGS__), __FILE__, __LINE__)
#define assert_says(part) check_output((part), true, __FILE__, __LINE__)
#define assert_does_not_say(part) check_output((part), false, __FILE__, __LINE__)
void check_exit(int expected, int actual, const char *file, int line);
void check_output(const char *part, bool wanted, const char *file, int line);

/* cmocka 2 deprecates assert_in_range, and cmocka 1 lacks what replaces it. */
#define assert_between(value, least, most)                                                         \
    check_between((long long)(value), (least), (most), __FILE__, __LINE__)
void check_between(long long value, long long least, long long most, const char *file, int line);

#endif
