#include "cli/operands.h"

#include "base/utf8.h"

bool operand_read_position(const Options *options, Text *position, Problem *problem)
{
    Text typed = {0};
    text_add_as_typed(&typed, options->operands.items[0]);
    bool read = read_position(options->variant.game, text_string(&typed), position, problem);
    text_free(&typed);
    return read;
}

Match *operand_new_match(const Options *options, Problem *problem)
{
    Text position = {0};
    Match *match = NULL;
    if (operand_read_position(options, &position, problem))
        match = options->variant.game->match_new(&options->variant, position.chars);
    text_free(&position);
    return match;
}
