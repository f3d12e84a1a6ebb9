#include "subject/program/engine/start.h"

#include "base/clock.h"
#include "base/words.h"

#include <stdio.h>
#include <string.h>

/* The protocols' own words, which are not translated. */
static const char ID_NAME[] = "id name ", VARIANT_OPTION[] = "option name UCI_Variant",
                  UCI_BOOK_OPTION[] = "option name OwnBook", UCCI_BOOK_OPTION[] = "option usebook",
                  SET_OPTION[] = "set%s value %s", FEATURE[] = "feature ",
                  XBOARD_HELLO[] = "xboard\nprotover 2", SMALL_HASH_TABLE[] = "memory 4",
                  NO_UCCI_BOOK[] = "setoption usebook false", ACCEPTED[] = "accepted %s";

static bool launch(Dialogue *dialogue, Problem *problem)
{
    Link *link = dialogue->link;
    process_stop(link->process, 0);
    link->process = process_start(link->launch.command, problem);
    return link->process != NULL;
}

static bool is_adapters(const char *line)
{
    return starts_with(line, "@? ") || starts_with(line, "@= ");
}

/* An engine that ignores the greeting still answers isready, or complains, which saves waiting. */
static bool await_ok(Dialogue *dialogue)
{
    Greeting *greeting = &dialogue->link->greeting;
    EngineRoute *route = dialogue->route;
    const bool is_uci = route->protocol == SPEAKS_UCI;
    dialogue_say(dialogue, "%s", is_uci ? "uci" : "ucci");
    dialogue_say(dialogue, "isready");
    dialogue_send(dialogue);
    for (const char *line; (line = dialogue_read(dialogue)) != NULL;) {
        if (has_word(line, is_uci ? "uciok" : "ucciok"))
            return true;
        if (has_word(line, "readyok") || is_adapters(line) ||
            (dialogue_is_complaint(dialogue, line) && strstr(line, "isready") != NULL))
            return false;
        if (starts_with(line, ID_NAME))
            snprintf(greeting->name, sizeof greeting->name, "%s", line + strlen(ID_NAME));
        route->has_variant_option |=
            is_uci && starts_with(line, VARIANT_OPTION) && has_word(line, dialogue->game->name);
        route->has_book_option |= starts_with(line, is_uci ? UCI_BOOK_OPTION : UCCI_BOOK_OPTION);
    }
    return false;
}

static bool await_ready(Dialogue *dialogue)
{
    const char *line;
    while ((line = dialogue_read(dialogue)) != NULL && !has_word(line, "readyok"))
        continue;
    return line != NULL;
}

/* A book would answer in place of the engine's rules. */
static void set_options(Dialogue *dialogue)
{
    const EngineRoute *route = dialogue->route;
    if (route->has_variant_option)
        dialogue_say(dialogue, SET_OPTION, VARIANT_OPTION, dialogue->game->name);
    if (route->has_book_option && route->protocol == SPEAKS_UCI)
        dialogue_say(dialogue, SET_OPTION, UCI_BOOK_OPTION, "false");
    else if (route->has_book_option)
        dialogue_say(dialogue, NO_UCCI_BOOK);
    dialogue_send(dialogue);
}

/* Copies the value of NAME=VALUE or NAME="VALUE" at *rest, and passes over both. */
static bool next_feature(const char **rest, Text *name, Text *value)
{
    const char *start = *rest + strspn(*rest, " \t");
    const char *equals = strchr(start, '=');
    if (equals == NULL)
        return false;
    const bool is_quoted = equals[1] == '"';
    const char *first = equals + 1 + is_quoted;
    const size_t length = strcspn(first, is_quoted ? "\"" : " \t");
    text_cut(name, 0);
    text_add_bytes(name, start, (size_t)(equals - start));
    text_cut(value, 0);
    text_add_bytes(value, first, length);
    *rest = first + length + (first[length] != '\0');
    return true;
}

