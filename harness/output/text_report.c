/* The report for a terminal: a screen for each cause, then the totals. */
#include "base/escape.h"
#include "base/style.h"
#include "output/cause_wording.h"
#include "output/failure_summary.h"
#include "output/run_wording.h"

#include <stdlib.h>
#include <string.h>

enum {
    OTHERS_SHOWN = 5,
    CAUSES_DRAWN = 12
};

static void write_other_case(Text *text, const char *label, const Run *run, size_t index)
{
    Text line = {0};
    const Failure *failure = run->verdicts[index].failure;
    text_add_case_place(&line, &run->suite->cases[index]);
    if (failure->question.query != QUERY_MOVES) {
        text_add(&line, "  ");
        text_add_difference(&line, failure);
    }
    text_add_labelled(text, label, line.chars);
    text_free(&line);
}

/* The reference fails only where cases are wrong, and each of those needs mending. A program's
 * other failures only repeat the first. */
static void write_other_cases(Text *text, const Run *run, const Cause *cause)
{
    for (size_t i = 1; i < cause->count && i <= OTHERS_SHOWN; i++)
        write_other_case(text, i == 1 ? _("also:") : "", run, cause->cases[i]);
    if (cause->count > OTHERS_SHOWN + 1)
        text_format(text, _("            and %zu more; --format json lists all\n"),
                    cause->count - OTHERS_SHOWN - 1);
}

static void write_cause(Text *text, const Report *report, size_t index)
{
    const Cause *cause = &report->diagnosis->causes[index];
    const Run *run = report->run;
    const Question *example = &cause->example->question;
    const Question *original = &run->verdicts[cause->cases[0]].failure->question;
    const bool is_program = report->subject->command != NULL;
    const bool is_drawn = !is_program || index < CAUSES_DRAWN;
    if (is_drawn)
        text_add_cause(text, report->subject, cause);
    else
        text_add_cause_heading(text, cause);
    text_add_case_lines(text, report, &run->suite->cases[cause->cases[0]]);
    if (cause->kind == CAUSE_UNSTABLE)
        text_add_labelled(text, "", _("The case may pass when it is run alone."));
    else if (is_drawn && !(is_same(example->position, original->position) &&
                           is_same(example->history, original->history)))
        text_add_labelled(text, "", _("The case has another board than the example above."));
    if (!is_program || cause->count <= OTHERS_SHOWN + 1)
        write_other_cases(text, run, cause);
}

/* A line for each cause. It comes last, where it stays in view. */
static void write_overview(Text *text, const Report *report, size_t count)
{
    Text sentence = {0};
    text_format(text, _("%zu causes, the likeliest first:\n"), count);
    for (size_t i = 0; i < count; i++) {
        const Cause *cause = &report->diagnosis->causes[i];
        text_cut(&sentence, 0);
        if (cause->kind == CAUSE_UNSTABLE || cause->kind == CAUSE_OPTION)
            text_add(&sentence, cause_meaning(cause->kind, NULL));
        else
            text_add_failure_summary(&sentence, report->subject, cause->example);
        text_cut(&sentence, strcspn(text_string(&sentence), "\n"));
        text_format(text, "%3zu. ", i + 1);
        text_add_inked(text, INK_BOLD, cause_title(cause->kind, cause->rule));
        text_format(text, _(" (%zu failed): %s\n"), cause->count, text_string(&sentence));
    }
    text_add_char(text, '\n');
    text_free(&sentence);
}

static void write_causes(Text *text, const Report *report)
{
    const Cause *causes = report->diagnosis->causes;
    size_t count = report->diagnosis->count;
    const bool has_consequence =
        count > 0 && cause_is_consequence(report->subject, &causes[count - 1]);
    count -= has_consequence;
    for (size_t i = 0; i < count; i++) {
        if (count > 1) {
            text_add(text, ink(INK_FAINT));
            text_format(text, _("---- Cause %zu of %zu ----"), i + 1, count);
            text_format(text, "%s\n", ink(INK_PLAIN));
        }
        write_cause(text, report, i);
        text_add_char(text, '\n');
    }
    if (count > 1)
        write_overview(text, report, count);
    if (has_consequence) {
        text_add_cause(text, report->subject, &causes[count]);
        text_add_char(text, '\n');
    }
}

/* A line for each reason, in the order in which they first occur. */
static void write_skips(Text *text, const Run *run)
{
    struct {
        char *reason;
        size_t count;
    } *skips = NULL;
    size_t count = 0;
    Text reason = {0};
    for (size_t i = 0; i < run->suite->count; i++) {
        if (run->verdicts[i].status != STATUS_SKIPPED)
            continue;
        text_cut(&reason, 0);
        text_add_skip_reason(&reason, &run->verdicts[i]);
        size_t found = 0;
        while (found < count && !is_same(skips[found].reason, reason.chars))
            found++;
        if (found == count) {
            skips = array_make_room(skips, count++, sizeof *skips);
            skips[found].reason = copy_string(reason.chars);
            skips[found].count = 0;
        }
        skips[found].count++;
    }
    for (size_t i = 0; i < count; i++) {
        text_format(text, _("Skipped %zu: %s.\n"), skips[i].count, skips[i].reason);
        free(skips[i].reason);
    }
    free(skips);
    text_free(&reason);
}

void report_text(const Report *report, FILE *out)
{
    const size_t *counts = report->run->counts;
    Text text = {0};
    write_causes(&text, report);
    if (report->diagnosis->hint.removed > 0) {
        text_add_hint(&text, report->run, report->subject, &report->diagnosis->hint);
        text_add(&text, "\n\n");
    }
    if (report->surprises != NULL)
        text_add_printable_lines(&text, report->surprises, "\n");
    if (report->run->uncounted > 0)
        text_format(
            &text,
            _("A large perft count was not checked in %zu of the cases that passed; --deep checks it.\n"),
            report->run->uncounted);
    if (report->subject->route != NULL)
        text_format(&text, "%s\n", report->subject->route);
    write_skips(&text, report->run);
    if (report->run->sampled > 0 && report->subject->route != NULL)
        text_format(
            &text,
            _("Move lists were only sampled in %zu of the cases; --deep tries every move.\n"),
            report->run->sampled);
    else if (report->run->sampled > 0)
        text_format(&text,
                    _("Move lists were only sampled in %zu of the cases. Answer 'moves', or give "
                      "--deep, to have every move checked.\n"),
                    report->run->sampled);
    if (report->run->left_out > 0)
        text_format(&text, _("--quick left out %zu of the cases.\n"), report->run->left_out);
    bool is_well = counts[STATUS_FAILED] == 0 && report->surprises == NULL;
    /* Scripts read this line, so it is not translated. */
    fprintf(out, "%s%s%zu passed, %zu failed, %zu skipped%s\n", text_string(&text),
            ink(is_well ? INK_GREEN : INK_RED), counts[STATUS_PASSED], counts[STATUS_FAILED],
            counts[STATUS_SKIPPED], ink(INK_PLAIN));
    text_free(&text);
}
