#include "diagnosis/exchanges.h"

#include "base/hash.h"
#include "base/words.h"
#include "judge/dry_run.h"
#include "judge/fairness.h"
#include "judge/restating.h"
#include "subject/reference.h"

#include <stdlib.h>
#include <string.h>

enum {
    ASKED_PER_KIND = 8, /* of the cases with one variant and rule */
    FURTHER_LOOPS = 8,
    FIRST_STEP = 8, /* plies */
    LONG_GAME = 600 /* plies */
};

void exchanges_append(Exchanges *exchanges, Exchange exchange)
{
    exchanges->items = array_make_room(exchanges->items, exchanges->count, sizeof exchange);
    exchanges->items[exchanges->count++] = exchange;
}

/* A move that is listed twice is a fault under any rules, and should not hide which they are. */
static const char *keep_answer(Experimenter *experimenter, Query query, const char *answer)
{
    if (query != QUERY_MOVES)
        return arena_copy(&experimenter->arena, answer);
    Text moves = {0};
    Text move = {0};
    for (size_t last = 0; words_next(&answer, &move);) {
        if (is_same(text_string(&moves) + last, move.chars))
            continue;
        text_add_item(&moves, " ", move.chars);
        last = moves.length - move.length;
    }
    const char *kept = arena_copy(&experimenter->arena, text_string(&moves));
    text_free(&moves);
    text_free(&move);
    return kept;
}

static void keep(Exchanges *exchanges, Experimenter *experimenter, Question question,
                 const char *answer, size_t case_index)
{
    const char **strings[] = {&question.position, &question.history, &question.move,
                              &question.text};
    for (size_t i = 0; i < COUNT_OF(strings); i++) {
        if (*strings[i] != NULL)
            *strings[i] = arena_copy(&experimenter->arena, *strings[i]);
    }
    exchanges_append(
        exchanges,
        (Exchange){question, keep_answer(experimenter, question.query, answer), case_index});
}

void exchanges_of_failed(Exchanges *exchanges, const Run *run, Experimenter *experimenter)
{
    for (size_t i = 0; i < run->suite->count; i++) {
        const Failure *failure = run->verdicts[i].failure;
        if (run->verdicts[i].status == STATUS_FAILED && !failure->is_broken &&
            failure->question.query != QUERY_PERFT)
            keep(exchanges, experimenter, failure->question, failure->answer, i);
    }
}

typedef struct {
    Exchanges *exchanges;
    Experimenter *experimenter;
    const Expectation *expect;
    size_t case_index;
} PassedCase;

/* A case that states no result accepts several, so which one the program gave is not known. */
static void keep_passed(const Question *question, const Answer *right, void *context)
{
    const PassedCase *passed = context;
    if (question->query != QUERY_RESULT || passed->expect->result != NULL ||
        passed->expect->effect == EFFECT_WIN)
        keep(passed->exchanges, passed->experimenter, *question, text_string(&right->value),
             passed->case_index);
}

void exchanges_of_passed(Exchanges *exchanges, const Run *run, Experimenter *experimenter)
{
    for (size_t i = 0; i < run->suite->count; i++) {
        const Case *c = &run->suite->cases[i];
        if (run->verdicts[i].status == STATUS_PASSED && c->expect.perft == NULL)
            dry_run(c, experimenter->subject, run->thoroughness, keep_passed,
                    &(PassedCase){exchanges, experimenter, &c->expect, i});
    }
}

/* Finds the first ply of the history, after `ongoing`, at which the program ends the game, and
 * keeps its answers on both sides of that. Returns the ply, or 0. The steps grow, so that a slow
 * program is sent no longer a game than need be. */
static int ask_where_it_ends(Exchanges *exchanges, Experimenter *experimenter, Question whole,
                             int ongoing)
{
    int ended = words_count(whole.history) + 1;
    const char *ending = NULL;
    Answer answer = {0};
    for (int step = FIRST_STEP; ended - ongoing > 1 && answer.kind != ANSWER_BROKEN; step *= 2) {
        const int half = (ended - ongoing) / 2;
        const int plies = ending == NULL && ongoing + step < ended ? ongoing + step
                          : ending == NULL                         ? ended - 1
                                                                   : ongoing + half;
        const Question question = question_after(experimenter, whole, plies, NULL);
        experiment_ask(experimenter, &question, &answer);
        /* A game object that has ended the game refuses the next ply. */
        const char *result = answer.kind == ANSWER_GIVEN ? answer.value.chars : "";
        if (is_same(result, "ongoing")) {
            ongoing = plies;
        } else {
            ended = plies;
            ending = arena_copy(&experimenter->arena, result);
        }
    }
    const bool is_found = ending != NULL && *ending != '\0' && ended - ongoing == 1;
    if (ongoing > 0)
        keep(exchanges, experimenter, question_after(experimenter, whole, ongoing, NULL), "ongoing",
             OF_NO_CASE);
    if (is_found)
        keep(exchanges, experimenter, question_after(experimenter, whole, ended, NULL), ending,
             OF_NO_CASE);
    text_free(&answer.value);
    return is_found ? ended : 0;
}

