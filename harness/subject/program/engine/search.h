/* What a search of one ply tells of the rules of a UCCI or UCI engine. */
#ifndef QIREF_SUBJECT_PROGRAM_ENGINE_SEARCH_H
#define QIREF_SUBJECT_PROGRAM_ENGINE_SEARCH_H

#include "subject/program/engine/dialogue.h"

typedef enum {
    SCORE_OTHER,
    SCORE_ZERO,
    SCORE_MATED_SOON, /* which some engines also say of a side that is mated already */
    SCORE_MATED
} Score;

/* Searches the position that has been queued. Sets `move` to the best one, or empties it if the
 * engine has none. */
Score search_best_move(Dialogue *dialogue, Text *move);

/* Answers QUERY_RESULT. */
void search_ask_result(Dialogue *dialogue, const Question *question, Answer *answer);

#endif
