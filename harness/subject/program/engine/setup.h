/* Giving an engine a position. */
#ifndef QIREF_SUBJECT_PROGRAM_ENGINE_SETUP_H
#define QIREF_SUBJECT_PROGRAM_ENGINE_SETUP_H

#include "subject/program/engine/dialogue.h"

/* UCCI and UCI: queues the position that the question's history leads to. */
void setup_say_position_reached(Dialogue *dialogue, const Question *question);

/* XBoard: queues the question's position, with the engine in force mode. */
void setup_say_position(Dialogue *dialogue, const Question *question);

/* XBoard: queues a move. */
void setup_say_move(Dialogue *dialogue, const char *move);

/* Whether the answer depends on the counters of the question's position. Only then is an engine
 * sent them: some refuse high ones, and others end the game by them. */
bool setup_needs_counters(const Question *question);

#endif
