/* One picture of the window, and where its buttons are: the board on the left, a panel on the
 * right. */
#ifndef QIREF_VIEWER_PAINT_FRAME_H
#define QIREF_VIEWER_PAINT_FRAME_H

#include "viewer/input.h"

/* A frame is at least this large in its own units. A larger window shows it scaled up. */
enum {
    FRAME_WIDTH = 1100,
    FRAME_HEIGHT = 760,
    PANEL_WIDTH = 420
};

typedef struct {
    double width;
    double height;
    double (*text_width)(void *context, const char *text, double size, bool is_bold);
    void *context;
    Spot pointer; /* the button under it is lit */

    Picture picture;
    Layout layout;
    Spot caret; /* of the name being typed */
} Frame;

/* Replaces the picture and the layout. The caller has set the members above them. */
void frame_paint(Frame *frame, const Viewer *viewer);
void frame_free(Frame *frame);

#endif