void exchanges_ask_longest_result(Exchanges *exchanges, Experimenter *experimenter)
{
    const Question *longest = NULL;
    for (const Exchange *e = exchanges->items; e != exchanges->items + exchanges->count; e++) {
        if (longest == NULL || words_count(e->question.history) > words_count(longest->history))
            longest = &e->question;
    }
    if (longest == NULL || *longest->history == '\0' || longest->query == QUERY_RESULT)
        return;
    const Question question = {QUERY_RESULT, longest->variant, longest->position,
                               .history = longest->history};
    Answer answer = {0};
    experiment_ask(experimenter, &question, &answer);
    if (answer.kind == ANSWER_GIVEN)
        keep(exchanges, experimenter, question, answer.value.chars, OF_NO_CASE);
    text_free(&answer.value);
}

/* ---- The cases of other rules ---- */

typedef struct {
    Question question;
    uint64_t kind;
    size_t order;
} Candidate;

static bool tells_apart(Experimenter *experimenter, Question question)
{
    if (ends_sooner_under(&question, experimenter->subject->follows))
        return true;
    const char *own = reference_answer(experimenter, question, question.query);
    question.variant = *experimenter->subject->follows;
    const char *followed = reference_answer(experimenter, question, question.query);
    return own != NULL && (followed == NULL || !is_same(own, followed));
}

/* A question of the case that has another answer, or an earlier end, under the rules that the
 * program says. */
static bool find_question(Experimenter *experimenter, const Case *c, Question *question)
{
    const Subject *subject = experimenter->subject;
    Text played = {0};
    case_write_played(c, &played);
    const char *whole = arena_copy(&experimenter->arena, text_string(&played));
    text_free(&played);
    const Expectation *expect = &c->expect;
    const Query queries[] = {QUERY_LEGAL, QUERY_RESULT, QUERY_MOVES, QUERY_POSITION};
    const bool is_stated[] = {c->move != NULL,
                              expect->result != NULL || expect->effect == EFFECT_WIN,
                              expect->moves != NULL, expect->position != NULL};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        const bool is_move = queries[i] == QUERY_LEGAL;
        *question = (Question){queries[i], *subject->follows, c->position,
                               is_move ? c->history : whole, .move = is_move ? c->move : NULL};
        variant_set_next(&c->variants, &(int){0}, &question->variant);
        if (is_stated[i] && subject->cost(subject, question) == 1 &&
            tells_apart(experimenter, *question))
            return true;
    }
    return false;
}

static uint64_t kind_of(const Case *c, const Variant *variant)
{
    uint64_t kind = hash_number(HASH_START, variant->profile);
    for (int i = 0; i < MAX_OPTIONS; i++)
        kind = hash_number(kind, variant->options[i]);
    return hash_string(kind, c->rule_count > 0 ? c->rules[0]->id : "");
}

static int compare_candidates(const void *one, const void *other)
{
    const Candidate *a = one;
    const Candidate *b = other;
    return a->kind != b->kind ? (a->kind > b->kind) - (a->kind < b->kind)
                              : (a->order > b->order) - (a->order < b->order);
}

/* The plies that the history plays twice over at its end, or NULL. */
static const char *final_loop(const char *history)
{
    const size_t length = strlen(history);
    for (size_t size = 1; 2 * size + 1 <= length; size++) {
        const char *loop = history + length - size;
        if (loop[-1] == ' ' && strncmp(loop - 1 - size, loop, size) == 0)
            return loop;
    }
    return NULL;
}

/* A program may wait for more repetitions than any case has. */
static void ask_further_loops(Exchanges *exchanges, Experimenter *experimenter, Question question)
{
    const char *loop = final_loop(question.history);
    if (loop == NULL)
        return;
    const int plies = words_count(question.history);
    Text history = {0};
    text_add(&history, question.history);
    for (int i = 0; i < FURTHER_LOOPS; i++)
        text_add_item(&history, " ", loop);
    question.history = history.chars;
    ask_where_it_ends(exchanges, experimenter, question, plies);
    text_free(&history);
}

/* These positions may be beyond the program, so one breakdown ends the questions of a kind. */
static void ask_kind(Exchanges *exchanges, Experimenter *experimenter, const Candidate *candidates,
                     size_t count, bool plays_on)
{
    const size_t asked = count < ASKED_PER_KIND ? count : ASKED_PER_KIND;
    Answer answer = {0};
    for (size_t i = 0; i < asked && answer.kind != ANSWER_BROKEN; i++) {
        const Question *question = &candidates[i * count / asked].question;
        experiment_ask(experimenter, question, &answer);
        if (answer.kind == ANSWER_GIVEN)
            keep(exchanges, experimenter, *question, text_string(&answer.value), OF_NO_CASE);
        if (plays_on && answer.kind == ANSWER_GIVEN &&
            is_same(text_string(&answer.value), "ongoing") && i % (ASKED_PER_KIND / 2) == 0)
            ask_further_loops(exchanges, experimenter, *question);
    }
    text_free(&answer.value);
}

