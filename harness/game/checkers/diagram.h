/* The star in a terminal. */
#ifndef QIREF_GAME_CHECKERS_DIAGRAM_H
#define QIREF_GAME_CHECKERS_DIAGRAM_H

#include "base/text.h"

void checkers_draw(const char *position, const char *move, Text *picture);

#endif
