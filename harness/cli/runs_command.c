#include "base/escape.h"
#include "cli/command.h"
#include "output/json.h"
#include "store/runs.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    CASES_SHOWN = 20
};

static void print_run(const StoredRun *run)
{
    Text line = {0};
    text_format(&line, "%4" PRId64 "  ", run->id);
    text_add_bytes(&line, run->date, strnlen(run->date, sizeof "2030-01-31 23:59" - 1));
    text_format(&line, _("  suite %s  %6d passed %5d failed %5d skipped  "), run->suite,
                run->counts[STATUS_PASSED], run->counts[STATUS_FAILED],
                run->counts[STATUS_SKIPPED]);
    text_add(&line, run->subject);
    if (*run->command != '\0')
        text_format(&line, " (%s)", run->command);
    text_print_line(&line, stdout);
    text_free(&line);
}

static json_t *json_run(const StoredRun *run)
{
    json_t *object = json_pack("{s:I}", "id", (json_int_t)run->id);
    const char *const members[][2] = {
        {"date", run->date},   {"subject", run->subject}, {"command", run->command},
        {"game", run->game},   {"profile", run->variant}, {"version", run->version},
        {"suite", run->suite}, {"mode", run->mode},       {"stopped", run->stopped}};
    for (size_t i = 0; i < COUNT_OF(members); i++)
        json_put(object, members[i][0], *members[i][1] != '\0' ? members[i][1] : NULL);
    for (Status status = 0; status < STATUSES; status++)
        json_object_set_new(object, status_names[status], json_integer(run->counts[status]));
    return object;
}

static void print_runs(const StoredRuns *runs, bool as_json)
{
    fputs(as_json ? "[" : "", stdout);
    for (size_t i = 0; i < runs->count; i++) {
        if (as_json)
            json_write_item(json_run(&runs->items[i]), i, stdout);
        else
            print_run(&runs->items[i]);
    }
    fputs(as_json ? "\n]\n" : "", stdout);
}

static bool list_runs(Store *store, bool as_json, Problem *problem)
{
    StoredRuns runs = {0};
    bool read = store_read_runs(store, &runs, problem);
    if (read)
        print_runs(&runs, as_json);
    if (read && !as_json && runs.count == 0)
        puts(_("No run has been stored yet."));
    stored_runs_free(&runs);
    return read;
}

static const struct {
    const char *key;
    const char *heading;
} changes[CHANGES] = {[CHANGE_NEWLY_FAILING] = {"newly_failing", N_("Newly failing")},
                      [CHANGE_NEWLY_FIXED] = {"newly_fixed", N_("Newly fixed")},
                      [CHANGE_FIRST_SEEN] = {"first_seen", N_("Failing, and not checked before")},
                      [CHANGE_UNSEEN] = {"unseen", N_("Failed before, and not checked now")},
                      [CHANGE_STILL_FAILING] = {"still_failing", N_("Still failing")}};

static void note_change(Change change, const char *case_id, const char *rule, void *lists)
{
    json_t *item = json_object();
    json_put(item, "id", case_id);
    json_put(item, "rule", rule);
    json_array_append_new(json_object_get(lists, changes[change].key), item);
}

static void print_changes(Change change, const json_t *list)
{
    size_t count = json_array_size(list);
    if (count == 0 && change > CHANGE_NEWLY_FIXED)
        return;
    Text text = {0};
    text_format(&text, _("%s: %zu\n"), _(changes[change].heading), count);
    for (size_t i = 0; i < count && i < CASES_SHOWN && change != CHANGE_STILL_FAILING; i++) {
        const json_t *item = json_array_get(list, i);
        text_add(&text, "  ");
        text_add_printable(&text, json_string_value(json_object_get(item, "id")));
        text_add(&text, "  ");
        text_add_inked(&text, INK_FAINT, json_string_value(json_object_get(item, "rule")));
        text_add_char(&text, '\n');
    }
    if (count > CASES_SHOWN && change != CHANGE_STILL_FAILING)
        text_format(&text, _("  and %zu more; --format json lists all\n"), count - CASES_SHOWN);
    fputs(text.chars, stdout);
    text_free(&text);
}

static bool compare_runs(Store *store, const Arguments *operands, bool as_json, Problem *problem)
{
    uint64_t ids[2];
    if (operands->count != 2 || !read_number(operands->items[0], INT64_MAX, &ids[0]) ||
        !read_number(operands->items[1], INT64_MAX, &ids[1]))
        return FAIL(problem, "to compare runs, give the numbers of two: qiref runs BEFORE AFTER");
    json_t *lists = json_object();
    for (Change change = 0; change < CHANGES; change++)
        json_object_set_new(lists, changes[change].key, json_array());
    bool read =
        store_compare_runs(store, (int64_t)ids[0], (int64_t)ids[1], note_change, lists, problem);
    if (read && as_json) {
        json_dumpf(lists, stdout, 0);
        putchar('\n');
    }
    for (Change change = 0; read && !as_json && change < CHANGES; change++)
        print_changes(change, json_object_get(lists, changes[change].key));
    json_decref(lists);
    return read;
}