/* The case's result as it would be asked of a program that followed the variant. Cases are of one
 * kind here only if the same options bear on them. */
static bool find_restated(Experimenter *experimenter, const Case *c, const Variant *variant,
                          Candidate *candidate)
{
    Case restated;
    if (c->dependences == NULL || !(c->variants.profiles & 1U << variant->profile))
        return false;
    if (!restate_case(c, variant, &experimenter->arena, &restated))
        restated = *c;
    for (const Dependence *each = c->dependences; each != NULL; each = each->next)
        candidate->kind = hash_number(hash_number(candidate->kind, each->option), each->value);
    Text played = {0};
    case_write_played(&restated, &played);
    candidate->question =
        (Question){QUERY_RESULT, *variant, restated.position,
                   .history = arena_copy(&experimenter->arena, text_string(&played))};
    text_free(&played);
    return true;
}

void exchanges_load_cases(Suite *suite, const Game *game)
{
    Text folder = {0};
    text_format(&folder, "%s/%s", shipped_cases_folder(), game->name);
    if (!suite_load(suite, &(const char *){folder.chars}, 1, game, &(Problem){0}))
        suite->count = 0;
    text_free(&folder);
}

void exchanges_ask_cases(Exchanges *exchanges, Experimenter *experimenter, const Suite *suite,
                         const Variant *restated_for)
{
    Candidate *candidates = allocate(suite->count + 1, sizeof *candidates);
    size_t count = 0;
    for (size_t i = 0; i < suite->count; i++) {
        const Case *c = &suite->cases[i];
        Variant variant;
        variant_set_next(&c->variants, &(int){0}, &variant);
        Candidate *next = &candidates[count];
        *next = (Candidate){.kind = kind_of(c, &variant), .order = i};
        count += restated_for != NULL
                     ? find_restated(experimenter, c, restated_for, next)
                     : !is_same_variant(&variant, experimenter->subject->follows) &&
                           find_question(experimenter, c, &next->question);
    }
    qsort(candidates, count, sizeof *candidates, compare_candidates);
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && candidates[end].kind == candidates[start].kind)
            end++;
        ask_kind(exchanges, experimenter, candidates + start, end - start, restated_for == NULL);
    }
    free(candidates);
}

/* ---- A long game ---- */

/* Plays the move if it takes nothing, threatens no general, ends nothing and repeats no position.
 */
static bool play_if_quiet(const Game *game, Match *match, const char *move, uint64_t *seen,
                          int plies)
{
    Text position = {0};
    Text placement = {0};
    game->write_current_position(match, &position);
    const int pieces = game->count_pieces(position.chars);
    game->play(match, move);
    text_cut(&position, 0);
    game->write_current_position(match, &position);
    game->write_placement(position.chars, &placement);
    seen[plies] = hash_string(HASH_START, placement.chars);
    bool is_quiet = game->count_pieces(position.chars) == pieces && !game->is_in_check(match) &&
                    game->outcome(match).reason == NULL;
    for (int i = 0; i < plies; i++)
        is_quiet &= seen[i] != seen[plies];
    if (!is_quiet)
        game->undo(match);
    text_free(&position);
    text_free(&placement);
    return is_quiet;
}

static void write_quiet_game(const Variant *variant, Text *history)
{
    const Game *game = variant->game;
    Match *match = game->match_new(variant, variant_opening(variant));
    uint64_t seen[LONG_GAME];
    Text moves = {0};
    Text before = {0};
    Text move = {0};
    bool is_played = true;
    for (int plies = 0; is_played && plies < LONG_GAME; plies++) {
        text_cut(&moves, 0);
        game->write_legal_moves(match, &moves);
        const int count = words_count(text_string(&moves));
        const int first = (int)(hash_number(HASH_START, plies) % LONG_GAME);
        is_played = false;
        for (int i = 0; !is_played && i < count; i++) {
            history_split(moves.chars, (first + i) % count + 1, &before, &move);
            is_played = play_if_quiet(game, match, move.chars, seen, plies);
        }
        text_add_item(history, " ", is_played ? move.chars : "");
    }
    text_free(&moves);
    text_free(&before);
    text_free(&move);
    game->match_free(match);
}

int exchanges_ask_long_game(Exchanges *exchanges, Experimenter *experimenter,
                            const Variant *variant)
{
    Variant endless = *variant;
    endless.profile = 0;
    for (int i = 0; i < endless.game->option_count; i++) {
        if (endless.game->options[i].profile != 0 || endless.game->options[i].most > 0)
            endless.options[i] = 0;
    }
    Text history = {0};
    write_quiet_game(&endless, &history);
    const Question whole = {QUERY_RESULT, endless, variant_opening(&endless),
                            .history = text_string(&history)};
    const int ended = ask_where_it_ends(exchanges, experimenter, whole, 0);
    text_free(&history);
    return ended;
}
