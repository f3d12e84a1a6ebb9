#include "base/output_file.h"
#include "cases/rule_book.h"
#include "cli/command.h"
#include "output/page/page.h"

#include <stdio.h>

static ExitStatus perform(const Options *options, Problem *problem)
{
    const char *path = option(options, FLAG_OUT);
    if (path == NULL) {
        problem_set(problem, "report needs --out FILE, or --out - for standard output");
        return EXIT_ERROR;
    }
    Text html = {0};
    Store *store =
        rule_books_load(problem) ? store_open(option(options, FLAG_DB), STORE_READ, problem) : NULL;
    bool written = store != NULL && text_add_page(&html, store, problem);
    if (written && is_same(path, "-"))
        fputs(text_string(&html), stdout);
    else
        written = written && output_file_write(path, &html, true, problem);
    store_close(store);
    text_free(&html);
    return written ? EXIT_OK : EXIT_ERROR;
}

const Command report_command = {
    .name = "report",
    .operands = "--out FILE",
    .flags = WITH(FLAG_OUT) | WITH(FLAG_DB),
    .summary = N_("Write one HTML page of rules against the programs that have been run."),
    .details = N_(
        "It shows each program's latest stored run, in English and Chinese, and needs no network."),
    .perform = perform,
};
