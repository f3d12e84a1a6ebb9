/* Adapter protocol 1, at the harness's end. */
#include "base/clock.h"
#include "base/encoding.h"
#include "base/escape.h"
#include "base/style.h"
#include "base/words.h"
#include "game/notation.h"
#include "subject/program/answers.h"
#include "subject/program/hello.h"

#include <stdio.h>
#include <string.h>

enum {
    ADAPTER_PERFT_LIMIT = 100000
};

static const double FLUSH_TEST_SECONDS = 2; /* seconds before hello is tested for a missing flush */
static const double CLOSING_SECONDS =
    0.5; /* seconds for an answer once the input has been closed */

static const char *unflushed(void)
{
    return _("output not flushed: the answer came only when the input was closed. After each "
             "answer, write a newline and flush: fflush(stdout), print(..., flush=True), "
             "System.out.flush(). And answer each line as it is read");
}

/* The first "@=" or "@?" that a space or the line's end follows, or NULL. */
static char *find_marker(char *line)
{
    for (char *at = line; (at = strchr(at, '@')) != NULL; at++) {
        if ((at[1] == '=' || at[1] == '?') && strchr(" \t", at[2]) != NULL)
            return at;
    }
    return NULL;
}

/* Passes over other output. On READ_LINE, *marked is the answer with its marker. */
static ReadStatus await_answer(Process *process, double deadline, char **marked)
{
    ReadStatus status;
    char *line = NULL;
    while ((status = process_read_line(process, deadline, &line)) == READ_LINE &&
           (*marked = find_marker(line)) == NULL)
        process_log(process, line);
    return status;
}

static bool answers_when_closed(Process *process)
{
    char *marked = NULL;
    process_close_input(process);
    return await_answer(process, now() + CLOSING_SECONDS, &marked) == READ_LINE;
}

/* Adds what follows the marker, as UTF-8 without the space round it. */
static void write_unmarked(Text *text, const char *marked, bool is_gbk)
{
    Text bytes = {0};
    text_add(&bytes, marked + 2 + strspn(marked + 2, " \t"));
    while (bytes.length > 0 && strchr(" \t\r", bytes.chars[bytes.length - 1]) != NULL)
        text_cut(&bytes, bytes.length - 1);
    if (!is_gbk || !text_add_converted(text, &bytes, "GB18030", "UTF-8"))
        text_set(text, bytes.chars);
    text_free(&bytes);
}

static ReadStatus start_with_hello(Link *link, double seconds, char **marked, Problem *problem)
{
    process_stop(link->process, 0);
    link->process = process_start(link->launch.command, problem);
    if (link->process == NULL)
        return READ_ENDED;
    process_send(link->process, "hello");
    return await_answer(link->process, now() + seconds, marked);
}

/* A missing flush should not take a minute to find, nor a slow start be taken for one. So a program
 * that has read hello and is silent has its input closed, and is blamed only if that brings the
 * answer at once, twice, after different waits. */
static ReadStatus await_hello(Link *link, char **marked, bool *is_unflushed, Problem *problem)
{
    const double limit = HELLO_TIME_FACTOR * link->launch.timeout;
    double waited = limit < 2 * FLUSH_TEST_SECONDS ? limit / 2 : FLUSH_TEST_SECONDS;
    bool is_restart = link->greeting.variant.game != NULL;
    ReadStatus status = start_with_hello(link, is_restart ? limit : waited, marked, problem);
    if (status != READ_TIMED_OUT || is_restart)
        return status;

    if (process_has_read_all(link->process)) {
        bool is_suspect = answers_when_closed(link->process);
        waited = is_suspect ? waited + 3 * CLOSING_SECONDS : limit;
        status = start_with_hello(link, waited, marked, problem);
    } else {
        status = await_answer(link->process, now() + limit - waited, marked);
    }
    *is_unflushed = status == READ_TIMED_OUT && answers_when_closed(link->process);
    return status;
}

static void print_warnings(const Link *link, const char *answer)
{
    Text lines = {0};
    hello_write_warnings(answer, &link->launch, &link->greeting, &lines);
    char *rest = lines.chars;
    for (const char *line; (line = split_field(&rest, '\n')) != NULL && rest != NULL;) {
        Text printable = {0};
        text_add_printable(&printable, line);
        fprintf(stderr, _("qiref: warning: %s\n"), text_string(&printable));
        text_free(&printable);
    }
    text_free(&lines);
}

static bool open_adapter(Link *link, Problem *problem)
{
    const bool is_first = link->greeting.variant.game == NULL;
    char *marked = NULL;
    bool is_unflushed = false;
    ReadStatus status = await_hello(link, &marked, &is_unflushed, problem);
    if (link->process == NULL)
        return false;

    Text what = {0};
    bool greeted = false;
    if (status == READ_LINE && marked[1] == '=') {
        write_unmarked(&what, marked, hello_says_gbk(marked));
        greeted = hello_read(text_string(&what), &link->launch, &link->greeting, problem);
        if (greeted && is_first)
            print_warnings(link, text_string(&what));
    } else {
        if (status == READ_LINE || is_unflushed)
            text_add_printable(&what, is_unflushed ? unflushed() : marked);
        else
            link_describe_no_answer(link, status, HELLO_TIME_FACTOR * link->launch.timeout, &what);
        link_describe_exchange(link, "hello", &what);
        problem_set(problem, "the adapter did not answer hello with '@= protocol=1 ...'\n%s",
                    what.chars);
    }
    text_free(&what);
    return greeted;
}

