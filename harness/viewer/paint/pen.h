/* Writing the panel from top to bottom. */
#ifndef QIREF_VIEWER_PAINT_PEN_H
#define QIREF_VIEWER_PAINT_PEN_H

#include "output/picture/palette.h"
#include "viewer/paint/frame.h"

enum {
    ROW_HEIGHT = 34,
    GAP = 8
};

/* Each put_ function moves `y` past what it puts. */
typedef struct {
    Frame *frame;
    const Viewer *viewer;
    double left;
    double right;
    double y;
    double bottom; /* of the part that scrolls */
} Pen;

typedef struct {
    double size;
    Colour colour;
    bool is_bold;
} Font;

#define TITLE_FONT ((Font){25, INK, true})
#define BODY_FONT ((Font){15, INK, false})
#define SMALL_FONT ((Font){13, FAINT, false})

typedef struct {
    const char *label; /* NULL leaves the button out */
    Action action;
    bool is_chosen;
    bool is_disabled;
} Choice;

/* Breaks it into lines, and shows what cannot be printed as \xNN. A very long text is cut. */
void put_text(Pen *pen, const char *text, Font font);

/* One line, cut to the room that it has, centred on the height of `start`. Returns its width. */
double write_line(const Pen *pen, Spot start, double room, const char *text, Font font);

void put_heading(Pen *pen, const char *text);

/* Text on a tinted card, under a title unless that is NULL. */
void put_card(Pen *pen, const char *title, const char *text, Colour tint);

/* A row of buttons of equal width, each showing its key. */
void put_buttons(Pen *pen, const Choice *choices, int count);

/* Makes a strip of the panel do something when it is clicked, and lights it. It leaves `y` alone.
 */
void put_clickable(const Pen *pen, double height, Action action, Colour colour);

/* The pen for one of several columns that share the width. */
Pen column_of(const Pen *pen, int index, int count);

void add_button(Frame *frame, Button button);

#endif
