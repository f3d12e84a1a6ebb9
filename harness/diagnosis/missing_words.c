#include "diagnosis/missing_words.h"

#include "game/wire_format.h"

#include <stdlib.h>
#include <string.h>

enum {
    SCRIPT_REQUESTS = 20000,
    SCRIPT_SECONDS = 20,
    RULES_OVERLOOKED = 2, /* one may be a fault of a validator that is meant to check them all */
    LEAST_BREAKDOWNS = 3,
    /* Cases of a seating that must pass to speak against a hint, and to be listed in it. */
    TRIED = 5,
    WELL_TRIED = 30
};

/* ---- Script and digits ---- */

static bool has_failed_reading(const Verdict *verdict)
{
    return verdict->status == STATUS_FAILED && verdict->failure->question.query == QUERY_READ &&
           !question_is_algebraic(&verdict->failure->question);
}

/* Of the cases that failed to be read, or else of those with texts that passed, how many fail with
 * the words of `dialect` added. SIZE_MAX if the budget ran out. */
static size_t count_failing_with(const Run *run, Experimenter *experimenter, Dialect dialect,
                                 bool of_passed)
{
    Subject *subject = experimenter->subject;
    const Dialect declared = subject->dialect;
    size_t count = 0;
    subject->dialect |= dialect;
    for (size_t i = 0; i < run->suite->count && !experimenter_is_spent(experimenter); i++) {
        const Case *c = &run->suite->cases[i];
        if (of_passed ? run->verdicts[i].status != STATUS_PASSED || c->expect.texts == NULL
                      : !has_failed_reading(&run->verdicts[i]))
            continue;
        Verdict verdict = judge_case(c, subject, run->thoroughness);
        count += verdict.status == STATUS_FAILED;
        verdict_free(&verdict);
    }
    subject->dialect = declared;
    return experimenter_is_spent(experimenter) ? SIZE_MAX : count;
}

static bool is_same_key(const DialectWord *one, const DialectWord *other)
{
    return strncmp(one->word, other->word, strcspn(one->word, "=") + 1) == 0;
}

static bool can_be_added(const DialectWord *word, const DialectWord *all, Dialect declared)
{
    for (; all->word != NULL; all++) {
        if (declared & all->dialect && is_same_key(all, word))
            return false;
    }
    return word->is_about_texts;
}

/* One word before two, and two only where they mend more than either alone. */
static Dialect best_text_words(const Run *run, Experimenter *experimenter, size_t failing)
{
    const DialectWord *all = experimenter->subject->follows->game->wire_format->words;
    const Dialect declared = experimenter->subject->dialect;
    Dialect best = 0;
    for (int count = 1; count <= 2; count++) {
        for (const DialectWord *a = all; a->word != NULL; a++) {
            for (const DialectWord *b = a; failing > 0 && b->word != NULL; b++) {
                if (!can_be_added(a, all, declared) || !can_be_added(b, all, declared) ||
                    (count == 1 ? a != b : is_same_key(a, b)))
                    continue;
                const Dialect tried = a->dialect | b->dialect;
                const size_t left = count_failing_with(run, experimenter, tried, false);
                if (left < failing && count_failing_with(run, experimenter, tried, true) == 0) {
                    failing = left;
                    best = tried;
                }
            }
        }
    }
    return best;
}

void missing_words_find_script(Remainder *remainder, Experimenter *experimenter, Text *words)
{
    Subject *subject = experimenter->subject;
    const Run *run = &remainder->run;
    size_t failing = 0;
    for (size_t i = 0; i < run->suite->count; i++)
        failing += has_failed_reading(&run->verdicts[i]);
    experimenter_set_budget(experimenter, SCRIPT_REQUESTS, SCRIPT_SECONDS);
    const Dialect found = best_text_words(run, experimenter, failing);
    for (const DialectWord *word = subject->follows->game->wire_format->words; word->word != NULL;
         word++) {
        if (found & word->dialect)
            text_add_item(words, " ", word->word);
    }

    subject->dialect |= found;
    for (size_t i = 0; found != 0 && i < run->suite->count; i++) {
        if (!has_failed_reading(&run->verdicts[i]))
            continue;
        Verdict verdict = judge_case(&run->suite->cases[i], subject, run->thoroughness);
        if (verdict.status == STATUS_FAILED)
            run->verdicts[i].failure = (Failure *)experimenter_keep(experimenter, verdict.failure);
        else if (verdict.status == STATUS_PASSED || verdict.skip != SKIP_STOPPED)
            remainder_set_aside(remainder, i);
        verdict_free(&verdict);
    }
    subject->dialect &= ~found;
}

/* ---- A validator of syntax ---- */

static bool has_failed_validity(const Verdict *verdict)
{
    return verdict->status == STATUS_FAILED && verdict->failure->question.query == QUERY_VALID &&
           verdict->failure->question.text == NULL;
}

static bool overlooks_rule(const Run *run, const Rule *rule)
{
    bool has_failed = false;
    for (size_t i = 0; i < run->suite->count; i++) {
        if (run->suite->cases[i].expect.reason != rule)
            continue;
        if (run->verdicts[i].status == STATUS_PASSED)
            return false;
        has_failed |= has_failed_validity(&run->verdicts[i]);
    }
    return has_failed;
}

