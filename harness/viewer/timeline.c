#include "viewer/timeline.h"

#include "base/words.h"

#include <stdlib.h>

static void note_position(Timeline *line)
{
    text_cut(&line->position, 0);
    line->variant.game->write_current_position(line->match, &line->position);
}

static void rewind_to_start(Timeline *line)
{
    const Game *game = line->variant.game;
    if (line->match != NULL)
        game->match_free(line->match);
    line->match = game->match_new(&line->variant, line->start);
    line->at = 0;
    line->ending = (Outcome){0};
    note_position(line);
}

static bool step_forward(Timeline *line, const char *move)
{
    if (line->ending.result != NULL)
        return false;
    if (ply_is_non_move(move) ? !non_move_play(line->variant.game, line->match, move, &line->ending)
                              : !line->variant.game->play(line->match, move))
        return false;
    line->at++;
    note_position(line);
    return true;
}

void timeline_open(Timeline *line, const Variant *variant, const char *start, const char *moves)
{
    const Timeline opened = {.variant = *variant, .start = copy_string(start)};
    timeline_free(line);
    *line = opened;
    rewind_to_start(line);
    Text move = {0};
    /* An attempt changes nothing, so it is no step of the replay. */
    while (words_next(&moves, &move) &&
           (ply_attempted_move(move.chars) != NULL || timeline_append(line, move.chars)))
        continue;
    text_free(&move);
}

void timeline_free(Timeline *line)
{
    for (int i = 0; i < line->count; i++) {
        free(line->plies[i].move);
        free(line->plies[i].before);
    }
    if (line->match != NULL)
        line->variant.game->match_free(line->match);
    free(line->plies);
    free(line->start);
    text_free(&line->position);
    *line = (Timeline){0};
}

/* The ply follows others in its array. */
static void place_in_round(const Game *game, TimelinePly *ply)
{
    const TimelinePly *last = ply - 1;
    const char *side = game->side_to_move(ply->before);
    bool has_moved = false;
    for (const TimelinePly *earlier = last - last->place; earlier <= last; earlier++)
        has_moved |= is_same(game->side_to_move(earlier->before), side);
    ply->round = last->round + has_moved;
    ply->place = has_moved ? 0 : last->place + 1;
}

bool timeline_append(Timeline *line, const char *move)
{
    timeline_seek(line, line->count);
    char *before = copy_string(line->position.chars);
    if (line->count == MAX_PLIES || !step_forward(line, move)) {
        free(before);
        return false;
    }
    line->plies = array_make_room(line->plies, (size_t)line->count, sizeof *line->plies);
    line->plies[line->count] = (TimelinePly){copy_string(move), before, .round = 1};
    if (line->count > 0)
        place_in_round(line->variant.game, &line->plies[line->count]);
    line->count++;
    return true;
}

void timeline_take_back(Timeline *line)
{
    timeline_seek(line, line->count - 1);
    line->count--;
    free(line->plies[line->count].move);
    free(line->plies[line->count].before);
}

void timeline_seek(Timeline *line, int plies)
{
    if (plies < line->at)
        rewind_to_start(line);
    while (line->at < plies && line->at < line->count)
        step_forward(line, line->plies[line->at].move);
}

Standing timeline_standing(const Timeline *line)
{
    if (line->ending.result != NULL)
        return (Standing){line->position.chars, line->ending.result, line->ending.reason};
    Outcome outcome = line->variant.game->outcome(line->match);
    return (Standing){line->position.chars, outcome.result, outcome.reason ? outcome.reason : ""};
}

bool timeline_is_over(const Timeline *line)
{
    return !is_same(timeline_standing(line).result, "ongoing");
}

const char *timeline_side_to_move(const Timeline *line)
{
    return line->variant.game->side_to_move(line->position.chars);
}

int timeline_sides(const Timeline *line, const char *sides[MAX_SIDES + 1])
{
    int count = 0;
    line->variant.game->board_view->list_sides(line->start, sides);
    while (sides[count] != NULL)
        count++;
    return count;
}
