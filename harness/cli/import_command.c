#include "base/escape.h"
#include "base/file.h"
#include "base/progress.h"
#include "cases/rule_book.h"
#include "cli/command.h"
#include "records/checking.h"
#include "records/flaw.h"
#include "records/passed_over.h"
#include "records/readers.h"
#include "records/unused.h"
#include "store/store.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Few enough that another writer is not kept waiting, and enough that commits cost little. */
enum {
    PLIES_PER_TRANSACTION = 100000
};

typedef struct {
    size_t games;
    size_t with_comments;
    size_t with_variations;
    size_t with_ranks_from_1;
} Counts;

typedef struct {
    const Options *options;
    ReadingChoices choices;
    Store *store;
    Problem *problem;
    bool store_has_failed;
    size_t files;
    size_t unreadable_files;
    size_t games;
    size_t added;
    size_t known;
    size_t flawed;
    size_t warnings;
    PassedOver passed_over;
    CheckedGame checked;
    Progress progress;
    int uncommitted;

    const char *path;
    Stream stream;
    Counts file;
} Import;

static void print_line(Import *import, FILE *out, Text *line)
{
    progress_end(&import->progress);
    text_print_line(line, out);
    text_free(line);
}

/* Begins a message about a line of the file, or with 0 about all of it. */
static Text located(const Import *import, int number)
{
    Text line = {0};
    text_add(&line, import->path);
    if (number > 0)
        text_format(&line, ":%d", number);
    text_add(&line, ": ");
    return line;
}

static void report_warning(int number, const char *message, void *context)
{
    Import *import = context;
    Text line = located(import, number);
    text_format(&line, _("warning: %s"), message);
    print_line(import, stdout, &line);
    import->warnings++;
}

static void report_flaw(Import *import)
{
    const CheckedGame *checked = &import->checked;
    const Rule *rule = rule_find(checked->game.variant.game, checked->flaw_rule);
    Text line = located(import, checked->flaw_line);
    Text flaw = {0};
    text_add_flaw(&flaw, checked->game.flaw);
    text_format(&line,
                checked->has_start ? _("game %zu, %s. It is kept up to there.")
                                   : _("game %zu is left out: %s."),
                import->file.games, flaw.chars);
    text_free(&flaw);
    print_line(import, stdout, &line);
    if (rule != NULL)
        printf("  %s  %s\n", rule->id, rule_text(rule));
    if (checked->has_ranks_from_1)
        printf("  %s\n",
               _("Its ranks are counted from 1, which fits its moves better than from 0."));
}

static bool commit(Import *import)
{
    import->store_has_failed |= !store_end(import->store, import->problem);
    import->uncommitted = 0;
    return !import->store_has_failed;
}

static bool take_record(const Record *record, void *context)
{
    Import *import = context;
    CheckedGame *checked = &import->checked;
    Counts *counts = &import->file;
    record_check(record, &import->options->variant, options_choose_rules(import->options), checked);
    import->games++;
    counts->games++;
    counts->with_comments += record->has_comments;
    counts->with_variations += record->has_variations;
    if (*checked->game.flaw != '\0') {
        import->flawed++;
        report_flaw(import);
    }
    for (int i = 0; i < checked->warning_count; i++)
        report_warning(record->line, checked->warnings[i], import);
    if (checked->has_start) {
        unused_check_board(record, checked->game.standing.position,
                           &(RecordSink){.warn = report_warning, .context = import});
        counts->with_ranks_from_1 += checked->has_ranks_from_1;
        if (import->uncommitted == 0)
            store_begin(import->store, STORE_WRITE);
        if (store_import_game(import->store, &checked->game, checked->plies))
            import->added++;
        else
            import->known++;
        import->uncommitted += 1 + checked->game.plies;
    }
    char note[40];
    snprintf(note, sizeof note, _("%zu games"), import->games);
    progress_show(&import->progress, stream_progress(&import->stream), note);
    return import->uncommitted < PLIES_PER_TRANSACTION || commit(import);
}

static void report_file(Import *import, int bad_line)
{
    const Counts *counts = &import->file;
    Text line = {0};
    if (counts->with_variations > 0 && counts->with_comments > 0)
        text_format(&line,
                    _("%s: only main lines are kept: left out variations in %zu of its games, "
                      "and comments in %zu of its games"),
                    import->path, counts->with_variations, counts->with_comments);
    else if (counts->with_variations > 0)
        text_format(&line,
                    _("%s: only main lines are kept: left out variations in %zu of its games"),
                    import->path, counts->with_variations);
    else if (counts->with_comments > 0)
        text_format(&line, _("%s: only main lines are kept: left out comments in %zu of its games"),
                    import->path, counts->with_comments);
    if (line.length > 0)
        print_line(import, stdout, &line);
    if (counts->with_ranks_from_1 > 0) {
        text_format(&line, _("%s: ranks are counted from 1 in %zu of its games"), import->path,
                    counts->with_ranks_from_1);
        print_line(import, stdout, &line);
    }
    if (bad_line > 0) {
        text_format(
            &line, "qiref: %s:%d: %s", import->path, bad_line,
            _("some bytes are not text in the encoding; if it is another, give --encoding"));
        print_line(import, stderr, &line);
    }
}

