/* A game's flaw: "ply 3: 'b0d1' is illegal (horse.leg)". It is data in the store, in JSON and in
 * PGN's Flaw tag, so it is always written in English, and translated only where it is shown. */
#ifndef QIREF_RECORDS_FLAW_H
#define QIREF_RECORDS_FLAW_H

#include "base/text.h"

/* Adds the flaw in the user's language. A cause that qiref did not write stays as it is. */
void text_add_flaw(Text *text, const char *flaw);

#endif
