/* Taking a move back. */
#ifndef QIREF_CHECKERS_PLAY_H
#define QIREF_CHECKERS_PLAY_H

#include "star.h"

/* Moves the marble back, and gives the turn to `player`. The finishers are the caller's to restore.
 */
void cc_take_back(CcPosition *position, CcMove move, int player);

/* The player who follows the one to move. */
int cc_next_player(const CcProfile *profile, const CcPosition *position);

#endif
