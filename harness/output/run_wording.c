#include "output/run_wording.h"

#include "base/escape.h"

#include <string.h>

void text_add_cause_extent(Text *text, size_t count, const char *shared, const char *separator)
{
    if (count > 1)
        text_format(text, _(" %zu cases fail from this."), count);
    if (*shared != '\0')
        text_format(text, _("%sWhat sets them apart from those that pass: %s."), separator, shared);
}

void text_add_cause(Text *text, const Subject *subject, const Cause *cause)
{
    if (cause->rule != NULL)
        text_add_rule_heading(text, cause->rule);
    else
        text_add(text, _("Cases that cite no rule\n"));
    text_add(text, "  ");
    text_add_failure_summary(text, subject, cause->example);
    text_add_cause_extent(text, cause->count, text_string(&cause->shared[language_current()]),
                          "\n  ");
    text_add(text, "\n\n");
    text_add_failure(text, cause->example);
}

void text_add_case_place(Text *text, const Case *c)
{
    text_format(text, "%s  %s:%d", c->id, c->file, c->line);
}

void text_add_case_lines(Text *text, const Report *report, const Case *c)
{
    Text line = {0};
    text_add_case_place(&line, c);
    text_add_labelled(text, _("case:"), line.chars);
    if (c->about != NULL)
        text_add_labelled(text, _("about:"), c->about);
    text_cut(&line, 0);
    text_add_rerun_command(&line, report, c);
    text_add_labelled(text, _("again:"), line.chars);
    if (report->view_command != NULL) {
        text_set(&line, report->view_command);
        text_add(&line, *c->id == '-' ? " --" : "");
        text_add_shell_word(&line, c->id);
        text_add_labelled(text, _("watch:"), line.chars);
    }
    text_free(&line);
}

void text_add_case_failure(Text *text, const Report *report, size_t index)
{
    text_add_failure(text, report->run->verdicts[index].failure);
    text_add_case_lines(text, report, &report->run->suite->cases[index]);
}

void text_add_skip_reason(Text *text, const Verdict *verdict)
{
    static const char *const reasons[] = {
        [SKIP_VARIANT] =
            N_("they are for another game, profile or options, and the answer differs here"),
        [SKIP_DEEP] = N_("large perft counts; --deep runs them"),
        [SKIP_UNSUPPORTED] = N_("the program answered 'unsupported'"),
        [SKIP_STOPPED] = N_("the run was stopped"),
        [SKIP_KNOWN] = N_("known failures")};
    const char *lacking = verdict->skip == SKIP_UNSUPPORTED ? verdict->lacking : "";
    if (*lacking == '\0')
        text_add(text, _(reasons[verdict->skip]));
    else if (is_same(lacking, "start=only"))
        text_add(text, _("they start from another position, and the program says start=only"));
    else if (is_same(lacking, "off-board"))
        text_add(text, _("their moves leave the board, and no program is sent those"));
    else if (strchr(lacking, '=') != NULL)
        text_format(text, _("%s in the answer to hello would unlock them"), lacking);
    else
        text_format(text, _("the query '%s' would unlock them"), lacking);
}

void text_add_profile_hint(Text *text, const Variant *variant)
{
    Text flags = {0};
    text_format(&flags, "--profile %s", variant->game->profiles[variant->profile]);
    for (int i = 0; i < variant->game->option_count; i++) {
        if (variant->options[i] != 0)
            text_format(&flags, " --set %s=%s", variant->game->options[i].name,
                        variant_option(variant, i).text);
    }
    text_format(
        text,
        _("Hint: other rules fit your program better. If it means to follow them, run with %s, or answer hello with profile="),
        flags.chars);
    text_add_variant_name(text, variant);
    text_free(&flags);
}
