/* The report for a terminal: a screen for each cause, then the totals. */
#include "base/escape.h"
#include "base/style.h"
#include "report/wording.h"

enum {
    OTHERS_SHOWN = 5
};

static void add_place(Text *text, const Case *c)
{
    text_format(text, "%s  %s:%d", c->id, c->file, c->line);
}

static void add_others(Text *text, const Run *run, const Cause *cause)
{
    Text line = {0};
    for (size_t i = 1; i < cause->count && i <= OTHERS_SHOWN; i++) {
        text_cut(&line, 0);
        add_place(&line, &run->suite->cases[cause->cases[i]]);
        const Failure *failure = run->verdicts[cause->cases[i]].failure;
        if (failure->question.query != QUERY_MOVES) {
            text_add(&line, "  ");
            add_difference(&line, failure);
        }
        add_labelled(text, i == 1 ? SAY("also:", "还有：") : "", line.chars);
    }
    if (cause->count > OTHERS_SHOWN + 1) {
        text_cut(&line, 0);
        text_format(
            &line,
            SAY("and %zu more; --format json lists all", "另有 %zu 个，--format json 可列出全部"),
            cause->count - OTHERS_SHOWN - 1);
        add_labelled(text, "", line.chars);
    }
    text_free(&line);
}

static void add_cause(Text *text, const Report *report, const Cause *cause)
{
    const Case *c = &report->run->suite->cases[cause->cases[0]];
    const Failure *failure = report->run->verdicts[cause->cases[0]].failure;
    if (cause->rule != NULL)
        add_rule_heading(text, cause->rule);
    else
        text_add(text, SAY("Cases that cite no rule\n", "未注明规则的用例\n"));
    text_add(text, "  ");
    add_deed(text, report->subject, failure);
    if (cause->count > 1)
        text_format(text, SAY(" %zu cases fail on this rule.", "共有 %zu 个用例在这条规则上失败。"),
                    cause->count);
    text_add(text, "\n\n");
    add_failure(text, failure);

    Text line = {0};
    if (c->about != NULL)
        add_labelled(text, SAY("about:", "说明："), c->about);
    add_place(&line, c);
    add_labelled(text, SAY("case:", "用例："), line.chars);
    text_cut(&line, 0);
    add_again(&line, report, c);
    add_labelled(text, SAY("again:", "重跑："), line.chars);
    text_free(&line);
    add_others(text, report->run, cause);
    text_add_char(text, '\n');
}

static size_t count_skips(const Run *run, Skip skip)
{
    size_t count = 0;
    for (size_t i = 0; i < run->suite->count; i++)
        count += run->verdicts[i].status == STATUS_SKIPPED && run->verdicts[i].skip == skip;
    return count;
}

static void add_skips(Text *text, const Run *run)
{
    size_t count = count_skips(run, SKIP_VARIANT);
    if (count > 0)
        text_format(text,
                    SAY("Skipped %zu that do not apply under this game, profile and options.\n",
                        "跳过 %zu 个：不适用于当前的棋种、规则档和选项。\n"),
                    count);
    count = count_skips(run, SKIP_DEEP);
    if (count > 0)
        text_format(text,
                    SAY("Skipped %zu with large perft counts; --deep runs them.\n",
                        "跳过 %zu 个：perft 计数较大，加 --deep 可运行。\n"),
                    count);
}

void report_text(const Report *report, FILE *out)
{
    const size_t *counts = report->run->counts;
    Text text = {0};
    for (size_t i = 0; i < report->diagnosis->count; i++)
        add_cause(&text, report, &report->diagnosis->causes[i]);
    add_skips(&text, report->run);
    fprintf(out, "%s%s%zu passed, %zu failed, %zu skipped%s\n", text_string(&text),
            ink(counts[STATUS_FAILED] > 0 ? INK_RED : INK_GREEN), counts[STATUS_PASSED],
            counts[STATUS_FAILED], counts[STATUS_SKIPPED], ink(INK_PLAIN));
    text_free(&text);
}
