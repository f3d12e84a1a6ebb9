/* Asking an XBoard engine: it is told moves in force mode, and objects to the illegal ones. */
#ifndef QIREF_SUBJECT_PROGRAM_ENGINE_XBOARD_H
#define QIREF_SUBJECT_PROGRAM_ENGINE_XBOARD_H

#include "subject/program/engine/dialogue.h"

/* Answers QUERY_LEGAL, QUERY_RESULT, QUERY_MOVES or QUERY_PERFT. Returns whether the engine called
 * the game drawn on the way, for another reason than stalemate. */
bool xboard_ask(Dialogue *dialogue, const Question *question, Answer *answer);

#endif
