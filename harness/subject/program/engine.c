/* UCI and UCCI engines, asked through "go perft". */
#include "base/clock.h"
#include "base/escape.h"
#include "base/memory.h"
#include "base/words.h"
#include "subject/program/answers.h"
#include "subject/reference.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const double FIRST_TRY_SECONDS =
    2; /* seconds for each protocol, before waiting in earnest */

/* The protocols' own words, which are not translated. */
static const char ID_NAME[] = "id name ", VARIANT_OPTION[] = "option name UCI_Variant",
                  POSITION[] = "position fen ", PERFT[] = "go perft", TOTAL[] = "Nodes searched:";

static void note_greeting_line(Link *link, const char *line)
{
    Greeting *greeting = &link->greeting;
    const char *game = greeting->variant.game->name;
    if (starts_with(line, ID_NAME))
        snprintf(greeting->name, sizeof greeting->name, "%s", line + strlen(ID_NAME));
    if (is_same(greeting->engine_hello, "uci") && starts_with(line, VARIANT_OPTION) &&
        has_word(line, game)) {
        char option[80];
        snprintf(option, sizeof option, "set%s value %s", VARIANT_OPTION, game);
        process_send(link->process, option);
    }
    process_log(link->process, line);
}

/* Starts the engine afresh, since some quit on a first line that they do not know. One that ignores
 * the line still answers isready, which saves waiting. */
static ReadStatus greet(Link *link, const char *hello, double seconds, Problem *problem)
{
    process_stop(link->process, 0);
    link->process = process_start(link->launch.command, problem);
    if (link->process == NULL)
        return READ_ENDED;
    link->greeting.engine_hello = hello;
    process_send(link->process, hello);
    process_send(link->process, "isready");

    ReadStatus status;
    char *line = NULL;
    for (double deadline = now() + seconds;
         (status = process_read_line(link->process, deadline, &line)) == READ_LINE;) {
        if (has_word(line, is_same(hello, "uci") ? "uciok" : "ucciok"))
            return READ_LINE;
        if (has_word(line, "readyok"))
            return READ_ENDED;
        note_greeting_line(link, line);
    }
    return status;
}

static bool find_protocol(Link *link, Problem *problem)
{
    static const char *const hellos[] = {"ucci", "uci"};
    const double limit = HELLO_TIME_FACTOR * link->launch.timeout;
    ReadStatus status[COUNT_OF(hellos)] = {READ_TIMED_OUT, READ_TIMED_OUT};
    for (size_t turn = 0; turn < 2 * COUNT_OF(hellos); turn++) {
        size_t i = turn % COUNT_OF(hellos);
        bool is_quick = turn == i && FIRST_TRY_SECONDS < limit / 2;
        if (status[i] == READ_TIMED_OUT)
            status[i] = greet(link, hellos[i], is_quick ? FIRST_TRY_SECONDS : limit / 2, problem);
        if (status[i] == READ_LINE || link->process == NULL)
            return link->process != NULL;
    }
    Text what = {0};
    link_describe_exchange(link, "ucci\nuci", &what);
    problem_set(problem, "the engine speaks neither UCCI nor UCI; other programs need --adapter%s",
                what.chars);
    text_free(&what);
    return false;
}

static void write_request(const Link *link, const Question *question, Text *request)
{
    text_add(request, POSITION);
    question->variant.game->wire_format->write_position(link->greeting.dialect, question->position,
                                                        request);
    text_format(request, "\n%s %d", PERFT, question->query == QUERY_PERFT ? question->number : 1);
}

/* Gathers the moves of the lines "MOVE: COUNT", and the total of "Nodes searched: TOTAL". An engine
 * without perft searches instead, or is silent. */
static ReadStatus await_counts(Link *link, double deadline, Text *moves, Text *total)
{
    ReadStatus status;
    char *line = NULL;
    while ((status = process_read_line(link->process, deadline, &line)) == READ_LINE) {
        line += strspn(line, " ");
        if (strncasecmp(line, TOTAL, strlen(TOTAL)) == 0) {
            text_add(total, line + strlen(TOTAL));
            break;
        }
        char move[16];
        char count[24];
        if (sscanf(line, "%15[^: ] : %23[0-9]", move, count) == 2 && strpbrk(move, "0123456789"))
            text_add_item(moves, " ", move);
        else
            process_log(link->process, line);
        if (starts_with(line, "bestmove") || starts_with(line, "nobestmove"))
            return READ_TIMED_OUT;
    }
    return status;
}

