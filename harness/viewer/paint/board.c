#include "viewer/paint/board.h"

#include "base/words.h"
#include "viewer/gallery.h"
#include "viewer/hand.h"
#include "viewer/input.h"
#include "viewer/paint/marks.h"
#include "viewer/paint/palette.h"

#include <math.h>

static Spot spot_of(const Viewer *viewer, int point)
{
    return as_seen(viewer, viewer_game(viewer)->look->spot(point));
}

static void paint_pieces(Picture *picture, const Viewer *viewer, const char *position, int in_hand)
{
    const Look *look = viewer_game(viewer)->look;
    look->paint_board(picture, viewer->is_flipped);
    for (int point = 0; point < look->point_count; point++) {
        if (point != in_hand)
            look->paint_piece(picture, position, point, spot_of(viewer, point));
    }
}

/* A move far off the board points at its edge. */
static void paint_move(Picture *picture, const Viewer *viewer, const Match *match, const char *move,
                       Arrow arrow)
{
    const Look *look = viewer_game(viewer)->look;
    Spot path[MAX_PATH];
    int count = look->trace_move(match, move, path);
    for (int i = 0; i < count; i++)
        path[i] = as_seen(viewer, (Spot){fmax(-0.1, fmin(look->width + 0.1, path[i].x)),
                                         fmax(-0.1, fmin(look->height + 0.1, path[i].y))});
    if (count > 0)
        mark_move(picture, arrow, path, count);
}

static void paint_last_move(Picture *picture, const Viewer *viewer)
{
    const Timeline *line = &viewer->line;
    if (line->at == 0 || is_same(line->plies[line->at - 1].move, TIME_OUT))
        return;
    const Ply *ply = &line->plies[line->at - 1];
    Match *before = viewer_game(viewer)->match_new(&line->variant, ply->before);
    paint_move(picture, viewer, before, ply->move, ARROW_PLAYED);
    viewer_game(viewer)->match_free(before);
}

static void paint_hand(Picture *picture, const Viewer *viewer)
{
    const Look *look = viewer_game(viewer)->look;
    const Hand *hand = &viewer->sitting.hand;
    const char *position = viewer->line.position.chars;
    picture_ring(picture, spot_of(viewer, hand->selected), 0.49, 0.08, MISSING);
    for (int point = 0; point < look->point_count; point++) {
        if (!can_reach(&viewer->line, hand->selected, point))
            continue;
        if (look->owner(position, point) != NULL)
            picture_ring(picture, spot_of(viewer, point), 0.49, 0.08, GOOD);
        else
            picture_disc(picture, spot_of(viewer, point), 0.16, GOOD);
    }
    if (!hand->is_dragging)
        return;
    int target = nearest_point(look, hand->spot);
    if (target != NO_POINT)
        picture_disc(picture, spot_of(viewer, target), 0.5, FADED(MISSING, 60));
    look->paint_piece(picture, position, hand->selected, as_seen(viewer, hand->spot));
}

/* The failure whose question is about the state on the board, or NULL. */
static const Failure *failure_shown(const Viewer *viewer)
{
    bool is_shown = viewer->screen == SCREEN_FAILURES && viewer->line.at == viewer->gallery.focus;
    return is_shown ? &chosen_failure(&viewer->gallery)->failure : NULL;
}

static void add_wrong_moves(Text *moves, const Failure *failure, Arrow kind)
{
    if (failure != NULL && lists_differ(failure))
        add_words_not_in(moves, kind == ARROW_MISSING ? failure->expected : failure->actual,
                         kind == ARROW_MISSING ? failure->actual : failure->expected);
}

static void paint_wrong_moves(Picture *picture, const Viewer *viewer, Arrow kind)
{
    Text moves = {0};
    Text word = {0};
    Text move = {0};
    add_wrong_moves(&moves, failure_shown(viewer), kind);
    for (const char *rest = text_string(&moves); next_word(&rest, &word); text_cut(&move, 0)) {
        if (viewer_game(viewer)->read_move(word.chars, &move, &(Problem){0}))
            paint_move(picture, viewer, viewer->line.match, move.chars, kind);
    }
    text_free(&moves);
    text_free(&word);
    text_free(&move);
}

static const char *move_in_question(const Viewer *viewer)
{
    if (viewer->sitting.refused.length > 0)
        return viewer->sitting.refused.chars;
    return failure_shown(viewer) != NULL ? failure_shown(viewer)->question.move : NULL;
}

/* Of two lists that differ, the first wrong move stands for all. */
static int find_deciders(const Viewer *viewer, int points[MAX_PATH])
{
    const Game *game = viewer_game(viewer);
    const char *move = move_in_question(viewer);
    Text wrong = {0};
    Text word = {0};
    Text first = {0};
    add_wrong_moves(&wrong, failure_shown(viewer), ARROW_ILLEGAL);
    add_wrong_moves(&wrong, failure_shown(viewer), ARROW_MISSING);
    if (next_word(&(const char *){text_string(&wrong)}, &word) &&
        game->read_move(word.chars, &first, &(Problem){0}))
        move = first.chars;
    int count = game->look->find_deciders(viewer->line.match, move, points);
    text_free(&wrong);
    text_free(&word);
    text_free(&first);
    return count;
}

bool shows_deciders(const Viewer *viewer)
{
    int points[MAX_PATH];
    return find_deciders(viewer, points) > 0;
}

void paint_board(Picture *picture, const Viewer *viewer)
{
    const Hand *hand = &viewer->sitting.hand;
    const Match *match = viewer->line.match;
    paint_pieces(picture, viewer, viewer->line.position.chars,
                 hand->is_dragging ? hand->selected : NO_POINT);
    paint_last_move(picture, viewer);

    int deciders[MAX_PATH];
    for (int i = find_deciders(viewer, deciders); i-- > 0;)
        mark_decider(picture, spot_of(viewer, deciders[i]));
    paint_wrong_moves(picture, viewer, ARROW_MISSING);
    paint_wrong_moves(picture, viewer, ARROW_ILLEGAL);
    const char *move = move_in_question(viewer);
    if (move != NULL)
        paint_move(picture, viewer, match, move,
                   viewer_game(viewer)->move_refusal(match, move) ? ARROW_ILLEGAL : ARROW_LEGAL);
    if (hand->selected != NO_POINT)
        paint_hand(picture, viewer);
}

static bool holds_the_same(const Look *look, const char *one, const char *other, int point)
{
    const char *owners[] = {look->owner(one, point), look->owner(other, point)};
    if (owners[0] == NULL || owners[1] == NULL)
        return owners[0] == owners[1];
    Text stay = {0};
    look->add_move(point, point, &stay);
    MoveParts parts[] = {look->split_move(one, stay.chars), look->split_move(other, stay.chars)};
    text_free(&stay);
    return is_same(owners[0], owners[1]) && is_same(parts[0].piece, parts[1].piece);
}

void paint_compared_board(Picture *picture, const Viewer *viewer, const char *position,
                          const char *other, Colour ring)
{
    const Look *look = viewer_game(viewer)->look;
    paint_pieces(picture, viewer, position, NO_POINT);
    for (int point = 0; point < look->point_count; point++) {
        if (!holds_the_same(look, position, other, point))
            picture_ring(picture, spot_of(viewer, point), 0.58, 0.18, ring);
    }
}
