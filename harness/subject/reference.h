/* The reference as a subject. */
#ifndef QIREF_SUBJECT_REFERENCE_H
#define QIREF_SUBJECT_REFERENCE_H

#include "subject/subject.h"

enum {
    LARGEST_PLAIN_PERFT = 5000 /* a larger count comes from the fast generator */
};

enum {
    DEEP_PERFT = 5000000
};

/* With `follows` NULL it takes each case under the case's own variants; otherwise it stands in for
 * a program that follows that one. The caller frees it through its `free`. */
Subject *reference_new(const Variant *follows);

/* Always gives an answer or refuses a ply. Any thread may call it. */
void ask_reference(const Question *question, Answer *answer);

/* The match after the question's history, as far as the reference will play it. The caller frees it
 * through the game's match_free. */
Match *match_reached(const Question *question);

/* Adds the whole position that the question's history leads to, as far as the reference will play
 * it. Returns 0, or the number of the ply that it refuses. */
int text_add_position_reached(Text *position, const Question *question);

#endif
