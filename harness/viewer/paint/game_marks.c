#include "viewer/paint/game_marks.h"

#include "output/picture/palette.h"

#include <math.h>

static const double END_RADIUS = 0.5;

/* Where the way from `end` to `next` leaves the ring round `end`. */
static Spot on_ring(Spot end, Spot next)
{
    const double share = END_RADIUS / fmax(END_RADIUS, hypot(next.x - end.x, next.y - end.y));
    return (Spot){end.x + (next.x - end.x) * share, end.y + (next.y - end.y) * share};
}

static void paint_path(Picture *picture, const Spot *path, int count, double width, Colour colour)
{
    for (int i = 1; i < count; i++)
        picture_line(picture, i == 1 ? on_ring(path[0], path[1]) : path[i - 1],
                     i == count - 1 ? on_ring(path[i], path[i - 1]) : path[i], width, colour);
    picture_ring(picture, path[0], END_RADIUS, width * 0.6, colour);
    picture_ring(picture, path[count - 1], END_RADIUS, width * 0.9, colour);
}

static void paint_last_move(Picture *picture, const Viewer *viewer)
{
    const Timeline *line = &viewer->line;
    const Game *game = viewer_game(viewer);
    if (line->at == 0 || ply_is_non_move(line->plies[line->at - 1].move))
        return;
    const TimelinePly *ply = &line->plies[line->at - 1];
    Spot path[MAX_PATH];
    Match *before = game->match_new(&line->variant, ply->before);
    const int count = game->board_view->trace_move(before, ply->move, path);
    game->match_free(before);
    if (count < 2)
        return;
    for (int i = 0; i < count; i++)
        path[i] = viewer_spot_as_seen(viewer, path[i]);
    /* The pale edge keeps it visible over marbles of any colour. */
    paint_path(picture, path, count, 0.2, WHITE);
    paint_path(picture, path, count, 0.12, INK);
}

static void paint_check(Picture *picture, const Viewer *viewer)
{
    const Game *game = viewer_game(viewer);
    if (!game->is_in_check(viewer->line.match))
        return;
    const int general = game->board_view->find_general(viewer->line.position.chars);
    if (general < 0)
        return;
    const Spot spot = viewer_spot_as_seen(viewer, game->board_view->spot(general));
    picture_ring(picture, spot, 0.62, 0.2, FADED(BAD, 90));
    picture_ring(picture, spot, 0.5, 0.11, BAD);
}

void game_marks_paint(Picture *picture, const Viewer *viewer)
{
    if (viewer->screen != SCREEN_PLAY && viewer->screen != SCREEN_REPLAY)
        return;
    paint_last_move(picture, viewer);
    paint_check(picture, viewer);
}
