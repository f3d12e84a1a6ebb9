/* Reading the entries of a case's `depends`. */
#ifndef QIREF_CASES_DEPENDENCE_H
#define QIREF_CASES_DEPENDENCE_H

#include "cases/draft.h"

/* The key is OPTION or OPTION=VALUE. The case's moves and expectations must have been set. */
DraftEntrySetter draft_set_dependence;

/* Adds the key that the entry was read from, in its one spelling. */
void text_add_dependence_key(Text *key, const Case *c, const Dependence *dependence);

#endif
