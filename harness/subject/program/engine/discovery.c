#include "subject/program/engine/discovery.h"

#include "base/interrupt.h"
#include "subject/program/engine/probe.h"

static const double QUICK_SECONDS = 2; /* for each reply, before waiting in earnest */

typedef struct {
    Prober prober;
    Greeting blank;
    bool is_ruled_out[ENGINE_PROTOCOLS];
} Discovery;

static void note_trouble(Prober *prober, TroubleKind kind)
{
    Dialogue none = dialogue_begin(prober->link, 0);
    trouble_note(&prober->trouble, kind, &none);
}

static bool greet(Discovery *discovery, EngineProtocol protocol, double seconds)
{
    Prober *prober = &discovery->prober;
    if (discovery->is_ruled_out[protocol])
        return false;
    const bool had_timed_out = prober->has_timed_out;
    prober->has_timed_out = false;
    prober->link->greeting = discovery->blank;
    prober->link->greeting.route.protocol = protocol;
    const bool is_greeted = probe_greeting(prober, seconds);
    discovery->is_ruled_out[protocol] = !is_greeted && !prober->has_timed_out;
    prober->has_timed_out |= had_timed_out;
    return is_greeted;
}

static bool try_source(Prober *prober, MoveSource source)
{
    prober->link->greeting.route.move_source = source;
    return probe_setup(prober);
}

static bool try_xboard(Prober *prober)
{
    EngineRoute *route = &prober->link->greeting.route;
    route->needs_new = route->exits_on_refusal = true;
    if (route->lacks_variant || !try_source(prober, MOVES_BY_TRYING)) {
        note_trouble(prober, route->has_features ? TROUBLE_OTHER_GAME : TROUBLE_NO_PROTOCOL);
        return false;
    }
    if (!probe_refusal(prober)) {
        note_trouble(prober, TROUBLE_NO_REFUSAL);
        return false;
    }
    probe_perft(prober);
    return true;
}

/* The routes are tried in the order of how much they tell in a given time. */
static bool try_routes(Discovery *discovery, double hello_seconds)
{
    Prober *prober = &discovery->prober;
    Greeting *greeting = &prober->link->greeting;
    if (!greet(discovery, SPEAKS_UCCI, hello_seconds) &&
        !greet(discovery, SPEAKS_UCI, hello_seconds))
        return greet(discovery, SPEAKS_XBOARD, prober->seconds) && try_xboard(prober);

    if (probe_hangs(prober))
        return false;
    probe_perft(prober);
    if (greeting->route.perft.lists_moves) {
        if (try_source(prober, MOVES_BY_PERFT))
            return true;
        note_trouble(prober, TROUBLE_OTHER_GAME);
        return false;
    }
    note_trouble(prober, TROUBLE_NO_ROUTE);
    const Greeting first = *greeting;
    const bool had_timed_out = prober->has_timed_out;
    if (greet(discovery, SPEAKS_XBOARD, prober->seconds / 4) && greeting->route.has_features &&
        try_xboard(prober))
        return true;
    *greeting = first;
    prober->has_timed_out = had_timed_out;
    prober->needs_restart = true;
    return (try_source(prober, MOVES_BY_BANNING) && probe_refusal(prober)) ||
           (greeting->route.perft.counts && try_source(prober, MOVES_UNTOLD));
}

bool discovery_find_route(Link *link, Problem *problem)
{
    const double timeout = link->launch.timeout;
    const double quick = timeout < QUICK_SECONDS       ? timeout
                         : timeout / 5 > QUICK_SECONDS ? timeout / 5
                                                       : QUICK_SECONDS;
    Discovery discovery = {.prober = {link, .seconds = quick}, .blank = link->greeting};
    Prober *prober = &discovery.prober;
    bool is_found = try_routes(&discovery, quick);
    if (!is_found && prober->has_timed_out && prober->trouble.kind < TROUBLE_LATE_CRASH) {
        *prober = (Prober){link, .seconds = timeout, .is_patient = true};
        is_found = try_routes(&discovery, HELLO_TIME_FACTOR * timeout / 2);
    }
    if (is_found) {
        probe_extras(prober);
        link->greeting.route.is_found = is_found = probe_revive(prober);
    }
    if (!is_found)
        problem_set(problem, "%s",
                    interrupt_is_due() ? interrupt_reason() : prober->trouble.problem.message);
    return is_found;
}
