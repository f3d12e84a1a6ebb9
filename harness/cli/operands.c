#include "cli/operands.h"

#include "base/utf8.h"

Match *match_from_operand(const Options *options, Problem *problem)
{
    const Game *game = options->variant.game;
    Text typed = {0};
    Text position = {0};
    add_as_typed(&typed, options->operands.items[0]);
    Match *match = NULL;
    if (read_position(game, text_string(&typed), &position, problem))
        match = game->match_new(&options->variant, position.chars);
    text_free(&typed);
    text_free(&position);
    return match;
}
