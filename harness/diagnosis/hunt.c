#include "diagnosis/hunt.h"

#include "base/clock.h"
#include "base/interrupt.h"
#include "base/progress.h"
#include "base/style.h"
#include "base/words.h"
#include "game/diagnosis_hooks.h"
#include "judge/reference_case.h"
#include "subject/reference.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    ENOUGH_FAILURES = 200,
    PASSES_KEPT = 3000,
    GAME_PLIES = 150,
    PLIES_FROM_A_POSITION = 4
};

typedef struct {
    Hunt *hunt;
    Subject *subject;
    Random random;
    double start;
    double seconds;
    Progress progress;
} Hunter;

static bool is_done(const Hunter *hunter)
{
    return hunter->hunt->run.counts[STATUS_FAILED] >= ENOUGH_FAILURES ||
           hunter->subject->stopped != NULL || interrupt_is_due() ||
           now() > hunter->start + hunter->seconds;
}

/* False if the subject gets the question wrong. */
static bool put_question(Hunter *hunter, const Question *question)
{
    Hunt *hunt = hunter->hunt;
    if (hunter->subject->cost(hunter->subject, question) == CANNOT_BE_ASKED)
        return true;
    Arena scratch = {0};
    Case c = case_from_question(question, &scratch);
    Verdict verdict = judge_case(&c, hunter->subject, THOROUGHNESS_NORMAL);
    arena_free(&scratch);

    Status status = verdict.status;
    hunt->run.sampled += verdict.is_sampled;
    if (status == STATUS_FAILED ||
        (status == STATUS_PASSED && hunt->run.counts[STATUS_PASSED] < PASSES_KEPT)) {
        Suite *suite = &hunt->suite;
        suite->cases = array_make_room(suite->cases, suite->count, sizeof *suite->cases);
        hunt->run.verdicts = array_make_room(hunt->run.verdicts, suite->count, sizeof verdict);
        hunt->run.verdicts[suite->count] = verdict;
        suite->cases[suite->count++] = case_from_question(question, &suite->arena);
    } else {
        verdict_free(&verdict);
    }
    hunt->run.counts[status]++;
    return status != STATUS_FAILED;
}

/* False once the subject is wrong, since all that follows from there would be too. */
static bool put_questions(Hunter *hunter, Question question)
{
    static const Query queries[] = {QUERY_POSITION, QUERY_MOVES, QUERY_CHECK, QUERY_RESULT,
                                    QUERY_UNDO};
    int plies = words_count(question.history);
    question.number = plies > 0 ? 1 + random_below(&hunter->random, plies < 4 ? plies : 4) : 0;
    bool right = true;
    for (size_t i = 0; right && i < COUNT_OF(queries); i++) {
        question.query = queries[i];
        right = put_question(hunter, &question);
    }
    char note[80];
    snprintf(note, sizeof note, _("%zu positions, %zu wrong"), ++hunter->hunt->positions,
             hunter->hunt->run.counts[STATUS_FAILED]);
    progress_show(&hunter->progress, (now() - hunter->start) / hunter->seconds, note);
    return right;
}

static void play_at_random(Hunter *hunter, const char *position, int plies)
{
    const Variant *variant = hunter->subject->follows;
    const Game *game = variant->game;
    Match *match = game->match_new(variant, position);
    Text history = {0};
    Text moves = {0};
    Text move = {0};
    bool goes_on = game->position_refusal(match) == NULL;
    for (int ply = 0; goes_on && ply <= plies && !is_done(hunter); ply++) {
        Question question = {
            .variant = *variant, .position = position, .history = text_string(&history)};
        goes_on = put_questions(hunter, question) && game->outcome(match).reason == NULL;
        text_cut(&moves, 0);
        game->write_legal_moves(match, &moves);
        words_sort(&moves);
        const char *rest = text_string(&moves);
        goes_on = goes_on && *rest != '\0';
        for (int skipped = goes_on ? random_below(&hunter->random, words_count(rest)) : -1;
             skipped >= 0; skipped--)
            words_next(&rest, &move);
        goes_on = goes_on && game->play(match, move.chars);
        text_add_item(&history, " ", text_string(&move));
    }
    text_free(&history);
    text_free(&moves);
    text_free(&move);
    game->match_free(match);
}

void hunt_for_faults(Hunt *hunt, Subject *subject, uint64_t seed, double seconds)
{
    const Game *game = subject->follows->game;
    Hunter hunter = {hunt, subject, {seed}, now(), seconds, progress_start()};
    hunt->run.suite = &hunt->suite;
    Text position = {0};
    for (int round = 1; !is_done(&hunter); round++) {
        /* A game has as many positions as some thirty of the placed ones lead to. */
        if (subject->is_start_only || round % 30 == 0) {
            play_at_random(&hunter, game->opening, GAME_PLIES);
        } else {
            text_cut(&position, 0);
            game->hooks->write_random_position(&hunter.random, &position);
            play_at_random(&hunter, position.chars, PLIES_FROM_A_POSITION);
        }
    }
    progress_end(&hunter.progress);
    run_note_stop(&hunt->run, subject);
    text_free(&position);
}
