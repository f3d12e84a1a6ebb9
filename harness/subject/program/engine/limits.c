#include "subject/program/engine/limits.h"

#include "base/hash.h"
#include "base/words.h"
#include "game/engine_format.h"
#include "subject/program/engine/setup.h"
#include "subject/reference.h"

#include <stdlib.h>

enum {
    MOST_QUIET_PLIES_SENT = 119,  /* some engines exit on more */
    FEWEST_QUIET_PLIES_DRAWN = 50 /* by any engine's house rule */
};

static bool can_occur(const Question *question)
{
    const Game *game = question->variant.game;
    Match *match = game->match_new(&question->variant, question->position);
    const bool can = game->position_refusal(match) == NULL;
    game->match_free(match);
    return can;
}

static uint64_t hash_placement(const Game *game, const Match *match)
{
    Text position = {0};
    Text placement = {0};
    game->write_current_position(match, &position);
    game->write_placement(position.chars, &placement);
    const uint64_t hash = hash_string(HASH_START, placement.chars);
    text_free(&position);
    text_free(&placement);
    return hash;
}

/* Whether a position comes again in the history, or by the move that is asked about. */
static bool repeats(const Question *question)
{
    const Game *game = question->variant.game;
    Text plies = {0};
    Text ply = {0};
    text_format(&plies, "%s %s", question->history,
                question->query == QUERY_LEGAL ? question->move : "");
    uint64_t *seen = allocate((size_t)words_count(plies.chars) + 1, sizeof *seen);
    Match *match = game->match_new(&question->variant, question->position);
    size_t count = 0;
    seen[count++] = hash_placement(game, match);
    bool has_repeated = false;
    for (const char *rest = plies.chars; !has_repeated && words_next(&rest, &ply);) {
        if (ply_attempted_move(ply.chars) != NULL || !game->play(match, ply.chars))
            continue;
        seen[count] = hash_placement(game, match);
        for (size_t i = 0; i < count; i++)
            has_repeated |= seen[i] == seen[count];
        count++;
    }
    game->match_free(match);
    free(seen);
    text_free(&plies);
    text_free(&ply);
    return has_repeated;
}

/* Why an engine may hold the position reached to be drawn without saying so, or NULL. */
static const char *silent_draw(const Greeting *greeting, const Question *question)
{
    const EngineFormat *format = question->variant.game->wire_format->engine_format;
    Text reached = {0};
    text_add_position_reached(&reached, question);
    const char *reason = NULL;
    if (format->is_dead(reached.chars))
        reason = ENGINE_SKIP_DEAD;
    else if (greeting->takes_history &&
             words_count(question->history) >= FEWEST_QUIET_PLIES_DRAWN &&
             format->count_quiet_plies(reached.chars) >= FEWEST_QUIET_PLIES_DRAWN)
        reason = ENGINE_SKIP_HOUSE_RULE;
    text_free(&reached);
    return reason;
}

static bool is_ruled(const Game *game, const Match *match)
{
    return is_same(game->outcome(match).result, "draw") || game->needs_history(match);
}

/* Whether a rule on draws or repetition decides the result that is asked for, or ends the game in
 * the course of the question's moves. */
static bool leads_to_ruling(const Question *question)
{
    const Game *game = question->variant.game;
    if (!game->wire_format->engine_format->has_draws(&question->variant))
        return false;
    Match *match = game->match_new(&question->variant, question->position);
    const bool was_ruled = is_ruled(game, match);
    game_play_history(game, match, question->history);
    if (question->query == QUERY_LEGAL)
        game->play(match, question->move);
    const bool leads = is_ruled(game, match) && (!was_ruled || question->query == QUERY_RESULT);
    game->match_free(match);
    return leads;
}

static bool takes_counters(const EngineRoute *route, const Question *question)
{
    const EngineFormat *format = question->variant.game->wire_format->engine_format;
    return route->setup != SETUP_OPENING &&
           format->count_quiet_plies(question->position) <= MOST_QUIET_PLIES_SENT;
}

static bool can_ask(const Greeting *greeting, const Question *question)
{
    const Query query = question->query;
    const bool tells_moves = greeting->route.move_source != MOVES_UNTOLD;
    if (history_count_attempts(question->history) > 0 && !greeting->takes_attempts)
        return false;
    if (query == QUERY_LEGAL)
        return tells_moves && question->variant.game->wire_format->is_on_board(question->move);
    return greeting->has_query[query] ||
           (tells_moves &&
            (query == QUERY_MOVES || (query == QUERY_PERFT && question->number == 1)));
}

static bool is_by_perft(const EngineRoute *route, Query query)
{
    return route->move_source == MOVES_BY_PERFT && query != QUERY_RESULT && query != QUERY_CHECK;
}

const char *limits_obstacle(const Greeting *greeting, const Question *question)
{
    const EngineRoute *route = &greeting->route;
    if (!can_ask(greeting, question))
        return ENGINE_SKIP_QUERY;

    if (!is_by_perft(route, question->query) && !can_occur(question))
        return ENGINE_SKIP_INVALID;
    /* A case about a ruling must not pass on its moves alone. */
    if (!route->rules_on_repetition && leads_to_ruling(question))
        return ENGINE_SKIP_NO_RULINGS;
    if (route->rules_on_repetition && setup_needs_counters(question) &&
        !takes_counters(route, question))
        return ENGINE_SKIP_QUERY;
    if (question->query == QUERY_RESULT)
        return NULL;
    /* A search gives no move in a game that the engine holds to be drawn. */
    return route->move_source == MOVES_BY_BANNING &&
                   !(question->query == QUERY_PERFT && route->perft.counts)
               ? silent_draw(greeting, question)
               : NULL;
}

static bool is_right(const Question *question, const Answer *answer)
{
    Answer right = {0};
    Question whole = *question;
    whole.sample = 0;
    ask_reference(&whole, &right);
    const bool is_same_as_rules = is_same_value(answer, &right);
    text_free(&right.value);
    return is_same_as_rules;
}

/* A house rule can end a game or forbid a move. It cannot let a game go on, or allow a move. */
static bool may_be_house_rule(const Question *question, const Answer *answer)
{
    const char *value = text_string(&answer->value);
    if (answer->kind != ANSWER_GIVEN)
        return answer->kind == ANSWER_REFUSED;
    if (question->query == QUERY_RESULT)
        return !is_same(value, "ongoing") &&
               !question->variant.game->wire_format->engine_format->has_draws(&question->variant);
    return question->query != QUERY_CHECK && !is_same(value, "yes");
}

const char *limits_excuse(const Greeting *greeting, const Question *question, const Answer *answer,
                          bool has_drawn)
{
    const char *excuse = NULL;
    /* Perft is tried even on a board that cannot occur, since some engines hold any. */
    if (is_by_perft(&greeting->route, question->query) && !can_occur(question))
        excuse = ENGINE_SKIP_INVALID;
    else if (may_be_house_rule(question, answer) &&
             (has_drawn || repeats(question) ||
              (greeting->route.protocol == SPEAKS_XBOARD && question->query != QUERY_RESULT &&
               silent_draw(greeting, question) != NULL)))
        excuse = ENGINE_SKIP_HOUSE_RULE;
    return excuse != NULL && !is_right(question, answer) ? excuse : NULL;
}
