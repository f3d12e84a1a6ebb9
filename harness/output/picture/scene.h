/* A board with the moves and the points that a question is about, for the window and for pages. */
#ifndef QIREF_OUTPUT_PICTURE_SCENE_H
#define QIREF_OUTPUT_PICTURE_SCENE_H

#include "game/board_view.h"
#include "judge/failure.h"
#include "output/picture/marks.h"

typedef struct {
    const Game *game;
    const Match *match;
    const char *move;       /* the one in question, or NULL */
    const Failure *failure; /* in the match's state, or NULL */
    bool is_flipped;
} Scene;

/* Where a spot of the unflipped board is seen, and the other way round. */
Spot scene_spot(const Scene *scene, Spot spot);

/* Every piece of the position but the one on `left_out`, which need not be a point. */
void scene_paint_pieces(Picture *picture, const Scene *scene, const char *position, int left_out);

void scene_paint_move(Picture *picture, const Scene *scene, const char *move, Arrow arrow);

/* Of the move in question. Where a failure and the reference disagree, the failure's word holds. */
bool scene_is_move_legal(const Scene *scene);

/* The points that decide the question; none if the failure disputes the reference. Returns how
 * many. */
int scene_find_deciders(const Scene *scene, int points[MAX_PATH]);

/* Those points, the moves that are missing from a list or extra, and the move in question. */
void scene_paint_question(Picture *picture, const Scene *scene);

#endif
