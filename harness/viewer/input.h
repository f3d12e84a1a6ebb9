/* From the pointer and the keys to actions. */
#ifndef QIREF_VIEWER_INPUT_H
#define QIREF_VIEWER_INPUT_H

#include "viewer/viewer.h"

/* Keys that type a character are its lower-case ASCII code. */
typedef enum {
    KEY_NONE = 0,
    KEY_LEFT = 256,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_BACKSPACE
} Key;

typedef struct {
    Spot top_left;
    Spot bottom_right;
    Action action;
} Button;

/* Where things were last drawn. Later buttons cover earlier ones. */
typedef struct {
    Button *buttons;
    size_t button_count;
    Spot board_origin;
    double board_scale;
    double scroll_room; /* how far the panel can scroll */
} Layout;

/* NULL if there is none. */
const Button *button_at(const Layout *layout, Spot spot);

/* Turns a spot of the board half round if the board is flipped. It is its own inverse. */
Spot as_seen(const Viewer *viewer, Spot spot);

void on_press(Viewer *viewer, const Layout *layout, Spot spot);
void on_motion(Viewer *viewer, const Layout *layout, Spot spot);
void on_release(Viewer *viewer, const Layout *layout, Spot spot);

/* `notches` is positive downward. */
void on_wheel(Viewer *viewer, const Layout *layout, int notches);
void on_key(Viewer *viewer, int key);

/* The key that does this at present, or KEY_NONE. */
int key_for(const Viewer *viewer, Action action);

#endif
