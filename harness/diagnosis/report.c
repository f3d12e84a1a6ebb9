#include "diagnosis/report.h"

#include "base/escape.h"

void text_add_rerun_command(Text *text, const Report *report, const Case *c)
{
    text_add(text, report->command);
    if (report->has_own_paths)
        add_shell_word(text, c->file);
    add_shell_word(text, "--only");
    add_shell_word(text, c->id);
}
