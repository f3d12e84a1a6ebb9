#include "diagnosis/blame.h"

#include "base/words.h"
#include "diagnosis/steps.h"

typedef struct {
    Symptoms *symptoms;
    Evidence *evidence;
    Experimenter *experimenter;
} Blaming;

#define FOR_EACH_SYMPTOM(s, symptoms)                                                              \
    for (Symptom * (s) = (symptoms)->items; (s) < (symptoms)->items + (symptoms)->count; (s)++)

static bool is_unblamed(const Symptom *symptom)
{
    return symptom->kind == CAUSE_RULE && symptom->rule == NULL && !symptom->is_of_case &&
           symptom->explained_by == NULL;
}

static void confirm(Evidence *evidence, const Symptom *symptom, const Suspect *suspect)
{
    SuspectRecord *record = evidence_find(evidence, suspect);
    record->wrong++;
    record->blamed = record->blamed != NULL ? record->blamed : symptom;
}

static void blame(Blaming *blaming, Symptom *symptom, const Suspect *suspect)
{
    static const char *const notes[] = {
        [SUSPECT_ABSENT] = N_(
            "It allows no move of %s, though it lets others of that kind move so. The piece seems to be missing from its opening position."),
        [SUSPECT_PIECE] = N_("It allows the move once %s is out of the way."),
        [SUSPECT_ATTACKER] = N_(
            "It allows the move once %s is out of the way. So it takes that piece for an attacker of the general.")};
    symptom_blame(symptom, suspect->rule, notes[suspect->role]);
    symptom->key = suspect_key(suspect);
    for (int i = 0; i < symptom->features.suspect_count; i++) {
        const Suspect *other = &symptom->features.suspects[i];
        if (other == suspect ||
            (other->role == SUSPECT_MOVE && is_same(other->rule, suspect->rule) &&
             evidence_find(blaming->evidence, other)->right == 0))
            confirm(blaming->evidence, symptom, other);
    }
}

/* The grounds on which a suspect may be blamed for a refused move, from the strongest. */
typedef enum {
    /* Of the pieces that a control has shown to make the difference: */
    SELDOM_ALLOWED_BESIDE, /* one beside which the subject seldom allows such a move */
    RULE_IS_BLAMED,        /* one whose rule is broken in some other way */
    ANY_PIECE,
    /* Where no piece has been shown to: */
    SHOWN_ELSEWHERE, /* one that could not be moved away here, but made the difference elsewhere */
    SELDOM_ALLOWED,  /* a kind of move that the subject seldom allows */
    JUST_THIS_MOVE,
    GROUNDS
} Grounds;

static bool is_rule_blamed(const Evidence *evidence, const char *rule)
{
    for (const SuspectRecord *r = evidence->records; r < evidence->records + evidence->record_count;
         r++) {
        if (r->blamed != NULL && is_same(r->blamed->rule->id, rule))
            return true;
    }
    return false;
}

static bool is_eligible(const Evidence *evidence, const Symptom *symptom, const Suspect *suspect,
                        Grounds grounds)
{
    const SuspectRecord *record = evidence_find(evidence, suspect);
    /* Not "never", since a program with several faults allows some moves by accident. */
    const bool is_seldom = 4 * record->right < record->votes;
    const SuspectRole role = suspect->role;
    switch (grounds) {
    case SELDOM_ALLOWED_BESIDE:
        return symptom->is_narrowed && is_seldom;
    case RULE_IS_BLAMED:
        return symptom->is_narrowed && is_rule_blamed(evidence, suspect->rule);
    case ANY_PIECE:
        return symptom->is_narrowed;
    case SHOWN_ELSEWHERE:
        return suspect->point != NO_POINT && record->blamed != NULL;
    case SELDOM_ALLOWED:
        return is_seldom && !symptom->has_untested_piece &&
               (role == SUSPECT_MOVE || role == SUSPECT_LINK ||
                (role == SUSPECT_ABSENT && !symptom->has_piece));
    case JUST_THIS_MOVE:
    case GROUNDS:
        break;
    }
    return role == SUSPECT_EXACT && record->right == 0 && !symptom->has_untested_piece;
}

/* Each symptom takes, of its eligible suspects, the one that the most symptoms have, or of equals
 * the first. So one fault is not split among the narrower suspects that each of its moves has too.
 */
