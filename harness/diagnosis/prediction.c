#include "diagnosis/prediction.h"

#include "base/words.h"
#include "diagnosis/steps.h"
#include "game/wire_format.h"
#include "subject/reference.h"

typedef struct {
    Symptoms *symptoms;
    const Evidence *evidence;
    Experimenter *experimenter;
} Predicting;

static const Symptom *find_blamed(const Predicting *predicting, const Suspect *suspect)
{
    const SuspectRecord *record = evidence_find(predicting->evidence, suspect);
    return record != NULL ? record->blamed : NULL;
}

/* A symptom whose fault would make the subject answer this question wrongly, or NULL. */
static const Symptom *find_predictor(const Predicting *predicting, const Question *question,
                                     const MoveFeatures *features, bool through_attackers_only)
{
    const Symptom *found = NULL;
    for (int i = 0; found == NULL && i < features->suspect_count; i++) {
        Question attack;
        MoveFeatures capture;
        attack_question(predicting->experimenter, question, &features->suspects[i], &attack);
        if (attack.move != NULL) {
            question_examine(&attack, &capture);
            for (int k = 0; found == NULL && k < capture.suspect_count; k++)
                found = capture.suspects[k].role != SUSPECT_ATTACKER
                            ? find_blamed(predicting, &capture.suspects[k])
                            : NULL;
        }
    }
    for (int i = 0; found == NULL && i < features->suspect_count; i++) {
        if (!through_attackers_only || features->suspects[i].role == SUSPECT_ATTACKER)
            found = find_blamed(predicting, &features->suspects[i]);
    }
    return found;
}

/* A game that the subject ends too early is explained if it would refuse every reply anyway. */
static const Symptom *predict_early_end(const Predicting *predicting, Question question)
{
    const char *moves = reference_answer(predicting->experimenter, question, QUERY_MOVES);
    const Symptom *found = NULL;
    Text move = {0};
    question.query = QUERY_LEGAL;
    for (bool is_first = true; (is_first || found != NULL) && words_next(&moves, &move);
         is_first = false) {
        MoveFeatures features;
        question.move = move.chars;
        question_examine(&question, &features);
        found = find_predictor(predicting, &question, &features, false);
    }
    text_free(&move);
    return found;
}

typedef struct {
    const Predicting *predicting;
    Question question;
    Match *match;
    const Symptom *found;
} OddMoveSearch;

/* Ill-shaped moves are too many to ask about, but for the shapes that the subject is known to
 * allow. */
static void try_odd_move(const CandidateMove *candidate, void *context)
{
    OddMoveSearch *search = context;
    if (search->found != NULL || !candidate->is_ill_shaped)
        return;
    MoveFeatures features;
    search->question.move = candidate->move;
    search->question.variant.game->hooks->examine(search->match, QUERY_LEGAL, candidate->move,
                                                  &features);
    const Symptom *known = find_blamed(search->predicting, features.suspects);
    if (known != NULL &&
        experiment_run(search->predicting->experimenter, &search->question).wrong != NULL)
        search->found = known;
}

/* A mate that the subject misses is explained if it allows such a move. */
static const Symptom *find_odd_escape(const Predicting *predicting, Question question)
{
    const Game *game = question.variant.game;
    question.query = QUERY_LEGAL;
    OddMoveSearch search = {predicting, question, match_reached(&question), NULL};
    Text position = {0};
    game->write_current_position(search.match, &position);
    if (game->hooks->origin != NULL) /* only where a game ends for want of a move */
        game->wire_format->visit_candidates(position.chars, "", try_odd_move, &search);
    text_free(&position);
    game->match_free(search.match);
    return search.found;
}

/* A later suspect of an illegal move is a kindred rule. It explains the move if the subject ignores
 * it more often than not. */
static const Symptom *find_kindred(const Predicting *predicting, const Symptom *symptom)
{
    for (int i = 0; i < symptom->features.suspect_count; i++) {
        const Suspect *suspect = &symptom->features.suspects[i];
        const SuspectRecord *record = evidence_find(predicting->evidence, suspect);
        if (suspect->role == SUSPECT_IGNORED && record->wrong > record->right &&
            record->blamed->rule != symptom->rule)
            return record->blamed;
    }
    return NULL;
}

