#include "viewer/selection.h"

#include "viewer/editor.h"
#include "viewer/play.h"

#include <math.h>

static const double SNAP = 0.72; /* just over half a square's diagonal */
static const double DRAG = 0.2;  /* a click that slips less than this is still a click */

static double distance(Spot one, Spot other)
{
    return hypot(one.x - other.x, one.y - other.y);
}

int selection_nearest_point(const BoardView *board_view, Spot spot)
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

bool selection_can_reach(const Timeline *line, int from, int to)
{
    Text move = {0};
    line->variant.game->board_view->write_move_between(from, to, &move);
    bool is_legal = line->variant.game->move_refusal(line->match, move.chars) == NULL;
    text_free(&move);
    return is_legal;
}

static void move_selected_to(Viewer *viewer, int point)
{
    Text move = {0};
    viewer_game(viewer)->board_view->write_move_between(viewer->selection.point, point, &move);
    (viewer->screen == SCREEN_EDITOR ? editor_try_move : play_try_move)(viewer, move.chars);
    text_free(&move);
}

/* Any piece can be selected, so that a move out of turn is refused by its rule like any other. A
 * click on another piece of the same side, or of the side to move, changes the selection, except
 * in the editor, where taking one's own piece is a move to try. */
static bool selects(const Viewer *viewer, int point)
{
    const BoardView *board_view = viewer_game(viewer)->board_view;
    const char *position = viewer->line.position.chars;
    const char *owner = board_view->owner(position, point);
    int selected = viewer->selection.point;
    if (owner == NULL || selected == NO_POINT)
        return owner != NULL;
    if (viewer->screen == SCREEN_EDITOR)
        return point == selected;
    return is_same(owner, board_view->owner(position, selected)) ||
           is_same(owner, timeline_side_to_move(&viewer->line));
}

void selection_press(Viewer *viewer, Spot spot)
{
    Selection *selection = &viewer->selection;
    int point = selection_nearest_point(viewer_game(viewer)->board_view, spot);
    const bool is_editing = viewer->screen == SCREEN_EDITOR;
    if (!is_editing && (viewer->screen != SCREEN_PLAY || viewer->is_asking_effect ||
                        timeline_is_over(&viewer->line)))
        return;
    if (point == NO_POINT) {
        *selection = (Selection){.point = NO_POINT};
    } else if (is_editing && viewer->editor.tool != TOOL_MOVE) {
        editor_place(viewer, point);
    } else if (selects(viewer, point)) {
        text_cut(&viewer->session.refused, 0);
        *selection = (Selection){.point = point,
                                 .is_pressed = true,
                                 .was_selected = point == selection->point,
                                 .pressed_at = spot};
    } else if (selection->point != NO_POINT) {
        move_selected_to(viewer, point);
    }
}

void selection_move(Viewer *viewer, Spot spot)
{
    Selection *selection = &viewer->selection;
    selection->spot = spot;
    selection->is_dragging |= selection->is_pressed && distance(spot, selection->pressed_at) > DRAG;
}

void selection_release(Viewer *viewer, Spot spot)
{
    Selection *selection = &viewer->selection;
    if (!selection->is_pressed)
        return;
    selection_move(viewer, spot);
    int point = selection->is_dragging
                    ? selection_nearest_point(viewer_game(viewer)->board_view, spot)
                    : selection->point;
    bool deselects = point == NO_POINT || (selection->was_selected && !selection->is_dragging);
    *selection = (Selection){.point = deselects ? NO_POINT : selection->point};
    if (!deselects && point != selection->point)
        move_selected_to(viewer, point);
}
