/* For the tests of import: short games, and importing texts that hold them. */
#ifndef QIREF_TESTS_IMPORT_SAMPLES_H
#define QIREF_TESTS_IMPORT_SAMPLES_H

#include "tests/stored_games.h"

#define SAMPLES "\"$SOURCE\"/harness/tests/samples/records/"
#define NO_HORSE "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKABNR"
#define FOUR "h2e2 h9g7 h0g2 i9h9"
#define ICCS "1. H2-E2 H9-G7\n2. H0-G2 I9-H9\n"
#define CHINESE "1. 炮二平五 马８进７\n2. 马二进三 车９平８\n"
#define TRADITIONAL "1. 炮二平五 馬８進７\n2. 馬二進三 車９平８\n"
#define TAGS "[Game \"Chinese Chess\"]\n"
#define OTHER "c3c4 g6g5 b0c2 h9g7"
#define OTHER_LIST "1. 兵七进一 卒７进１\n2. 马八进七 马８进７\n"
#define OTHER_PGN "\n" TAGS "\n1. c3c4 {a note} g6g5 2. b0c2 h9g7 *\n"

typedef struct {
    const char *text;
    const char *games; /* as stored_games gives them */
} Sample;

static inline void check_samples(const Sample *samples, size_t count, int status)
{
    for (size_t i = 0; i < count; i++) {
        write_file("a.txt", samples[i].text);
        assert_exit(status, "cat a.txt; " IMPORT "a.txt");
        if (!is_same(stored_games("a.db"), samples[i].games))
            fail_msg("%s\ngave\n%s", samples[i].text, stored_games("a.db"));
    }
}

/* A sample file, which must import with status 0. */
static inline void check_file(const char *name, const char *expected)
{
    assert_exit(0, IMPORT SAMPLES "%s", name);
    assert_string_equal(stored_games("a.db"), expected);
}

/* The export of all that was last imported has this in it. */
static inline void check_export(const char *part)
{
    assert_exit(0, "qiref export --db a.db all");
    assert_says(part);
}

typedef struct {
    const char *text;
    const char *games;
    const char *message;
} ReportedSample;

static inline void check_reported(const ReportedSample *samples, size_t count, int status)
{
    for (size_t i = 0; i < count; i++) {
        check_samples(&(Sample){samples[i].text, samples[i].games}, 1, status);
        assert_says(samples[i].message);
    }
}

#endif
