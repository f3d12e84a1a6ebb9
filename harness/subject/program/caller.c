#include "subject/program/caller.h"

#include "base/clock.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/style.h"

#include <stdlib.h>

enum {
    MOST_IN_A_ROW = 5,
    MOST_SECONDS_LOST = 120,
    LONGEST_CACHED = 2048
};

static void copy_answer(Answer *copy, const Answer *answer)
{
    answer_set(copy, answer->kind, text_string(&answer->value), answer->rule);
    copy->ply = answer->ply;
}

/* The first greeting holds, whatever the program says when it is started again. */
static bool restart(Caller *caller)
{
    Problem problem;
    Greeting greeting = caller->link.greeting;
    bool started = caller->link.launch.protocol->open(&caller->link, &problem);
    caller->link.greeting = greeting;
    caller->requests++;
    if (!started)
        text_format(&caller->stopped, _("the program could not be started again: %s"),
                    problem.message);
    return started;
}

static void count_breakdown(Caller *caller, double seconds, const Answer *answer)
{
    caller->seconds_lost += seconds;
    if (++caller->breakdowns >= MOST_IN_A_ROW)
        text_format(&caller->stopped,
                    _("the program broke down %d times in a row. The last time:\n%s"),
                    caller->breakdowns, text_string(&answer->value));
    else if (caller->seconds_lost > MOST_SECONDS_LOST)
        text_format(&caller->stopped,
                    _("the program's breakdowns have taken over %d s. The last one:\n%s"),
                    MOST_SECONDS_LOST, text_string(&answer->value));
}

static void call(Caller *caller, const Question *question, const char *request, Answer *answer)
{
    Link *link = &caller->link;
    if (caller->stopped.length > 0 || (link->process == NULL && !restart(caller))) {
        answer_set(answer, ANSWER_UNSUPPORTED, "", NULL);
        return;
    }
    double start = now();
    caller->requests++;
    link->launch.protocol->exchange(link, question, request, answer);
    if (link->process == NULL)
        count_breakdown(caller, now() - start, answer);
    else
        caller->breakdowns = 0;
}

/* Requests carry no state, and neighbouring cases often share a position. */
void caller_ask(Caller *caller, const Question *question, Answer *answer)
{
    Text request = {0};
    caller->link.launch.protocol->write_request(&caller->link, question, &request);
    if (caller->cache == NULL)
        caller->cache = allocate(CACHED_ANSWERS, sizeof *caller->cache);

    /* An engine gets one request for the moves and for perft 1. */
    uint64_t hash = hash_string(HASH_START, request.chars) + question->query;
    CachedAnswer *slot = &caller->cache[hash % CACHED_ANSWERS];
    if (slot->request != NULL && is_same(slot->request, request.chars)) {
        copy_answer(answer, &slot->answer);
    } else {
        call(caller, question, request.chars, answer);
        if (request.length + answer->value.length <= LONGEST_CACHED) {
            free(slot->request);
            slot->request = copy_string(request.chars);
            copy_answer(&slot->answer, answer);
        }
    }
    text_free(&request);
}

void caller_forget(Caller *caller)
{
    for (size_t i = 0; caller->cache != NULL && i < CACHED_ANSWERS; i++) {
        free(caller->cache[i].request);
        text_free(&caller->cache[i].answer.value);
    }
    free(caller->cache);
    caller->cache = NULL;
    caller->breakdowns = 0;
    text_free(&caller->stopped);
}

void caller_free(Caller *caller)
{
    caller_forget(caller);
    process_stop(caller->link.process, 0.5);
}