static bool is_date(const char *text)
{
    static const char shape[] = "0000-00-00";
    for (size_t i = 0; i < sizeof shape; i++) {
        if (shape[i] == '0' ? !isdigit((unsigned char)text[i]) : text[i] != shape[i])
            return false;
    }
    static const int month_days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const long year = strtol(text, NULL, 10);
    const long month = strtol(text + strlen("0000-"), NULL, 10);
    const long day = strtol(text + strlen("0000-00-"), NULL, 10);
    const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return month >= 1 && month <= 12 && day >= 1 &&
           day <= month_days[month - 1] + (month == 2 && is_leap);
}

/* Leaves in the list the runs that --keep and --before both let go. */
static bool choose_old_runs(const Options *options, StoredRuns *runs, Problem *problem)
{
    const char *before = option(options, FLAG_BEFORE);
    uint64_t keep = 0;
    if (!option_number(options, FLAG_KEEP, 0, INT32_MAX, &keep, problem))
        return false;
    if (before != NULL && !is_date(before))
        return FAIL(problem, "--before takes a date such as 2030-01-31, not '%.80s'", before);
    size_t chosen = 0;
    for (size_t i = 0; i + keep < runs->count; i++) {
        if (before == NULL || strcmp(runs->items[i].date, before) < 0)
            runs->items[chosen++] = runs->items[i];
    }
    runs->count = chosen;
    return true;
}

/* Leaves in the list the runs that the operands after the first name. */
static bool choose_named_runs(const Arguments *operands, StoredRuns *runs, Problem *problem)
{
    size_t chosen = 0;
    for (size_t i = 1; i < operands->count; i++) {
        uint64_t id = 0;
        if (!read_number(operands->items[i], INT64_MAX, &id))
            return FAIL(problem, "'%.80s' is not a run's number", operands->items[i]);
        size_t at = 0;
        while (at < runs->count && runs->items[at].id != (int64_t)id)
            at++;
        if (at == runs->count)
            return FAIL(problem,
                        "there is no run %lld, so none was removed; 'qiref runs' lists them",
                        (long long)id);
        if (at >= chosen) {
            const StoredRun run = runs->items[at];
            runs->items[at] = runs->items[chosen];
            runs->items[chosen++] = run;
        }
    }
    runs->count = chosen;
    return true;
}

static bool chooses_by_age(const Options *options)
{
    return option(options, FLAG_KEEP) != NULL || option(options, FLAG_BEFORE) != NULL;
}

/* The store is opened for writing only if a run is to go, since that creates or upgrades it. */
static bool remove_runs(Store *reader, const Options *options, bool as_json, Problem *problem)
{
    if (chooses_by_age(options) == (options->operands.count > 1))
        return FAIL(problem,
                    "say which runs to remove: either their numbers, or --keep or --before");
    StoredRuns runs = {0};
    Store *writer = NULL;
    bool done = store_read_runs(reader, &runs, problem) &&
                (chooses_by_age(options) ? choose_old_runs(options, &runs, problem)
                                         : choose_named_runs(&options->operands, &runs, problem));
    if (done && runs.count > 0) {
        writer = store_open(option(options, FLAG_DB), STORE_WRITE, problem);
        done = writer != NULL && store_remove_runs(writer, &runs, problem);
    }
    if (done && !as_json)
        printf(_("Runs removed: %zu\n"), runs.count);
    if (done)
        print_runs(&runs, as_json);
    Problem cause;
    if (done && writer != NULL && !store_compact(writer, &cause))
        done = FAIL(problem, "the runs are removed, but the file could not be made smaller: %s",
                    cause.message);
    store_close(writer);
    stored_runs_free(&runs);
    return done;
}

static bool perform_on(Store *store, const Options *options, bool as_json, Problem *problem)
{
    const Arguments *operands = &options->operands;
    if (operands->count > 0 && is_same(operands->items[0], "remove"))
        return remove_runs(store, options, as_json, problem);
    if (chooses_by_age(options))
        return FAIL(problem, "--keep and --before belong to 'qiref runs remove'");
    return operands->count == 0 ? list_runs(store, as_json, problem)
                                : compare_runs(store, operands, as_json, problem);
}

static ExitStatus perform(const Options *options, Problem *problem)
{
    bool as_json;
    if (!option_wants_json(options, &as_json, problem))
        return EXIT_ERROR;
    Store *store = store_open(option(options, FLAG_DB), STORE_READ, problem);
    bool done = store != NULL && perform_on(store, options, as_json, problem);
    store_close(store);
    return done ? EXIT_OK : EXIT_ERROR;
}

const Command runs_command = {
    .name = "runs",
    .operands = "[BEFORE AFTER | remove [ID...]]",
    .most_operands = SIZE_MAX,
    .flags = WITH(FLAG_KEEP) | WITH(FLAG_BEFORE) | WITH(FLAG_DB) | WITH(FLAG_FORMAT),
    .summary = N_("List the stored runs, compare two, or remove some."),
    .details =
        N_("Given two runs' numbers, it says which cases newly fail and which are newly fixed.\n"
           "remove deletes runs for good, by their numbers or by --keep and --before. Games stay.\n"
           "FORMAT is text or json."),
    .perform = perform,
};
