/* What the terminal, the page and the window say of a cause, in the user's language. */
#ifndef QIREF_OUTPUT_CAUSE_WORDING_H
#define QIREF_OUTPUT_CAUSE_WORDING_H

#include "diagnosis/diagnosis.h"

/* The rule's id for a broken rule, and otherwise a word for the kind. `rule` may be NULL. */
const char *cause_title(CauseKind kind, const Rule *rule);

/* The sentence that follows the title. */
const char *cause_meaning(CauseKind kind, const Rule *rule);

/* For a cause that is no broken rule: what its rule has to do with it, or where else to look. Each
 * line is added after a line end. */
void text_add_cause_caveat(Text *lines, CauseKind kind, const Rule *rule);

/* A cause as a run or the store has it. The strings are in the user's language; "" is none. */
typedef struct {
    CauseKind kind;
    const Rule *rule;
    const Failure *example;
    const char *finding;
    size_t count;
    const char *shared;
} CauseFacts;

/* What the subject does, what the experiments found, what the rule has to do with it, and how many
 * cases fail. Lines as text_add_failure_summary gives them. */
void text_add_cause_summary(Text *text, const Subject *subject, const CauseFacts *facts);

#endif
