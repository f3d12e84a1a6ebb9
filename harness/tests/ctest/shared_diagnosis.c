#include "tests/ctest/shared_diagnosis.h"

#include "output/report.h"
#include "subject/reference.h"

#include <fcntl.h>
#include <unistd.h>

static void diagnose_shipped_cases(const Game *game, const Report *style, Text *broken)
{
    Text folder = {0};
    text_format(&folder, "%s/%s", shipped_cases_folder(), game->name);
    Suite suite = {0};
    Problem unused; /* the test of the file that is at fault reports it */
    if (suite_load(&suite, (const char *[]){folder.chars}, 1, game, &unused)) {
        Subject *subject = reference_new(NULL);
        subject->perft_limit = 0; /* a rule that is too lax can make a count endless */
        Run run = run_suite(&suite, subject, &(RunSettings){.jobs = 1});
        Diagnosis diagnosis = diagnose(&run, subject);
        /* Each file has a line of its own for the failures that follow from these. */
        Diagnosis shown = {.causes = diagnosis.causes};
        for (; shown.count < diagnosis.count && shown.causes[shown.count].kind == CAUSE_RULE;
             shown.count++) {
            const Cause *cause = &shown.causes[shown.count];
            if (cause->rule != NULL)
                text_add_item(broken, " ", cause->rule->id);
        }
        Report report = *style;
        report.run = &run;
        report.diagnosis = &shown;
        report.has_own_paths = false;
        if (broken->length > 0)
            report_text(&report, stdout);
        diagnosis_free(&diagnosis);
        run_free(&run);
        subject->free(subject);
    }
    suite_free(&suite);
    text_free(&folder);
}

/* The file holds the token on a line, and then the ids. Closing it gives up the lock. */
void shared_diagnosis_read(const Game *game, const char *store, const char *token,
                           const Report *style, Text *broken)
{
    Text path = {0};
    Text head = {0};
    Text kept = {0};
    text_format(&path, "%s.%s-causes", store, game->name);
    text_format(&head, "%s\n", token);
    int file = open(path.chars, O_RDWR | O_CREAT | O_APPEND, 0666);
    if (file >= 0 && lockf(file, F_LOCK, 0) == 0) {
        char bytes[BUFSIZ];
        for (ssize_t count; (count = read(file, bytes, sizeof bytes)) > 0;)
            text_format(&kept, "%.*s", (int)count, bytes);
        if (starts_with(text_string(&kept), head.chars)) {
            text_add(broken, kept.chars + head.length);
        } else if (ftruncate(file, 0) == 0 && dprintf(file, "%s", head.chars) > 0) {
            diagnose_shipped_cases(game, style, broken);
            dprintf(file, "%s", text_string(broken));
        }
    }
    if (file >= 0)
        close(file);
    text_free(&path);
    text_free(&head);
    text_free(&kept);
}
