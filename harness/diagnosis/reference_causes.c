#include "diagnosis/reference_causes.h"

#include "base/words.h"
#include "game/diagnosis_hooks.h"
#include "game/rule_layers.h"
#include "subject/reference.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    INDIRECT = 100, /* more than a game has layers */
    NO_LAYER = 2 * INDIRECT
};

/* The rule that one failure points at. The lowest rank is the best evidence: it is the rule's
 * layer, plus INDIRECT if another rule of any layer could have failed the case in the same way. */
typedef struct {
    const Rule *rule;
    int rank;
} Blame;

static Blame blame_of(const Case *c, const Failure *failure)
{
    static const char *const rules_of_queries[QUERIES] = {[QUERY_MOVES] = "move.list",
                                                          [QUERY_PERFT] = "move.list",
                                                          [QUERY_CHECK] = "check.detect",
                                                          [QUERY_UNDO] = "history.undo"};
    const Game *game = case_game(c);
    const Query query = failure->question.query;
    const char *expected = failure->expected_rule;
    const char *given = failure->actual_rule;
    const int reasons = (*expected != '\0') + (*given != '\0');
    const char *id = rules_of_queries[query];
    /* The board may be wrong before the question is asked. */
    bool is_indirect =
        (query == QUERY_LEGAL || query == QUERY_MOVES) && *failure->question.history != '\0';
    if (query == QUERY_LEGAL || query == QUERY_VALID) {
        /* One reason names a rule that is too lax or too strict. Of two, either may be wrong. */
        id = *expected != '\0' ? expected : given;
        is_indirect |= reasons != 1;
    } else if (query == QUERY_RESULT) {
        id = reasons > 0 ? game->rule_layers->rule_of_ending(expected, given) : NULL;
        is_indirect = c->expect.result == NULL && *expected == '\0';
    }

    const Rule *rule = rule_find(game, id);
    if (rule == NULL && c->rule_count > 0)
        rule = c->rules[0];
    const RuleLayer *layers = game->rule_layers->layers;
    for (int i = 0; rule != NULL && layers[i].rules != NULL; i++) {
        if ((layers[i].queries >> query & 1U) && rule_id_matches(rule->id, layers[i].rules))
            return (Blame){rule, i + INDIRECT * is_indirect};
    }
    return (Blame){rule, NO_LAYER};
}

/* Appends the rule with the most failures of the lowest rank. In a layer of independent families,
 * it appends one for each family that has such failures. */
static void broken_append_from_run(const Rule ***broken, size_t *count, const Run *run,
                                   const Game *game)
{
    const RuleBook book = rule_book(game);
    size_t(*failures)[NO_LAYER + 1] = allocate(book.count, sizeof *failures);
    int lowest = NO_LAYER;
    for (size_t i = 0; i < run->suite->count; i++) {
        const Case *c = &run->suite->cases[i];
        if (run->verdicts[i].status != STATUS_FAILED || case_game(c) != game)
            continue;
        Blame blame = blame_of(c, run->verdicts[i].failure);
        /* A case that is about the rule counts four times. Otherwise a broken chain is blamed on
         * hop.over, which is the reason that a refused chain often gets. */
        bool is_own = c->rule_count > 0 && c->rules[0] == blame.rule;
        if (blame.rule != NULL)
            failures[blame.rule - book.rules][blame.rank] += is_own ? 4 : 1;
        lowest = blame.rank < lowest ? blame.rank : lowest;
    }
    bool is_by_family =
        lowest < INDIRECT && game->rule_layers->layers[lowest].has_independent_families;
    for (size_t i = 0; i < book.count; i++) {
        const char *id = book.rules[i].id;
        bool is_best = failures[i][lowest] > 0;
        for (size_t rival = 0; rival < book.count; rival++) {
            if (!is_by_family || strncmp(id, book.rules[rival].id, strcspn(id, ".") + 1) == 0)
                is_best &= failures[rival][lowest] + (rival < i) <= failures[i][lowest];
        }
        if (is_best) {
            *broken = array_make_room(*broken, *count, sizeof(const Rule *));
            (*broken)[(*count)++] = &book.rules[i];
        }
    }
    free(failures);
}

/* Counts the run's cases whose files lie in the folder, by status. */
static void count_cases_in(const char *folder, const Run *run, size_t counts[STATUSES])
{
    char real[PATH_MAX];
    char file[PATH_MAX];
    if (realpath(folder, real) == NULL)
        return;
    bool is_inside = false;
    for (size_t i = 0; i < run->suite->count; i++) {
        const Case *c = &run->suite->cases[i];
        if (i == 0 || !is_same(c->file, c[-1].file))
            is_inside = realpath(c->file, file) != NULL && starts_with(file, real) &&
                        file[strlen(real)] == '/';
        counts[run->verdicts[i].status] += is_inside;
    }
}

