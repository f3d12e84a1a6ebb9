/* Putting a question to an engine by its route. */
#ifndef QIREF_SUBJECT_PROGRAM_ENGINE_ASK_H
#define QIREF_SUBJECT_PROGRAM_ENGINE_ASK_H

#include "subject/program/engine/dialogue.h"

/* The answer means nothing unless the dialogue's status is still READ_LINE. A broken one says only
 * what was wrong. Returns whether the engine called the game drawn on the way. */
bool engine_ask(Dialogue *dialogue, const Question *question, Answer *answer);

#endif