static void write_history(const Link *link, const char *history, Text *request)
{
    Text move = {0};
    text_add(request, *history == '\0' ? "\t-" : "");
    for (char separator = '\t'; words_next(&history, &move); separator = ' ') {
        text_add_char(request, separator);
        const char *attempted = ply_attempted_move(move.chars);
        if (attempted != NULL)
            text_add_char(request, ATTEMPT_MARK);
        link->greeting.variant.game->wire_format->write_move(
            link->greeting.dialect, attempted != NULL ? attempted : move.chars, request);
    }
    text_free(&move);
}

static void write_encoded(const Link *link, const char *string, Text *request)
{
    Text text = {0};
    text_add(&text, string);
    if (link->greeting.is_gbk)
        text_add_converted(request, &text, "UTF-8", "GB18030");
    else
        text_add(request, string);
    text_free(&text);
}

static void write_request(const Link *link, const Question *question, Text *request)
{
    const WireFormat *wire_format = question->variant.game->wire_format;
    const Dialect dialect = link->greeting.dialect;
    const Query query = question->query;
    bool is_xy = query == QUERY_LEGAL &&
                 !(link->greeting.has_query[query] && wire_format->is_on_board(question->move));
    text_format(request, "%s\t", is_xy ? "legal-xy" : query_names[query]);
    if (query == QUERY_VALID && question->text != NULL)
        wire_format->write_malformed(dialect, question->text, request);
    else
        wire_format->write_position(dialect, question->position, request);
    if (query_kinds[query].history != HISTORY_ABSENT)
        write_history(link, question->history, request);
    if (question_is_algebraic(question))
        text_add(request, "\talgebraic"); /* which of them follows from the dialect */
    else if (query_is_about_notation(query))
        text_format(request, "\t%s", question->variant.game->notation->names[question->number]);

    int xy[4];
    switch (query_kinds[query].arguments) {
    case TAKES_NOTHING:
        break;
    case TAKES_MOVE:
    case TAKES_NOTATION_AND_MOVE:
        text_add_char(request, '\t');
        if (is_xy) {
            wire_format->write_coordinates(dialect, question->move, xy);
            text_format(request, "%d\t%d\t%d\t%d", xy[0], xy[1], xy[2], xy[3]);
        } else {
            wire_format->write_move(dialect, question->move, request);
        }
        break;
    case TAKES_NUMBER:
        text_format(request, "\t%d", question->number);
        break;
    case TAKES_NOTATION_AND_TEXT:
        text_add_char(request, '\t');
        write_encoded(link, question->text, request);
    }
}

/* Takes a line with a marker. False if it is nonsense, which `what` then describes. */
static bool take_answer(Link *link, const Question *question, const char *request,
                        const char *marked, Answer *answer, Text *what)
{
    Text text = {0};
    write_unmarked(&text, marked, link->greeting.is_gbk);
    bool is_error = marked[1] == '?';
    bool taken =
        is_error || answer_read(text_string(&text), question, link->greeting.dialect, answer);
    if (is_error || !taken) {
        text_cut(&text, 300);
        text_add(what, is_error ? _("error: the adapter answered @? ")
                                : _("nonsense: malformed answer @= "));
        text_add_printable(what, text_string(&text));
    }
    if (is_error) { /* The adapter is still in step, and need not be restarted. */
        answer_set(answer, ANSWER_BROKEN, what->chars, NULL);
        link_describe_exchange(link, request, &answer->value);
    }
    text_free(&text);
    return taken;
}

static void exchange(Link *link, const Question *question, const char *request, Answer *answer)
{
    Text what = {0};
    char *marked = NULL;
    process_send(link->process, request);
    ReadStatus status = await_answer(link->process, now() + link_seconds(link, question), &marked);
    bool is_answered =
        status == READ_LINE && take_answer(link, question, request, marked, answer, &what);

    /* A second answer would be taken for the next request's, and all would be wrong from there. */
    if (is_answered && await_answer(link->process, 0, &marked) == READ_LINE) {
        text_set(&what, _("nonsense: two answers to one request"));
        is_answered = false;
    }
    if (status != READ_LINE)
        link_describe_no_answer(link, status, link->launch.timeout, &what);
    link->seems_unflushed =
        status == READ_TIMED_OUT && link->short_timeout == 0 && answers_when_closed(link->process);
    if (link->seems_unflushed)
        text_format(&what, _("\nperhaps %s"), unflushed());
    if (!is_answered)
        link_break(link, text_string(&what), request, answer);
    text_free(&what);
}

const Protocol adapter_protocol = {ADAPTER_PERFT_LIMIT, open_adapter, write_request, exchange,
                                   NULL};
