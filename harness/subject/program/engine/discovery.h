/* Finding out by which route an engine can be asked. */
#ifndef QIREF_SUBJECT_PROGRAM_ENGINE_DISCOVERY_H
#define QIREF_SUBJECT_PROGRAM_ENGINE_DISCOVERY_H

#include "subject/program/link.h"

/* Fills in the name, the dialect and the route of a greeting that has its variant, and leaves the
 * engine running and idle. */
bool discovery_find_route(Link *link, Problem *problem);

#endif
