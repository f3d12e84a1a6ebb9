/* What a caller does about a program's hangs, with a protocol that needs no clock. */
#include "subject/program/caller.h"
#include "tests/support.h"

static int exchanges;
static double last_short_timeout;

static bool open_mock(Link *link, Problem *problem)
{
    link->process = process_start("true", problem);
    return link->process != NULL;
}

static void write_request(const Link *link, const Question *question, Text *request)
{
    (void)link;
    text_format(request, "%s %d", query_names[question->query], question->number);
}

/* Hangs on every question about check. */
static void exchange(Link *link, const Question *question, const char *request, Answer *answer)
{
    exchanges++;
    last_short_timeout = link->short_timeout;
    link->has_timed_out = question->query == QUERY_CHECK;
    if (link->has_timed_out)
        link_break(link, "hang", request, answer);
    else
        answer_set(answer, ANSWER_GIVEN, "yes", NULL);
}

static AnswerKind ask(Caller *caller, Query query, int number)
{
    Answer answer = {0};
    caller_ask(caller, &(Question){.query = query, .number = number}, &answer);
    text_free(&answer.value);
    return answer.kind;
}

TEST(hangs_shorten_the_wait_and_at_last_cost_only_their_own_query)
{
    static const Protocol protocol = {0, open_mock, write_request, exchange, NULL};
    Caller caller = {.link.launch = {.protocol = &protocol, .timeout = 1000}};
    assert_int_equal(ask(&caller, QUERY_LEGAL, 0), ANSWER_GIVEN);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(ask(&caller, QUERY_CHECK, i), ANSWER_BROKEN);
        assert_int_equal(last_short_timeout > 0 && last_short_timeout < 1000, i == 3);
    }

    caller.seconds_hung[QUERY_CHECK] = 120;
    assert_int_equal(ask(&caller, QUERY_CHECK, 4), ANSWER_BROKEN);
    assert_int_equal(ask(&caller, QUERY_CHECK, 5), ANSWER_UNSUPPORTED);
    assert_int_equal(ask(&caller, QUERY_LEGAL, 1), ANSWER_GIVEN);
    assert_true(caller.given_up.length > 0 && caller.stopped.length == 0);

    /* A clone has none of the answers, and none of the hangs. */
    Caller clone = {0};
    caller_clone(&clone, &caller);
    exchanges = 0;
    assert_int_equal(ask(&caller, QUERY_LEGAL, 1), ANSWER_GIVEN);
    assert_int_equal(exchanges, 0);
    assert_int_equal(ask(&clone, QUERY_LEGAL, 1), ANSWER_GIVEN);
    assert_int_equal(ask(&clone, QUERY_CHECK, 5), ANSWER_BROKEN);
    assert_int_equal(exchanges, 2);
    caller_free(&clone);
    caller_free(&caller);
}

int main(void)
{
    const struct CMUnitTest caller[] = {
        cmocka_unit_test(hangs_shorten_the_wait_and_at_last_cost_only_their_own_query),
    };
    return RUN_TESTS(caller);
}
