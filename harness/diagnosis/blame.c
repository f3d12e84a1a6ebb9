#include "diagnosis/blame.h"

#include "diagnosis/steps.h"

typedef struct {
    Symptoms *symptoms;
    Evidence *evidence;
} Blaming;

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

/* The experiments on its own board have shown these faults. */
static void confirm_shown(Evidence *evidence, const Symptom *symptom)
{
    if (symptom->kind != CAUSE_RULE || symptom->rule == NULL || symptom->is_of_case ||
        symptom->explained_by != NULL)
        return;
    for (int i = 0; i < symptom->features.suspect_count; i++) {
        const Suspect *suspect = &symptom->features.suspects[i];
        if (suspect->role != SUSPECT_MOVE && is_same(suspect->rule, symptom->rule->id))
            confirm(evidence, symptom, suspect);
    }
}

void blame_symptoms(Symptoms *symptoms, Evidence *evidence)
{
    Blaming blaming = {symptoms, evidence};
    FOR_EACH_SYMPTOM (symptom, symptoms) {
        if (symptom->key != 0)
            evidence_find(evidence, symptom->features.suspects)->votes++;
    }
    settle_provisional(&blaming);
    doubt_rare_guesses(&blaming);
    FOR_EACH_SYMPTOM (symptom, symptoms)
        confirm_shown(evidence, symptom);
    for (Grounds grounds = 0; grounds < GROUNDS; grounds++)
        blame_commonest(&blaming, grounds);
    FOR_EACH_SYMPTOM (symptom, symptoms) {
        if (is_unblamed(symptom)) {
            symptom->kind = CAUSE_UNEXPLAINED;
            symptom->is_unsettled = true;
        }
    }
}
