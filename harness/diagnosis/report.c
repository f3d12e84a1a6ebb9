#include "diagnosis/report.h"

#include "base/escape.h"

void text_add_rerun_command(Text *text, const Report *report, const Case *c)
{
    text_add(text, report->command);
    if (report->has_own_paths)
        text_add_shell_word(text, c->file);
    text_add_shell_word(text, "--only");
    text_add_shell_word(text, c->id);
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
