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

static const double FIRST_PATIENCE = 2; /* seconds for each protocol, before waiting in earnest */

static void note_introduction(Link *link, const char *line)
{
    Greeting *greeting = &link->greeting;
    const char *game = greeting->variant.game->name;
    if (starts_with(line, "id name "))
        snprintf(greeting->name, sizeof greeting->name, "%s", line + strlen("id name "));
    if (is_same(greeting->engine_hello, "uci") && starts_with(line, "option name UCI_Variant") &&
        has_word(line, game)) {
        char option[80];
        snprintf(option, sizeof option, "setoption name UCI_Variant value %s", game);
        process_send(link->process, option);
    }
    process_note_chatter(link->process, line);
}

/* Starts the engine afresh, since some quit on a first line that they do not know. One that ignores
 * the line still answers isready, which saves waiting. */
static Heard introduce(Link *link, const char *hello, double seconds, Problem *problem)
{
    process_stop(link->process, 0);
    link->process = process_start(link->launch.command, problem);
    if (link->process == NULL)
        return HEARD_END;
    link->greeting.engine_hello = hello;
    process_send(link->process, hello);
    process_send(link->process, "isready");

    Heard heard;
    char *line = NULL;
    for (double deadline = now() + seconds;
         (heard = process_listen(link->process, deadline, &line)) == HEARD_LINE;) {
        if (has_word(line, is_same(hello, "uci") ? "uciok" : "ucciok"))
            return HEARD_LINE;
        if (has_word(line, "readyok"))
            return HEARD_END;
        note_introduction(link, line);
    }
    return heard;
}

static bool find_protocol(Link *link, Problem *problem)
{
    static const char *const hellos[] = {"ucci", "uci"};
    const double patience = HELLO_PATIENCE * link->launch.timeout;
    Heard heard[COUNT_OF(hellos)] = {HEARD_NOTHING, HEARD_NOTHING};
    for (size_t turn = 0; turn < 2 * COUNT_OF(hellos); turn++) {
        size_t i = turn % COUNT_OF(hellos);
        bool is_quick = turn == i && FIRST_PATIENCE < patience / 2;
        if (heard[i] == HEARD_NOTHING)
            heard[i] =
                introduce(link, hellos[i], is_quick ? FIRST_PATIENCE : patience / 2, problem);
        if (heard[i] == HEARD_LINE || link->process == NULL)
            return link->process != NULL;
    }
    Text what = {0};
    link_add_evidence(link, "ucci\nuci", &what);
    problem_set(problem, "the engine speaks neither UCCI nor UCI; other programs need --adapter%s",
                what.chars);
    text_free(&what);
    return false;
}

static void add_request(const Link *link, const Question *question, Text *request)
{
    text_add(request, "position fen ");
    question->variant.game->wire_format->write_position(link->greeting.dialect, question->position,
                                                        request);
    text_format(request, "\ngo perft %d", question->query == QUERY_PERFT ? question->number : 1);
}

/* Gathers the moves of the lines "MOVE: COUNT", and the total of "Nodes searched: TOTAL". An engine
 * without perft searches instead, or is silent. */
static Heard await_counts(Link *link, double deadline, Text *moves, Text *total)
{
    static const char totals[] = "Nodes searched:";
    Heard heard;
    char *line = NULL;
    while ((heard = process_listen(link->process, deadline, &line)) == HEARD_LINE) {
        line += strspn(line, " ");
        if (strncasecmp(line, totals, strlen(totals)) == 0) {
            text_add(total, line + strlen(totals));
            break;
        }
        char move[16];
        char count[24];
        if (sscanf(line, "%15[^: ] : %23[0-9]", move, count) == 2 && strpbrk(move, "0123456789"))
            text_add_item(moves, " ", move);
        else
            process_note_chatter(link->process, line);
        if (starts_with(line, "bestmove") || starts_with(line, "nobestmove"))
            return HEARD_NOTHING;
    }
    return heard;
}

static void exchange(Link *link, const Question *question, const char *request, Answer *answer)
{
    Text moves = {0};
    Text total = {0};
    Text what = {0};
    process_send(link->process, request);
    Heard heard = await_counts(link, link_deadline(link, question), &moves, &total);
    const char *given = text_string(question->query == QUERY_MOVES ? &moves : &total);
    if (heard != HEARD_LINE) {
        link_add_silence(link, heard, link->launch.timeout, &what);
    } else if (!read_answer(given, question, link->greeting.dialect, answer)) {
        text_add(&what, "nonsense: malformed answer ");
        add_printable(&what, given);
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
        bool is_read = read_answer(moves, opening, *dialect, &read);
        add_words_not_in(&wrong, text_string(&right.value), text_string(&read.value));
        if (is_read && count_words(text_string(&wrong)) < *wrong_moves) {
            *wrong_moves = count_words(text_string(&wrong));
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
    add_request(link, &opening, &request);
    process_send(link->process, request.chars);
    bool found = await_counts(link, link_deadline(link, &opening), &moves, &total) == HEARD_LINE;
    int wrong_moves = 0;
    if (found)
        link->greeting.dialect = likeliest_dialect(&opening, text_string(&moves), &wrong_moves);

    text_cut(&total, 0);
    link_add_evidence(link, request.chars, &total);
    if (!found)
        problem_set(problem,
                    "the engine has no perft: 'go perft 1' must give a line 'MOVE: COUNT' for each "
                    "move and then 'Nodes searched: TOTAL'. Without it, test its rules through an "
                    "adapter: qiref adapter new LANGUAGE%s",
                    total.chars);
    else if (wrong_moves > 2 * count_words(text_string(&moves)))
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
        return introduce(link, greeting->engine_hello, HELLO_PATIENCE * link->launch.timeout,
                         problem) == HEARD_LINE ||
               FAIL(problem, "the engine did not answer '%s' again", greeting->engine_hello);

    *greeting = (Greeting){.name = "engine",
                           .variant = link->launch.variant,
                           .has_query = {[QUERY_MOVES] = true, [QUERY_PERFT] = true}};
    if (greeting->variant.game->wire_format->engine_dialects == NULL)
        return FAIL(problem, "%s has no engine protocol; use --adapter",
                    greeting->variant.game->name);
    return find_protocol(link, problem) && find_dialect(link, problem);
}

const Protocol engine_protocol = {DEEP_PERFT, open_engine, add_request, exchange};
