#include "diagnosis/symptom.h"

#include "base/hash.h"
#include "base/words.h"
#include "diagnosis/shrink.h"
#include "diagnosis/steps.h"

enum {
    MOST_STEPS = 12,
    MOST_KINDS_OF_A_LIST = 4 /* of missing moves, and as many of extra ones */
};

static int count_differences(const Failure *list)
{
    Text moves = {0};
    text_add_words_not_in(&moves, list->expected, list->answer);
    text_add_char(&moves, ' ');
    text_add_words_not_in(&moves, list->answer, list->expected);
    const int count = words_count(moves.chars);
    text_free(&moves);
    return count;
}

static const Failure *take_step(Experimenter *experimenter, Symptom *symptom)
{
    const Failure *failure = symptom->failure;
    const Query query = failure->question.query;
    const bool is_refusal = query == QUERY_LEGAL && is_same(failure->answer, "no");
    const Failure *next = NULL;
    if (is_refusal)
        next = experiment_on(experimenter, failure->question, QUERY_RESULT, NULL).wrong;
    if (next != NULL && !is_same(next->answer, "ongoing")) {
        symptom->follows_end = true;
        return next;
    }
    next = symptom->features.is_last_resort
               ? experiment_on(experimenter, failure->question, QUERY_MOVES, NULL).wrong
               : NULL;
    if (next != NULL && count_differences(next) > 1)
        return next;
    next = step_into_history(experimenter, symptom);
    if (next != NULL || symptom->rule != NULL)
        return next;

    switch (query) {
    case QUERY_LEGAL:
        return (is_refusal ? step_from_refused_move : step_from_allowed_move)(experimenter,
                                                                              symptom);
    case QUERY_POSITION:
        return step_from_position(experimenter, symptom);
    case QUERY_RESULT:
        return step_from_result(experimenter, symptom);
    case QUERY_PERFT:
        return step_from_perft(experimenter, symptom);
    case QUERY_WRITE:
    case QUERY_READ:
        return step_from_text(experimenter, symptom);
    case QUERY_VALID:
        /* What is left of a position that it wrongly refuses shows which rule it applies. */
        if (is_same(failure->answer, "no"))
            symptom_adopt(symptom, shrink(experimenter, symptom->failure, SHRINK_ALL, 0));
        symptom->is_unsettled = true;
        next = step_to_attacker(experimenter, symptom);
        break;
    case QUERY_CHECK:
        next = step_to_attacker(experimenter, symptom);
        break;
    case QUERY_MOVES:
    case QUERY_UNDO:
        break;
    }
    return next != NULL ? next : symptom_blame_answer(symptom);
}

static void append(Symptoms *symptoms, const Symptom *symptom)
{
    symptoms->items = array_make_room(symptoms->items, symptoms->count, sizeof *symptom);
    symptoms->items[symptoms->count] = *symptom;
    symptoms->items[symptoms->count].order = (int)symptoms->count;
    symptoms->count++;
}

static void append_list_fault(Symptoms *symptoms, Symptom list, const char *note)
{
    symptom_blame_answer(&list);
    list.note = note;
    list.variety = hash_string(HASH_START, note);
    append(symptoms, &list);
}

/* Follows one move of each kind among those that the list has, or lacks, wrongly. */
static void trace_moves(Symptoms *symptoms, Experimenter *experimenter, const Symptom *list,
                        const char *moves, const char *verdict)
{
    uint64_t seen[MOST_KINDS_OF_A_LIST];
    int kinds = 0;
    Text move = {0};
    while (kinds < MOST_KINDS_OF_A_LIST && words_next(&moves, &move)) {
        Symptom single = *list;
        Question question = list->failure->question;
        question.query = QUERY_LEGAL;
        question.move = move.chars;
        question.sample = 0;
        question_examine(&question, &single.features);
        const Suspect *first = &single.features.suspects[0];
        seen[kinds] = hash_number(hash_string(HASH_START, first->rule), single.features.traits[1]);
        int same = 0;
        while (seen[same] != seen[kinds])
            same++;
        if (same < kinds ||
            (single.features.is_last_resort && count_differences(list->failure) > 1))
            continue;
        kinds++;
        const bool is_right = experiment_run(experimenter, &question).is_right;
        if (is_same(verdict, "yes") && first->role != SUSPECT_IGNORED) {
            append_list_fault(symptoms, *list, N_("It lists a legal move more than once."));
        } else if (is_right && experimenter->subject->samples_lists) {
            single.kind = CAUSE_UNSTABLE; /* its list was made of answers to this very question */
            append(symptoms, &single);
        } else if (is_right) {
            append_list_fault(
                symptoms, *list,
                N_("Asked about each move by itself, it is right. So the fault is in how it builds the list."));
        } else {
            single.failure = experiment_failure(experimenter, &question, verdict);
            symptoms_trace(symptoms, experimenter, single);
        }
    }
    text_free(&move);
}

static void trace_list(Symptoms *symptoms, Experimenter *experimenter, const Symptom *list)
{
    const char *right = reference_answer(experimenter, list->failure->question, QUERY_MOVES);
    Text moves = {0};
    text_add_words_not_in(&moves, list->failure->answer, right);
    trace_moves(symptoms, experimenter, list, text_string(&moves), "yes");
    text_cut(&moves, 0);
    text_add_words_not_in(&moves, right, list->failure->answer);
    trace_moves(symptoms, experimenter, list, text_string(&moves), "no");
    text_free(&moves);
}

/* A perft count is taken from the case, since the reference might take long to give it. */
static bool is_of_case(Experimenter *experimenter, const Failure *failure)
{
    if (failure->question.query == QUERY_PERFT)
        return false;
    const char *right = reference_answer(experimenter, failure->question, failure->question.query);
    return right == NULL || is_same(right, failure->answer);
}

void symptoms_trace(Symptoms *symptoms, Experimenter *experimenter, Symptom first)
{
    Symptom symptom = first;
    for (;;) {
        const Failure *failure = symptom.failure;
        question_examine(&failure->question, &symptom.features);
        if (symptom.kind == CAUSE_UNSTABLE)
            break;
        if (failure->is_broken) {
            symptom.kind = CAUSE_CRASH;
            symptom.variety = breakdown_key(failure);
            break;
        }
        if (failure->question.query == QUERY_VALID && failure->question.text != NULL) {
            symptom_blame(&symptom, "position.syntax", NULL);
            break;
        }
        if (symptom.steps == 0 && is_of_case(experimenter, failure)) {
            symptom.is_of_case = true;
            symptom_blame(&symptom,
                          *failure->expected_rule != '\0' ? failure->expected_rule
                          : symptom.cited != NULL         ? symptom.cited->id
                                                          : failure->actual_rule,
                          NULL);
            break;
        }
        if (failure->question.query == QUERY_MOVES) {
            trace_list(symptoms, experimenter, &symptom);
            return;
        }
        const Failure *next = take_step(experimenter, &symptom);
        if (next != NULL && symptom.steps < MOST_STEPS) {
            if (symptom.is_provisional)
                append(symptoms, &symptom);
            symptom = (Symptom){first.case_index,
                                first.cited,
                                next,
                                .steps = symptom.steps + 1,
                                .follows_end = symptom.follows_end,
                                .needs_check = symptom.needs_check};
            continue;
        }
        if (next != NULL || experimenter_is_spent(experimenter)) {
            symptom.kind = CAUSE_UNEXPLAINED;
            symptom.is_unsettled = true;
        }
        break;
    }
    append(symptoms, &symptom);
}
