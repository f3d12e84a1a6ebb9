/* Adapter protocol 1, at the harness's end. */
#include "base/clock.h"
#include "base/encoding.h"
#include "base/escape.h"
#include "base/style.h"
#include "base/words.h"
#include "game/notation.h"
#include "subject/program/answers.h"
#include "subject/program/hello.h"

#include <string.h>

enum {
    ADAPTER_PERFT_LIMIT = 100000
};

static const double FIRST_SILENCE = 2; /* seconds before hello is tested for a missing flush */
static const double LAST_WORDS = 0.5;  /* seconds for an answer once the input has been closed */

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

/* Passes over chatter. On HEARD_LINE, *marked is the answer with its marker. */
static Heard await_answer(Process *process, double deadline, char **marked)
{
    Heard heard;
    char *line = NULL;
    while ((heard = process_listen(process, deadline, &line)) == HEARD_LINE &&
           (*marked = find_marker(line)) == NULL)
        process_note_chatter(process, line);
    return heard;
}

static bool answers_when_closed(Process *process)
{
    char *marked = NULL;
    process_close_input(process);
    return await_answer(process, now() + LAST_WORDS, &marked) == HEARD_LINE;
}

/* Adds what follows the marker, as UTF-8 without the space round it. */
static void add_unmarked(Text *text, const char *marked, bool is_gbk)
{
    Text bytes = {0};
    text_add(&bytes, marked + 2 + strspn(marked + 2, " \t"));
    while (bytes.length > 0 && strchr(" \t\r", bytes.chars[bytes.length - 1]) != NULL)
        text_cut(&bytes, bytes.length - 1);
    if (!is_gbk || !add_converted(text, &bytes, "GB18030", "UTF-8"))
        text_set(text, bytes.chars);
    text_free(&bytes);
}

static Heard start_with_hello(Link *link, double seconds, char **marked, Problem *problem)
{
    process_stop(link->process, 0);
    link->process = process_start(link->launch.command, problem);
    if (link->process == NULL)
        return HEARD_END;
    process_send(link->process, "hello");
    return await_answer(link->process, now() + seconds, marked);
}

/* A missing flush should not take a minute to find, nor a slow start be taken for one. So a program
 * that has read hello and is silent has its input closed, and is blamed only if that brings the
 * answer at once, twice, after different waits. */
static Heard await_hello(Link *link, char **marked, bool *is_unflushed, Problem *problem)
{
    const double patience = HELLO_PATIENCE * link->launch.timeout;
    double waited = patience < 2 * FIRST_SILENCE ? patience / 2 : FIRST_SILENCE;
    bool is_restart = link->greeting.variant.game != NULL;
    Heard heard = start_with_hello(link, is_restart ? patience : waited, marked, problem);
    if (heard != HEARD_NOTHING || is_restart)
        return heard;

    if (process_has_read_all(link->process)) {
        bool is_suspect = answers_when_closed(link->process);
        waited = is_suspect ? waited + 3 * LAST_WORDS : patience;
        heard = start_with_hello(link, waited, marked, problem);
    } else {
        heard = await_answer(link->process, now() + patience - waited, marked);
    }
    *is_unflushed = heard == HEARD_NOTHING && answers_when_closed(link->process);
    return heard;
}

static bool open_adapter(Link *link, Problem *problem)
{
    char *marked = NULL;
    bool is_unflushed = false;
    Heard heard = await_hello(link, &marked, &is_unflushed, problem);
    if (link->process == NULL)
        return false;

    Text what = {0};
    bool greeted = false;
    if (heard == HEARD_LINE && marked[1] == '=') {
        add_unmarked(&what, marked, strcasestr(marked, "encoding=gbk") != NULL);
        greeted = read_hello(text_string(&what), &link->launch, &link->greeting, problem);
    } else {
        if (heard == HEARD_LINE || is_unflushed)
            add_printable(&what, is_unflushed ? unflushed() : marked);
        else
            link_add_silence(link, heard, HELLO_PATIENCE * link->launch.timeout, &what);
        link_add_evidence(link, "hello", &what);
        problem_set(problem, "the adapter did not answer hello with '@= protocol=1 ...'\n%s",
                    what.chars);
    }
    text_free(&what);
    return greeted;
}

