/* The screen on which a position is set up and made a case. The position is the timeline's start.
 */
#ifndef QIREF_VIEWER_EDITOR_H
#define QIREF_VIEWER_EDITOR_H

#include "viewer/state.h"

/* Sets the text to the position on the board, which on a failure may be the expected one. */
void editor_read_board(const Viewer *viewer, Text *position);

/* Opens it on the board that is shown. Closing it brings back the screen from before. */
void editor_open(Viewer *viewer);
void editor_close(Viewer *viewer);
void editor_free(Editor *editor);

/* Drops the move and what was said of it, after the position has changed. */
void editor_forget_move(Viewer *viewer);

/* Places the chosen piece on the point, or removes what is there if it is the same. */
void editor_place(Viewer *viewer, int point);

/* The move is noted and not played, so it may be any. */
void editor_try_move(Viewer *viewer, const char *move);

/* Takes a position of either game, or says what is wrong with it. */
void editor_paste(Viewer *viewer, const char *text);

/* False until there is a move and a word on it. The case points into the viewer. */
bool editor_case(const Viewer *viewer, Case *c);

void editor_act(Viewer *viewer, Action action);

#endif
