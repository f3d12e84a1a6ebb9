/* The text, cards and buttons of a panel, laid out from top to bottom. */
#ifndef QIREF_VIEWER_PAINT_WIDGETS_H
#define QIREF_VIEWER_PAINT_WIDGETS_H

#include "output/picture/palette.h"
#include "viewer/paint/frame.h"

enum {
    ROW_HEIGHT = 34,
    GAP = 8
};

/* Where the next widget goes. A function that may change the cursor moves `y` past its widget. */
typedef struct {
    Frame *frame;
    const Viewer *viewer;
    double left;
    double right;
    double y;
    double bottom; /* of the part that scrolls */
} Cursor;

/* As printf, into a string that lasts as long as the frame's picture. */
#define FORMATTED(cursor, ...) arena_format(&(cursor)->frame->picture.arena, __VA_ARGS__)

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
} ButtonSpec;

/* Breaks it into lines, and shows what cannot be printed as \xNN. A very long text is cut. */
void widget_text(Cursor *cursor, const char *text, Font font);

/* One line, cut to the room that it has, centred on the height of `start`. Returns its width. */
double widget_line(const Cursor *cursor, Spot start, double room, const char *text, Font font);

void widget_heading(Cursor *cursor, const char *text);

/* Text on a tinted card, under a title unless that is NULL. */
void widget_card(Cursor *cursor, const char *title, const char *text, Colour tint);

/* A row of buttons of equal width, each showing its key. */
void widget_buttons(Cursor *cursor, const ButtonSpec *choices, int count);

/* Makes a strip of the panel do something when it is clicked, and lights it under the pointer. */
void widget_clickable(const Cursor *cursor, double height, Action action, Colour colour);

/* The cursor for one of several columns that share the width. */
Cursor cursor_column(const Cursor *cursor, int index, int count);

#endif
