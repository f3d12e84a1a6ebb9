/* The report for programs: one JSON object. */
#include "output/json.h"
#include "output/run_wording.h"

#include <stdlib.h>

enum {
    JSON_FORMAT = 1
};

static json_t *json_verdict(const Case *c, const Verdict *verdict, size_t cause)
{
    json_t *object = json_object();
    json_put(object, "id", c->id);
    json_put(object, "status", status_names[verdict->status]);
    json_object_set_new(object, "rules", json_rule_ids(c));
    if (verdict->status == STATUS_FAILED) {
        json_put(object, "file", c->file);
        json_object_set_new(object, "line", json_integer(c->line));
        json_object_set_new(object, "failure", json_failure(verdict->failure));
        json_object_set_new(object, "cause",
                            cause != NO_CAUSE ? json_integer((json_int_t)cause) : json_null());
    } else if (verdict->status == STATUS_SKIPPED) {
        Text reason = {0};
        text_add_skip_reason(&reason, verdict);
        json_put(object, "skip", reason.chars);
        text_free(&reason);
    }
    return object;
}

/* What there is to say of the run beside its cases. */
static json_t *json_notes(const Report *report)
{
    json_t *notes = json_object();
    Text hint = {0};
    if (report->diagnosis->hint.removed > 0)
        text_add_hint(&hint, report->run, report->subject, &report->diagnosis->hint);
    json_put(notes, "subject", report->subject->name);
    json_put(notes, "route", report->subject->route);
    json_put(notes, "hint", hint.chars);
    json_put(notes, "stopped", report->run->stopped);
    json_object_set_new(notes, "left_out", json_integer((json_int_t)report->run->left_out));
    json_object_set_new(notes, "sampled", json_integer((json_int_t)report->run->sampled));
    json_object_set_new(notes, "uncounted", json_integer((json_int_t)report->run->uncounted));
    json_put(notes, "known_failures", report->surprises);
    text_free(&hint);
    return notes;
}

static json_t *json_cause(const Report *report, const Cause *cause)
{
    const Case *c = &report->run->suite->cases[cause->cases[0]];
    json_t *example = json_failure(cause->example);
    json_put(example, "id", c->id);

    json_t *object = json_pack("{s:s, s:s?, s:I, s:o}", "kind", cause_kind_names[cause->kind],
                               "rule", cause->rule ? cause->rule->id : NULL, "failed",
                               (json_int_t)cause->count, "example", example);
    json_put(object, "finding", cause->finding[language_current()].chars);
    json_put(object, "shared", cause->shared[language_current()].chars);
    Text again = {0};
    text_add_rerun_command(&again, report, c);
    json_put(object, "again", again.chars);
    text_free(&again);
    return object;
}

void report_json(const Report *report, FILE *out)
{
    const Run *run = report->run;
    fprintf(out, "{\"format\": %d", JSON_FORMAT);
    for (Status status = 0; status < STATUSES; status++)
        fprintf(out, ", \"%s\": %zu", status_names[status], run->counts[status]);
    json_t *notes = json_notes(report);
    fputs(", ", out);
    json_dumpf(notes, out, JSON_EMBED);
    json_decref(notes);
    fputs(",\n\"diagnosis\": [", out);
    for (size_t i = 0; i < report->diagnosis->count; i++)
        json_write_item(json_cause(report, &report->diagnosis->causes[i]), i, out);
    fputs("],\n\"cases\": [", out);
    size_t *causes = report_first_causes(report);
    for (size_t i = 0; i < run->suite->count; i++)
        json_write_item(json_verdict(&run->suite->cases[i], &run->verdicts[i], causes[i]), i, out);
    free(causes);
    fputs("]}\n", out);
}