static bool import_file(Import *import, const char *path, Problem *problem)
{
    const RecordSink sink = {take_record, report_warning, import};
    int bad_line = 0;
    import->path = path;
    import->file = (Counts){0};
    if (!stream_open(&import->stream, path, problem))
        return false;
    store_begin_file(import->store);
    const bool read = records_read(&import->stream, import->choices, &sink, &bad_line, problem);
    if (import->uncommitted > 0)
        commit(import);
    if (import->file.games > 0)
        report_file(import, bad_line);
    return stream_close(&import->stream, problem) && read &&
           (import->file.games > 0 ||
            FAIL(problem,
                 "%s: found no game in it; the formats are PGN, lists and tables of moves, WXF, "
                 "XQF, DhtmlXQ and dpxq's text",
                 path));
}

static void report_unreadable(Import *import, const Problem *problem)
{
    progress_end(&import->progress);
    fflush(stdout);
    problem_print(problem);
    import->unreadable_files++;
}

static int is_child(const struct dirent *entry)
{
    return !is_same(entry->d_name, ".") && !is_same(entry->d_name, "..");
}

/* A link to a folder does not count, since it may lead in a circle; nor a pipe, which may never
 * end. */
static bool could_hold_records(const char *path)
{
    static const char *const extensions[] = {".pgn", ".pgns", ".xqf",  ".wxf", ".txt",
                                             ".ubb", ".htm",  ".html", NULL};
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode))
        return false;
    return *file_name(path) != '.' && (find_name(extensions, file_extension(path)) >= 0 ||
                                       (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)));
}

static void import_path(Import *import, const char *path)
{
    struct dirent **entries = NULL;
    const int count = is_same(path, "-") ? -1 : scandir(path, &entries, is_child, alphasort);
    Problem problem;
    import->files += count < 0;
    if (count < 0 && !import_file(import, path, &problem))
        report_unreadable(import, &problem);
    for (int i = 0; i < count; i++) {
        Text child = {0};
        text_format(&child, "%s%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/",
                    entries[i]->d_name);
        if (!could_hold_records(child.chars))
            passed_over_add(&import->passed_over, child.chars);
        else if (!import->store_has_failed)
            import_path(import, child.chars);
        text_free(&child);
        free(entries[i]);
    }
    free(entries);
}

/* Records in a format that is not read are games lost, so they are warnings. */
static void report_passed_over(Import *import, const char *folder)
{
    import->path = folder;
    for (size_t i = 0; i < import->passed_over.count; i++) {
        Text message = {0};
        if (passed_over_describe(&import->passed_over, i, &message)) {
            report_warning(0, message.chars, import);
        } else {
            Text line = located(import, 0);
            text_add(&line, message.chars);
            print_line(import, stdout, &line);
        }
        text_free(&message);
    }
    passed_over_clear(&import->passed_over);
}

static void import_operand(Import *import, const char *path)
{
    const size_t files = import->files;
    import_path(import, path);
    report_passed_over(import, path);
    if (import->files == files) {
        Problem problem;
        problem_set(&problem, "%s: found no record file in the folder", path);
        report_unreadable(import, &problem);
    }
}

static ExitStatus perform(const Options *options, Problem *problem)
{
    Import import = {.options = options, .problem = problem, .progress = progress_start()};
    const char *encoding = option(options, FLAG_ENCODING);
    import.choices.game = options->variant.game;
    if ((encoding != NULL && !encoding_find(encoding, &import.choices.encoding, problem)) ||
        !rule_books_load(problem) ||
        (import.store = store_open(option(options, FLAG_DB), STORE_WRITE, problem)) == NULL)
        return EXIT_ERROR;
    for (size_t i = 0; i < options->operands.count && !import.store_has_failed; i++)
        import_operand(&import, options->operands.items[i]);
    progress_end(&import.progress);
    checked_game_free(&import.checked);
    store_close(import.store);
    if (import.store_has_failed)
        return EXIT_ERROR;
    if (import.warnings > 0)
        printf(
            _("Check the warnings above (%zu in all): a game may have been missed or misread.\n"),
            import.warnings);
    printf(_("%zu imported, %zu already stored, %zu with a flaw\n"), import.added, import.known,
           import.flawed);
    if (import.unreadable_files > 0) {
        problem_set(problem, "%zu of the files could not be read", import.unreadable_files);
        return EXIT_ERROR;
    }
    return import.flawed + import.warnings > 0 ? EXIT_CHECK_FAILED : EXIT_OK;
}

const Command import_command = {
    .name = "import",
    .operands = "FILE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .flags = VARIANT_FLAGS | WITH(FLAG_ENCODING) | WITH(FLAG_DB),
    .summary = N_("Check game records move by move, and store them."),
    .details =
        N_("A FILE is PGN, a list or a table of moves, WXF, XQF, DhtmlXQ or dpxq's text,\n"
           "a folder of them, or - for standard input. Its format and its encoding are found\n"
           "from its content."),
    .perform = perform,
};
