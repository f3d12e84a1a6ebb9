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
