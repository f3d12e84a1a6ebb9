/* The parts of the star as a player sees them, whatever the size of the corners. */
#ifndef QIREF_GAME_CHECKERS_AREAS_H
#define QIREF_GAME_CHECKERS_AREAS_H

#include <qiref/checkers.h>

typedef enum {
    AREA_CENTRE,
    AREA_HOME,
    AREA_GOAL,
    AREA_FOREIGN
} Area;

/* A hole that the start or the goal shares with another corner is theirs. */
Area area_of(const CcProfile *profile, int player, int hole);

/* Whether the hole is foreign, and not opened by unused-corners=open. */
bool area_is_restricted(const CcProfile *profile, const CcPlayers *seats, int player, int hole);

/* How many holes of the player's goal have that owner. */
int count_in_goal(const CcProfile *profile, const CcBoard *board, int player, int owner);

int count_marbles(const CcBoard *board, int player);

#endif