/* True once the engine has said that these are all. */
static bool note_features(Dialogue *dialogue, const char *features)
{
    Greeting *greeting = &dialogue->link->greeting;
    EngineRoute *route = dialogue->route;
    Text name = {0};
    Text value = {0};
    bool is_done = false;
    route->has_features = true;
    while (next_feature(&features, &name, &value)) {
        const char *feature = text_string(&name);
        const bool is_on = is_same(text_string(&value), "1");
        if (is_same(feature, "myname"))
            snprintf(greeting->name, sizeof greeting->name, "%s", text_string(&value));
        else if (is_same(feature, "variants"))
            route->lacks_variant = !has_word(text_string(&value), dialogue->game->name);
        else if (is_same(feature, "ping") && is_on)
            route->marker = MARKER_PING;
        else if (is_same(feature, "done") && !is_on) /* It asks for time. */
            dialogue->deadline = now() + HELLO_TIME_FACTOR * dialogue->link->launch.timeout;
        route->has_setboard |= is_on && is_same(feature, "setboard");
        route->has_memory |= is_on && is_same(feature, "memory");
        route->wants_usermove |= is_on && is_same(feature, "usermove");
        is_done |= is_on && is_same(feature, "done");
    }
    text_free(&name);
    text_free(&value);
    return is_done;
}

static bool begin_xboard_game(Dialogue *dialogue)
{
    const EngineRoute *route = dialogue->route;
    if (route->has_setboard)
        dialogue_say(dialogue, ACCEPTED, "setboard");
    if (route->wants_usermove)
        dialogue_say(dialogue, ACCEPTED, "usermove");
    if (route->has_memory)
        dialogue_say(dialogue, SMALL_HASH_TABLE);
    dialogue_say(dialogue, "easy\nnew\nvariant %s\nforce", dialogue->game->name);
    return dialogue_settle(dialogue);
}

/* An engine of the protocol's first version sends no features, and some never say that they are
 * done. So the end of the wait is no failure. */
static bool greet_xboard(Dialogue *dialogue)
{
    dialogue->route->marker = MARKER_UNKNOWN_WORD;
    dialogue_say(dialogue, XBOARD_HELLO);
    dialogue_send(dialogue);
    for (const char *line; (line = dialogue_read(dialogue)) != NULL;) {
        if (is_adapters(line))
            return false;
        const char *features = strstr(line, FEATURE);
        if (features != NULL && note_features(dialogue, features + strlen(FEATURE)))
            break;
        if (dialogue_is_complaint(dialogue, line) && strstr(line, "protover") != NULL)
            break;
    }
    if (dialogue->status == READ_TIMED_OUT)
        dialogue->status = READ_LINE;
    return dialogue->status == READ_LINE &&
           (dialogue->route->lacks_variant || begin_xboard_game(dialogue));
}

bool engine_greet(Dialogue *dialogue, Problem *problem)
{
    if (!launch(dialogue, problem))
        return false;
    if (dialogue->route->protocol == SPEAKS_XBOARD)
        return greet_xboard(dialogue);
    if (!await_ok(dialogue))
        return false;
    dialogue->route->marker = await_ready(dialogue) ? MARKER_ISREADY : MARKER_NONE;
    if (dialogue->status == READ_TIMED_OUT)
        dialogue->status = READ_LINE;
    set_options(dialogue);
    return dialogue->status == READ_LINE;
}

bool engine_restart(Link *link, Problem *problem)
{
    Dialogue dialogue = dialogue_begin(link, HELLO_TIME_FACTOR * link->launch.timeout);
    bool started = launch(&dialogue, problem);
    if (started && dialogue.route->protocol == SPEAKS_XBOARD) {
        dialogue_say(&dialogue, XBOARD_HELLO);
        started = begin_xboard_game(&dialogue);
    } else if (started) {
        started = await_ok(&dialogue) &&
                  (dialogue.route->marker == MARKER_NONE || await_ready(&dialogue));
        set_options(&dialogue);
    }
    if (!started && link->process != NULL) {
        Text what = {0};
        link_describe_exchange(link, text_string(&dialogue.sent), &what);
        problem_set(problem, "the engine did not answer its greeting again%s", what.chars);
        text_free(&what);
        process_stop(link->process, 0);
        link->process = NULL;
    }
    dialogue_free(&dialogue);
    return started;
}
