#include "output/run_wording.h"

#include "base/escape.h"
#include "output/cause_wording.h"
#include "output/failure_summary.h"

#include <string.h>

/* Adds the lines indented, with an empty one after them, and frees them. */
static void write_paragraph(Text *text, Text *lines)
{
    text_add(text, "  ");
    text_add_printable_lines(text, text_string(lines), "\n  ");
    text_add(text, "\n\n");
    text_free(lines);
}

void text_add_cause_heading(Text *text, const Cause *cause)
{
    text_add_inked(text, INK_BOLD, cause_title(cause->kind, cause->rule));
    text_add(text, "  ");
    text_add_printable(text, cause_meaning(cause->kind, cause->rule));
    text_add_char(text, '\n');
}

bool cause_is_consequence(const Subject *subject, const Cause *cause)
{
    return subject->command == NULL && cause->kind == CAUSE_UNEXPLAINED;
}

void text_add_cause(Text *text, const Subject *subject, const Cause *cause)
{
    if (cause_is_consequence(subject, cause)) {
        text_add_inked(text, INK_BOLD, cause_title(cause->kind, cause->rule));
        text_format(text, _(" (%zu failed): %s\n"), cause->count,
                    text_string(&cause->finding[language_current()]));
        return;
    }
    const CauseFacts facts = {cause->kind,    cause->rule,
                              cause->example, text_string(&cause->finding[language_current()]),
                              cause->count,   text_string(&cause->shared[language_current()])};
    Text lines = {0};
    text_add_cause_heading(text, cause);
    text_add_cause_summary(&lines, subject, &facts);
    write_paragraph(text, &lines);
    text_add_failure(text, subject, cause->example);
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
    const Failure *failure = report->run->verdicts[index].failure;
    Text lines = {0};
    text_add_failure_summary(&lines, report->subject, failure);
    write_paragraph(text, &lines);
    text_add_failure(text, report->subject, failure);
    text_add_case_lines(text, report, &report->run->suite->cases[index]);
}

/* NULL unless it is one of an engine's. */
static const char *engine_skip_reason(const char *lacking)
{
    static const char *const reasons[][2] = {
        {ENGINE_SKIP_QUERY, N_("they ask what this engine's commands cannot tell; an adapter can")},
        {ENGINE_SKIP_START,
         N_("they start from another position, and the engine takes only the opening")},
        {ENGINE_SKIP_INVALID,
         N_("their positions cannot occur in a game, and an engine need not hold those")},
        {ENGINE_SKIP_REFUSED, N_("the engine would not take their positions")},
        {ENGINE_SKIP_DEAD, N_("no piece on their boards can attack, so a search may give no move")},
        {ENGINE_SKIP_HOUSE_RULE,
         N_("the engine's own rules on draws or repetition may have ended the game")},
        {ENGINE_SKIP_NO_RULINGS,
         N_("they end by a rule on draws or repetition, which this engine leaves to the interface")},
        {ENGINE_SKIP_UNCLEAR, N_("the engine's reply could mean more than one thing")}};
    for (size_t i = 0; i < COUNT_OF(reasons); i++) {
        if (is_same(lacking, reasons[i][0]))
            return _(reasons[i][1]);
    }
    return NULL;
}

