#include "judge/known_failures.h"

#include "base/file.h"
#include "base/output_file.h"
#include "base/style.h"

#include <string.h>

/* Cuts off a comment and the space round what is left. A backslash keeps the next character. */
static char *trimmed(char *line)
{
    line += strspn(line, " \t");
    char *end = line;
    for (char *c = line; *c != '\0' && !(*c == '#' && (c == line || c != end)); c++) {
        if (*c == '\\' && c[1] != '\0')
            end = ++c + 1;
        else if (*c != ' ' && *c != '\t')
            end = c + 1;
    }
    *end = '\0';
    return line;
}

static void read_patterns(KnownFailures *known)
{
    char *rest = known->source.chars;
    for (int line = 1; rest != NULL; line++) {
        const char *text = trimmed(split_field(&rest, '\n'));
        if (*text != '\0')
            pattern_set_add(&known->set, text, line);
    }
    pattern_set_index(&known->set);
}

bool known_failures_read(KnownFailures *known, const char *file, const Suite *suite,
                         Problem *problem)
{
    known->file = file;
    if (!file_read_text(file, &known->source, problem))
        return false;
    read_patterns(known);
    for (size_t i = 0; i < suite->count; i++)
        pattern_set_match(&known->set, suite->cases[i].id);
    for (size_t i = 0; i < known->set.count; i++) {
        const Pattern *pattern = &known->set.patterns[i];
        if (!pattern->has_matched)
            text_format(&known->surprises, _("%s:%d: '%s' matches no case; remove it\n"), file,
                        pattern->line, pattern->text);
    }
    return true;
}

void known_failures_apply(KnownFailures *known, Run *run)
{
    for (size_t i = 0; i < run->suite->count; i++) {
        const char *id = run->suite->cases[i].id;
        Verdict *verdict = &run->verdicts[i];
        const Pattern *pattern =
            verdict->status == STATUS_SKIPPED ? NULL : pattern_set_match(&known->set, id);
        if (pattern != NULL && verdict->status == STATUS_PASSED) {
            text_format(&known->surprises,
                        _("%s:%d: %s is listed as a known failure, but passes\n"), known->file,
                        pattern->line, id);
        } else if (pattern != NULL) {
            verdict_free(verdict);
            *verdict = (Verdict){.status = STATUS_SKIPPED, .skip = SKIP_KNOWN};
            run->counts[STATUS_FAILED]--;
            run->counts[STATUS_SKIPPED]++;
        }
    }
}

void known_failures_free(KnownFailures *known)
{
    pattern_set_free(&known->set);
    text_free(&known->source);
    text_free(&known->surprises);
}

bool known_failures_write(const char *file, const Run *run, Problem *problem)
{
    Text list = {0};
    text_add(&list,
             _("# Cases that are known to fail, for qiref run --known-failures.\n"
               "# A line is a case id or a glob. A listed case that passes fails the run.\n"));
    for (size_t i = 0; i < run->suite->count; i++) {
        const Case *c = &run->suite->cases[i];
        if (run->verdicts[i].status != STATUS_FAILED)
            continue;
        for (const char *letter = c->id; *letter != '\0'; letter++)
            text_format(&list, strchr("*?[\\# ", *letter) != NULL ? "\\%c" : "%c", *letter);
        if (c->rule_count > 0)
            text_format(&list, "  # %s", c->rules[0]->id);
        text_add_char(&list, '\n');
    }
    bool written = output_file_write(file, &list, false, problem);
    text_free(&list);
    return written;
}
