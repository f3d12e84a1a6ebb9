/* Why an engine could not be asked at all, and what to do about it. */
#ifndef QIREF_SUBJECT_PROGRAM_ENGINE_TROUBLE_H
#define QIREF_SUBJECT_PROGRAM_ENGINE_TROUBLE_H

#include "subject/program/engine/dialogue.h"

/* When no route is found, the last of these that was met is the one to tell. */
typedef enum {
    TROUBLE_NONE,
    TROUBLE_EXIT, /* at a greeting */
    TROUBLE_NO_PROTOCOL,
    TROUBLE_TIME_OUT, /* at a greeting */
    TROUBLE_CRASH,    /* at a greeting */
    TROUBLE_NO_MARKER,
    TROUBLE_NO_ROUTE,
    TROUBLE_OTHER_GAME,
    TROUBLE_NO_REFUSAL,
    TROUBLE_LATE_TIME_OUT, /* on a command that every engine knows */
    TROUBLE_LATE_CRASH,
    TROUBLE_NO_NETWORK,
    TROUBLE_NO_PROGRAM /* and nothing else need be tried */
} TroubleKind;

/* All zero is none. */
typedef struct {
    TroubleKind kind;
    Problem problem;
} Trouble;

/* Notes one of the kinds that do not come from a line that failed to come. */
void trouble_note(Trouble *trouble, TroubleKind kind, Dialogue *dialogue);

/* Notes why the dialogue broke off. `is_greeted` says that the engine has answered a greeting; it
 * may then exit or keep silent on a word that it does not know, unless `is_owed`. */
void trouble_note_silence(Trouble *trouble, Dialogue *dialogue, bool is_greeted, bool is_owed);

#endif
