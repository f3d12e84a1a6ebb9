#include "subject/program/link.h"

#include "base/escape.h"
#include "base/style.h"

#include <string.h>

enum {
    FLOOD_BYTES = 1 << 20,
    DEEP_TIME_FACTOR = 1000, /* times the time for an answer: a deep count may take an hour */
    REQUEST_SHOWN = 600
};

double link_seconds(const Link *link, const Question *question)
{
    bool is_deep = link->launch.deep && question->query == QUERY_PERFT;
    if (link->short_timeout > 0)
        return link->short_timeout;
    return link->launch.timeout * (is_deep ? DEEP_TIME_FACTOR : 1);
}

void link_describe_no_answer(Link *link, ReadStatus status, double seconds, Text *what)
{
    link->has_timed_out = status == READ_TIMED_OUT;
    if (link->short_timeout > 0)
        seconds = link->short_timeout;
    if (status == READ_ENDED) {
        text_add(what, _("crash: the program ended ("));
        process_describe_ending(link->process, what);
        text_add(what, _(")"));
    } else if (status == READ_TOO_LONG) {
        text_add(what, _("flood: a line of output is over the limit of 1 MiB"));
    } else if (process_bytes_read(link->process) > FLOOD_BYTES) {
        text_format(what, _("flood: endless output, and no answer before the time-out of %g s"),
                    seconds);
    } else if (link->short_timeout > 0 && seconds < link->launch.timeout) {
        text_format(what,
                    _("hang: no answer in %.1f s (the wait is shortened after several hangs)"),
                    seconds);
    } else {
        text_format(what, _("hang: timed out with no answer in %g s (--timeout allows more)"),
                    seconds);
    }
}

void link_describe_exchange(Link *link, const char *request, Text *what)
{
    text_add(what, _("\nrequest: "));
    for (size_t i = 0; request[i] != '\0' && i < REQUEST_SHOWN; i++) {
        if (request[i] == '\t' || request[i] == '\n')
            text_add(what, request[i] == '\t' ? "<TAB>" : "; ");
        else
            text_add_char(what, request[i]);
    }
    text_add(what, strlen(request) > REQUEST_SHOWN ? "..." : "");
    process_describe_output(link->process, _("\noutput: "), what);
}

void link_break(Link *link, const char *what, const char *request, Answer *answer)
{
    answer_set(answer, ANSWER_BROKEN, what, NULL);
    link_describe_exchange(link, request, &answer->value);
    process_stop(link->process, 0);
    link->process = NULL;
}