void missing_words_find_syntax(Remainder *remainder, const Subject *subject, Text *words)
{
    const Run *run = &remainder->run;
    const Game *game = subject->follows->game;
    const Question malformed = {QUERY_VALID, *subject->follows, game->opening, "", .text = "?"};
    /* A program that is sent malformed positions has said what it checks. */
    if (game->wire_format->write_malformed == NULL ||
        subject->cost(subject, &malformed) != CANNOT_BE_ASKED)
        return;
    for (size_t i = 0; i < run->suite->count; i++) {
        if (has_failed_validity(&run->verdicts[i]) &&
            !is_same(run->verdicts[i].failure->answer, "yes"))
            return;
    }
    const RuleBook book = rule_book(game);
    int overlooked = 0;
    for (size_t i = 0; i < book.count; i++)
        overlooked += overlooks_rule(run, &book.rules[i]);
    if (overlooked < RULES_OVERLOOKED)
        return;
    text_add_item(words, " ", "valid=syntax");
    for (size_t i = 0; i < run->suite->count; i++) {
        if (has_failed_validity(&run->verdicts[i]))
            remainder_set_aside(remainder, i);
    }
}

/* ---- Seatings ---- */

typedef struct {
    char name[MAX_SIDES + 1];
    size_t asked;
    size_t failed;
    size_t broken;
    bool is_supported;
} Seating;

typedef struct {
    Seating *items;
    size_t count;
} Seatings;

/* The case's seating, which is added if it is new. */
static Seating *seating_of(Seatings *seatings, const Case *c)
{
    Text name = {0};
    case_game(c)->wire_format->write_seating(c->position, &name);
    size_t i = 0;
    while (i < seatings->count && !is_same(seatings->items[i].name, name.chars))
        i++;
    if (i == seatings->count) {
        seatings->items = array_make_room(seatings->items, seatings->count++, sizeof(Seating));
        seatings->items[i] = (Seating){0};
        memcpy(seatings->items[i].name, name.chars, name.length);
    }
    text_free(&name);
    return &seatings->items[i];
}

/* The fewest players first. */
static int compare_seatings(const void *one, const void *other)
{
    const char *a = ((const Seating *)one)->name;
    const char *b = ((const Seating *)other)->name;
    return strlen(a) != strlen(b) ? (int)strlen(a) - (int)strlen(b) : strcmp(a, b);
}

static Seatings count_by_seating(const Run *run)
{
    Seatings seatings = {0};
    for (size_t i = 0; i < run->suite->count; i++) {
        const Case *c = &run->suite->cases[i];
        const Verdict *verdict = &run->verdicts[i];
        if (verdict->status == STATUS_SKIPPED || case_game(c)->wire_format->write_seating == NULL)
            continue;
        Seating *seating = seating_of(&seatings, c);
        seating->asked++;
        seating->failed += verdict->status == STATUS_FAILED;
        seating->broken += verdict->status == STATUS_FAILED && verdict->failure->is_broken;
    }
    if (seatings.count > 0)
        qsort(seatings.items, seatings.count, sizeof(Seating), compare_seatings);
    return seatings;
}

static void write_supported(const Seatings *seatings, Text *words)
{
    const char *before = words->length > 0 ? " seats=" : "seats=";
    for (size_t i = 0; i < seatings->count; i++) {
        if (seatings->items[i].is_supported) {
            text_format(words, "%s%s", before, seatings->items[i].name);
            before = ",";
        }
    }
}

bool missing_words_find_broken_seatings(Remainder *remainder, Text *words)
{
    const Run *run = &remainder->run;
    Seatings seatings = count_by_seating(run);
    size_t breakdowns[2] = {0}; /* by whether the seating is supported */
    size_t answered = 0;
    for (Seating *s = seatings.items; s != seatings.items + seatings.count; s++) {
        s->is_supported = s->broken < s->asked;
        breakdowns[s->is_supported] += s->broken;
        answered += s->asked - s->broken;
    }
    /* One that breaks down a great deal will do so on the few cases of some seating by chance. */
    const bool is_found = breakdowns[false] >= LEAST_BREAKDOWNS && answered > 0 &&
                          breakdowns[false] > 2 * breakdowns[true];
    if (is_found)
        write_supported(&seatings, words);
    for (size_t i = 0; is_found && i < run->suite->count; i++) {
        if (run->verdicts[i].status == STATUS_FAILED &&
            !seating_of(&seatings, &run->suite->cases[i])->is_supported)
            remainder_set_aside(remainder, i);
    }
    free(seatings.items);
    return is_found;
}

size_t missing_words_find_wrong_seatings(const Run *run, Text *words)
{
    Seatings seatings = count_by_seating(run);
    int right[MAX_SIDES + 1] = {0}; /* by the number of players */
    int wrong[MAX_SIDES + 1] = {0};
    bool has_breakdown = false;
    bool has_supported = false;
    for (Seating *s = seatings.items; s != seatings.items + seatings.count; s++) {
        s->is_supported = s->failed == 0 && s->asked >= WELL_TRIED;
        right[strlen(s->name)] += s->failed == 0 && s->asked >= TRIED;
        has_breakdown |= s->broken > 0;
        has_supported |= s->is_supported;
        wrong[strlen(s->name)] += s->failed > 0;
    }
    bool has_one_each = true;
    bool has_contrast = false;
    for (int players = 0; players <= MAX_SIDES; players++) {
        has_one_each &= right[players] <= 1;
        has_contrast |= right[players] == 1 && wrong[players] >= 2;
    }
    const bool is_found = has_one_each && has_contrast && has_supported && !has_breakdown;
    if (is_found)
        write_supported(&seatings, words);
    free(seatings.items);
    return is_found ? run->counts[STATUS_FAILED] : 0;
}
