#include "judge/reseating.h"

#include "base/words.h"
#include "game/wire_format.h"
#include "judge/restating.h"
#include "subject/reference.h"

#include <string.h>

/* The seat that the player gets. Any other word, such as "ongoing" or NULL, stays as it is. */
static const char *new_seat(const Reseating *reseating, const char *side, Arena *arena)
{
    const char *seat = side != NULL && strlen(side) == 1 ? strchr(reseating->from, *side) : NULL;
    return seat != NULL ? arena_format(arena, "%c", reseating->to[seat - reseating->from]) : side;
}

static const char *turned_moves(const Case *c, int symmetry, const char *moves, bool is_list,
                                Arena *arena)
{
    if (moves == NULL)
        return NULL;
    Text turned = {0};
    Text ply = {0};
    while (words_next(&moves, &ply)) {
        const bool is_attempt = ply_attempted_move(ply.chars) != NULL;
        text_add(&turned, turned.length > 0 ? " " : "");
        text_add_bytes(&turned, ply.chars, is_attempt);
        case_game(c)->wire_format->turn_move(symmetry, ply.chars + is_attempt, &turned);
    }
    if (is_list)
        words_sort(&turned);
    const char *copy = arena_copy(arena, text_string(&turned));
    text_free(&turned);
    text_free(&ply);
    return copy;
}

static bool reseat_position(const Game *game, const void *reseating, const char *position,
                            Text *reseated)
{
    return game->wire_format->reseat_position(reseating, position, reseated);
}

static bool reseat_case(Case *c, const Reseating *reseating, Arena *arena)
{
    c->history = turned_moves(c, reseating->symmetry, c->history, false, arena);
    c->move = turned_moves(c, reseating->symmetry, c->move, false, arena);
    c->expect.moves = turned_moves(c, reseating->symmetry, c->expect.moves, true, arena);
    c->expect.result = new_seat(reseating, c->expect.result, arena);
    c->dependences = NULL;
    return restate_positions(c, reseat_position, reseating, arena);
}

/* If `is_whole`, the symmetry must take every player to their new seat. Otherwise it need only take
 * the mover there, and only for a case about that one turn, to which the others are obstacles. */
static bool fits(const Case *c, const Reseating *reseating, bool is_whole)
{
    const Game *game = case_game(c);
    const char mover = *game->side_to_move(c->position);
    bool fit = strlen(reseating->from) == strlen(reseating->to) &&
               (is_whole || (*c->history == '\0' && c->expect.perft == NULL &&
                             (c->move != NULL || c->expect.moves != NULL)));
    for (const char *seat = reseating->from; fit && *seat != '\0'; seat++)
        fit = (!is_whole && *seat != mover) ||
              game->wire_format->turn_seat(reseating->symmetry, *seat) ==
                  reseating->to[seat - reseating->from];
    return fit;
}

/* The case's own words may name holes and corners, so the note says that those have changed. */
static void note_reseating(Case *c, const Reseating *reseating, bool is_whole, Arena *arena)
{
    const char *note = arena_format(
        arena,
        is_whole ? _("The board is turned from the case's seats %s to the program's %s.")
                 : _("The board is changed from the case's seats %s to the program's %s."),
        reseating->from, reseating->to);
    c->about =
        c->about != NULL ? arena_format(arena, _("%s As written: %s"), note, c->about) : note;
    if (!is_whole)
        c->column = NULL;
}

static bool try_seating(Case *c, Reseating reseating, bool is_whole, Subject *reference,
                        Arena *arena)
{
    for (; reseating.symmetry < case_game(c)->wire_format->symmetry_count; reseating.symmetry++) {
        Case reseated = *c;
        if (fits(c, &reseating, is_whole) && reseat_case(&reseated, &reseating, arena) &&
            restating_holds(c, &reseated, reference)) {
            note_reseating(&reseated, &reseating, is_whole, arena);
            *c = reseated;
            return true;
        }
    }
    return false;
}

void reseat_suite(Suite *suite, const Subject *subject)
{
    if (subject->seatings == NULL)
        return;
    Subject *reference = reference_new(NULL);
    Text from = {0};
    Text to = {0};
    for (Case *c = suite->cases; c != suite->cases + suite->count; c++) {
        if (case_game(c) != subject->follows->game)
            continue;
        text_cut(&from, 0);
        case_game(c)->wire_format->write_seating(c->position, &from);
        bool is_seated = has_word(subject->seatings, from.chars);
        for (int is_whole = 1; is_whole >= 0; is_whole--) {
            for (const char *rest = subject->seatings; !is_seated && words_next(&rest, &to);)
                is_seated = try_seating(c, (Reseating){from.chars, to.chars, 0}, is_whole,
                                        reference, &suite->arena);
        }
    }
    text_free(&from);
    text_free(&to);
    reference->free(reference);
}
