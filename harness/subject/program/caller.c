#include "subject/program/caller.h"

#include "base/clock.h"
#include "base/hash.h"
#include "base/interrupt.h"
#include "base/style.h"

#include <stdlib.h>
#include <string.h>

enum {
    BREAKDOWNS_BEFORE_TEST = 5,      /* in a row, before an answered request is sent again */
    MOST_BREAKDOWNS_UNANSWERED = 50, /* of a program that has never answered */
    HANGS_AT_FULL_TIMEOUT = 3,
    SHORT_TIMEOUT_FACTOR = 20, /* times the slowest answer */
    MOST_SECONDS_HUNG = 120,   /* for each query */
    LONGEST_CACHED = 2048
};

static const double SHORTEST_TIMEOUT = 0.5;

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
    if (!started && !interrupt_is_due())
        text_format(&caller->stopped, _("the program could not be started again: %s"),
                    problem.message);
    return started;
}

static void keep_answered(Caller *caller, const Question *question, const char *request)
{
    Arena *arena = &caller->answered_strings;
    Question *kept = &caller->answered;
    *kept = *question;
    const char **strings[] = {&kept->position, &kept->history, &kept->move, &kept->text};
    for (size_t i = 0; i < COUNT_OF(strings); i++) {
        if (*strings[i] != NULL)
            *strings[i] = arena_copy(arena, *strings[i]);
    }
    caller->answered_request = arena_copy(arena, request);
}

/* False if the program could not be asked, or was not waited for. */
static bool exchange(Caller *caller, const Question *question, const char *request, double *seconds,
                     Answer *answer)
{
    Link *link = &caller->link;
    if (caller->stopped.length > 0 || interrupt_is_due() ||
        (link->process == NULL && !restart(caller)))
        return false;
    const double start = now();
    caller->requests++;
    link->has_timed_out = false;
    link->launch.protocol->exchange(link, question, request, answer);
    *seconds = now() - start;
    return link->process != NULL || !interrupt_is_due();
}

/* A program that breaks down on one kind of input is still worth asking about the others. */
static void count_breakdown(Caller *caller, const Answer *answer)
{
    caller->breakdowns++;
    if (caller->answered_request == NULL) {
        if (caller->breakdowns >= MOST_BREAKDOWNS_UNANSWERED)
            text_format(&caller->stopped,
                        _("the program broke down %d times in a row. The last time:\n%s"),
                        caller->breakdowns, text_string(&answer->value));
    } else if (caller->breakdowns % BREAKDOWNS_BEFORE_TEST == 0) {
        Answer again = {0};
        double seconds;
        caller->link.short_timeout = 0;
        if (exchange(caller, &caller->answered, caller->answered_request, &seconds, &again) &&
            caller->link.process == NULL)
            text_format(&caller->stopped,
                        _("the program broke down %d times in a row, and then on a request that "
                          "it had answered before:\n%s"),
                        caller->breakdowns, text_string(&again.value));
        text_free(&again.value);
    }
}

static void count_hang(Caller *caller, Query query, double seconds)
{
    caller->hangs++;
    caller->seconds_hung[query] += seconds;
    if (caller->seconds_hung[query] > MOST_SECONDS_HUNG && caller->given_up.length == 0)
        text_format(&caller->given_up,
                    _("the program's hangs on '%s' took over %d s, so it was asked that no more"),
                    query_names[query], MOST_SECONDS_HUNG);
}

/* A count takes as long as it is large, so other answers say nothing about its time. */
static double short_timeout(const Caller *caller, Query query)
{
    if (caller->hangs < HANGS_AT_FULL_TIMEOUT || caller->answered_request == NULL ||
        query == QUERY_PERFT)
        return 0;
    const double seconds = SHORTEST_TIMEOUT + SHORT_TIMEOUT_FACTOR * caller->slowest_answer;
    return seconds < caller->link.launch.timeout ? seconds : caller->link.launch.timeout;
}

/* False if the answer is not the program's. */
static bool call(Caller *caller, const Question *question, const char *request, Answer *answer)
{
    const Query query = question->query;
    double seconds;
    caller->link.short_timeout = short_timeout(caller, query);
    if (caller->seconds_hung[query] > MOST_SECONDS_HUNG ||
        !exchange(caller, question, request, &seconds, answer)) {
        answer_set(answer, ANSWER_UNSUPPORTED, NO_LONGER_ASKED, NULL);
        return false;
    }
    if (caller->link.has_timed_out)
        count_hang(caller, query, seconds);
    if (caller->link.process == NULL) {
        count_breakdown(caller, answer);
        return true;
    }
    caller->breakdowns = 0;
    if (query != QUERY_PERFT && seconds > caller->slowest_answer)
        caller->slowest_answer = seconds;
    if (caller->answered_request == NULL && answer->kind == ANSWER_GIVEN)
        keep_answered(caller, question, request);
    return true;
}

/* Requests carry no state, and neighbouring cases often share a position. */
void caller_ask(Caller *caller, const Question *question, Answer *answer)
{
    Text request = {0};
    caller->link.launch.protocol->write_request(&caller->link, question, &request);
    if (caller->cache == NULL)
        caller->cache = allocate(CACHED_ANSWERS, sizeof *caller->cache);

    uint64_t hash = hash_string(HASH_START, request.chars);
    CachedAnswer *slot = &caller->cache[hash % CACHED_ANSWERS];
    if (slot->request != NULL && is_same(slot->request, request.chars)) {
        copy_answer(answer, &slot->answer);
    } else if (call(caller, question, request.chars, answer) &&
               (answer->kind == ANSWER_BROKEN ||
                request.length + answer->value.length <= LONGEST_CACHED)) {
        free(slot->request);
        slot->request = copy_string(request.chars);
        copy_answer(&slot->answer, answer);
    }
    text_free(&request);
}

void caller_clone(Caller *clone, const Caller *caller)
{
    clone->link = caller->link;
    clone->link.process = NULL;
    if (caller->answered_request != NULL)
        keep_answered(clone, &caller->answered, caller->answered_request);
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
    caller->hangs = 0;
    memset(caller->seconds_hung, 0, sizeof caller->seconds_hung);
    text_free(&caller->stopped);
    text_free(&caller->given_up);
}

void caller_free(Caller *caller)
{
    caller_forget(caller);
    arena_free(&caller->answered_strings);
    /* The time lets it write its logs or its coverage. One that was started for a single question
     * has nothing to add to them. */
    process_stop(caller->link.process, caller->requests > 2 ? 0.5 : 0.02);
}
