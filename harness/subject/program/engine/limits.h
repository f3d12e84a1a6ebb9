/* Where an engine's answer would tell nothing about its rules. A false alarm is worse than a skip.
 */
#ifndef QIREF_SUBJECT_PROGRAM_ENGINE_LIMITS_H
#define QIREF_SUBJECT_PROGRAM_ENGINE_LIMITS_H

#include "subject/program/link.h"

/* The ENGINE_SKIP_ reason why the question is not to be put, or NULL. */
const char *limits_obstacle(const Greeting *greeting, const Question *question);

/* The ENGINE_SKIP_ reason why this answer is not to be held against the engine, or NULL.
 * `has_drawn` says that it called the game drawn on the way. */
const char *limits_excuse(const Greeting *greeting, const Question *question, const Answer *answer,
                          bool has_drawn);

#endif