static void exchange(Link *link, const Question *question, const char *request, Answer *answer)
{
    Text moves = {0};
    Text total = {0};
    Text what = {0};
    process_send(link->process, request);
    ReadStatus status = await_counts(link, link_deadline(link, question), &moves, &total);
    const char *given = text_string(question->query == QUERY_MOVES ? &moves : &total);
    if (status != READ_LINE) {
        link_describe_no_answer(link, status, link->launch.timeout, &what);
    } else if (!answer_read(given, question, link->greeting.dialect, answer)) {
        text_add(&what, _("nonsense: malformed answer "));
        text_add_printable(&what, given);
    }
    if (what.length > 0)
        link_break(link, what.chars, request, answer);
    text_free(&moves);
    text_free(&total);
    text_free(&what);
}

/* The dialect in which the engine's opening moves are nearest to the right ones. */
static Dialect likeliest_dialect(const Question *opening, const char *moves, int *wrong_moves)
{
    Answer right = {0};
    Answer read = {0};
    ask_reference(opening, &right);
    Dialect best = 0;
    *wrong_moves = INT16_MAX;
    for (const Dialect *dialect = opening->variant.game->wire_format->engine_dialects;; dialect++) {
        Text wrong = {0};
        bool is_read = answer_read(moves, opening, *dialect, &read);
        text_add_words_not_in(&wrong, text_string(&right.value), text_string(&read.value));
        if (is_read && words_count(text_string(&wrong)) < *wrong_moves) {
            *wrong_moves = words_count(text_string(&wrong));
            best = *dialect;
        }
        text_free(&wrong);
        if (*dialect == 0)
            break;
    }
    text_free(&right.value);
    text_free(&read.value);
    return best;
}

static bool find_dialect(Link *link, Problem *problem)
{
    const Variant *variant = &link->greeting.variant;
    Question opening = {QUERY_MOVES, *variant, variant->game->opening, .history = ""};
    Text request = {0};
    Text moves = {0};
    Text total = {0};
    write_request(link, &opening, &request);
    process_send(link->process, request.chars);
    bool found = await_counts(link, link_deadline(link, &opening), &moves, &total) == READ_LINE;
    int wrong_moves = 0;
    if (found)
        link->greeting.dialect = likeliest_dialect(&opening, text_string(&moves), &wrong_moves);

    text_cut(&total, 0);
    link_describe_exchange(link, request.chars, &total);
    if (!found)
        problem_set(problem,
                    "the engine has no perft: 'go perft 1' must give a line 'MOVE: COUNT' for each "
                    "move and then 'Nodes searched: TOTAL'. Without it, test its rules through an "
                    "adapter: qiref adapter new LANGUAGE%s",
                    total.chars);
    else if (wrong_moves > 2 * words_count(text_string(&moves)))
        found = FAIL(problem, "the engine does not seem to play %s; its first moves are: %.300s",
                     variant->game->name, text_string(&moves));
    text_free(&request);
    text_free(&moves);
    text_free(&total);
    return found;
}

/* An engine passes over an illegal move in silence, so it gets no history. */
static bool open_engine(Link *link, Problem *problem)
{
    Greeting *greeting = &link->greeting;
    if (greeting->engine_hello != NULL)
        return greet(link, greeting->engine_hello, HELLO_TIME_FACTOR * link->launch.timeout,
                     problem) == READ_LINE ||
               FAIL(problem, "the engine did not answer '%s' again", greeting->engine_hello);

    *greeting = (Greeting){.name = "engine",
                           .variant = link->launch.variant,
                           .has_query = {[QUERY_MOVES] = true, [QUERY_PERFT] = true}};
    if (greeting->variant.game->wire_format->engine_dialects == NULL)
        return FAIL(problem, "%s has no engine protocol; use --adapter",
                    greeting->variant.game->name);
    return find_protocol(link, problem) && find_dialect(link, problem);
}

const Protocol engine_protocol = {DEEP_PERFT, open_engine, write_request, exchange};
