/* Legal moves from an engine that only searches: each best move is banned, until none is left. */
#ifndef QIREF_SUBJECT_PROGRAM_ENGINE_BANMOVES_H
#define QIREF_SUBJECT_PROGRAM_ENGINE_BANMOVES_H

#include "subject/program/engine/dialogue.h"

/* Answers QUERY_MOVES or QUERY_LEGAL. */
void banmoves_ask(Dialogue *dialogue, const Question *question, Answer *answer);

#endif
