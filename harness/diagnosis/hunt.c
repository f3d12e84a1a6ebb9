#include "diagnosis/hunt.h"

#include "base/clock.h"
#include "base/interrupt.h"
#include "base/progress.h"
#include "base/style.h"
#include "base/words.h"
#include "game/diagnosis_hooks.h"
#include "judge/reference_case.h"
#include "subject/reference.h"
#include "subject/sample.h"

#include <stdio.h>

enum {
    ENOUGH_FAILURES = 200,
    PASSES_KEPT = 3000,
    GAME_PLIES = 150,
    PLIES_FROM_A_POSITION = 4,
    /* In a game that is steered, against 1 for any other move. */
    WEIGHT_OF_ENDING = 5000,
    WEIGHT_OF_CHECK = 100,   /* divided by the square of the number of replies */
    WEIGHT_OF_YIELDING = 50, /* of a defence that leaves the attacker as many moves as before */
    QUIET_POSITIONS_PER_QUESTION = 8,
    PLIES_PER_ATTEMPT = 10,
    ATTEMPT_SAMPLE = 4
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
    int plies = history_count_played(question.history);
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

/* One side attacks, and the other keeps from taking or blocking its pieces. */
typedef struct {
    bool is_on;
    bool attacks; /* the side to move */
    int replies;  /* the moves that the other side had on its last turn */
} Steering;

static int weigh_move(const Game *game, Match *match, const char *move, const Steering *steering)
{
    if (!game->play(match, move))
        return 1;
    const int replies = (int)game->perft(match, 1);
    int weight = 1;
    if (replies == 0)
        weight = WEIGHT_OF_ENDING;
    else if (!steering->attacks)
        weight = replies >= steering->replies ? WEIGHT_OF_YIELDING : 1;
    else if (game->is_in_check(match))
        weight += WEIGHT_OF_CHECK / (replies * replies);
    game->undo(match);
    return weight;
}

/* Sets `chosen` to one of the legal moves, and returns how many there are. */
static int choose_move(Hunter *hunter, Match *match, const Steering *steering, Text *chosen)
{
    const Game *game = hunter->subject->follows->game;
    Text moves = {0};
    Text move = {0};
    game->write_legal_moves(match, &moves);
    words_sort(&moves);
    int count = 0;
    int total = 0;
    for (const char *rest = text_string(&moves); words_next(&rest, &move); count++) {
        const int weight = steering->is_on ? weigh_move(game, match, move.chars, steering) : 1;
        total += weight;
        if (random_below(&hunter->random, total) < weight)
            text_set(chosen, move.chars);
    }
    text_free(&moves);
    text_free(&move);
    return count;
}

/* Adds an attempt to the question's history, if the subject takes it. A sample favours the refusals
 * that a program finds only after it has made the move. */
static void append_attempt(Hunter *hunter, const Match *match, Question question, Text *history)
{
    Text moves = {0};
    Text move = {0};
    question.query = QUERY_MOVES;
    question.sample = ATTEMPT_SAMPLE;
    sample_write_moves(&question, false, &moves);
    const size_t length = history->length;
    const char *rest = text_string(&moves);
    while (history->length == length && words_next(&rest, &move)) {
        if (question.variant.game->move_refusal(match, move.chars) == NULL)
            continue;
        text_format(history, "%s%c%s", length > 0 ? " " : "", ATTEMPT_MARK, move.chars);
        question.history = history->chars;
        if (hunter->subject->cost(hunter->subject, &question) == CANNOT_BE_ASKED)
            text_cut(history, length);
    }
    text_free(&moves);
    text_free(&move);
    hunter->hunt->attempts += history->length > length;
}

static void play_at_random(Hunter *hunter, const char *position, int plies, bool steers)
{
    const Variant *variant = hunter->subject->follows;
    const Game *game = variant->game;
    Match *match = game->match_new(variant, position);
    Text history = {0};
    Text move = {0};
    Steering steering = {.is_on = steers, .attacks = random_below(&hunter->random, 2) == 0};
    bool goes_on = game->position_refusal(match) == NULL;
    for (int ply = 0; goes_on && ply <= plies && !is_done(hunter); ply++) {
        Question question = {
            .variant = *variant, .position = position, .history = text_string(&history)};
        const bool is_in_check = game->is_in_check(match);
        const bool is_over = game->outcome(match).reason != NULL;
        const bool attempts =
            random_below(&hunter->random, is_in_check ? 2 : PLIES_PER_ATTEMPT) == 0 && !is_over;
        if (attempts && hunter->subject->takes_attempts)
            append_attempt(hunter, match, question, &history);
        question.history = text_string(&history);
        if (!steers || is_in_check || is_over || attempts ||
            random_below(&hunter->random, QUIET_POSITIONS_PER_QUESTION) == 0) {
            hunter->hunt->checks += is_in_check;
            hunter->hunt->endings += is_over;
            goes_on = put_questions(hunter, question);
        }
        if (!goes_on || is_over)
            break;
        steering.attacks = !steering.attacks;
        steering.replies = choose_move(hunter, match, &steering, &move);
        goes_on = steering.replies > 0 && game->play(match, move.chars);
        text_add_item(&history, " ", text_string(&move));
    }
    text_free(&history);
    text_free(&move);
    game->match_free(match);
}

void hunt_for_faults(Hunt *hunt, Subject *subject, uint64_t seed, double seconds)
{
    const Game *game = subject->follows->game;
    Hunter hunter = {hunt, subject, {seed}, now(), seconds, progress_start()};
    hunt->run.suite = &hunt->suite;
    Text position = {0};
    int games_played = 0;
    for (int round = 1; !is_done(&hunter); round++) {
        /* A game has as many positions as some thirty of the placed ones lead to. */
        if (subject->is_start_only || round % 30 == 0) {
            play_at_random(&hunter, variant_opening(subject->follows), GAME_PLIES,
                           ++games_played % 4 != 0);
        } else {
            text_cut(&position, 0);
            game->hooks->write_random_position(subject->follows, &hunter.random, &position);
            play_at_random(&hunter, position.chars, PLIES_FROM_A_POSITION, round % 2 == 1);
        }
    }
    progress_end(&hunter.progress);
    run_note_stop(&hunt->run, subject);
    text_free(&position);
}
