#include "diagnosis/symptom.h"

#include "base/words.h"
#include "diagnosis/disagreement.h"
#include "game/notation.h"
#include "subject/reference.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_MOVES_OF_A_LIST = 6 /* missing, and as many extra */
};

typedef struct {
    Symptoms *symptoms;
    Subject *subject;
    const Case *c;
    const Game *game;
    Match *match;    /* where the failure shows */
    Symptom symptom; /* what all of this failure's symptoms have in common */
} Examination;

static void add_symptom(Examination *exam, SymptomKind kind, const char *move, const char *rule)
{
    Symptoms *symptoms = exam->symptoms;
    symptoms->items = array_make_room(symptoms->items, symptoms->count, sizeof *symptoms->items);
    Symptom *symptom = &symptoms->items[symptoms->count++];
    *symptom = exam->symptom;
    symptom->kind = kind;
    symptom->move = arena_copy(&symptoms->arena, move);
    symptom->rule = rule_find(exam->game, rule);
    exam->game->hooks->examine(exam->match, move, &symptom->features);
}

static const char *rule_of_query(const Examination *exam, Query query, const char *given)
{
    return exam->game->hooks->rule_of_query(exam->match, query, given);
}

static void add_allowed_move(Examination *exam, const char *move)
{
    const char *refusal = exam->game->hooks->rule_of_move(exam->match, move);
    if (refusal != NULL)
        add_symptom(exam, SYMPTOM_EXTRA_MOVE, move, refusal);
    else /* it is listed twice */
        add_symptom(exam, SYMPTOM_WRONG_STATE, NULL, rule_of_query(exam, QUERY_MOVES, ""));
}

/* Whether the subject allows the first of the moves that it left out of its list. */
static bool allows_unlisted(const Examination *exam, const char *unlisted)
{
    Text move = {0};
    Answer given = {0};
    bool allows = words_next(&unlisted, &move);
    if (allows) {
        Question question = exam->symptom.failure->question;
        question.query = QUERY_LEGAL;
        question.move = move.chars;
        exam->subject->ask(exam->subject, &question, &given);
        allows = given.kind == ANSWER_GIVEN && is_same(given.value.chars, "yes");
    }
    text_free(&move);
    text_free(&given.value);
    return allows;
}

static void add_list_symptoms(Examination *exam, const char *right, const char *given)
{
    Text lists[2] = {0};
    Text move = {0};
    text_add_words_not_in(&lists[0], given, right);
    text_add_words_not_in(&lists[1], right, given);
    if (allows_unlisted(exam, text_string(&lists[1]))) {
        add_symptom(exam, SYMPTOM_WRONG_STATE, NULL, rule_of_query(exam, QUERY_MOVES, given));
        text_cut(&lists[1], 0);
    }
    for (int is_missing = 0; is_missing < 2; is_missing++) {
        const char *rest = text_string(&lists[is_missing]);
        int stride = words_count(rest) / MOST_MOVES_OF_A_LIST + 1;
        for (int i = 0; words_next(&rest, &move); i++) {
            if (i % stride == 0 && is_missing)
                add_symptom(exam, SYMPTOM_MISSING_MOVE, move.chars, NULL);
            else if (i % stride == 0)
                add_allowed_move(exam, move.chars);
        }
        text_free(&lists[is_missing]);
    }
    text_free(&move);
}

/* The rule that the case is about, or NULL. */
static const Rule *cited_rule(const Examination *exam)
{
    return exam->c->rule_count > 0 ? exam->c->rules[0] : NULL;
}

/* The rule that the case names. It is all there is to go on without the reference, and for a text,
 * where the reference's own convention is only one of those allowed. */
static const char *rule_of_case(const Examination *exam)
{
    const Failure *failure = exam->symptom.failure;
    if (*failure->expected_rule != '\0')
        return failure->expected_rule;
    const Rule *cited = cited_rule(exam);
    return cited != NULL ? cited->id : failure->actual_rule;
}

static const char *rule_of_state(const Examination *exam, const Answer *right)
{
    const Failure *failure = exam->symptom.failure;
    const char *usual = rule_of_query(exam, failure->question.query, failure->answer);
    /* A repetition that is wrongly won shows a fault in the rule that its case is a near miss of.
     */
    const Rule *cited = cited_rule(exam);
    if (cited != NULL && rule_is_in_family(cited, "repetition") &&
        is_same(text_string(&right->value), "draw") && !is_same(failure->answer, "ongoing"))
        return cited->id;
    if (*right->rule != '\0')
        return right->rule;
    if (rule_find(exam->game, failure->actual_rule) != NULL)
        return failure->actual_rule;
    /* A game that the subject ends too soon is the near miss that the case was written for. */
    if (failure->question.query == QUERY_RESULT && cited != NULL && rule_can_end_games(cited))
        return cited->id;
    bool is_valid = failure->question.query == QUERY_VALID;
    return is_valid && strncmp(rule_of_case(exam), usual, strcspn(usual, ".")) == 0
               ? rule_of_case(exam)
               : usual;
}

static bool reaches_another_position(Subject *subject, Question question)
{
    question.query = QUERY_POSITION;
    question.move = NULL;
    Failure *failure = disagreement(subject, &question);
    bool differs = failure != NULL && !failure->is_broken;
    free(failure);
    return differs;
}

