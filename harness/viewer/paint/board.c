#include "viewer/paint/board.h"

#include "output/picture/marks.h"
#include "output/picture/palette.h"
#include "output/picture/scene.h"
#include "viewer/gallery.h"
#include "viewer/hand.h"
#include "viewer/input.h"

static Spot spot_of(const Viewer *viewer, int point)
{
    return as_seen(viewer, viewer_game(viewer)->board_view->spot(point));
}

/* The failure whose question is about the state on the board, or NULL. */
static const Failure *failure_shown(const Viewer *viewer)
{
    bool is_shown = viewer->screen == SCREEN_FAILURES && viewer->line.at == viewer->gallery.focus;
    return is_shown ? &chosen_failure(&viewer->gallery)->failure : NULL;
}

static Scene scene_of(const Viewer *viewer)
{
    const Failure *failure = failure_shown(viewer);
    const char *move = failure != NULL ? failure->question.move : NULL;
    if (viewer->sitting.refused.length > 0)
        move = viewer->sitting.refused.chars;
    return (Scene){viewer_game(viewer), viewer->line.match, move, failure, viewer->is_flipped};
}

static void paint_pieces(Picture *picture, const Viewer *viewer, const char *position, int in_hand)
{
    const Scene scene = scene_of(viewer);
    scene.game->board_view->paint_board(picture, scene.is_flipped);
    scene_paint_pieces(picture, &scene, position, in_hand);
}

static void paint_last_move(Picture *picture, const Viewer *viewer)
{
    const Timeline *line = &viewer->line;
    if (line->at == 0 || is_same(line->plies[line->at - 1].move, TIME_OUT))
        return;
    const Ply *ply = &line->plies[line->at - 1];
    Match *before = viewer_game(viewer)->match_new(&line->variant, ply->before);
    Scene scene = scene_of(viewer);
    scene.match = before;
    scene_paint_move(picture, &scene, ply->move, ARROW_PLAYED);
    viewer_game(viewer)->match_free(before);
}

static void paint_hand(Picture *picture, const Viewer *viewer)
{
    const BoardView *board_view = viewer_game(viewer)->board_view;
    const Hand *hand = &viewer->sitting.hand;
    const char *position = viewer->line.position.chars;
    picture_ring(picture, spot_of(viewer, hand->selected), 0.49, 0.08, MISSING);
    for (int point = 0; point < board_view->point_count; point++) {
        if (!can_reach(&viewer->line, hand->selected, point))
            continue;
        if (board_view->owner(position, point) != NULL)
            picture_ring(picture, spot_of(viewer, point), 0.49, 0.08, GOOD);
        else
            picture_disc(picture, spot_of(viewer, point), 0.16, GOOD);
    }
    if (!hand->is_dragging)
        return;
    int target = nearest_point(board_view, hand->spot);
    if (target != NO_POINT)
        picture_disc(picture, spot_of(viewer, target), 0.5, FADED(MISSING, 60));
    board_view->paint_piece(picture, position, hand->selected, as_seen(viewer, hand->spot));
}

bool shows_deciders(const Viewer *viewer)
{
    int points[MAX_PATH];
    const Scene scene = scene_of(viewer);
    return scene_find_deciders(&scene, points) > 0;
}

void paint_board(Picture *picture, const Viewer *viewer)
{
    const Hand *hand = &viewer->sitting.hand;
    const Scene scene = scene_of(viewer);
    paint_pieces(picture, viewer, viewer->line.position.chars,
                 hand->is_dragging ? hand->selected : NO_POINT);
    paint_last_move(picture, viewer);

    scene_paint_question(picture, &scene);
    if (hand->selected != NO_POINT)
        paint_hand(picture, viewer);
}

static bool holds_the_same(const BoardView *board_view, const char *one, const char *other,
                           int point)
{
    const char *owners[] = {board_view->owner(one, point), board_view->owner(other, point)};
    if (owners[0] == NULL || owners[1] == NULL)
        return owners[0] == owners[1];
    Text stay = {0};
    board_view->add_move(point, point, &stay);
    MoveParts parts[] = {board_view->split_move(one, stay.chars),
                         board_view->split_move(other, stay.chars)};
    text_free(&stay);
    return is_same(owners[0], owners[1]) && is_same(parts[0].piece, parts[1].piece);
}

void paint_compared_board(Picture *picture, const Viewer *viewer, const char *position,
                          const char *other, Colour ring)
{
    const BoardView *board_view = viewer_game(viewer)->board_view;
    paint_pieces(picture, viewer, position, NO_POINT);
    for (int point = 0; point < board_view->point_count; point++) {
        if (!holds_the_same(board_view, position, other, point))
            picture_ring(picture, spot_of(viewer, point), 0.58, 0.18, ring);
    }
}