static void blame_commonest(Blaming *blaming, Grounds grounds)
{
    for (size_t i = 0; i < blaming->evidence->record_count; i++)
        blaming->evidence->records[i].votes = 0;
    for (int is_voting = 1; is_voting >= 0; is_voting--) {
        FOR_EACH_SYMPTOM (symptom, blaming->symptoms) {
            const Suspect *best = NULL;
            size_t most = 0;
            for (int i = 0; is_unblamed(symptom) && i < symptom->features.suspect_count; i++) {
                const Suspect *suspect = &symptom->features.suspects[i];
                SuspectRecord *record = evidence_find(blaming->evidence, suspect);
                record->votes += (size_t)is_voting;
                if (!is_voting && record->votes > most &&
                    is_eligible(blaming->evidence, symptom, suspect, grounds)) {
                    best = suspect;
                    most = record->votes;
                }
            }
            if (best != NULL && grounds == SHOWN_ELSEWHERE)
                symptom->explained_by = evidence_find(blaming->evidence, best)->blamed;
            else if (best != NULL)
                blame(blaming, symptom, best);
        }
    }
}

static const Symptom *find_blamed(const Blaming *blaming, const Suspect *suspect)
{
    const SuspectRecord *record = evidence_find(blaming->evidence, suspect);
    return record != NULL ? record->blamed : NULL;
}

/* A symptom whose fault would make the subject answer this question wrongly, or NULL. */
static const Symptom *find_predictor(const Blaming *blaming, const Question *question,
                                     const MoveFeatures *features, bool through_attackers_only)
{
    const Symptom *found = NULL;
    for (int i = 0; found == NULL && i < features->suspect_count; i++) {
        Question attack;
        MoveFeatures capture;
        attack_question(blaming->experimenter, question, &features->suspects[i], &attack);
        if (attack.move != NULL) {
            question_examine(&attack, &capture);
            for (int k = 0; found == NULL && k < capture.suspect_count; k++)
                found = capture.suspects[k].role != SUSPECT_ATTACKER
                            ? find_blamed(blaming, &capture.suspects[k])
                            : NULL;
        }
    }
    for (int i = 0; found == NULL && i < features->suspect_count; i++) {
        if (!through_attackers_only || features->suspects[i].role == SUSPECT_ATTACKER)
            found = find_blamed(blaming, &features->suspects[i]);
    }
    return found;
}

/* A game that the subject ends too early is explained if it would refuse every reply anyway. */
static const Symptom *predict_early_end(const Blaming *blaming, Question question)
{
    const char *moves = reference_answer(blaming->experimenter, question, QUERY_MOVES);
    const Symptom *found = NULL;
    Text move = {0};
    question.query = QUERY_LEGAL;
    for (bool is_first = true; (is_first || found != NULL) && words_next(&moves, &move);
         is_first = false) {
        MoveFeatures features;
        question.move = move.chars;
        question_examine(&question, &features);
        found = find_predictor(blaming, &question, &features, false);
    }
    text_free(&move);
    return found;
}

/* A later suspect of an illegal move is a kindred rule. It explains the move if the subject ignores
 * it more often than not. */
static const Symptom *find_kindred(const Blaming *blaming, const Symptom *symptom)
{
    for (int i = 0; i < symptom->features.suspect_count; i++) {
        const Suspect *suspect = &symptom->features.suspects[i];
        const SuspectRecord *record = evidence_find(blaming->evidence, suspect);
        if (suspect->role == SUSPECT_IGNORED && record->wrong > record->right &&
            record->blamed->rule != symptom->rule)
            return record->blamed;
    }
    return NULL;
}

static void link_to_predictor(const Blaming *blaming, Symptom *symptom)
{
    const Question *question = &symptom->failure->question;
    const bool is_unexplained = symptom->kind == CAUSE_UNEXPLAINED;
    const Symptom *found = NULL;
    if (symptom->is_unsettled && question->query == QUERY_RESULT &&
        !is_same(symptom->failure->answer, "ongoing"))
        found = predict_early_end(blaming, *question);
    else if (symptom->is_unsettled)
        found = find_predictor(blaming, question, &symptom->features, !is_unexplained);
    if (found == NULL || (found->rule == symptom->rule && !is_unexplained))
        found = find_kindred(blaming, symptom);
    symptom->explained_by = found;
}

