/* Works one viewer through its pointer, finding buttons and points where they are painted. */
#ifndef QIREF_TESTS_VIEWER_DRIVER_H
#define QIREF_TESTS_VIEWER_DRIVER_H

#include "tests/support.h"
#include "viewer/paint/frame.h"

#include <string.h>

extern Viewer viewer;
extern Frame frame;

/* If set, it is told of each press and release as well, to repeat them in a real window. */
extern void (*echo_pointer)(Spot spot, bool is_down);

/* Ends the last viewer, and starts one on that store; with NULL it only ends it. */
void start_viewer(const char *store_path);

void click_button(Verb verb, int number);

/* End 0 is the point that the move leaves, and 1 the one that it reaches. The pointer is a little
 * off centre, as a user's would be. */
void click_end(const char *move, int end);

/* Each of the moves by two clicks, or one by a drag. */
void click_moves(const char *moves);
void drag_move(const char *move);

/* All that the next frame has written on it, run together, and how many of its shapes are like
 * this. */
const char *written(void);
int count_shapes(ShapeKind kind, Colour colour);

#define assert_shows(part) assert_non_null(strstr(written(), (part)))
#define assert_does_not_show(part) assert_null(strstr(written(), (part)))

#endif
