/* A board with the moves and the points that a question is about, for the window and for pages.
 * Where there is a failure, the marks show what its case expects, whatever the reference says. */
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
    /* Its attempts are marked: the last few if there is a failure, or else those that come after
     * `ply` moves. May be NULL. */
    const char *history;
    int ply;
} Scene;

/* Where a spot of the unflipped board is seen, and the other way round. */
Spot scene_spot(const Scene *scene, Spot spot);

/* Every piece of the position but the one on `left_out`, which need not be a point. */
void scene_paint_pieces(Picture *picture, const Scene *scene, const char *position, int left_out);

void scene_paint_move(Picture *picture, const Scene *scene, const char *move, Arrow arrow);

/* Of the move in question. */
bool scene_is_move_legal(const Scene *scene);

/* Adds the position to show. True if that is one which the failure expects, not the match's. */
bool scene_write_position(const Scene *scene, Text *position);

/* The points that decide the question. Of two positions, those where they differ. */
PointSet scene_find_deciders(const Scene *scene);

/* Those points, the moves that led here, those missing from a list or extra, and the one in
 * question. */
void scene_paint_question(Picture *picture, const Scene *scene);

/* Adds both answers to empty texts. False unless both are positions. */
bool failure_write_positions(const Failure *failure, Text *expected, Text *actual);

/* The pieces of a position, with a ring on each point where `other` differs. */
void scene_paint_compared(Picture *picture, const Scene *scene, const char *position,
                          const char *other, Colour ring);

enum {
    MAX_LEGEND_ITEMS = 5
};

typedef struct {
    const char *meaning; /* a message of the catalogue */
    bool is_point;       /* the mark of a deciding point, and no arrow */
    Arrow arrow;
} LegendItem;

/* The kinds of mark that scene_paint_question paints. Returns how many. */
int scene_list_legend(const Scene *scene, LegendItem items[MAX_LEGEND_ITEMS]);

/* A sample of the mark, along the x axis from 0 to 1.5. */
void legend_item_paint(Picture *picture, const LegendItem *item);

#endif
