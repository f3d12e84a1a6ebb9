#include "judge/dry_run.h"

#include "game/wire_format.h"
#include "subject/reference.h"

/* Can be asked what the real subject can, and always knows the answer. */
typedef struct {
    Subject subject;
    const Subject *real;
    Listener *listen;
    void *context;
    int cost;
} MockSubject;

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
    if (answer->kind == ANSWER_GIVEN)
        mock->listen(question, answer, mock->context);
}

int dry_run(const Case *c, const Subject *subject, Thoroughness thoroughness, Listener *listen,
            void *context)
{
    MockSubject mock = {*subject, subject, listen, context, 0};
    mock.subject.ask = ask;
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

static void observe_move(const char *move, int illegal_shape, void *context)
{
    const ObserverCall *call = context;
    if (illegal_shape != 0)
        return;
    Observation observation = {QUERY_LEGAL, .rule = call->game->move_refusal(call->match, move)};
    call->game->hooks->examine(call->match, move, &observation.features);
    call->observer(&observation, call->context);
}

void observe(const Question *question, Observer *observer, void *context)
{
    const Game *game = question->variant.game;
    Match *match = match_reached(question);
    ObserverCall call = {game, match, observer, context};
    if (question->query == QUERY_LEGAL) {
        observe_move(question->move, 0, &call);
    } else if (question->query == QUERY_MOVES) {
        Text position = {0};
        game->write_current_position(match, &position);
        game->wire_format->visit_candidates(position.chars, observe_move, &call);
        text_free(&position);
    } else {
        Observation observation = {.query = question->query};
        if (question->query == QUERY_RESULT)
            observation.rule = game->outcome(match).reason;
        else if (question->query == QUERY_VALID)
            observation.rule = game->position_refusal(match);
        game->hooks->examine(match, NULL, &observation.features);
        observer(&observation, context);
    }
    game->match_free(match);
}