static void link_to_predictor(const Predicting *predicting, Symptom *symptom)
{
    const Question *question = &symptom->failure->question;
    const bool is_unexplained = symptom->kind == CAUSE_UNEXPLAINED;
    const Symptom *found = NULL;
    if (symptom->is_unsettled && question->query == QUERY_RESULT)
        found = (is_same(symptom->failure->answer, "ongoing")
                     ? find_odd_escape
                     : predict_early_end)(predicting, *question);
    else if (symptom->is_unsettled)
        found = find_predictor(predicting, question, &symptom->features, !is_unexplained);
    if (found == NULL || (found->rule == symptom->rule && !is_unexplained))
        found = find_kindred(predicting, symptom);
    symptom->explained_by = found;
}

/* Explains what the subject would rightly answer if its game began without the absent piece. */
static void link_to_absent_piece(const Predicting *predicting, const Symptom *absent)
{
    Question question = absent->failure->question;
    const char *opening = question.position;
    const char *verdict = NULL;
    Text without = {0};
    for (int i = 0; verdict == NULL || !is_same(verdict, "no"); i++) {
        text_cut(&without, 0);
        if (!question.variant.game->hooks->write_simpler_position(opening, i, &without))
            break;
        question.position = without.chars;
        verdict = reference_answer(predicting->experimenter, question, QUERY_LEGAL);
    }
    FOR_EACH_SYMPTOM (symptom, predicting->symptoms) {
        question = symptom->failure->question;
        if (without.length == 0 || symptom->rule == absent->rule || symptom->failure->is_broken ||
            !is_same(question.position, opening) || question.query == QUERY_PERFT)
            continue;
        question.position = without.chars;
        const char *answer = reference_answer(predicting->experimenter, question, question.query);
        if (answer != NULL && is_same(answer, symptom->failure->answer))
            symptom->explained_by = absent;
    }
    text_free(&without);
}

/* Whether a fault that a check leaves behind could explain the symptom. It does not explain why a
 * program lets the check itself stand. */
static bool follows_check(Experimenter *experimenter, const Symptom *symptom)
{
    const Failure *failure = symptom->failure;
    const bool allows_move =
        failure->question.query == QUERY_LEGAL && is_same(failure->answer, "yes");
    return symptom->kind != CAUSE_CRASH && symptom->kind != CAUSE_UNSTABLE &&
           !symptom->is_of_case &&
           (symptom->needs_check ||
            ((!allows_move || symptom->explained_by != NULL) &&
             is_same(reference_answer(experimenter, failure->question, QUERY_CHECK), "yes")));
}

void prediction_link_symptoms(Symptoms *symptoms, const Evidence *evidence,
                              Experimenter *experimenter)
{
    const Predicting predicting = {symptoms, evidence, experimenter};
    const Symptom *path_dependent = NULL;
    FOR_EACH_SYMPTOM (symptom, symptoms) {
        if (symptom->needs_check && symptom->rule != NULL &&
            is_same(symptom->rule->id, "history.play"))
            path_dependent = symptom;
        else if (!symptom->is_of_case && symptom->explained_by == NULL &&
                 symptom->kind != CAUSE_CRASH && symptom->kind != CAUSE_UNSTABLE)
            link_to_predictor(&predicting, symptom);
    }
    FOR_EACH_SYMPTOM (symptom, symptoms) {
        if (path_dependent != NULL && symptom->rule != path_dependent->rule &&
            follows_check(experimenter, symptom))
            symptom->explained_by = path_dependent;
        const Suspect *suspect = move_features_find(&symptom->features, symptom->key);
        if (suspect != NULL && suspect->role == SUSPECT_ABSENT &&
            find_blamed(&predicting, suspect) == symptom)
            link_to_absent_piece(&predicting, symptom);
    }
}
