/* Move lists and counts from an engine's perft command, in whatever format it prints them. */
#ifndef QIREF_SUBJECT_PROGRAM_ENGINE_PERFT_H
#define QIREF_SUBJECT_PROGRAM_ENGINE_PERFT_H

#include "subject/program/engine/dialogue.h"

/* Answers QUERY_MOVES or QUERY_PERFT, about the position that has been queued or set. */
void perft_ask(Dialogue *dialogue, const Question *question, Answer *answer);

typedef enum {
    PERFT_WORKS,
    PERFT_UNKNOWN, /* the engine said so, and is ready for more */
    PERFT_EMPTY, /* it ended, or gave no moves, which may be the fault of the position's spelling */
    PERFT_SEARCHES,
    PERFT_SILENT /* it kept us waiting */
} PerftTrial;

/* Tries a command on the opening, which has been queued or set, and describes it in `found`. After
 * the marker's reply, a count may still begin within `grace` seconds. */
PerftTrial perft_try(Dialogue *dialogue, const char *command, double grace, PerftCommand *found);

#endif
