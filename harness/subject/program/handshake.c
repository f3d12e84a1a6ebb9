#include "subject/program/handshake.h"

#include "base/clock.h"
#include "base/style.h"
#include "base/words.h"
#include "subject/reference.h"

typedef enum {
    PROBES_RIGHT,
    PROBES_WRONG,
    PROBES_UNANSWERED /* it says that it cannot, or takes too long, so there is nothing to learn */
} Probing;

static Probing try_probe(Program *program, const Probe *probe, Problem *problem)
{
    const Variant *variant = program->subject.follows;
    Question question = {.query = QUERY_LEGAL,
                         .variant = *variant,
                         .position = probe->position ? probe->position : variant->game->opening,
                         .history = probe->history};
    Text move = {0};
    Answer right = {0};
    Answer given = {0};
    Probing result = PROBES_RIGHT;
    for (const char *rest = probe->moves; result == PROBES_RIGHT && words_next(&rest, &move);) {
        double start = now();
        question.move = move.chars;
        ask_reference(&question, &right);
        program->subject.ask(&program->subject, &question, &given);
        if (given.kind == ANSWER_UNSUPPORTED ||
            now() - start >= program->caller.link.launch.timeout)
            result = PROBES_UNANSWERED;
        else if (given.kind != ANSWER_GIVEN || !is_same(given.value.chars, right.value.chars))
            result = PROBES_WRONG;
    }
    if (given.kind == ANSWER_BROKEN)
        problem_set(problem, "%s", given.value.chars);
    text_free(&move);
    text_free(&right.value);
    text_free(&given.value);
    return result;
}

/* Leaves a broken answer in `problem`. */
static Probing try_dialect(Program *program, Dialect dialect, Problem *problem)
{
    program->caller.link.greeting.dialect = dialect;
    Probing result = PROBES_RIGHT;
    for (const Probe *probe = program->subject.follows->game->wire_format->probes;
         result == PROBES_RIGHT && probe->moves != NULL; probe++) {
        if ((probe->position == NULL) == program->subject.is_start_only)
            result = try_probe(program, probe, problem);
    }
    caller_forget(&program->caller);
    program->subject.stopped = NULL;
    return result;
}

/* Whether a program that takes only the opening would still be sent that. */
static bool keeps_the_opening(const Game *game, Dialect declared, Dialect tried)
{
    Text texts[2] = {0};
    game->wire_format->write_position(declared, game->opening, &texts[0]);
    game->wire_format->write_position(tried, game->opening, &texts[1]);
    bool same = is_same(texts[0].chars, texts[1].chars);
    text_free(&texts[0]);
    text_free(&texts[1]);
    return same;
}

bool handshake_check(Program *program, Problem *problem)
{
    const Game *game = program->subject.follows->game;
    const Dialect declared = program->caller.link.greeting.dialect;
    const double deadline = now() + program->caller.link.launch.timeout * HELLO_TIME_FACTOR;
    Dialect mistake = 0;
    Probing result = try_dialect(program, declared, problem);
    if (program->caller.link.seems_unflushed)
        return false;
    for (int i = 0; result == PROBES_WRONG && now() < deadline; i++) {
        mistake = game->wire_format->mistake(i);
        if (mistake == 0)
            break;
        if (!program->subject.is_start_only ||
            keeps_the_opening(game, declared, declared | mistake))
            result = try_dialect(program, declared | mistake, problem);
    }
    program->caller.link.greeting.dialect = declared;
    if (result != PROBES_RIGHT || mistake == 0)
        return true;

    Text advice = {0};
    game->wire_format->write_mistake_advice(declared, mistake, &advice);
    problem_set(problem, "the adapter has a mistake, so no case was run.\n%s", advice.chars);
    text_free(&advice);
    return false;
}
