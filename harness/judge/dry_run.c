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
} StandIn;

static void ask(Subject *subject, const Question *question, Answer *answer)
{
    StandIn *stand_in = (StandIn *)subject;
    int cost = stand_in->real->cost(stand_in->real, question);
    if (cost != CANNOT_BE_ASKED)
        stand_in->cost += cost;
    if (cost == CANNOT_BE_ASKED || question->query == QUERY_PERFT) {
        answer_set(answer, ANSWER_UNSUPPORTED, "", NULL);
        return;
    }
    ask_reference(question, answer);
    if (answer->kind == ANSWER_GIVEN)
        stand_in->listen(question, answer, stand_in->context);
}

int dry_run(const Case *c, const Subject *subject, Thoroughness thoroughness, Listener *listen,
            void *context)
{
    StandIn stand_in = {*subject, subject, listen, context, 0};
    stand_in.subject.ask = ask;
    Verdict verdict = judge_case(c, &stand_in.subject, thoroughness);
    verdict_free(&verdict);
    return stand_in.cost;
}

typedef struct {
    const Game *game;
    const Match *match;
    Observer *observer;
    void *context;
} Watch;

static void observe_move(const char *move, int wild, void *context)
{
    const Watch *watch = context;
    if (wild != 0)
        return;
    Observation observation = {QUERY_LEGAL, .rule = watch->game->move_refusal(watch->match, move)};
    watch->game->hooks->examine(watch->match, move, &observation.features);
    watch->observer(&observation, watch->context);
}

void observe(const Question *question, Observer *observer, void *context)
{
    const Game *game = question->variant.game;
    Match *match = match_reached(question);
    Watch watch = {game, match, observer, context};
    if (question->query == QUERY_LEGAL) {
        observe_move(question->move, 0, &watch);
    } else if (question->query == QUERY_MOVES) {
        Text position = {0};
        game->add_position(match, &position);
        game->wire_format->visit_candidates(position.chars, observe_move, &watch);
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
