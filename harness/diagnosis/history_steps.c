/* Experiments on whether the subject went wrong in playing the moves that led to a question. */
#include "base/words.h"
#include "diagnosis/shrink.h"
#include "diagnosis/steps.h"
#include "subject/reference.h"

#include <string.h>

/* An attempt that the subject allows is a fault in the rule that refuses it. One that it refuses is
 * at fault only if the subject is right without it. */
static const Failure *step_into_attempts(Experimenter *experimenter, Symptom *symptom)
{
    Question question = symptom->failure->question;
    const Failure *allowed = NULL;
    Text played = {0};
    Text ply = {0};
    for (const char *rest = question.history; allowed == NULL && words_next(&rest, &ply);) {
        question.history = text_string(&played);
        if (*ply.chars == ATTEMPT_MARK)
            allowed = experiment_on(experimenter, question, QUERY_LEGAL, ply.chars + 1).wrong;
        else
            text_add_item(&played, " ", ply.chars);
    }
    question.history = text_string(&played);
    const Experiment without =
        allowed != NULL ? (Experiment){.wrong = allowed} : experiment_run(experimenter, &question);
    text_free(&played);
    text_free(&ply);
    if (without.wrong != NULL)
        return without.wrong;
    symptom->kind = without.is_right ? CAUSE_RULE : CAUSE_UNEXPLAINED;
    return symptom_blame(symptom, "history.refusal",
                         without.is_right ? N_("Without the refused move, it answers rightly.")
                                          : NULL);
}

/* Whether the subject's answer would be right on the board that it has come to. */
static bool follows_from(Experimenter *experimenter, const Failure *failure, const Failure *board)
{
    Question question = failure->question;
    if (question.query == QUERY_UNDO || question.query == QUERY_PERFT)
        return true;
    Text position = {0};
    bool follows = question.variant.game->read_position(board->answer, &position, &(Problem){0});
    question.position = position.chars;
    question.history = "";
    follows = follows &&
              is_same(reference_answer(experimenter, question, question.query), failure->answer);
    text_free(&position);
    return follows;
}

/* Gives the subject the position in place of the moves that lead to it. */
static const Failure *step_past_history(Experimenter *experimenter, Symptom *symptom)
{
    Question question = symptom->failure->question;
    Text position = {0};
    text_add_position_reached(&position, &question);
    question.position = position.chars;
    question.history = "";
    const Experiment result = experiment_run(experimenter, &question);
    text_free(&position);
    if (result.is_right)
        symptom_blame(
            symptom, "history.play",
            N_("Given the position in place of the moves, it answers rightly. So playing them leaves something wrong behind."));
    return result.wrong;
}

/* The number, from 0, of the last ply but the final one that gives check; or -1. */
static int find_earlier_check(const Question *question)
{
    const Game *game = question->variant.game;
    Match *match = game->match_new(&question->variant, question->position);
    Text ply = {0};
    int found = -1;
    const char *rest = question->history;
    for (int i = 0; words_next(&rest, &ply) && *rest != '\0' && game->play(match, ply.chars); i++)
        found = game->is_in_check(match) ? i : found;
    text_free(&ply);
    game->match_free(match);
    return found;
}

/* Whether the subject is right when one side's two plies, from this one on, come the other way
 * round and lead to the same position. */
static bool is_right_when_swapped(Experimenter *experimenter, const Question *question, int first)
{
    Question swapped = *question;
    Text history = {0};
    const int plies = words_count(question->history);
    for (int i = 0; first >= 0 && first + 2 < plies && i < plies; i++) {
        const char *ply;
        question_after(experimenter, *question,
                       i == first       ? i + 2
                       : i == first + 2 ? first
                                        : i,
                       &ply);
        text_add_item(&history, " ", ply);
    }
    swapped.history = text_string(&history);
    const char *reached = reference_answer(experimenter, swapped, QUERY_POSITION);
    const bool is_right =
        reached != NULL &&
        is_same(reached, reference_answer(experimenter, *question, QUERY_POSITION)) &&
        experiment_run(experimenter, &swapped).is_right;
    text_free(&history);
    return is_right;
}

/* Programs look for mate after a check, by trying moves, and some fail to take one back. A program
 * that shows no board gives that away by judging one position in two ways. */
static void step_around_check(Experimenter *experimenter, Symptom *symptom)
{
    if (find_earlier_check(&symptom->failure->question) < 0)
        return;
    symptom_adopt(symptom, shrink(experimenter, symptom->failure, SHRINK_ALL,
                                  symptom->failure->question.query == QUERY_LEGAL
                                      ? move_identity(&symptom->features)
                                      : 0));
    const int check = find_earlier_check(&symptom->failure->question);
    symptom->needs_check = check >= 0;
    for (int first = check - 2; check >= 0 && symptom->rule == NULL && first <= check + 1;
         first++) {
        if (is_right_when_swapped(experimenter, &symptom->failure->question, first))
            symptom_blame(
                symptom, "history.play",
                N_("With the same moves in another order, it answers rightly. So a check leaves something behind, as when a search for mate does not take a move back."));
    }
}

const Failure *step_into_history(Experimenter *experimenter, Symptom *symptom)
{
    const Failure *failure = symptom->failure;
    const Question *question = &failure->question;
    if (history_count_attempts(question->history) > 0)
        return step_into_attempts(experimenter, symptom);
    if (question->query == QUERY_POSITION || question->query == QUERY_VALID)
        return NULL;
    const Experiment board = experiment_on(experimenter, *question, QUERY_POSITION, NULL);
    if (board.wrong != NULL && !symptom->follows_end &&
        follows_from(experimenter, failure, board.wrong))
        return board.wrong;
    symptom->has_piece = board.is_right;
    if (experimenter->subject->is_start_only) {
        if (!board.is_right)
            step_around_check(experimenter, symptom);
        return NULL;
    }
    return *question->history != '\0' &&
                   query_kinds[question->query].history == HISTORY_REPLACEABLE &&
                   question->query != QUERY_PERFT && !query_is_about_notation(question->query)
               ? step_past_history(experimenter, symptom)
               : NULL;
}

/* Finds, by halving, a ply before which the position is right and after which it is wrong. */
const Failure *step_from_position(Experimenter *experimenter, Symptom *symptom)
{
    const Question whole = symptom->failure->question;
    for (int right = -1, wrong = words_count(whole.history); right + 1 < wrong;) {
        const int plies = right < 0 ? 0 : (right + wrong) / 2;
        const Question earlier = question_after(experimenter, whole, plies, NULL);
        const Failure *failure = experiment_run(experimenter, &earlier).wrong;
        *(failure != NULL ? &wrong : &right) = plies;
        if (failure != NULL)
            symptom_adopt(symptom, failure);
    }

    /* A program that takes the game for over, or for going on, may pass the turn accordingly. */
    const Question *question = &symptom->failure->question;
    const Failure *result = experiment_on(experimenter, *question, QUERY_RESULT, NULL).wrong;
    const size_t board_length = strcspn(symptom->failure->answer, " ");
    if (result != NULL &&
        strncmp(symptom->failure->answer, symptom->failure->expected, board_length) == 0) {
        symptom->follows_end = true;
        return result;
    }
    return symptom_blame_answer(symptom);
}
