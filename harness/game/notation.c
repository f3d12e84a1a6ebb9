#include "game/notation.h"

bool notation_find(const Game *game, const char *name, int *notation, Problem *problem)
{
    if (game->notation == NULL)
        return FAIL(problem, "%s has no notation but its moves", game->name);
    *notation = find_name(game->notation->names, name);
    return *notation >= 0 || FAIL_UNKNOWN(problem, N_("notation"), name, game->notation->names);
}

bool notation_is_algebraic(const Game *game, int notation)
{
    return game->notation != NULL && game->notation->first_rank(notation) >= 0;
}

bool notation_could_be_move(const Game *game, const char *text)
{
    if (game->notation == NULL)
        return false;
    for (const int *stated = game->notation->numberings; *stated >= 0; stated++) {
        if (game->notation->is_well_formed_as(text, *stated))
            return true;
    }
    return game->notation->is_well_formed(text);
}

bool notation_read_move(const Game *game, const Match *match, const char *text, Text *move,
                        Problem *problem)
{
    if (game->notation == NULL || !game->notation->is_well_formed(text))
        return game->read_move(text, move, problem);
    return game->notation->read(match, text, move, problem) == NULL;
}

bool notation_read_move_as(const Game *game, const Match *match, const char *text, int notation,
                           Text *move, Problem *problem)
{
    if (notation_is_algebraic(game, notation))
        return game->notation->read_as(match, text, notation, move, problem) == NULL;
    return notation_read_move(game, match, text, move, problem);
}

void notation_write_customary(const Game *game, const Match *match, const char *move, Text *text)
{
    if (game->notation != NULL)
        game->notation->write(match, move, game->notation->customary(), text);
    else
        text_add(text, move);
}
