/* Starting an engine in one of the three protocols. */
#ifndef QIREF_SUBJECT_PROGRAM_ENGINE_START_H
#define QIREF_SUBJECT_PROGRAM_ENGINE_START_H

#include "subject/program/engine/dialogue.h"

/* Starts the engine afresh, since some quit on a first line that they do not know, and fills in
 * what it says of itself. False if it does not speak the route's protocol: the dialogue's status is
 * then READ_LINE if it said so. If no process can be started, the link has none. */
bool engine_greet(Dialogue *dialogue, Problem *problem);

/* Starts an engine that has been greeted before. On failure the link has no process. */
bool engine_restart(Link *link, Problem *problem);

#endif
