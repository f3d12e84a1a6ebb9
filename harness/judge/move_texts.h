/* Checking how a subject writes and reads a case's move in each notation. */
#ifndef QIREF_JUDGE_MOVE_TEXTS_H
#define QIREF_JUDGE_MOVE_TEXTS_H

#include "judge/case_run.h"

/* Whether the case's first text is algebraic, and the subject cannot be asked to write that. */
bool move_texts_lack_notation(const CaseRun *run);

void move_texts_check(CaseRun *run);

#endif
