/* The report for CI servers: JUnit XML, a testcase for each case and its rule as the class.
 * It keeps to junit-10.xsd of Jenkins' xUnit plugin, where a testcase has no file and no line.
 * Those stand in the text of a failure. */
#include "base/escape.h"
#include "output/run_wording.h"

static void write_attribute(Text *xml, const char *name, const char *value)
{
    text_format(xml, " %s=\"", name);
    text_add_markup(xml, value);
    text_add_char(xml, '"');
}

static void write_element(Text *xml, const char *name, const char *message, const char *body)
{
    text_format(xml, "<%s", name);
    write_attribute(xml, "message", message);
    text_add_char(xml, '>');
    text_add_markup(xml, body);
    text_format(xml, "</%s>", name);
}

static void write_testcase(Text *xml, const Report *report, size_t index)
{
    const Case *c = &report->run->suite->cases[index];
    const Verdict *verdict = &report->run->verdicts[index];
    text_add(xml, "<testcase");
    write_attribute(xml, "name", c->id);
    write_attribute(xml, "classname", c->rule_count > 0 ? c->rules[0]->id : "qiref");
    text_add_char(xml, '>');

    Text message = {0};
    Text body = {0};
    if (verdict->status == STATUS_SKIPPED) {
        text_add_skip_reason(&message, verdict);
        write_element(xml, "skipped", message.chars, "");
    } else if (verdict->status == STATUS_FAILED) {
        text_add_difference(&message, verdict->failure);
        text_add_case_failure(&body, report, index);
        write_element(xml, "failure", message.chars, body.chars);
    }
    text_add(xml, "</testcase>\n");
    text_free(&message);
    text_free(&body);
}

/* What fails a run without failing a case must show as a failed test too. */
static void write_run_failure(Text *xml, const char *name, const char *details)
{
    if (details == NULL)
        return;
    text_format(xml, "<testcase name=\"%s\" classname=\"qiref\">", name);
    write_element(xml, "failure", name, details);
    text_add(xml, "</testcase>\n");
}

void report_junit(const Report *report, FILE *out)
{
    const Run *run = report->run;
    size_t extra = (size_t)(run->stopped != NULL) + (report->surprises != NULL);
    Text xml = {0};
    text_add(&xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n<testsuite");
    write_attribute(&xml, "name", report->subject->name);
    text_format(&xml, " tests=\"%zu\" failures=\"%zu\" errors=\"0\" skipped=\"%zu\">\n",
                run->suite->count + extra, run->counts[STATUS_FAILED] + extra,
                run->counts[STATUS_SKIPPED]);
    for (size_t i = 0; i < run->suite->count; i++) {
        write_testcase(&xml, report, i);
        fputs(xml.chars, out);
        text_cut(&xml, 0);
    }
    write_run_failure(&xml, "stopped", run->stopped);
    /* A test's name is an id, and is not translated. */
    write_run_failure(&xml, "known failures", report->surprises);

    Text diagnosis = {0};
    for (size_t i = 0; i < report->diagnosis->count; i++)
        text_add_cause(&diagnosis, report->subject, &report->diagnosis->causes[i]);
    text_add(&xml, "<system-out>");
    text_add_markup(&xml, text_string(&diagnosis));
    fprintf(out, "%s</system-out>\n</testsuite>\n</testsuites>\n", xml.chars);
    text_free(&diagnosis);
    text_free(&xml);
}
