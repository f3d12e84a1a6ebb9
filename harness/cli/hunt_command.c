#include "base/escape.h"
#include "base/interrupt.h"
#include "base/output_file.h"
#include "cli/command.h"
#include "cli/subjects.h"
#include "diagnosis/hunt.h"
#include "judge/reference_case.h"
#include "output/case_writer.h"
#include "output/run_wording.h"

#include <inttypes.h>

enum {
    DEFAULT_SECONDS = 10
};

static void write_findings(Text *file, const Diagnosis *diagnosis, uint64_t seed)
{
    Arena arena = {0};
    /* Case files are not translated. */
    text_format(file,
                "# Found by qiref hunt --seed %" PRIu64
                ". The expected values are the reference's.\n"
                "cases:\n",
                seed);
    for (size_t i = 0; i < diagnosis->count; i++) {
        const Rule *rule = diagnosis->causes[i].rule;
        Case c = case_from_question(&diagnosis->causes[i].example->question, &arena);
        Text id = {0};
        text_format(&id, "%s-%s", c.id, rule != NULL ? rule->id : "unknown");
        c.id = id.chars;
        c.rules = &rule;
        c.rule_count = rule != NULL;
        text_add_case_yaml(file, &c);
        text_free(&id);
    }
    arena_free(&arena);
}

/* Prints the causes and writes their examples as a case file. */
static bool report_findings(const Hunt *hunt, Subject *subject, const Options *options,
                            uint64_t seed, Problem *problem)
{
    Diagnosis diagnosis = diagnose(&hunt->run, subject);
    Text text = {0};
    for (size_t i = 0; i < diagnosis.count; i++) {
        text_add_cause(&text, subject, &diagnosis.causes[i]);
        text_add_char(&text, '\n');
    }
    if (diagnosis.hint.removed > 0) {
        text_add_hint(&text, &hunt->run, subject, &diagnosis.hint);
        text_add(&text, "\n\n");
    }

    Text path = {0};
    Text file = {0};
    Text again = {0};
    if (option(options, FLAG_OUT) != NULL)
        text_add(&path, option(options, FLAG_OUT));
    else
        text_format(&path, "hunt-%" PRIu64 ".yaml", seed);
    write_findings(&file, &diagnosis, seed);
    bool written = output_file_write(path.chars, &file, true, problem);
    text_add_run_command(&again, options);
    text_add_shell_word(&again, path.chars);
    if (written)
        text_add_labelled(&text, _("again:"), again.chars);
    fputs(text_string(&text), stdout);

    text_free(&again);
    text_free(&file);
    text_free(&path);
    text_free(&text);
    diagnosis_free(&diagnosis);
    return written;
}

static ExitStatus hunt_with(Subject *subject, const Options *options, uint64_t seed, double seconds,
                            Problem *problem)
{
    Hunt hunt = {0};
    interrupt_catch();
    hunt_for_faults(&hunt, subject, seed, seconds);
    const size_t *counts = hunt.run.counts;
    ExitStatus status = counts[STATUS_FAILED] > 0 ? EXIT_CHECK_FAILED : EXIT_OK;
    if (status == EXIT_CHECK_FAILED && !report_findings(&hunt, subject, options, seed, problem))
        status = EXIT_ERROR;
    run_note_stop(&hunt.run, subject);
    if (subject->route != NULL)
        puts(subject->route);
    if (hunt.run.sampled > 0 && subject->route != NULL)
        puts(_("Move lists were only sampled."));
    else if (hunt.run.sampled > 0)
        puts(_("Move lists were only sampled. Answer 'moves' to have them checked whole."));
    printf(_("Checks: %zu. Finished games: %zu. Attempts: %zu.\n"), hunt.checks, hunt.endings,
           hunt.attempts);
    printf(_("%zu positions from seed %llu; wrong in %zu.\n"), hunt.positions,
           (unsigned long long)seed, counts[STATUS_FAILED]);
    if (hunt.run.stopped != NULL || counts[STATUS_PASSED] + counts[STATUS_FAILED] == 0) {
        problem_set(problem, "the hunt was stopped: %s",
                    hunt.run.stopped != NULL ? hunt.run.stopped
                                             : _("the program answered nothing"));
        status = EXIT_ERROR;
    }
    run_free(&hunt.run);
    suite_free(&hunt.suite);
    return status;
}

static ExitStatus perform(const Options *options, Problem *problem)
{
    uint64_t seed = 1;
    double seconds = DEFAULT_SECONDS;
    if (option(options, FLAG_ADAPTER) == NULL && option(options, FLAG_ENGINE) == NULL) {
        problem_set(problem, "hunt needs a program: --adapter 'CMD' or --engine 'CMD'");
        return EXIT_ERROR;
    }
    if (!option_number(options, FLAG_SEED, 0, UINT64_MAX, &seed, problem) ||
        !option_seconds(options, FLAG_SECONDS, &seconds, problem) || !rule_books_load(problem))
        return EXIT_ERROR;
    Subject *subject = subject_open(options, problem);
    if (subject == NULL)
        return EXIT_ERROR;
    ExitStatus status = hunt_with(subject, options, seed, seconds, problem);
    subject->free(subject);
    return status;
}

const Command hunt_command = {
    .name = "hunt",
    .operands = "",
    .flags = PROGRAM_FLAGS | VARIANT_FLAGS | WITH(FLAG_SECONDS) | WITH(FLAG_SEED) | WITH(FLAG_OUT),
    .summary = N_("Compare a program with the reference on random games and positions."),
    .details = N_("What it finds is shrunk and written as a case file: --out, or hunt-SEED.yaml."),
    .perform = perform,
};
