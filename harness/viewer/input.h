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
    KEY_COPY,
    KEY_PASTE,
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

void layout_append_button(Layout *layout, Button button);

/* NULL if there is none. */
const Button *layout_button_at(const Layout *layout, Spot spot);

void input_press(Viewer *viewer, const Layout *layout, Spot spot);
void input_motion(Viewer *viewer, const Layout *layout, Spot spot);
void input_release(Viewer *viewer, const Layout *layout, Spot spot);

/* `notches` is positive downward. */
void input_wheel(Viewer *viewer, const Layout *layout, int notches);
void input_key(Viewer *viewer, int key);

/* The key that does this at present, or KEY_NONE. */
int input_key_for(const Viewer *viewer, Action action);

#endif
