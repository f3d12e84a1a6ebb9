#include "diagnosis/report.h"

#include "base/escape.h"

static void write_command(Text *text, const Report *report, const size_t *indexes, size_t count)
{
    const Case *cases = report->run->suite->cases;
    text_add(text, report->command);
    for (size_t i = 0; report->has_own_paths && i < count; i++) {
        size_t first = 0;
        while (!is_same(cases[indexes[first]].file, cases[indexes[i]].file))
            first++;
        if (first == i)
            text_add_shell_word(text, cases[indexes[i]].file);
    }
    for (size_t i = 0; i < count; i++) {
        text_add_shell_word(text, "--only");
        text_add_shell_word(text, cases[indexes[i]].id);
    }
}

void text_add_cause_rerun_command(Text *text, const Report *report, const Cause *cause)
{
    if (!cause->rerun.needs_whole_run) {
        write_command(text, report, cause->cases, 1 + cause->rerun.further_cases);
        return;
    }
    text_add(text, report->command);
    if (report->paths != NULL)
        text_add_item(text, " ", report->paths);
    if (report->choice != NULL)
        text_add(text, report->choice);
}

void text_add_rerun_command(Text *text, const Report *report, const Case *c)
{
    const size_t index = (size_t)(c - report->run->suite->cases);
    for (size_t i = 0; i < report->diagnosis->count; i++) {
        if (report->diagnosis->causes[i].cases[0] == index) {
            text_add_cause_rerun_command(text, report, &report->diagnosis->causes[i]);
            return;
        }
    }
    write_command(text, report, &index, 1);
}

size_t *report_first_causes(const Report *report)
{
    const size_t count = report->run->suite->count;
    size_t *first = allocate(count + 1, sizeof *first);
    for (size_t i = 0; i < count; i++)
        first[i] = NO_CAUSE;
    for (size_t i = report->diagnosis->count; i-- > 0;) {
        const Cause *cause = &report->diagnosis->causes[i];
        for (size_t j = 0; j < cause->count; j++)
            first[cause->cases[j]] = i;
    }
    return first;
}
