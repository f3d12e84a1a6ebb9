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
                         .position = probe->position ? probe->position : variant_opening(variant),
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
    for (const Probe *probe =
             program->subject.follows->game->wire_format->probes(program->subject.follows);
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

typedef enum {
    POSITION_READ,      /* some verdict depends on it, or there is no telling */
    POSITION_NO_MATTER, /* none does, as in a program that refuses every move */
    POSITION_IGNORED    /* none does, and the verdicts are much like the opening's */
} PositionUse;

/* Takes the moves that the rules allow in `position` but not in `other`, and gives the share of
 * them that the program allows. False unless it answers alike in both positions for each. */
static bool share_allowed_in_both(Program *program, const char *position, const char *other,
                                  double deadline, double *share)
{
    Question here = {QUERY_MOVES, *program->subject.follows, position, .history = ""};
    Question there = {QUERY_MOVES, *program->subject.follows, other, .history = ""};
    Answer answers[2] = {0};
    Text moves = {0};
    Text move = {0};
    ask_reference(&here, &answers[0]);
    ask_reference(&there, &answers[1]);
    text_add_words_not_in(&moves, answers[0].value.chars, answers[1].value.chars);

    here.query = there.query = QUERY_LEGAL;
    int allowed = 0;
    bool alike = true;
    for (const char *rest = moves.chars; alike && words_next(&rest, &move);) {
        here.move = there.move = move.chars;
        program->subject.ask(&program->subject, &here, &answers[0]);
        program->subject.ask(&program->subject, &there, &answers[1]);
        const bool is_given = answers[0].kind == ANSWER_GIVEN;
        alike = now() < deadline && program->subject.stopped == NULL &&
                answers[0].kind == answers[1].kind &&
                (!is_given || is_same_value(&answers[0], &answers[1]));
        allowed += is_given && is_same(answers[0].value.chars, "yes");
    }
    *share = (double)allowed / words_count(moves.chars);
    text_free(&answers[0].value);
    text_free(&answers[1].value);
    text_free(&moves);
    text_free(&move);
    return alike;
}

/* The program is compared with itself, so wrong rules neither hide the mistake nor look like it.
 * The first probe has few pieces, and the same side to move as the opening. */
static PositionUse find_position_use(Program *program, Dialect dialect, double deadline)
{
    const Game *game = program->subject.follows->game;
    const char *opening = variant_opening(program->subject.follows);
    const char *probed = game->wire_format->probes(program->subject.follows)[0].position;
    double of_opening = 0;
    double of_probed = 0;
    program->caller.link.greeting.dialect = dialect;
    const bool alike = share_allowed_in_both(program, opening, probed, deadline, &of_opening) &&
                       share_allowed_in_both(program, probed, opening, deadline, &of_probed);
    caller_forget(&program->caller);
    program->subject.stopped = NULL;
    if (!alike)
        return POSITION_READ;
    return of_opening > 0.5 && of_probed < 0.25 ? POSITION_IGNORED : POSITION_NO_MATTER;
}

/* A mistake in the moves may hide that the verdicts are the opening's, so each is tried. */
static bool ignores_position(Program *program, Dialect declared)
{
    const WireFormat *wire_format = program->subject.follows->game->wire_format;
    const double deadline = now() + program->caller.link.launch.timeout * HELLO_TIME_FACTOR;
    PositionUse use = find_position_use(program, declared, deadline);
    for (int i = 0; use == POSITION_NO_MATTER && wire_format->mistake(i) != 0; i++)
        use = find_position_use(program, declared | wire_format->mistake(i), deadline);
    program->caller.link.greeting.dialect = declared;
    return use == POSITION_IGNORED;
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
    if (result == PROBES_WRONG && !program->subject.is_start_only &&
        ignores_position(program, declared))
        return FAIL(problem,
                    "the program ignores the position that it is given, so no case was run.\n"
                    "Given another position, it allows the moves of the opening and refuses those "
                    "of that position. Load the position of each request into the program. If the "
                    "program can only begin a new game, add start=only to the answer to hello, and "
                    "play the request's history.");
    if (result != PROBES_RIGHT || mistake == 0)
        return true;

    Text advice = {0};
    game->wire_format->write_mistake_advice(declared, mistake, &advice);
    problem_set(problem, "the adapter has a mistake, so no case was run.\n%s", advice.chars);
    text_free(&advice);
    return false;
}