void text_add_skip_reason(Text *text, const Verdict *verdict)
{
    static const char *const reasons[] = {
        [SKIP_VARIANT] =
            N_("they are for another game, profile or options, and the answer differs here"),
        [SKIP_DEEP] = N_("large perft counts; --deep runs them"),
        [SKIP_UNSUPPORTED] = N_("the program answered 'unsupported'"),
        [SKIP_STOPPED] = N_("the run was stopped"),
        [SKIP_DISPUTED] =
            N_("their verdict turns on the ranking of chases, on which engines disagree"),
        [SKIP_KNOWN] = N_("known failures")};
    const char *lacking = verdict->skip == SKIP_UNSUPPORTED ? verdict->lacking : "";
    if (*lacking == '\0')
        text_add(text, _(reasons[verdict->skip]));
    else if (engine_skip_reason(lacking) != NULL)
        text_add(text, engine_skip_reason(lacking));
    else if (is_same(lacking, "start=only"))
        text_add(text, _("they start from another position, and the program says start=only"));
    else if (is_same(lacking, "off-board"))
        text_add(text, _("their moves leave the board, and no program is sent those"));
    else if (is_same(lacking, "seats"))
        text_add(text, _("their seats are not among those that the program lists in seats="));
    else if (is_same(lacking, "dialect"))
        text_add(text, _("they are about a way of writing that the program says it does not use"));
    else if (is_same(lacking, "only-syntax"))
        text_add(text, _("their positions are well formed but cannot occur, and the program says "
                         "valid=syntax"));
    else if (is_same(lacking, "valid=syntax"))
        text_add(text, _("their positions are malformed, and go only to a program that says "
                         "valid=syntax or valid=both"));
    else if (is_same(lacking, "attempts=yes"))
        text_add(text,
                 _("they play on after a refused move, which needs a program that takes a whole "
                   "move at once and says attempts=yes"));
    else if (strchr(lacking, '=') != NULL)
        text_format(text, _("%s in the answer to hello would unlock them"), lacking);
    else
        text_format(text, _("the query '%s' would unlock them"), lacking);
}

static void write_word_remarks(Text *text, const char *words)
{
    static const struct {
        const char *key;
        const char *remark;
    } remarks[] = {
        {"script=", N_("\nWith script=, it is sent Chinese notation in that script only.")},
        {"digits=", N_("\nWith digits=, it is sent Black's digits at that width only.")},
        {"valid=",
         N_("\nvalid=syntax is for a validator that checks how a FEN is written, and need "
            "not know which positions can occur.")},
        {"seats=", N_("\nseats= is for a program with fixed seats. List all that it supports; "
                      "these are the ones that worked in this run.")}};
    for (size_t i = 0; i < COUNT_OF(remarks); i++) {
        if (strstr(words, remarks[i].key) != NULL)
            text_add(text, _(remarks[i].remark));
    }
}

static void write_variant_remarks(Text *text, const Hint *hint)
{
    const Game *game = hint->variant.game;
    if (hint->added > 0)
        text_format(text,
                    _("\nThey also disagree with your program in %zu of the cases that pass now."),
                    hint->added);
    for (int i = 0; i < game->option_count; i++) {
        if (hint->loose & 1U << i)
            text_format(
                text,
                _("\nOther values of %s fit these cases as well; give the one that your program uses."),
                game->options[i].name);
    }
}

static void write_variant_flags(Text *flags, const Variant *variant)
{
    text_format(flags, "--profile %s", variant->game->profiles[variant->profile]);
    for (int i = 0; i < variant->game->option_count; i++) {
        if (variant->options[i] != 0)
            text_format(flags, " --set %s=%s", variant->game->options[i].name,
                        variant_option(variant, i).text);
    }
}

void text_add_hint(Text *text, const Run *run, const Subject *subject, const Hint *hint)
{
    const size_t failed = run->counts[STATUS_FAILED];
    const bool has_rules = hint->variant.game != NULL;
    Text name = {0};
    Text flags = {0};
    text_add_hint_name(&name, hint);
    text_format(text,
                has_rules
                    ? _("Hint: %zu of the %zu failures would go under other rules: %s.")
                    : _("Hint: %zu of the %zu failures would go with more words in hello: %s."),
                hint->removed, failed, name.chars);
    if (hint->removed < failed)
        text_format(text,
                    has_rules ? _("\nThose rules do not explain the other %zu.")
                              : _("\nThose words do not explain the other %zu."),
                    failed - hint->removed);
    if (has_rules)
        write_variant_remarks(text, hint);
    write_word_remarks(text, text_string(&hint->words));
    if (has_rules)
        write_variant_flags(&flags, &hint->variant);
    if (hint->words.length > 0) {
        text_format(text, _("\nIf your program is meant to be so, answer hello with %s%s"),
                    has_rules ? "profile=" : "", name.chars);
    } else if (subject->route != NULL) {
        text_format(text, _("\nIf the engine means to follow them, run with %s"), flags.chars);
    } else {
        text_format(
            text,
            _("\nIf your program means to follow them, run with %s,\nor answer hello with profile=%s"),
            flags.chars, name.chars);
    }
    text_free(&name);
    text_free(&flags);
}
