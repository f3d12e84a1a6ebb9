#include "subject/program/engine/probe.h"

#include "base/interrupt.h"
#include "base/words.h"
#include "subject/program/engine/ask.h"
#include "subject/program/engine/perft.h"
#include "subject/program/engine/search.h"
#include "subject/program/engine/setup.h"
#include "subject/program/engine/start.h"
#include "subject/reference.h"

#include <stdlib.h>

enum {
    FULL_SCORE = ENGINE_PROBES * ENGINE_PROBE_MOVES,
    MOST_LOOPS = 6 /* that any rule on repetition allows */
};

static const double SHORT_GRACE = 0.05; /* seconds, for a command that is seldom answered late */

static const EngineFormat *format_of(const Prober *prober)
{
    return prober->link->greeting.variant.game->wire_format->engine_format;
}

static bool is_hopeless(const Prober *prober)
{
    return prober->trouble.kind >= TROUBLE_NO_NETWORK || interrupt_is_due();
}

bool probe_revive(Prober *prober)
{
    if (prober->needs_restart && !is_hopeless(prober) &&
        !engine_restart(prober->link, &prober->trouble.problem))
        prober->trouble.kind = TROUBLE_NO_PROGRAM;
    prober->needs_restart = is_hopeless(prober);
    return !prober->needs_restart;
}

/* Frees the dialogue. False if it broke off. */
static bool conclude(Prober *prober, Dialogue *dialogue, bool is_greeted, bool is_owed)
{
    const bool is_whole = dialogue->status == READ_LINE;
    if (!is_whole)
        trouble_note_silence(&prober->trouble, dialogue, is_greeted, is_owed);
    prober->has_timed_out |= dialogue->status == READ_TIMED_OUT;
    prober->needs_restart |= !is_whole || dialogue->needs_restart;
    dialogue_free(dialogue);
    return is_whole;
}

bool probe_greeting(Prober *prober, double seconds)
{
    if (is_hopeless(prober))
        return false;
    Problem problem;
    Dialogue dialogue = dialogue_begin(prober->link, seconds);
    const bool is_greeted = engine_greet(&dialogue, &problem);
    prober->needs_restart = false;
    if (prober->link->process == NULL)
        prober->trouble = (Trouble){TROUBLE_NO_PROGRAM, problem};
    else if (!is_greeted && dialogue.status == READ_LINE)
        trouble_note(&prober->trouble, TROUBLE_NO_PROTOCOL, &dialogue);
    conclude(prober, &dialogue, false, true);
    return is_greeted;
}

static Question question_about(const Prober *prober, Query query, const char *position,
                               const char *history)
{
    const Variant variant = {.game = prober->link->greeting.variant.game};
    return (Question){query, variant, position != NULL ? position : variant.game->opening, history,
                      .number = 1};
}

/* False unless it gives an answer. Only the commonest spelling of a position is owed one. */
static bool ask(Prober *prober, const Question *question, Answer *answer)
{
    if (!probe_revive(prober))
        return false;
    const Greeting *greeting = &prober->link->greeting;
    Dialogue dialogue = dialogue_begin(prober->link, prober->seconds);
    engine_ask(&dialogue, question, answer);
    const bool is_owed = greeting->dialect == 0 && greeting->route.setup == SETUP_OPENING;
    return conclude(prober, &dialogue, true, is_owed) && answer->kind == ANSWER_GIVEN;
}

static bool answers_rightly(Prober *prober, Query query, const char *history)
{
    const Question question = question_about(prober, query, NULL, history);
    Answer given = {0};
    Answer right = {0};
    ask_reference(&question, &right);
    const bool is_right = ask(prober, &question, &given) && is_same_value(&given, &right);
    text_free(&given.value);
    text_free(&right.value);
    return is_right;
}

bool probe_hangs(Prober *prober)
{
    const Question opening = question_about(prober, QUERY_MOVES, NULL, "");
    Dialogue dialogue = dialogue_begin(prober->link, prober->seconds);
    dialogue.route->setup = SETUP_OPENING;
    setup_say_position_reached(&dialogue, &opening);
    dialogue_settle(&dialogue);
    const bool hangs = dialogue.status == READ_TIMED_OUT;
    conclude(prober, &dialogue, true, hangs);
    return hangs;
}

