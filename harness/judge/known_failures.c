#include "judge/known_failures.h"

#include "base/file.h"
#include "base/style.h"

#include <fnmatch.h>
#include <stdlib.h>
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

static int compare_patterns(const void *one, const void *other)
{
    return strcmp(((const Pattern *)one)->text, ((const Pattern *)other)->text);
}

/* A pattern that matches the id, or NULL. Marks all that do. */
static const Pattern *find_pattern(KnownFailures *known, const char *id)
{
    if (known->count == 0)
        return NULL;
    Pattern *found = bsearch(&(Pattern){.text = id}, known->patterns, known->count, sizeof *found,
                             compare_patterns);
    if (found != NULL)
        found->has_matched = true;
    for (size_t i = 0; i < known->glob_count; i++) {
        Pattern *glob = &known->patterns[known->globs[i]];
        if (fnmatch(glob->text, id, 0) == 0) {
            glob->has_matched = true;
            found = glob;
        }
    }
    return found;
}

static void read_patterns(KnownFailures *known)
{
    char *rest = known->source.chars;
    for (int line = 1; rest != NULL; line++) {
        const char *text = trimmed(split_field(&rest, '\n'));
        if (*text == '\0')
            continue;
        known->patterns = array_make_room(known->patterns, known->count, sizeof *known->patterns);
        known->patterns[known->count++] = (Pattern){text, line, false};
    }
    if (known->count == 0)
        return;
    qsort(known->patterns, known->count, sizeof *known->patterns, compare_patterns);
    known->globs = allocate(known->count, sizeof *known->globs);
    size_t kept = 0;
    for (size_t i = 0; i < known->count; i++) {
        if (kept > 0 && is_same(known->patterns[i].text, known->patterns[kept - 1].text))
            continue;
        if (strpbrk(known->patterns[i].text, "*?[\\") != NULL)
            known->globs[known->glob_count++] = kept;
        known->patterns[kept++] = known->patterns[i];
    }
    known->count = kept;
}

bool known_failures_read(KnownFailures *known, const char *file, const Suite *suite,
                         Problem *problem)
{
    known->file = file;
    if (!file_read_text(file, &known->source, problem))
        return false;
    read_patterns(known);
    for (size_t i = 0; i < suite->count; i++)
        find_pattern(known, suite->cases[i].id);
    for (size_t i = 0; i < known->count; i++) {
        const Pattern *pattern = &known->patterns[i];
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
        const Pattern *pattern = verdict->status == STATUS_SKIPPED ? NULL : find_pattern(known, id);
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
    free(known->patterns);
    free(known->globs);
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
    bool written = file_write_text(file, &list, false, problem);
    text_free(&list);
    return written;
}
