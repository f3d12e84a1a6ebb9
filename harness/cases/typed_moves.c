#include "cases/typed_moves.h"

#include "base/words.h"
#include "game/notation.h"

#include <string.h>

/* Passes over "12." or "12...". */
static const char *without_move_number(const char *word)
{
    const size_t digits = strspn(word, "0123456789");
    return digits > 0 && word[digits] == '.' ? word + digits + strspn(word + digits, ".") : word;
}

static bool read_word(const Game *game, const char *word, Text *moves, bool *has_notation,
                      Problem *problem)
{
    const size_t length = moves->length;
    const char *attempted = ply_attempted_move(word);
    const char *move = attempted != NULL ? attempted : word;
    if (*move == '\0')
        return FAIL(problem, "an attempt is written with no space after its '?', as in ?b2b9");
    text_add(moves, length > 0 ? " " : "");
    text_add_bytes(moves, word, attempted != NULL);
    if (game->read_move(move, moves, problem))
        return true;
    if (game->notation != NULL && game->notation->is_well_formed(move)) {
        text_add(moves, move);
        *has_notation = true;
        return true;
    }
    text_cut(moves, length);
    const char *rest = without_move_number(word);
    return rest != word && (*rest == '\0' || (without_move_number(rest) == rest &&
                                              read_word(game, rest, moves, has_notation, problem)));
}

bool typed_moves_read(const Game *game, const char *text, Text *moves, bool *has_notation,
                      Problem *problem)
{
    Text word = {0};
    bool read = true;
    for (const char *rest = is_same(text, "-") ? "" : text; read && words_next(&rest, &word);)
        read = read_word(game, word.chars, moves, has_notation, problem);
    text_free(&word);
    return read;
}

/* A list is either played, one move after another, or all of one position. */
static bool spell_list(const Game *game, Match *match, bool is_played, const char **list,
                       Arena *arena, Problem *problem)
{
    Text word = {0};
    Text move = {0};
    Text spelled = {0};
    bool read = true;
    for (const char *rest = *list; read && words_next(&rest, &word); text_cut(&move, 0)) {
        const char *attempted = ply_attempted_move(word.chars);
        text_add_bytes(&move, word.chars, attempted != NULL);
        read = notation_read_move(game, match, attempted != NULL ? attempted : word.chars, &move,
                                  problem);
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
    bool read = spell_list(game, match, true, &c->history, arena, problem) &&
                (c->move == NULL || spell_list(game, match, false, &c->move, arena, problem));
    if (read && c->expect.moves != NULL) {
        if (c->move != NULL && c->expect.effect != EFFECT_STAY)
            game->play(match, c->move);
        read = spell_list(game, match, false, &c->expect.moves, arena, problem);
    }
    game->match_free(match);
    c->has_notation = false;
    return read;
}