static PerftTrial try_perft(Prober *prober, const char *command, PerftCommand *found)
{
    if (!probe_revive(prober))
        return PERFT_SILENT;
    const Question opening = question_about(prober, QUERY_PERFT, NULL, "");
    Dialogue dialogue = dialogue_begin(prober->link, prober->seconds);
    if (dialogue.route->protocol == SPEAKS_XBOARD)
        setup_say_position(&dialogue, &opening);
    else
        setup_say_position_reached(&dialogue, &opening);
    const double grace = starts_with(command, "go") ? prober->seconds / 2
                         : prober->is_patient       ? prober->seconds / 10
                                                    : SHORT_GRACE;
    const PerftTrial trial = perft_try(&dialogue, command, grace, found);
    prober->has_timed_out |= trial == PERFT_SILENT;
    dialogue.needs_restart = trial != PERFT_WORKS && trial != PERFT_UNKNOWN;
    conclude(prober, &dialogue, true, false);
    return trial;
}

void probe_perft(Prober *prober)
{
    /* These are not translated. Under XBoard, the first would make the engine move. */
    static const char *const commands[] = {"go perft", "divide", "perft"};
    EngineRoute *route = &prober->link->greeting.route;
    const bool is_xboard = route->protocol == SPEAKS_XBOARD;
    for (size_t i = is_xboard; i < COUNT_OF(commands) && !route->perft.lists_moves; i++) {
        PerftCommand found;
        if (!is_xboard)
            route->setup = SETUP_FEN;
        PerftTrial trial = try_perft(prober, commands[i], &found);
        if (trial == PERFT_EMPTY && !is_xboard) {
            route->setup = SETUP_OPENING;
            trial = try_perft(prober, commands[i], &found);
        }
        if (trial == PERFT_WORKS)
            route->perft = found;
    }
}

/* How many of the probe's moves the engine allows; with only a count, less those that it is off. */
static int score_probe(Prober *prober, const Probe *probe)
{
    const bool tells_moves = prober->link->greeting.route.move_source != MOVES_UNTOLD;
    Question question = question_about(prober, tells_moves ? QUERY_LEGAL : QUERY_PERFT,
                                       probe->position, probe->history);
    Answer given = {0};
    Answer right = {0};
    Text move = {0};
    int score = ENGINE_PROBE_MOVES;
    if (!tells_moves) {
        ask_reference(&question, &right);
        const long count = ask(prober, &question, &given) ? strtol(given.value.chars, NULL, 10) : 0;
        const long error = labs(count - strtol(right.value.chars, NULL, 10));
        score = error < score ? score - (int)error : 0;
    }
    for (const char *rest = probe->moves;
         tells_moves && 2 * score >= ENGINE_PROBE_MOVES && words_next(&rest, &move);) {
        question.move = move.chars;
        score = ask(prober, &question, &given) ? score - !is_same(given.value.chars, "yes") : 0;
    }
    text_free(&given.value);
    text_free(&right.value);
    text_free(&move);
    return score;
}

/* 0 unless the engine seems to read the route's setup in the greeting's dialect. */
static int score_setup(Prober *prober)
{
    const EngineFormat *format = format_of(prober);
    const bool is_opening = prober->link->greeting.route.setup == SETUP_OPENING;
    int total = 0;
    for (int i = 0; i < ENGINE_PROBES; i++) {
        const int score =
            score_probe(prober, is_opening ? &format->from_opening[i] : &format->from_position[i]);
        if (2 * score < ENGINE_PROBE_MOVES)
            return 0;
        total += score;
    }
    return total;
}

static bool may_take(const EngineRoute *route, Setup setup)
{
    if (route->protocol == SPEAKS_XBOARD)
        return setup == SETUP_OPENING || route->has_setboard;
    return setup == SETUP_FEN || (setup == SETUP_OPENING && route->move_source != MOVES_UNTOLD);
}

/* A faulty engine gets no full score in any dialect, so the best is taken. Trying stops after two
 * time-outs, which would otherwise add up. */
