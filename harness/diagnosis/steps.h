/* The experiments that lead from one wrong answer to a simpler one. Each step returns that, or else
 * NULL, having written into the symptom what it has found. */
#ifndef QIREF_DIAGNOSIS_STEPS_H
#define QIREF_DIAGNOSIS_STEPS_H

#include "diagnosis/symptom.h"

/* Whether the subject went wrong earlier in the game. With NULL and no rule set, it did not. */
const Failure *step_into_history(Experimenter *experimenter, Symptom *symptom);

const Failure *step_from_position(Experimenter *experimenter, Symptom *symptom);
const Failure *step_from_allowed_move(Experimenter *experimenter, Symptom *symptom);
const Failure *step_from_refused_move(Experimenter *experimenter, Symptom *symptom);
const Failure *step_from_result(Experimenter *experimenter, Symptom *symptom);
const Failure *step_from_perft(Experimenter *experimenter, Symptom *symptom);
const Failure *step_from_text(Experimenter *experimenter, Symptom *symptom);

/* Whether the subject is also wrong about the capture that one of the suspected attackers would
 * make. It sets no rule. */
const Failure *step_to_attacker(Experimenter *experimenter, Symptom *symptom);

/* The question about that capture. False if it is not fit to ask; its move is NULL if there is
 * none. */
bool attack_question(Experimenter *experimenter, const Question *question, const Suspect *attacker,
                     Question *attack);

/* The key of the suspect that a move keeps for as long as it is the same move, of the same piece,
 * refused for the same reason if it is illegal. */
uint64_t move_identity(const MoveFeatures *features);

/* Puts a smaller failure of the same kind in place of the symptom's. */
void symptom_adopt(Symptom *symptom, const Failure *failure);

/* Gives the symptom the rule that its answer breaks, as the game names it. Returns NULL. */
const Failure *symptom_blame_answer(Symptom *symptom);

/* Returns NULL. */
const Failure *symptom_blame(Symptom *symptom, const char *rule, const char *note);

#endif
