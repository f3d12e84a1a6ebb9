#include "output/picture/scene.h"

#include "base/words.h"
#include "output/answer_wording.h"

#include <math.h>

Spot scene_spot(const Scene *scene, Spot spot)
{
    const BoardView *board_view = scene->game->board_view;
    return scene->is_flipped ? (Spot){board_view->width - spot.x, board_view->height - spot.y}
                             : spot;
}

void scene_paint_pieces(Picture *picture, const Scene *scene, const char *position, int left_out)
{
    const BoardView *board_view = scene->game->board_view;
    for (int point = 0; point < board_view->point_count; point++) {
        if (point != left_out)
            board_view->paint_piece(picture, position, point,
                                    scene_spot(scene, board_view->spot(point)));
    }
}

/* A move far off the board points at its edge. */
void scene_paint_move(Picture *picture, const Scene *scene, const char *move, Arrow arrow)
{
    const BoardView *board_view = scene->game->board_view;
    Spot path[MAX_PATH];
    int count = board_view->trace_move(scene->match, move, path);
    for (int i = 0; i < count; i++)
        path[i] = scene_spot(scene, (Spot){fmax(-0.1, fmin(board_view->width + 0.1, path[i].x)),
                                           fmax(-0.1, fmin(board_view->height + 0.1, path[i].y))});
    if (count > 0)
        mark_move(picture, arrow, path, count);
}

static void write_wrong_moves(Text *moves, const Failure *failure, Arrow kind)
{
    if (failure != NULL && lists_differ(failure))
        text_add_words_not_in(moves, kind == ARROW_MISSING ? failure->expected : failure->actual,
                              kind == ARROW_MISSING ? failure->actual : failure->expected);
}

static void paint_wrong_moves(Picture *picture, const Scene *scene, Arrow kind)
{
    Text moves = {0};
    Text word = {0};
    Text move = {0};
    write_wrong_moves(&moves, scene->failure, kind);
    for (const char *rest = text_string(&moves); words_next(&rest, &word); text_cut(&move, 0)) {
        if (scene->game->read_move(word.chars, &move, &(Problem){0}))
            scene_paint_move(picture, scene, move.chars, kind);
    }
    text_free(&moves);
    text_free(&word);
    text_free(&move);
}

static bool is_disputed(const Scene *scene)
{
    return scene->failure != NULL && *scene->failure->aspect != '\0' &&
           failure_disputes_reference(scene->failure);
}

bool scene_is_move_legal(const Scene *scene)
{
    const Failure *failure = scene->failure;
    if (is_disputed(scene) && failure->question.query == QUERY_LEGAL &&
        is_same(scene->move, failure->question.move))
        return failure_expects_yes(failure);
    return scene->game->move_refusal(scene->match, scene->move) == NULL;
}

/* Of two lists that differ, the first wrong move stands for all. */
int scene_find_deciders(const Scene *scene, int points[MAX_PATH])
{
    if (is_disputed(scene))
        return 0;
    const char *move = scene->move;
    Text wrong = {0};
    Text word = {0};
    Text first = {0};
    write_wrong_moves(&wrong, scene->failure, ARROW_ILLEGAL);
    write_wrong_moves(&wrong, scene->failure, ARROW_MISSING);
    if (words_next(&(const char *){text_string(&wrong)}, &word) &&
        scene->game->read_move(word.chars, &first, &(Problem){0}))
        move = first.chars;
    int count = scene->game->board_view->find_deciders(scene->match, move, points);
    text_free(&wrong);
    text_free(&word);
    text_free(&first);
    return count;
}

void scene_paint_question(Picture *picture, const Scene *scene)
{
    int deciders[MAX_PATH];
    for (int i = scene_find_deciders(scene, deciders); i-- > 0;)
        mark_decider(picture, scene_spot(scene, scene->game->board_view->spot(deciders[i])));
    paint_wrong_moves(picture, scene, ARROW_MISSING);
    paint_wrong_moves(picture, scene, ARROW_ILLEGAL);
    if (scene->move != NULL)
        scene_paint_move(picture, scene, scene->move,
                         scene_is_move_legal(scene) ? ARROW_LEGAL : ARROW_ILLEGAL);
}