static bool find_dialect(Prober *prober)
{
    Greeting *greeting = &prober->link->greeting;
    const bool had_timed_out = prober->has_timed_out;
    Dialect best = 0;
    int best_score = 0;
    int time_outs = 0;
    for (int i = 0; i < ENGINE_DIALECTS && best_score < FULL_SCORE && time_outs < 2; i++) {
        greeting->dialect = format_of(prober)->dialects[i];
        prober->has_timed_out = false;
        const int score = score_setup(prober);
        time_outs += prober->has_timed_out;
        if (score > best_score) {
            best_score = score;
            best = greeting->dialect;
        }
    }
    prober->has_timed_out = had_timed_out || time_outs > 0;
    greeting->dialect = best;
    return best_score > 0;
}

bool probe_setup(Prober *prober)
{
    EngineRoute *route = &prober->link->greeting.route;
    for (route->setup = SETUP_FEN; route->setup < SETUPS; route->setup++) {
        if (may_take(route, route->setup) && find_dialect(prober))
            return true;
    }
    return false;
}

bool probe_refusal(Prober *prober)
{
    Question question = question_about(prober, QUERY_LEGAL, NULL, "");
    Answer answer = {0};
    Text move = {0};
    bool refuses = false;
    for (const char *rest = format_of(prober)->illegal_moves;
         !refuses && words_next(&rest, &move);) {
        question.move = move.chars;
        refuses = ask(prober, &question, &answer) && is_same(answer.value.chars, "no");
    }
    prober->link->greeting.route.exits_on_refusal = refuses && prober->needs_restart;
    text_free(&answer.value);
    text_free(&move);
    return refuses;
}

static bool tells_results(Prober *prober)
{
    return answers_rightly(prober, QUERY_RESULT, "") &&
           answers_rightly(prober, QUERY_RESULT, format_of(prober)->mate);
}

static bool ends_repetition(Prober *prober)
{
    Text history = {0};
    for (int i = 0; i < MOST_LOOPS; i++)
        text_add_item(&history, " ", format_of(prober)->loop);
    const Question question = question_about(prober, QUERY_RESULT, NULL, history.chars);
    Answer answer = {0};
    const bool ends = ask(prober, &question, &answer) ? !is_same(answer.value.chars, "ongoing")
                                                      : answer.kind == ANSWER_REFUSED;
    text_free(&answer.value);
    text_free(&history);
    return ends;
}

static void probe_xboard_extras(Prober *prober, EngineRoute *route)
{
    const char *mate = format_of(prober)->mate;
    route->claims_when_forced = answers_rightly(prober, QUERY_RESULT, mate);
    route->searches = true;
    route->searches = tells_results(prober);
    route->rules_on_repetition = ends_repetition(prober);
    if (route->setup != SETUP_OPENING) {
        /* It must take a position even after a game has ended. */
        const int score = score_setup(prober);
        route->needs_new = false;
        const bool tells_mate = answers_rightly(prober, QUERY_RESULT, mate);
        route->needs_new = tells_mate != (route->claims_when_forced || route->searches) ||
                           score_setup(prober) != score;
    }
}

void probe_extras(Prober *prober)
{
    EngineRoute *route = &prober->link->greeting.route;
    const char *mate = format_of(prober)->mate;
    if (route->protocol == SPEAKS_XBOARD) {
        probe_xboard_extras(prober, route);
        return;
    }
    route->shows_checkers = route->marker != MARKER_NONE &&
                            answers_rightly(prober, QUERY_CHECK, mate) &&
                            answers_rightly(prober, QUERY_CHECK, "");
    route->searches = tells_results(prober);
    if (route->searches) {
        const Question question = question_about(prober, QUERY_RESULT, NULL, mate);
        Dialogue dialogue = dialogue_begin(prober->link, prober->seconds);
        Text move = {0};
        setup_say_position_reached(&dialogue, &question);
        route->scores_endings = search_best_move(&dialogue, &move) >= SCORE_MATED_SOON;
        conclude(prober, &dialogue, true, false);
        text_free(&move);
    }
    /* An engine that needs its network only to search can still count. */
    if (prober->trouble.kind == TROUBLE_NO_NETWORK)
        prober->trouble.kind = TROUBLE_NONE;
}
