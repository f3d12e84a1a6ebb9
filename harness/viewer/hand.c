#include "viewer/hand.h"

#include "viewer/play.h"

#include <math.h>

static const double SNAP = 0.72; /* just over half a square's diagonal */
static const double DRAG = 0.2;  /* a click that slips less than this is still a click */

static double distance(Spot one, Spot other)
{
    return hypot(one.x - other.x, one.y - other.y);
}

int nearest_point(const BoardView *board_view, Spot spot)
{
    int nearest = NO_POINT;
    double least = SNAP;
    for (int point = 0; point < board_view->point_count; point++) {
        if (distance(board_view->spot(point), spot) < least) {
            least = distance(board_view->spot(point), spot);
            nearest = point;
        }
    }
    return nearest;
}

bool can_reach(const Timeline *line, int from, int to)
{
    Text move = {0};
    line->variant.game->board_view->add_move(from, to, &move);
    bool is_legal = line->variant.game->move_refusal(line->match, move.chars) == NULL;
    text_free(&move);
    return is_legal;
}

static void put_down(Viewer *viewer, int point)
{
    Text move = {0};
    viewer_game(viewer)->board_view->add_move(viewer->sitting.hand.selected, point, &move);
    try_move(viewer, move.chars);
    text_free(&move);
}

/* Any piece can be picked up, so that a move out of turn is refused by its rule like any other. A
 * click on another piece of the same side, or of the side to move, changes the selection. */
static bool picks_up(const Viewer *viewer, int point)
{
    const BoardView *board_view = viewer_game(viewer)->board_view;
    const char *position = viewer->line.position.chars;
    const char *owner = board_view->owner(position, point);
    int selected = viewer->sitting.hand.selected;
    if (owner == NULL || selected == NO_POINT)
        return owner != NULL;
    return is_same(owner, board_view->owner(position, selected)) ||
           is_same(owner, timeline_side_to_move(&viewer->line));
}

void hand_press(Viewer *viewer, Spot spot)
{
    Hand *hand = &viewer->sitting.hand;
    int point = nearest_point(viewer_game(viewer)->board_view, spot);
    if (viewer->screen != SCREEN_PLAY || viewer->is_asking_effect ||
        timeline_is_over(&viewer->line))
        return;
    if (point == NO_POINT) {
        *hand = (Hand){.selected = NO_POINT};
    } else if (picks_up(viewer, point)) {
        text_cut(&viewer->sitting.refused, 0);
        *hand = (Hand){.selected = point,
                       .is_pressed = true,
                       .was_selected = point == hand->selected,
                       .pressed_at = spot};
    } else if (hand->selected != NO_POINT) {
        put_down(viewer, point);
    }
}

void hand_move(Viewer *viewer, Spot spot)
{
    Hand *hand = &viewer->sitting.hand;
    hand->spot = spot;
    hand->is_dragging |= hand->is_pressed && distance(spot, hand->pressed_at) > DRAG;
}

void hand_release(Viewer *viewer, Spot spot)
{
    Hand *hand = &viewer->sitting.hand;
    if (!hand->is_pressed)
        return;
    hand_move(viewer, spot);
    int point =
        hand->is_dragging ? nearest_point(viewer_game(viewer)->board_view, spot) : hand->selected;
    bool lets_go = point == NO_POINT || (hand->was_selected && !hand->is_dragging);
    *hand = (Hand){.selected = lets_go ? NO_POINT : hand->selected};
    if (!lets_go && point != hand->selected)
        put_down(viewer, point);
}
