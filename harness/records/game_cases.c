/* Making cases of a stored game. */
#include "base/escape.h"
#include "base/words.h"
#include "judge/reference_case.h"
#include "output/case_writer.h"
#include "output/game_wording.h"
#include "records/export.h"
#include "subject/reference.h"

#include <inttypes.h>

static const char *answer_to(Question question, Query query, Arena *arena)
{
    Answer answer = {0};
    question.query = query;
    ask_reference(&question, &answer);
    const char *value = arena_copy(arena, text_string(&answer.value));
    text_free(&answer.value);
    return value;
}

static void write_move_cases(Text *yaml, const StoredGame *stored, const char *moves)
{
    const Game *game = stored->variant.game;
    Match *match = game->match_new(&stored->variant, stored->start);
    Text move = {0};
    Text position = {0};
    for (int ply = 1; words_next(&moves, &move); ply++) {
        Arena arena = {0};
        text_cut(&position, 0);
        game->write_current_position(match, &position);
        Case c = case_from_question(
            &(Question){QUERY_LEGAL, stored->variant, position.chars, "", .move = move.chars},
            &arena);
        c.id = arena_format(&arena, "game-%" PRId64 "-ply-%d", stored->id, ply);
        text_add_case_yaml(yaml, &c);
        game->play(match, move.chars);
        arena_free(&arena);
    }
    text_free(&move);
    text_free(&position);
    game->match_free(match);
}

static void write_whole_game(Text *yaml, const StoredGame *stored, const char *moves)
{
    const Game *game = stored->variant.game;
    const Question end = {QUERY_POSITION, stored->variant, stored->start, .history = moves};
    Arena arena = {0};
    Text about = {0};
    Text printable = {0};
    Case c = case_from_question(&end, &arena);
    Match *match = match_reached(&end);
    const Outcome outcome = game->outcome(match);
    c.expect.result = outcome.result;
    c.expect.reason = rule_find(game, outcome.reason);
    c.expect.moves = answer_to(end, QUERY_MOVES, &arena);
    c.rules = &c.expect.reason;
    c.rule_count = c.expect.reason != NULL;
    text_add_players(&about, stored);
    text_add_item(&about, ", ", stored->date);
    text_add_printable(&printable, about.chars);
    c.about = printable.chars;
    c.id = arena_format(&arena, "game-%" PRId64, stored->id);
    text_add_case_yaml(yaml, &c);
    game->match_free(match);
    text_free(&about);
    text_free(&printable);
    arena_free(&arena);
}

/* The cases end before the first ply that is no move. */
void text_add_game_cases(Text *yaml, const StoredGame *game, bool every_move)
{
    Text moves = {0};
    Text move = {0};
    for (const char *rest = game->moves; words_next(&rest, &move) && !ply_is_non_move(move.chars);)
        text_add_item(&moves, " ", move.chars);
    write_whole_game(yaml, game, text_string(&moves));
    if (every_move)
        write_move_cases(yaml, game, text_string(&moves));
    text_free(&moves);
    text_free(&move);
}
