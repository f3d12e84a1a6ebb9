/* Positions and moves: whatever is read is written in a way that reads back as the same. */
#include "base/words.h"
#include "game/notation.h"
#include "game/variant.h"
#include "tests/fuzz/targets.h"

#include <string.h>

static void require_playable(const Game *game, const char *position)
{
    Text text = {0};
    Problem problem;
    REQUIRE(game->read_position(position, &text, &problem) && is_same(text.chars, position));
    const Variant variant = variant_set_default(game).base;
    Match *match = game->match_new(&variant, position);
    game->position_refusal(match);
    game->outcome(match);
    text_set(&text, "");
    game->write_legal_moves(match, &text);
    Text move = {0};
    if (words_next(&(const char *){text.chars}, &move))
        REQUIRE(game->play(match, move.chars) && game->undo(match));
    game->match_free(match);
    text_free(&move);
    text_free(&text);
}

/* As a position and as a diagram, of each game. */
void fuzz_position(Text *input)
{
    Text position = {0};
    Problem problem;
    for (const Game *const *game = games; *game != NULL; game++) {
        text_set(&position, "");
        if (read_position(*game, input->chars, &position, &problem))
            require_playable(*game, position.chars);
        text_set(&position, "");
        if ((*game)->read_diagram(input->chars, (*game)->sides[0], &position, &problem))
            require_playable(*game, position.chars);
    }
    text_free(&position);
}

static void require_readable(const Game *game, const Match *match, const char *move)
{
    Problem problem;
    for (int i = 0; game->notation != NULL && game->notation->names[i] != NULL; i++) {
        Text written = {0};
        Text again = {0};
        game->notation->write(match, move, i, &written);
        REQUIRE(game->notation->read_as(match, written.chars, i, &again, &problem) == NULL);
        REQUIRE(is_same(again.chars, move));
        text_free(&written);
        text_free(&again);
    }
}

/* Ends the line at *rest and moves on to the next. NULL after the last. */
static const char *cut_line(char **rest)
{
    char *line = *rest;
    *rest = line != NULL ? strchr(line, '\n') : NULL;
    if (*rest != NULL)
        *(*rest)++ = '\0';
    return line;
}

/* A position on the first line, and then on each a move, or the name of the notation of those that
 * follow. */
void fuzz_notation(Text *input)
{
    char *rest = input->chars;
    const char *line = cut_line(&rest);
    const Game *game = game_guess(line);
    const Variant variant = variant_set_default(game).base;
    Text text = {0};
    Problem problem;
    const bool has_position = read_position(game, line, &text, &problem);
    Match *match = game->match_new(&variant, has_position ? text.chars : game->opening);
    int stated = 0;
    while ((line = cut_line(&rest)) != NULL) {
        text_set(&text, "");
        if (game->notation != NULL && find_name(game->notation->names, line) >= 0)
            stated = find_name(game->notation->names, line);
        else if (notation_read_move_as(game, match, line, stated, &text, &problem) &&
                 game->move_refusal(match, text.chars) == NULL) {
            require_readable(game, match, text.chars);
            REQUIRE(game->play(match, text.chars));
        }
    }
    game->match_free(match);
    text_free(&text);
}
