#include "viewer/paint/board.h"

#include "output/picture/marks.h"
#include "output/picture/palette.h"
#include "output/picture/scene.h"
#include "viewer/failure_list.h"
#include "viewer/paint/game_marks.h"
#include "viewer/selection.h"

static Spot spot_of(const Viewer *viewer, int point)
{
    return viewer_spot_as_seen(viewer, viewer_game(viewer)->board_view->spot(point));
}

/* The failure whose question is about the state on the board, or NULL. */
static const Failure *failure_shown(const Viewer *viewer)
{
    bool is_shown =
        viewer->screen == SCREEN_FAILURES && viewer->line.at == viewer->failure_list.question_ply;
    return is_shown ? &failure_list_chosen(&viewer->failure_list)->failure : NULL;
}

Scene board_scene(const Viewer *viewer)
{
    const Failure *failure = failure_shown(viewer);
    const char *move = failure != NULL ? failure->question.move : NULL;
    if (viewer->session.refused.length > 0)
        move = viewer->session.refused.chars;
    Scene scene = {
        viewer_game(viewer),   viewer->line.match, move, failure, .is_flipped = viewer->is_flipped,
        .ply = viewer->line.at};
    if (viewer->screen == SCREEN_FAILURES)
        scene.history = failure_list_chosen(&viewer->failure_list)->failure.question.history;
    return scene;
}

static void paint_pieces(Picture *picture, const Viewer *viewer, const char *position, int dragged)
{
    const Scene scene = board_scene(viewer);
    scene.game->board_view->paint_board(picture, scene.is_flipped);
    scene_paint_pieces(picture, &scene, position, dragged);
}

static void paint_last_move(Picture *picture, const Viewer *viewer)
{
    const Timeline *line = &viewer->line;
    if (line->at == 0 || ply_is_non_move(line->plies[line->at - 1].move))
        return;
    const TimelinePly *ply = &line->plies[line->at - 1];
    Match *before = viewer_game(viewer)->match_new(&line->variant, ply->before);
    Scene scene = board_scene(viewer);
    scene.match = before;
    scene_paint_move(picture, &scene, ply->move, ARROW_PLAYED);
    viewer_game(viewer)->match_free(before);
}

static void paint_selection(Picture *picture, const Viewer *viewer)
{
    const BoardView *board_view = viewer_game(viewer)->board_view;
    const Selection *selection = &viewer->selection;
    const char *position = viewer->line.position.chars;
    picture_ring(picture, spot_of(viewer, selection->point), 0.49, 0.08, MISSING);
    for (int point = 0; point < board_view->point_count; point++) {
        if (viewer->screen == SCREEN_EDITOR ||
            !selection_can_reach(&viewer->line, selection->point, point))
            continue;
        if (board_view->owner(position, point) != NULL)
            picture_ring(picture, spot_of(viewer, point), 0.49, 0.08, GOOD);
        else
            picture_disc(picture, spot_of(viewer, point), 0.16, GOOD);
    }
    if (!selection->is_dragging)
        return;
    int target = selection_nearest_point(board_view, selection->spot);
    if (target != NO_POINT)
        picture_disc(picture, spot_of(viewer, target), 0.5, FADED(MISSING, 60));
    board_view->paint_piece(picture, position, selection->point,
                            viewer_spot_as_seen(viewer, selection->spot));
}

/* Its colour is the user's word, not the reference's. */
static void paint_tried_move(Picture *picture, const Viewer *viewer, const Scene *scene)
{
    const Editor *editor = &viewer->editor;
    const Arrow said = editor->choice == EFFECT_STAY ? ARROW_ILLEGAL : ARROW_LEGAL;
    if (editor->move.length > 0)
        scene_paint_move(picture, scene, editor->move.chars,
                         editor->choice == EFFECT_UNSTATED ? ARROW_PLAYED : said);
}

void board_paint(Picture *picture, const Viewer *viewer)
{
    const Selection *selection = &viewer->selection;
    const Scene scene = board_scene(viewer);
    Text position = {0};
    scene_write_position(&scene, &position);
    paint_pieces(picture, viewer, position.chars,
                 selection->is_dragging ? selection->point : NO_POINT);
    text_free(&position);
    game_marks_paint(picture, viewer);
    if (scene.failure == NULL)
        paint_last_move(picture, viewer);

    if (viewer->screen == SCREEN_EDITOR || viewer->screen == SCREEN_RULES)
        paint_tried_move(picture, viewer, &scene);
    else
        scene_paint_question(picture, &scene);
    if (selection->point != NO_POINT)
        paint_selection(picture, viewer);
}
