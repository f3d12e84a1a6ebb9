/* Playing a game, of which each move is stored as it is made. */
#ifndef QIREF_VIEWER_PLAY_H
#define QIREF_VIEWER_PLAY_H

#include "viewer/state.h"

void play_act(Viewer *viewer, Action action);

/* Begins afresh from the timeline's start. A game that was under way stays in the store. */
void play_start(Viewer *viewer);

/* The same, but the timeline's moves are the new game's first. */
void play_start_after_moves(Viewer *viewer);

/* Plays on from the end of the timeline. */
void play_resume(Viewer *viewer);

/* Plays the move, or keeps it as the refused one. */
void play_try_move(Viewer *viewer, const char *move);

/* Adds the move that passes, if that is legal. */
bool play_find_pass(const Timeline *line, Text *move);

bool play_is_clock_running(const Viewer *viewer);
void play_tick_clock(Viewer *viewer, double seconds);

void play_store_names(Viewer *viewer);

/* The sound of the last move that is shown. */
Sound play_last_move_sound(const Timeline *line);

#endif