/* Explains what the subject would rightly answer if its game began without the absent piece. */
static void link_to_absent_piece(const Blaming *blaming, const Symptom *absent)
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
        verdict = reference_answer(blaming->experimenter, question, QUERY_LEGAL);
    }
    FOR_EACH_SYMPTOM (symptom, blaming->symptoms) {
        question = symptom->failure->question;
        if (without.length == 0 || symptom->rule == absent->rule || symptom->failure->is_broken ||
            !is_same(question.position, opening) || question.query == QUERY_PERFT)
            continue;
        question.position = without.chars;
        const char *answer = reference_answer(blaming->experimenter, question, question.query);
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

/* A check that the subject does not see explains why it leaves its general there, unless it does so
 * nearly whenever it is asked. Four times as often as not is taken for that, since a program also
 * refuses some such moves for reasons of its own. */
static void settle_provisional(const Blaming *blaming)
{
    FOR_EACH_SYMPTOM (symptom, blaming->symptoms) {
        const SuspectRecord *record =
            symptom->is_provisional ? evidence_find(blaming->evidence, symptom->features.suspects)
                                    : NULL;
        if (record != NULL && record->votes <= 4 * record->right + 2)
            symptom->explained_by = symptom + 1;
        else if (record != NULL)
            symptom->is_unsettled = false;
    }
}

/* The rule of a move whose way stayed unknown is a guess. One that is made less than a third as
 * often as another is more likely an odd way by that other fault, and is not stated. */
static void doubt_rare_guesses(const Blaming *blaming)
{
    size_t most = 0;
    for (int pass = 0; pass < 2; pass++) {
        FOR_EACH_SYMPTOM (symptom, blaming->symptoms) {
            if (symptom->key == 0 || !symptom->was_ambiguous)
                continue;
            const size_t votes =
                evidence_find(blaming->evidence, symptom->features.suspects)->votes;
            most = votes > most ? votes : most;
            if (pass == 1 && symptom->features.is_ambiguous && 3 * votes < most)
                symptom->kind = CAUSE_UNEXPLAINED;
        }
    }
}

void blame_symptoms(Symptoms *symptoms, Evidence *evidence, Experimenter *experimenter)
{
    Blaming blaming = {symptoms, evidence, experimenter};
    const Symptom *path_dependent = NULL;
    FOR_EACH_SYMPTOM (symptom, symptoms) {
        if (symptom->key != 0)
            evidence_find(evidence, symptom->features.suspects)->votes++;
    }
    settle_provisional(&blaming);
    doubt_rare_guesses(&blaming);
    FOR_EACH_SYMPTOM (symptom, symptoms) {
        for (int i = 0;
             symptom->kind == CAUSE_RULE && symptom->rule != NULL && !symptom->is_of_case &&
             symptom->explained_by == NULL && i < symptom->features.suspect_count;
             i++) {
            const Suspect *suspect = &symptom->features.suspects[i];
            if (suspect->role != SUSPECT_MOVE && is_same(suspect->rule, symptom->rule->id))
                confirm(evidence, symptom, suspect);
        }
    }
    for (Grounds grounds = 0; grounds < GROUNDS; grounds++)
        blame_commonest(&blaming, grounds);

    FOR_EACH_SYMPTOM (symptom, symptoms) {
        if (symptom->needs_check && symptom->rule != NULL &&
            is_same(symptom->rule->id, "history.play"))
            path_dependent = symptom;
        if (is_unblamed(symptom)) {
            symptom->kind = CAUSE_UNEXPLAINED;
            symptom->is_unsettled = true;
        }
        if (!symptom->is_of_case && symptom->explained_by == NULL && symptom->kind != CAUSE_CRASH &&
            symptom->kind != CAUSE_UNSTABLE)
            link_to_predictor(&blaming, symptom);
    }
    FOR_EACH_SYMPTOM (symptom, symptoms) {
        if (path_dependent != NULL && symptom != path_dependent &&
            follows_check(experimenter, symptom))
            symptom->explained_by = path_dependent;
        const Suspect *suspect = move_features_find(&symptom->features, symptom->key);
        if (suspect != NULL && suspect->role == SUSPECT_ABSENT &&
            find_blamed(&blaming, suspect) == symptom)
            link_to_absent_piece(&blaming, symptom);
    }
}
