/* The list of games, and what is the same for all of them. */
#include "game/game.h"

#include "base/memory.h"
#include "base/words.h"
#include "game/checkers/checkers.h"
#include "game/xiangqi/xiangqi.h"

#include <stdlib.h>

const Game *const games[] = {&xiangqi, &checkers, NULL};

bool game_find(const char *name, const Game **game, Problem *problem)
{
    const char *names[COUNT_OF(games)] = {0};
    for (int i = 0; games[i] != NULL; i++)
        names[i] = games[i]->name;
    int found = find_name(names, name);
    if (found < 0)
        return FAIL_UNKNOWN(problem, N_("game"), name, names);
    *game = games[found];
    return true;
}

static int count_rows(const char *position)
{
    int rows = 1;
    for (; *position != '\0'; position++)
        rows += *position == '/';
    return rows;
}

const Game *game_guess(const char *position)
{
    const int rows = count_rows(position);
    const Game *best = games[0];
    for (const Game *const *game = games; *game != NULL; game++) {
        if (abs(count_rows((*game)->opening) - rows) < abs(count_rows(best->opening) - rows))
            best = *game;
    }
    return best;
}

const char *variant_opening(const Variant *variant)
{
    const Game *game = variant->game;
    return game->opening_under != NULL ? game->opening_under(variant) : game->opening;
}

bool read_position(const Game *game, const char *text, Text *position, Problem *problem)
{
    return variant_read_position(&(Variant){.game = game}, text, position, problem);
}

bool variant_read_position(const Variant *variant, const char *text, Text *position,
                           Problem *problem)
{
    const Game *game = variant->game;
    bool is_opening = is_same_any_case(text, "start") || is_same_any_case(text, "startpos");
    if (game->read_position(is_opening ? variant_opening(variant) : text, position, problem))
        return true;
    const Game *other = game_guess(text);
    Text unused = {0};
    if (other != game && other->read_position(text, &unused, &(Problem){0}))
        problem_set(problem,
                    "this is a position of %s, not of %s; write 'game: %s', or give --game %s",
                    other->name, game->name, other->name, other->name);
    text_free(&unused);
    return false;
}

const char *ply_attempted_move(const char *ply)
{
    return *ply == ATTEMPT_MARK ? ply + 1 : NULL;
}

int history_count_attempts(const char *history)
{
    int count = 0;
    for (; *history != '\0'; history++)
        count += *history == ATTEMPT_MARK;
    return count;
}

int history_count_played(const char *history)
{
    return words_count(history) - history_count_attempts(history);
}

void history_split(const char *history, int number, Text *before, Text *ply)
{
    text_set(before, "");
    text_set(ply, "");
    for (int i = 0; i < number; i++) {
        text_add_item(before, " ", text_string(ply));
        words_next(&history, ply);
    }
}

/* Copies the ply's mark, if it has one, and returns its move. */
static const char *copy_mark(const char *ply, Text *text)
{
    if (ply_attempted_move(ply) == NULL)
        return ply;
    text_add_char(text, ATTEMPT_MARK);
    return ply_attempted_move(ply);
}

bool read_moves(const Game *game, const char *text, Text *moves, Problem *problem)
{
    if (is_same(text, "-"))
        return true;
    Text word = {0};
    bool read = true;
    while (read && words_next(&text, &word)) {
        if (moves->length > 0)
            text_add_char(moves, ' ');
        read = game->read_move(copy_mark(word.chars, moves), moves, problem);
    }
    text_free(&word);
    return read;
}

bool game_read_history(const Game *game, const char *text, Text *history, Problem *problem)
{
    if (words_count(text) > MAX_PLIES)
        return FAIL(problem, "the history is over the limit of 10,000 plies");
    return read_moves(game, text, history, problem);
}

void game_write_listed_moves(const Game *game, const char *moves, Text *listed)
{
    Text move = {0};
    for (const char *separator = ""; words_next(&moves, &move); separator = " ") {
        text_add(listed, separator);
        game->write_listed_move(copy_mark(move.chars, listed), listed);
    }
    text_free(&move);
}

bool game_read_result(const Game *game, const char *text, const char **result, Problem *problem)
{
    const char *results[2 + MAX_SIDES + 1] = {"ongoing", "draw"};
    for (int i = 0; game->sides[i] != NULL; i++)
        results[2 + i] = game->sides[i];
    int found = find_name(results, text);
    if (found < 0)
        return FAIL_UNKNOWN(problem, N_("result"), text, results);
    *result = results[found];
    return true;
}

bool game_play_ply(const Game *game, Match *match, const char *ply)
{
    const char *attempted = ply_attempted_move(ply);
    return attempted != NULL ? game->move_refusal(match, attempted) != NULL
                             : game->play(match, ply);
}

int game_play_history(const Game *game, Match *match, const char *history)
{
    Text move = {0};
    int refused = 0;
    for (int ply = 1; refused == 0 && words_next(&history, &move); ply++)
        refused = game_play_ply(game, match, move.chars) ? 0 : ply;
    text_free(&move);
    return refused;
}
