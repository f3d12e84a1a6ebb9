/* Asking a subject one case's questions, and noting what comes of them in the verdict. */
#ifndef QIREF_JUDGE_CASE_RUN_H
#define QIREF_JUDGE_CASE_RUN_H

#include "judge/judge.h"

/* One case under one of its variants. The verdict is "skipped" until something has been checked. */
typedef struct {
    const Case *c;
    Subject *subject;
    Thoroughness thoroughness;
    Variant variant;
    Text played;    /* the history, and the move unless it stays */
    Question asked; /* the last one, as the subject got it */
    Answer answer;
    Verdict verdict;
    bool is_cut_off; /* the subject stopped before it had answered everything */
} CaseRun;

Question case_run_question(const CaseRun *run, Query query, const char *history);

void case_run_note_skip(CaseRun *run, Skip skip, const char *lacking);

void case_run_note_pass(CaseRun *run);

/* Fails the case on the last question and answer. */
void case_run_note_failure(CaseRun *run, const char *aspect, const char *expected,
                           const char *actual, const Rule *reason);

bool case_run_is_fair(const CaseRun *run, const Question *question);

void case_run_note_unfair(CaseRun *run, Question question);

/* True if there is an answer to compare. Anything else has been noted in the verdict. */
bool case_run_ask(CaseRun *run, Question question, const char *aspect, const char *expected);

bool case_run_answer_is(const CaseRun *run, const char *value);

/* The reason in the last answer, where the subject gives one. */
void case_run_check_reason(CaseRun *run, const Rule *reason);

void case_run_check_value(CaseRun *run, Question question, const char *expected,
                          const Rule *reason);

#endif
