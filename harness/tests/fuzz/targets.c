#include "tests/fuzz/targets.h"

#include "cases/rule_book.h"

#include <stdio.h>
#include <stdlib.h>

const char *const target_names[] = {"position", "notation",  "pgn",    "xqf",   "dhtmlxq",
                                    "table",    "case-file", "answer", "hello", "workbook",
                                    "wxf",      "dpxq-text", "rows",   NULL};

void require(bool holds, const char *promise, const char *file, int line)
{
    if (holds)
        return;
    fprintf(stderr, "%s:%d: broken promise: %s\n", file, line, promise);
    abort();
}

void fuzz(int target, const void *bytes, size_t length)
{
    static void (*const targets[])(Text *) = {
        fuzz_position, fuzz_notation,  fuzz_pgn,    fuzz_xqf,   fuzz_dhtmlxq,
        fuzz_table,    fuzz_case_file, fuzz_answer, fuzz_hello, fuzz_workbook,
        fuzz_wxf,      fuzz_dpxq_text, fuzz_rows};
    Problem problem;
    REQUIRE(rule_books_load(&problem));
    Text input = {0};
    text_add_bytes(&input, length > 0 ? bytes : "", length);
    targets[target](&input);
    text_free(&input);
}
