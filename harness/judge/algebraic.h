/* What a subject is asked of an algebraic text, and how far it may differ from the case. Programs
 * agree on the piece, the point and the origin that is needed, and on little else. */
#ifndef QIREF_JUDGE_ALGEBRAIC_H
#define QIREF_JUDGE_ALGEBRAIC_H

#include "cases/case.h"
#include "subject/subject.h"

/* Adds as words the texts from `first` on that have its notation, with the subject's own ranks and
 * letters. Returns the notation that they are then in. */
int algebraic_spell_texts(const Subject *subject, const Game *game, const MoveText *first,
                          Text *texts);

/* Whether what the subject has written will do for one of the texts. It may be asked for more. */
bool algebraic_accepts_written(Subject *subject, const Question *asked, const char *texts,
                               const char *written);

/* Whether the subject may refuse to read the text that it was asked about. A program may, if it
 * reads any of the texts with either set of letters. */
bool algebraic_accepts_refusal(Subject *subject, const Question *asked, const char *texts);

/* Whether a program reads a text that names no origin, in the notation of the question. */
bool algebraic_reads_plain_text(Subject *subject, const Question *like);

#endif