static void add_history(const Link *link, const char *history, Text *request)
{
    Text move = {0};
    text_add(request, *history == '\0' ? "\t-" : "");
    for (char separator = '\t'; next_word(&history, &move); separator = ' ') {
        text_add_char(request, separator);
        link->greeting.variant.game->wire_format->write_move(link->greeting.dialect, move.chars,
                                                             request);
    }
    text_free(&move);
}

static void add_text(const Link *link, const char *string, Text *request)
{
    Text text = {0};
    text_add(&text, string);
    if (link->greeting.is_gbk)
        add_converted(request, &text, "UTF-8", "GB18030");
    else
        text_add(request, string);
    text_free(&text);
}

static void add_request(const Link *link, const Question *question, Text *request)
{
    const WireFormat *wire_format = question->variant.game->wire_format;
    const Dialect dialect = link->greeting.dialect;
    const Query query = question->query;
    bool is_xy = query == QUERY_LEGAL &&
                 !(link->greeting.has_query[query] && wire_format->is_on_board(question->move));
    text_format(request, "%s\t", is_xy ? "legal-xy" : query_names[query]);
    wire_format->write_position(dialect, question->position, request);
    if (query != QUERY_VALID)
        add_history(link, question->history, request);

    if (is_xy) {
        int xy[4];
        wire_format->write_coordinates(dialect, question->move, xy);
        text_format(request, "\t%d\t%d\t%d\t%d", xy[0], xy[1], xy[2], xy[3]);
    } else if (query == QUERY_LEGAL) {
        text_add_char(request, '\t');
        wire_format->write_move(dialect, question->move, request);
    } else if (is_about_notation(query)) {
        text_format(request, "\t%s\t", question->variant.game->notation->names[question->number]);
        if (query == QUERY_WRITE)
            wire_format->write_move(dialect, question->move, request);
        else
            add_text(link, question->text, request);
    } else if (query == QUERY_UNDO || query == QUERY_PERFT) {
        text_format(request, "\t%d", question->number);
    }
}

/* Takes a line with a marker. False if it is nonsense, which `what` then describes. */
static bool take_answer(Link *link, const Question *question, const char *request,
                        const char *marked, Answer *answer, Text *what)
{
    Text text = {0};
    add_unmarked(&text, marked, link->greeting.is_gbk);
    bool is_error = marked[1] == '?';
    bool taken =
        is_error || read_answer(text_string(&text), question, link->greeting.dialect, answer);
    if (is_error || !taken) {
        text_cut(&text, 300);
        text_add(what, is_error ? _("error: the adapter answered @? ")
                                : _("nonsense: malformed answer @= "));
        add_printable(what, text_string(&text));
    }
    if (is_error) { /* The adapter is still in step, and need not be restarted. */
        answer_set(answer, ANSWER_BROKEN, what->chars, NULL);
        link_add_evidence(link, request, &answer->value);
    }
    text_free(&text);
    return taken;
}

static void exchange(Link *link, const Question *question, const char *request, Answer *answer)
{
    Text what = {0};
    char *marked = NULL;
    process_send(link->process, request);
    Heard heard = await_answer(link->process, link_deadline(link, question), &marked);
    bool is_answered =
        heard == HEARD_LINE && take_answer(link, question, request, marked, answer, &what);

    /* A second answer would be taken for the next request's, and all would be wrong from there. */
    if (is_answered && await_answer(link->process, 0, &marked) == HEARD_LINE) {
        text_set(&what, _("nonsense: two answers to one request"));
        is_answered = false;
    }
    if (heard != HEARD_LINE)
        link_add_silence(link, heard, link->launch.timeout, &what);
    link->seems_unflushed = heard == HEARD_NOTHING && answers_when_closed(link->process);
    if (link->seems_unflushed)
        text_format(&what, _("\nperhaps %s"), unflushed());
    if (!is_answered)
        link_break(link, text_string(&what), request, answer);
    text_free(&what);
}

const Protocol adapter_protocol = {ADAPTER_PERFT_LIMIT, open_adapter, add_request, exchange};
