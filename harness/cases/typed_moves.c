#include "cases/typed_moves.h"

#include "base/words.h"
#include "game/notation.h"

#include <ctype.h>
#include <string.h>

/* Passes over "12." or "12...". */
static const char *without_move_number(const char *word)
{
    const size_t digits = strspn(word, "0123456789");
    return digits > 0 && word[digits] == '.' ? word + digits + strspn(word + digits, ".") : word;
}

bool typed_move_read(const Game *game, const char *text, int notation, Text *move,
                     bool *has_notation, Problem *problem)
{
    const bool is_algebraic = notation_is_algebraic(game, notation);
    if (!is_algebraic && game->read_move(text, move, problem))
        return true;
    if (game->notation == NULL)
        return false;
    if (game->notation->is_well_formed_as(text, notation)) {
        for (; *text != '\0'; text++)
            text_add_bytes(move, text, *text != ' ');
        *has_notation = true;
        return true;
    }
    if (is_algebraic)
        return FAIL(problem, "'%.80s' is not a move in the notation %s", text,
                    game->notation->names[notation]);
    if (notation_could_be_move(game, text)) {
        const Problem plain = *problem;
        problem_set(problem,
                    "%s; if it is algebraic, state 'notation': algebraic counts ranks from 0, and "
                    "algebraic-1 from 1",
                    plain.message);
    }
    return false;
}

static bool read_word(const Game *game, const char *word, int notation, Text *moves,
                      bool *has_notation, Problem *problem)
{
    const size_t length = moves->length;
    const char *attempted = ply_attempted_move(word);
    const char *move = attempted != NULL ? attempted : word;
    if (*move == '\0')
        return FAIL(problem, "an attempt is written with no space after its '?', as in ?b2b9");
    text_add(moves, length > 0 ? " " : "");
    text_add_bytes(moves, word, attempted != NULL);
    if (typed_move_read(game, move, notation, moves, has_notation, problem))
        return true;
    text_cut(moves, length);
    const char *rest = without_move_number(word);
    return rest != word &&
           (*rest == '\0' || (without_move_number(rest) == rest &&
                              read_word(game, rest, notation, moves, has_notation, problem)));
}

bool typed_moves_read_as(const Game *game, const char *text, int notation, Text *moves,
                         bool *has_notation, Problem *problem)
{
    Text word = {0};
    bool read = true;
    for (const char *rest = is_same(text, "-") ? "" : text; read && words_next(&rest, &word);)
        read = read_word(game, word.chars, notation, moves, has_notation, problem);
    text_free(&word);
    return read;
}

bool typed_moves_read(const Game *game, const char *text, Text *moves, bool *has_notation,
                      Problem *problem)
{
    return typed_moves_read_as(game, text, 0, moves, has_notation, problem);
}

/* How many of the moves can be played in a row, or -1 if they are not all of the notation. */
static int count_legal_as(const Game *game, Match *match, const char *text, int notation)
{
    Text moves = {0};
    Text word = {0};
    Text move = {0};
    Problem unused;
    int count = typed_moves_read_as(game, text, notation, &moves, &(bool){false}, &unused) ? 0 : -1;
    for (const char *rest = text_string(&moves);
         count >= 0 && words_next(&rest, &word) &&
         notation_read_move_as(game, match, word.chars, notation, &move, &unused) &&
         game->play(match, move.chars);
         count++)
        text_cut(&move, 0);
    for (int i = 0; i < count; i++)
        game->undo(match);
    text_free(&moves);
    text_free(&word);
    text_free(&move);
    return count;
}

bool typed_moves_find_notation(const Game *game, Match *match, const char *text, int *notation,
                               Problem *problem)
{
    Text moves = {0};
    const bool is_plain = typed_moves_read(game, text, &moves, &(bool){false}, problem);
    text_free(&moves);
    *notation = 0;
    if (is_plain || game->notation == NULL)
        return is_plain;
    int most = -1;
    bool is_tied = false;
    for (const int *tried = game->notation->numberings; *tried >= 0; tried++) {
        const int count = count_legal_as(game, match, text, *tried);
        is_tied = count == most || (is_tied && count < most);
        *notation = count > most ? *tried : *notation;
        most = count > most ? count : most;
    }
    /* A lone point that no pawn can reach is more likely half a move than an algebraic one. */
    const bool is_lone_point = strlen(text) <= strlen("a10") && islower((unsigned char)*text);
    return most >= (is_lone_point ? 1 : 0) &&
           (!is_tied || FAIL(problem,
                             "'%.80s' does not show whether its ranks count from 0 or from 1; add "
                             "--notation algebraic for 0, or --notation algebraic-1 for 1",
                             text));
}

/* A list is either played, one move after another, or all of one position. */
static bool spell_list(const Case *c, Match *match, bool is_played, const char **list, Arena *arena,
                       Problem *problem)
{
    const Game *game = case_game(c);
    Text word = {0};
    Text move = {0};
    Text spelled = {0};
    bool read = true;
    for (const char *rest = *list; read && words_next(&rest, &word); text_cut(&move, 0)) {
        const char *attempted = ply_attempted_move(word.chars);
        text_add_bytes(&move, word.chars, attempted != NULL);
        read = notation_read_move_as(game, match, attempted != NULL ? attempted : word.chars,
                                     c->notation, &move, problem);
        if (read && is_played && attempted == NULL && !game->play(match, move.chars))
            read = FAIL(problem, "'%.80s' cannot be played: it breaks the rule %s", word.chars,
                        game->move_refusal(match, move.chars));
        text_add_item(&spelled, " ", text_string(&move));
    }
    *list = arena_copy(arena, text_string(&spelled));
    text_free(&word);
    text_free(&move);
    text_free(&spelled);
    return read;
}

bool typed_moves_resolve(Case *c, Arena *arena, Problem *problem)
{
    const Game *game = case_game(c);
    Variant variant;
    variant_set_next(&c->variants, &(int){0}, &variant);
    Match *match = game->match_new(&variant, c->position);
    bool read = spell_list(c, match, true, &c->history, arena, problem) &&
                (c->move == NULL || spell_list(c, match, false, &c->move, arena, problem));
    if (read && c->expect.moves != NULL) {
        if (c->move != NULL && c->expect.effect != EFFECT_STAY)
            game->play(match, c->move);
        read = spell_list(c, match, false, &c->expect.moves, arena, problem);
    }
    game->match_free(match);
    c->has_notation = false;
    return read;
}
