#include "diagnosis/shrink.h"

#include "base/clock.h"
#include "base/words.h"
#include "diagnosis/disagreement.h"
#include "subject/reference.h"

#include <stdlib.h>

enum {
    MOST_TRIES = 400,
    MOST_SECONDS = 15,
    MOST_PLIES_PAIRED = 60 /* in a longer game only runs of plies are taken out */
};

typedef struct {
    Subject *subject;
    const Game *game;
    Failure *best;
    const char *move; /* of a move list, the one that must still be wrong; or NULL */
    bool must_be_valid;
    int tries;
    double deadline;
} Shrinking;

static bool is_valid(const Question *question)
{
    const Game *game = question->variant.game;
    Match *match = game->match_new(&question->variant, question->position);
    bool valid = game->position_refusal(match) == NULL;
    game->match_free(match);
    return valid;
}

/* Whether the reference says of the question what it says of the best so far. This comes first, so
 * that the subject's time goes only to what could do. */
static bool has_the_same_point(const Shrinking *shrinking, const Question *question)
{
    Question pair[] = {shrinking->best->question, *question};
    Answer answers[2] = {0};
    for (int i = 0; i < 2; i++) {
        pair[i].query = shrinking->move != NULL ? QUERY_LEGAL : pair[i].query;
        pair[i].move = shrinking->move != NULL ? shrinking->move : pair[i].move;
        ask_reference(&pair[i], &answers[i]);
    }
    Query query = pair[0].query;
    bool is_verdict =
        query_kinds[query].answer == GIVES_YES_OR_NO || query_kinds[query].answer == GIVES_RESULT;
    bool same = answers[1].kind == ANSWER_GIVEN &&
                (!is_verdict || is_same_answer(&answers[0], &answers[1]));
    text_free(&answers[0].value);
    text_free(&answers[1].value);
    return same && (query != QUERY_UNDO || question->number <= words_count(question->history));
}

static bool try_question(Shrinking *shrinking, const Question *question)
{
    if (shrinking->tries >= MOST_TRIES || now() > shrinking->deadline ||
        (shrinking->must_be_valid && !is_valid(question)) ||
        !has_the_same_point(shrinking, question))
        return false;
    shrinking->tries++;
    Failure *failure = disagreement(shrinking->subject, question);
    if (failure == NULL || failure->is_broken != shrinking->best->is_broken ||
        (shrinking->move != NULL && has_word(failure->expected, shrinking->move) ==
                                        has_word(failure->answer, shrinking->move))) {
        free(failure);
        return false;
    }
    free(shrinking->best);
    shrinking->best = failure;
    return true;
}

/* Starts from the position after the first plies, as many as possible. */
static bool start_later(Shrinking *shrinking)
{
    bool shrunk = false;
    for (int plies = words_count(shrinking->best->question.history); !shrunk && plies > 0;
         plies = plies > 4 ? plies / 2 : plies - 1) {
        Question question = shrinking->best->question;
        Text played = {0};
        Text position = {0};
        text_add_first_words(&played, question.history, plies);
        const char *rest = question.history + played.length;
        question.history = played.chars;
        text_add_position_reached(&position, &question);
        question.position = position.chars;
        question.history = rest + (*rest == ' ');
        shrunk = try_question(shrinking, &question);
        text_free(&played);
        text_free(&position);
    }
    return shrunk;
}

/* Tries without the plies from `first` to `last`, or without just those two. */
static bool drop_plies(Shrinking *shrinking, int first, int last, bool and_between)
{
    Question question = shrinking->best->question;
    Text kept = {0};
    Text move = {0};
    const char *rest = question.history;
    for (int ply = 0; words_next(&rest, &move); ply++) {
        if (ply != first && ply != last && !(and_between && ply > first && ply < last))
            text_add_item(&kept, " ", move.chars);
    }
    question.history = text_string(&kept);
    bool shrunk = try_question(shrinking, &question);
    text_free(&kept);
    text_free(&move);
    return shrunk;
}

static bool shorten_game(Shrinking *shrinking)
{
    const int plies = words_count(shrinking->best->question.history);
    for (int length = plies; length > 0; length = length > 8 ? length / 4 * 2 : length - 1) {
        for (int first = 0; first + length <= plies; first += length > 8 ? length / 2 : 1) {
            if (drop_plies(shrinking, first, first + length - 1, true))
                return true;
        }
    }
    for (int first = 0; plies <= MOST_PLIES_PAIRED && first < plies; first++) {
        for (int last = first + 2; last < plies; last++) {
            if (drop_plies(shrinking, first, last, false))
                return true;
        }
    }
    return false;
}

/* After a success the same index names the next piece, so one pass takes many away. */
static bool clear_board(Shrinking *shrinking)
{
    bool shrunk = false;
    Text simpler = {0};
    for (int index = 0; shrinking->game->hooks->write_simpler_position(
             shrinking->best->question.position, index, &simpler);) {
        Question question = shrinking->best->question;
        question.position = simpler.chars;
        if (try_question(shrinking, &question))
            shrunk = true;
        else
            index++;
        text_cut(&simpler, 0);
    }
    text_free(&simpler);
    return shrunk;
}

/* Tries each part of the move, such as a chain without its first hop. */
static bool shorten_move(Shrinking *shrinking)
{
    const DiagnosisHooks *hooks = shrinking->game->hooks;
    Question question = shrinking->best->question;
    if (hooks->write_move_part == NULL || question.query != QUERY_LEGAL)
        return false;
    Match *match = match_reached(&question);
    Text position = {0};
    Text part = {0};
    bool shrunk = false;
    for (int index = 0; !shrunk && hooks->write_move_part(match, shrinking->best->question.move,
                                                          index, &position, &part);
         index++) {
        if (!shrinking->subject->is_start_only) {
            question.position = position.chars;
            question.history = "";
        }
        question.move = part.chars;
        shrunk = try_question(shrinking, &question);
        text_cut(&position, 0);
        text_cut(&part, 0);
    }
    text_free(&position);
    text_free(&part);
    shrinking->game->match_free(match);
    return shrunk;
}

Failure *shrink(const Symptom *symptom, Subject *subject)
{
    Question question = symptom->failure->question;
    Shrinking shrinking = {.subject = subject,
                           .game = question.variant.game,
                           .best = failure_copy(symptom->failure),
                           .must_be_valid = is_valid(&question),
                           .deadline = now() + MOST_SECONDS};
    if (symptom->kind == SYMPTOM_OF_THE_CASE || question.query == QUERY_PERFT ||
        query_is_about_notation(question.query))
        return shrinking.best;

    /* One wrong move says more than two lists. */
    if (question.query == QUERY_MOVES && symptom->move != NULL) {
        question.query = QUERY_LEGAL;
        question.move = symptom->move;
        Failure *single = disagreement(subject, &question);
        if (single != NULL && !single->is_broken) {
            free(shrinking.best);
            shrinking.best = single;
        } else {
            free(single);
            shrinking.move = symptom->move;
        }
    }
    bool takes_positions = !subject->is_start_only;
    while (shorten_move(&shrinking) ||
           (takes_positions && (start_later(&shrinking) || clear_board(&shrinking))) ||
           shorten_game(&shrinking))
        continue;
    return shrinking.best;
}
