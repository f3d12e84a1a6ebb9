#include "judge/dry_run.h"

#include "base/words.h"
#include "game/wire_format.h"
#include "subject/reference.h"
#include "subject/sample.h"

/* Can be asked what the real subject can, and always knows the answer. */
typedef struct {
    Subject subject;
    const Subject *real;
    Listener *listen;
    void *context;
    int cost;
} MockSubject;

/* A sample of a list is as many questions about one move. */
static void listen_to_sample(const MockSubject *mock, const Question *list)
{
    Text moves = {0};
    Text move = {0};
    Answer right = {0};
    sample_write_moves(list, false, &moves);
    Question question = *list;
    question.query = QUERY_LEGAL;
    for (const char *rest = text_string(&moves); words_next(&rest, &move);) {
        question.move = move.chars;
        ask_reference(&question, &right);
        mock->listen(&question, &right, mock->context);
    }
    text_free(&right.value);
    text_free(&move);
    text_free(&moves);
}

static void ask(Subject *subject, const Question *question, Answer *answer)
{
    MockSubject *mock = (MockSubject *)subject;
    int cost = mock->real->cost(mock->real, question);
    if (cost != CANNOT_BE_ASKED)
        mock->cost += cost;
    if (cost == CANNOT_BE_ASKED || question->query == QUERY_PERFT) {
        answer_set(answer, ANSWER_UNSUPPORTED, "", NULL);
        return;
    }
    ask_reference(question, answer);
    if (answer->kind == ANSWER_GIVEN && question->sample > 0)
        listen_to_sample(mock, question);
    else if (answer->kind == ANSWER_GIVEN)
        mock->listen(question, answer, mock->context);
}

static int real_cost(const Subject *subject, const Question *question)
{
    const Subject *real = ((const MockSubject *)subject)->real;
    return real->cost(real, question);
}

int dry_run(const Case *c, const Subject *subject, Thoroughness thoroughness, Listener *listen,
            void *context)
{
    MockSubject mock = {*subject, subject, listen, context, 0};
    mock.subject.ask = ask;
    mock.subject.cost = real_cost;
    Verdict verdict = judge_case(c, &mock.subject, thoroughness);
    verdict_free(&verdict);
    return mock.cost;
}

typedef struct {
    const Game *game;
    const Match *match;
    Observer *observer;
    void *context;
} ObserverCall;

static void observe_move(const CandidateMove *candidate, void *context)
{
    const ObserverCall *call = context;
    const char *move = candidate->move;
    if (candidate->is_ill_shaped)
        return;
    Observation observation = {QUERY_LEGAL, .rule = call->game->move_refusal(call->match, move),
                               .move = move};
    call->game->hooks->examine(call->match, QUERY_LEGAL, move, &observation.features);
    call->observer(&observation, call->context);
}

void observe(const Question *question, Observer *observer, void *context)
{
    const Game *game = question->variant.game;
    Match *match = match_reached(question);
    ObserverCall call = {game, match, observer, context};
    if (question->query == QUERY_LEGAL) {
        observe_move(&(CandidateMove){.move = question->move}, &call);
    } else if (question->query == QUERY_MOVES) {
        Text position = {0};
        game->write_current_position(match, &position);
        game->wire_format->visit_candidates(position.chars, "", observe_move, &call);
        text_free(&position);
    } else {
        Observation observation = {.query = question->query};
        if (question->query == QUERY_RESULT)
            observation.rule = game->outcome(match).reason;
        else if (question->query == QUERY_VALID)
            observation.rule = game->position_refusal(match);
        game->hooks->examine(match, question->query, NULL, &observation.features);
        observer(&observation, context);
    }
    game->match_free(match);
}