static void broken_append(const Rule ***broken, size_t *count, const Run *run, const Game *game)
{
    Text folder = {0};
    text_format(&folder, "%s/%s", shipped_cases_folder(), game->name);
    size_t counts[STATUSES] = {0};
    count_cases_in(folder.chars, run, counts);
    Suite shipped = {0};
    Problem unused;
    if (counts[STATUS_FAILED] > 0) {
        const size_t before = *count;
        if (suite_load(&shipped, (const char *[]){folder.chars}, 1, game, &unused) &&
            shipped.count >
                counts[STATUS_PASSED] + counts[STATUS_FAILED] + counts[STATUS_SKIPPED]) {
            Subject *reference = reference_new(NULL);
            reference->perft_limit = 0; /* a rule that is too lax can make a count endless */
            Run whole = run_suite(&shipped, reference, &(RunSettings){.jobs = 1});
            broken_append_from_run(broken, count, &whole, game);
            run_free(&whole);
            reference->free(reference);
        }
        if (*count == before)
            broken_append_from_run(broken, count, run, game);
    }
    suite_free(&shipped);
    text_free(&folder);
}

/* The kind and the rule of the cause that a failure belongs to. */
static Cause cause_of(const Case *c, const Failure *failure, const Rule *const *broken)
{
    const Game *game = case_game(c);
    const Rule *blamed = blame_of(c, failure).rule;
    const Rule *given = rule_find(game, failure->actual_rule);
    bool is_game_broken = false;
    for (; *broken != NULL; broken++) {
        if (*broken == blamed || *broken == given)
            return (Cause){.kind = CAUSE_RULE, .rule = *broken};
        is_game_broken |= rule_find(game, (*broken)->id) == *broken;
    }
    if (is_game_broken)
        return (Cause){.kind = CAUSE_UNEXPLAINED};
    const Rule *own = rule_find(game, failure->expected_rule);
    if (own == NULL)
        own = c->rule_count > 0 ? c->rules[0] : given;
    return (Cause){.kind = CAUSE_RULE, .rule = own};
}

/* Less is better: direct evidence, then the fewest pieces and plies. */
static int example_cost(const Run *run, size_t index)
{
    const Failure *failure = run->verdicts[index].failure;
    const Question *question = &failure->question;
    bool is_indirect = blame_of(&run->suite->cases[index], failure).rank >= INDIRECT;
    return 2 * MAX_PLIES * is_indirect + question->variant.game->count_pieces(question->position) +
           words_count(question->history);
}

static void finish_cause(Cause *cause, const Run *run, const Rule *const *broken)
{
    size_t best = 0;
    int least = INT_MAX;
    for (size_t i = 0; i < cause->count; i++) {
        int cost = example_cost(run, cause->cases[i]);
        best = cost < least ? i : best;
        least = cost < least ? cost : least;
    }
    const size_t example = cause->cases[best];
    memmove(cause->cases + 1, cause->cases, best * sizeof *cause->cases);
    cause->cases[0] = example;
    cause->example = failure_copy(run->verdicts[example].failure);

    Text ids = {0};
    for (const Rule *const *rule = broken; *rule != NULL; rule++)
        text_add_item(&ids, " ", (*rule)->id);
    for (Language language = 0; language < LANGUAGES; language++) {
        Language users = language_set(language);
        if (cause->kind == CAUSE_UNEXPLAINED)
            text_format(&cause->finding[language],
                        _("These failures may only follow from %s. Mend that first and run again."),
                        text_string(&ids));
        language_set(users);
    }
    text_free(&ids);
}

static int compare_causes(const void *one, const void *other)
{
    const Cause *a = one;
    const Cause *b = other;
    if (a->kind != b->kind)
        return a->kind == CAUSE_RULE ? -1 : 1;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return (a->cases[0] > b->cases[0]) - (a->cases[0] < b->cases[0]);
}

Diagnosis diagnose_reference_given(const Run *run, const Rule *const *broken)
{
    Diagnosis diagnosis = {0};
    for (size_t i = 0; i < run->suite->count; i++) {
        if (run->verdicts[i].status != STATUS_FAILED)
            continue;
        const Cause wanted = cause_of(&run->suite->cases[i], run->verdicts[i].failure, broken);
        size_t at = 0;
        while (at < diagnosis.count && (diagnosis.causes[at].kind != wanted.kind ||
                                        diagnosis.causes[at].rule != wanted.rule))
            at++;
        if (at == diagnosis.count) {
            diagnosis.causes = array_make_room(diagnosis.causes, diagnosis.count++, sizeof(Cause));
            diagnosis.causes[at] = wanted;
        }
        Cause *cause = &diagnosis.causes[at];
        cause->cases = array_make_room(cause->cases, cause->count, sizeof *cause->cases);
        cause->cases[cause->count++] = i;
    }
    for (size_t i = 0; i < diagnosis.count; i++)
        finish_cause(&diagnosis.causes[i], run, broken);
    if (diagnosis.count > 0)
        qsort(diagnosis.causes, diagnosis.count, sizeof(Cause), compare_causes);
    return diagnosis;
}

Diagnosis diagnose_reference(const Run *run)
{
    const Rule **broken = NULL;
    size_t count = 0;
    for (int i = 0; games[i] != NULL; i++)
        broken_append(&broken, &count, run, games[i]);
    broken = array_make_room(broken, count, sizeof(const Rule *));
    broken[count] = NULL;
    Diagnosis diagnosis = diagnose_reference_given(run, broken);
    free(broken);
    return diagnosis;
}
