/* Choosing a stored game. */
#ifndef QIREF_VIEWER_GAME_LIST_H
#define QIREF_VIEWER_GAME_LIST_H

#include "viewer/state.h"

/* A store that cannot be read gives an empty list and a notice. */
void game_list_open(Viewer *viewer);
void game_list_act(Viewer *viewer, Action action);
void game_list_free(GameList *list);

#endif
