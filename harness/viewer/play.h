/* Playing a game, of which each move is stored as it is made. */
#ifndef QIREF_VIEWER_PLAY_H
#define QIREF_VIEWER_PLAY_H

#include "viewer/viewer.h"

void act_on_play(Viewer *viewer, Action action);

/* Begins afresh from the timeline's start. A game that was under way stays in the store. */
void start_game(Viewer *viewer);

/* Plays on from the end of the timeline. */
void resume_game(Viewer *viewer);

/* Plays the move, or keeps it as the refused one. */
void try_move(Viewer *viewer, const char *move);

/* Adds the move that passes, if that is legal. */
bool find_pass(const Timeline *line, Text *move);

bool is_clock_running(const Viewer *viewer);
void tick_clock(Viewer *viewer, double seconds);

void store_names(Viewer *viewer);

/* The sound of the last move that is shown. */
Sound sound_of_last_move(const Timeline *line);

#endif