/* Whether the subject is right once it is given the position in place of the moves to it. One that
 * takes no position can only be asked where the moves have led it. */
static bool is_fault_of_playing(const Examination *exam)
{
    Question question = exam->symptom.failure->question;
    if (*question.history == '\0' || question.query == QUERY_UNDO ||
        question.query == QUERY_POSITION || question.query == QUERY_PERFT)
        return false;
    if (exam->subject->is_start_only)
        return reaches_another_position(exam->subject, question);
    Answer right = {0};
    Answer right_without = {0};
    Answer given = {0};
    ask_reference(&question, &right);
    question.position = exam->symptom.position;
    question.history = "";
    ask_reference(&question, &right_without);
    exam->subject->ask(exam->subject, &question, &given);
    bool is_right = is_same_value(&right, &right_without) && is_same_value(&right, &given);
    text_free(&right.value);
    text_free(&right_without.value);
    text_free(&given.value);
    return is_right;
}

/* The position that the subject has reached, where it can say, shows what it played wrongly. */
static const char *rule_of_playing(const Examination *exam)
{
    Question question = exam->symptom.failure->question;
    question.query = QUERY_POSITION;
    question.move = NULL;
    Answer given = {0};
    exam->subject->ask(exam->subject, &question, &given);
    const char *rule = rule_of_query(exam, QUERY_POSITION,
                                     given.kind == ANSWER_GIVEN ? text_string(&given.value) : "");
    text_free(&given.value);
    return rule;
}

/* Whether the subject fails to read what it would itself write, but for the script or the width. */
static bool is_fault_of_script(const Examination *exam)
{
    Question question = exam->symptom.failure->question;
    if (question.query != QUERY_READ)
        return false;
    Answer own = {0};
    question.query = QUERY_WRITE;
    exam->subject->ask(exam->subject, &question, &own);
    const char *written = text_string(&own.value);
    bool differs = !is_same(written, question.text) &&
                   exam->game->notation->is_same_text(written, question.text);
    text_free(&own.value);
    return differs;
}

static void examine(Examination *exam)
{
    const Failure *failure = exam->symptom.failure;
    const Question *question = &failure->question;
    Answer right = {0};
    if (question->query != QUERY_PERFT || exam->subject->command != NULL)
        ask_reference(question, &right);

    if (failure->is_broken)
        add_symptom(exam, SYMPTOM_BROKEN, question->move, rule_of_case(exam));
    else if (exam->subject->command != NULL && query_is_about_notation(question->query))
        add_symptom(exam, SYMPTOM_WRONG_STATE, NULL,
                    is_fault_of_script(exam) ? rule_of_query(exam, QUERY_READ, "")
                                             : rule_of_case(exam));
    else if (exam->subject->command == NULL || right.kind != ANSWER_GIVEN ||
             is_same(text_string(&right.value), failure->answer))
        add_symptom(exam, SYMPTOM_OF_THE_CASE, question->move, rule_of_case(exam));
    else if (is_fault_of_playing(exam))
        add_symptom(exam, SYMPTOM_WRONG_STATE, NULL, rule_of_playing(exam));
    else if (question->query == QUERY_MOVES)
        add_list_symptoms(exam, text_string(&right.value), failure->answer);
    else if (question->query != QUERY_LEGAL)
        add_symptom(exam, SYMPTOM_WRONG_STATE, NULL, rule_of_state(exam, &right));
    else if (is_same(failure->answer, "yes"))
        add_allowed_move(exam, question->move);
    else
        add_symptom(exam, SYMPTOM_MISSING_MOVE, question->move, NULL);
    text_free(&right.value);
}

static void examine_case(Symptoms *symptoms, const Run *run, size_t index, Subject *subject)
{
    const Failure *failure = run->verdicts[index].failure;
    if (failure->question.query == QUERY_PERFT && !failure->is_broken && subject->command != NULL) {
        symptoms->failures =
            array_make_room(symptoms->failures, symptoms->failure_count, sizeof(Failure *));
        failure = symptoms->failures[symptoms->failure_count++] = descend(subject, failure);
    }
    const Game *game = failure->question.variant.game;
    Examination exam = {symptoms,
                        subject,
                        &run->suite->cases[index],
                        game,
                        match_reached(&failure->question),
                        {.case_index = index, .failure = failure}};
    Text position = {0};
    game->write_current_position(exam.match, &position);
    exam.symptom.position = arena_copy(&symptoms->arena, position.chars);
    text_free(&position);
    examine(&exam);
    game->match_free(exam.match);
}

Symptoms find_symptoms(const Run *run, Subject *subject)
{
    Symptoms symptoms = {0};
    for (size_t i = 0; i < run->suite->count; i++) {
        if (run->verdicts[i].status == STATUS_FAILED)
            examine_case(&symptoms, run, i, subject);
    }
    return symptoms;
}

void symptoms_free(Symptoms *symptoms)
{
    for (size_t i = 0; i < symptoms->failure_count; i++)
        free(symptoms->failures[i]);
    free(symptoms->failures);
    free(symptoms->items);
    arena_free(&symptoms->arena);
}
