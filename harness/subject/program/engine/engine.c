/* UCCI, UCI and XBoard engines as a protocol. */
#include "subject/program/engine/ask.h"
#include "subject/program/engine/discovery.h"
#include "subject/program/engine/limits.h"
#include "subject/program/engine/start.h"
#include "subject/reference.h"

#include <stdio.h>

enum {
    COUNTED_IN_ONE_TIMEOUT = 100000
};

static const char *const protocol_names[] = {
    [SPEAKS_UCCI] = "UCCI", [SPEAKS_UCI] = "UCI", [SPEAKS_XBOARD] = "XBoard"};

/* A question takes several lines and replies, so this only tells it from others, for the cache. */
static void write_request(const Link *link, const Question *question, Text *request)
{
    (void)link;
    text_format(request, "%s\t%s\t%s\t%s\t%d", query_names[question->query], question->position,
                question->history, question->query == QUERY_LEGAL ? question->move : "",
                question->query == QUERY_PERFT ? question->number : 0);
}

/* A slow engine is not a hung one, so the time for a count grows with its size. */
static double seconds_for(const Link *link, const Question *question)
{
    const double seconds = link_seconds(link, question);
    if (question->query != QUERY_PERFT || question->number <= 2 || link->launch.deep)
        return seconds;
    const Game *game = question->variant.game;
    Match *match = match_reached(question);
    const uint64_t parts = 1 + game->perft(match, question->number) / COUNTED_IN_ONE_TIMEOUT;
    game->match_free(match);
    return link->launch.timeout * (double)parts;
}

static void exchange(Link *link, const Question *question, const char *request, Answer *answer)
{
    (void)request;
    Dialogue dialogue = dialogue_begin(link, seconds_for(link, question));
    const bool has_drawn = engine_ask(&dialogue, question, answer);
    Text what = {0};
    if (dialogue.status != READ_LINE)
        link_describe_no_answer(link, dialogue.status, dialogue.seconds, &what);
    else if (answer->kind == ANSWER_BROKEN)
        text_add(&what, text_string(&answer->value));
    if (what.length > 0)
        link_break(link, what.chars, text_string(&dialogue.sent), answer);

    /* A search that takes long says nothing about the rules. */
    const bool is_slow_search = dialogue.status == READ_TIMED_OUT &&
                                question->query == QUERY_RESULT && dialogue.has_searched;
    const char *excuse = is_slow_search
                             ? ENGINE_SKIP_UNCLEAR
                             : limits_excuse(&link->greeting, question, answer, has_drawn);
    if (excuse != NULL)
        answer_set(answer, ANSWER_UNSUPPORTED, excuse, NULL);
    /* A board that it cannot hold may have spoilt it for the next. */
    if (dialogue.needs_restart || (excuse != NULL && is_same(excuse, ENGINE_SKIP_INVALID)))
        engine_restart(link, &(Problem){0});
    text_free(&what);
    dialogue_free(&dialogue);
}

static void describe_route(Greeting *greeting)
{
    const EngineRoute *route = &greeting->route;
    const bool is_xboard = route->protocol == SPEAKS_XBOARD;
    const char *separator = _("; ");
    Text parts = {0};
    Text text = {0};
    if (route->setup == SETUP_OPENING)
        text_add(&parts, _("games from the opening only"));
    else /* The command is not translated. */
        text_format(&parts, _("positions by '%s'"), is_xboard ? "setboard" : "position fen");
    if (route->move_source == MOVES_BY_TRYING)
        text_add_item(&parts, separator, _("moves by trying each"));
    if (route->move_source == MOVES_BY_BANNING)
        text_add_item(&parts, separator, _("moves by 'banmoves'"));
    if (route->perft.command != NULL) {
        text_add(&parts, separator);
        text_format(&parts,
                    !route->perft.lists_moves ? _("counts by '%s'")
                    : route->perft.counts     ? _("move lists and counts by '%s'")
                                              : _("move lists by '%s'"),
                    route->perft.command);
    }
    if (greeting->has_query[QUERY_RESULT])
        text_add_item(&parts, separator,
                      is_xboard ? _("results by its claims") : _("results by a search of one ply"));
    if (route->shows_checkers)
        text_add_item(&parts, separator, _("check by 'd'"));
    text_format(&text, _("The engine was asked through %s: %s."), protocol_names[route->protocol],
                parts.chars);
    snprintf(greeting->route_summary, sizeof greeting->route_summary, "%s", text.chars);
    text_free(&parts);
    text_free(&text);
}

static bool open_engine(Link *link, Problem *problem)
{
    Greeting *greeting = &link->greeting;
    const EngineRoute *route = &greeting->route;
    if (route->is_found)
        return engine_restart(link, problem);

    *greeting = (Greeting){.name = "engine", .variant = link->launch.variant};
    if (greeting->variant.game->wire_format->engine_format == NULL)
        return FAIL(problem, "%s has no engine protocol; use --adapter",
                    greeting->variant.game->name);
    if (!discovery_find_route(link, problem))
        return false;

    const bool is_xboard = route->protocol == SPEAKS_XBOARD;
    const bool bans = route->move_source == MOVES_BY_BANNING;
    greeting->has_query[QUERY_MOVES] = bans || route->perft.lists_moves;
    greeting->has_query[QUERY_LEGAL] = bans || is_xboard;
    greeting->has_query[QUERY_PERFT] = route->perft.counts;
    greeting->has_query[QUERY_RESULT] = route->searches || route->claims_when_forced;
    greeting->has_query[QUERY_CHECK] = route->shows_checkers;
    greeting->is_start_only = route->setup == SETUP_OPENING;
    /* The other protocols pass over an illegal move in silence. */
    greeting->takes_history = is_xboard || greeting->is_start_only;
    greeting->takes_attempts = is_xboard && !route->exits_on_refusal;
    describe_route(greeting);
    return true;
}

const Protocol engine_protocol = {DEEP_PERFT, open_engine, write_request, exchange,
                                  limits_obstacle};
