#include "output/cause_wording.h"

#include "base/escape.h"
#include "output/failure_summary.h"

const char *cause_title(CauseKind kind, const Rule *rule)
{
    switch (kind) {
    case CAUSE_CRASH:
        return C_("cause", "crash");
    case CAUSE_UNSTABLE:
        return C_("cause", "unstable");
    case CAUSE_UNEXPLAINED:
        return C_("cause", "unexplained");
    case CAUSE_OPTION:
        return C_("cause", "option");
    case CAUSE_RULE:
        break;
    }
    return rule != NULL ? rule->id : _("(no rule)");
}

const char *cause_meaning(CauseKind kind, const Rule *rule)
{
    switch (kind) {
    case CAUSE_CRASH:
        return _("A crash, an error, a hang or an answer that cannot be read.");
    case CAUSE_UNSTABLE:
        return _("The same question got two different answers.");
    case CAUSE_UNEXPLAINED:
        return _("Wrong answers that no experiment could tie to a rule.");
    case CAUSE_OPTION:
        return _("House rules or limits of the program that it has not declared.");
    case CAUSE_RULE:
        break;
    }
    return rule != NULL ? rule_text(rule) : _("Cases that cite no rule.");
}

void text_add_cause_caveat(Text *lines, CauseKind kind, const Rule *rule)
{
    if (kind == CAUSE_UNSTABLE)
        text_add(
            lines,
            _("\nLook for a board or a list kept in a global, a static or class variable or a default"
              "\nargument, and for a cache that is never cleared."));
    else if (kind == CAUSE_CRASH && rule != NULL)
        text_format(lines, _("\nThe input is about %s; that rule itself may be right."), rule->id);
    else if (kind == CAUSE_UNEXPLAINED && rule != NULL)
        text_format(lines, _("\nOnly as a guess, look at %s: %s"), rule->id, rule_text(rule));
    else if (kind == CAUSE_OPTION && rule != NULL)
        text_format(lines,
                    _("\nIf that is not meant, look at the rule on which they differ:\n%s  %s"),
                    rule->id, rule_text(rule));
}

void text_add_cause_summary(Text *text, const Subject *subject, const CauseFacts *facts)
{
    Text lines = {0};
    if (facts->kind == CAUSE_UNSTABLE)
        text_format(&lines,
                    _("%s shares state between games or leaves it behind, or it uses chance."),
                    subject_title(subject));
    else
        text_add_failure_summary(&lines, subject, facts->example);
    if (*facts->finding != '\0')
        text_add_item(&lines, "\n", facts->finding);
    text_add_cause_caveat(&lines, facts->kind, facts->rule);
    if (facts->count > 1)
        text_format(&lines,
                    facts->kind == CAUSE_UNEXPLAINED
                        ? _("\n%zu cases fail like this, perhaps for different reasons.")
                        : _("\n%zu cases fail from this."),
                    facts->count);
    if (*facts->shared != '\0')
        text_format(&lines, _("\nWhat sets them apart from those that pass: %s."), facts->shared);
    text_add_printable_lines(text, text_string(&lines), "\n");
    text_free(&lines);
}
