/* What each screen has in its panel: a body that scrolls, and rows of buttons that stay. */
#ifndef QIREF_VIEWER_PAINT_PANELS_H
#define QIREF_VIEWER_PAINT_PANELS_H

#include "viewer/paint/pen.h"

typedef struct {
    void (*put_body)(Pen *pen);
    void (*put_controls)(Pen *pen); /* NULL if it has no rows */
    int rows;
} Panel;

extern const Panel start_panel;
extern const Panel setup_panel;
extern const Panel shelf_panel;
extern const Panel effect_panel;
extern const Panel play_panel;
extern const Panel replay_panel;
extern const Panel failure_panel;

/* Parts that several have. */

/* The status as a title, and the notice if there is one. */
void put_status(Pen *pen);
void put_notice(Pen *pen);

/* The rule's id and sentence, after some words of introduction. Nothing if there is no such rule.
 */
void put_rule(Pen *pen, const char *words, const char *id, Colour tint);

/* What the game says of the state on the board, such as the ranks. */
void put_remarks(Pen *pen);

/* Each side with its player's name, which a click edits where that is possible. */
void put_players(Pen *pen);

/* First, previous, autoplay, next and last. */
void put_steps(Pen *pen);

#endif
