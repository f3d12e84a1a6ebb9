/* The report in the Test Anything Protocol. */
#include "base/escape.h"
#include "output/run_wording.h"

#include <string.h>

static void write_comment(Text *tap, const char *lines)
{
    text_add(tap, "# ");
    text_add_printable_lines(tap, lines, "\n# ");
    text_add_char(tap, '\n');
}

static void write_test(Text *tap, const Report *report, size_t index)
{
    const Verdict *verdict = &report->run->verdicts[index];
    /* TAP's own words are not translated. */
    text_format(tap, "%s %zu - ", verdict->status == STATUS_FAILED ? "not ok" : "ok", index + 1);
    for (const char *c = report->run->suite->cases[index].id; *c != '\0'; c++)
        text_format(tap, strchr("#\\", *c) != NULL ? "\\%c" : "%c", *c);
    if (verdict->status == STATUS_SKIPPED) {
        text_add(tap, " # SKIP ");
        text_add_skip_reason(tap, verdict);
    }
    text_add_char(tap, '\n');
    if (verdict->status == STATUS_FAILED) {
        Text details = {0};
        text_add_case_failure(&details, report, index);
        write_comment(tap, details.chars);
        text_free(&details);
    }
}

void report_tap(const Report *report, FILE *out)
{
    const Run *run = report->run;
    size_t count = run->suite->count + (report->surprises != NULL);
    fprintf(out, "TAP version 13\n1..%zu\n", count);
    Text tap = {0};
    for (size_t i = 0; i < run->suite->count; i++) {
        write_test(&tap, report, i);
        fputs(tap.chars, out);
        text_cut(&tap, 0);
    }
    if (report->surprises != NULL) {
        /* A test's name is an id, and is not translated. */
        text_format(&tap, "not ok %zu - known failures\n", count);
        write_comment(&tap, report->surprises);
    }
    for (size_t i = 0; i < report->diagnosis->count; i++) {
        Text cause = {0};
        text_add_cause(&cause, report->subject, &report->diagnosis->causes[i]);
        write_comment(&tap, cause.chars);
        text_free(&cause);
    }
    if (run->stopped != NULL) {
        write_comment(&tap, run->stopped);
        /* TAP's own words are not translated. */
        text_format(&tap, "Bail out! %s\n", _("The run was stopped."));
    }
    fputs(text_string(&tap), out);
    text_free(&tap);
}
