#include "subject/program/program.h"

#include "base/interrupt.h"
#include "base/memory.h"
#include "base/words.h"
#include "subject/reference.h"
#include "subject/sample.h"

#include <stdlib.h>
#include <string.h>

enum {
    LIST_COST = 100 /* at the least, when each move must be asked about */
};

static bool is_opening(const Variant *variant, const char *position)
{
    const Game *game = variant->game;
    Text placements[2] = {0};
    game->write_placement(position, &placements[0]);
    game->write_placement(variant_opening(variant), &placements[1]);
    bool same = is_same(placements[0].chars, placements[1].chars);
    text_free(&placements[0]);
    text_free(&placements[1]);
    return same;
}

static bool is_history_on_board(const WireFormat *wire_format, const char *history)
{
    Text move = {0};
    bool on_board = true;
    while (on_board && words_next(&history, &move))
        on_board = wire_format->is_on_board(move.chars + (move.chars[0] == ATTEMPT_MARK));
    text_free(&move);
    return on_board;
}

static bool judges_moves(const Greeting *greeting)
{
    return greeting->has_query[QUERY_LEGAL] || greeting->has_xy;
}

static bool judges_paths(const Greeting *greeting)
{
    return greeting->takes_paths && judges_moves(greeting);
}

/* Whether the move is refused, or not, for the same reason without its path. */
static bool can_leave_path_out(const Question *question)
{
    const Game *game = question->variant.game;
    Text listed = {0};
    game->write_listed_move(question->move, &listed);
    bool same = is_same(listed.chars, question->move);
    if (!same) {
        Match *match = match_reached(question);
        same = game->move_refusal(match, listed.chars) == game->move_refusal(match, question->move);
        game->match_free(match);
    }
    text_free(&listed);
    return same;
}

static bool needs_history(const Question *question)
{
    const QueryHistory use = query_kinds[question->query].history;
    if (*question->history == '\0' || use != HISTORY_MAY_DECIDE)
        return use == HISTORY_TESTED &&
               (*question->history != '\0' || question->query == QUERY_UNDO);
    Match *match = match_reached(question);
    bool needs = question->variant.game->needs_history(match);
    question->variant.game->match_free(match);
    return needs;
}

/* Whether the attempts are still refused, and the moves still played, without their paths. */
static bool can_leave_history_paths_out(const Question *question)
{
    Text history = {0};
    Text reached = {0};
    Question listed = *question;
    game_write_listed_moves(question->variant.game, question->history, &history);
    listed.history = text_string(&history);
    const bool same = is_same(listed.history, question->history) ||
                      text_add_position_reached(&reached, &listed) ==
                          text_add_position_reached(&reached, question);
    text_free(&history);
    text_free(&reached);
    return same;
}

static bool supports_seating(const Greeting *greeting, const char *position)
{
    if (*greeting->seatings == '\0')
        return true;
    Text seating = {0};
    greeting->variant.game->wire_format->write_seating(position, &seating);
    const bool supports = has_word(greeting->seatings, seating.chars);
    text_free(&seating);
    return supports;
}

/* Validators of syntax count pieces and look at their points to any degree, so a position that is
 * well formed and cannot occur has no right answer for them. */
static const char *missing_validation(const Greeting *greeting, const Question *question)
{
    const Game *game = question->variant.game;
    if (question->text == NULL) {
        Match *match = game->match_new(&question->variant, question->position);
        const bool can_occur = game->position_refusal(match) == NULL;
        game->match_free(match);
        return greeting->checks_only_syntax && !can_occur ? "only-syntax" : NULL;
    }
    if (!greeting->checks_syntax)
        return "valid=syntax";
    Text written = {0};
    const bool can_show =
        game->wire_format->write_malformed(greeting->dialect, question->text, &written);
    text_free(&written);
    return can_show ? NULL : "dialect";
}

/* What the program would need in order to be asked this, or NULL if it can be. */
static const char *missing_ability(const Greeting *greeting, const Question *question)
{
    const Game *game = question->variant.game;
    const Query query = question->query;
    if (greeting->is_start_only && !is_opening(&question->variant, question->position))
        return "start=only";
    if (!supports_seating(greeting, question->position))
        return "seats";
    /* The position reached can never stand in for an attempt: trying it is what is tested. */
    if (history_count_attempts(question->history) > 0) {
        if (!greeting->takes_attempts)
            return "attempts=yes";
        if (!is_history_on_board(game->wire_format, question->history))
            return "off-board";
        if (!greeting->takes_paths && !can_leave_history_paths_out(question))
            return "paths=yes";
    }
    if (query == QUERY_LEGAL && !game->wire_format->is_on_board(question->move) &&
        !greeting->has_xy)
        return game->wire_format->write_coordinates != NULL ? "legal-xy" : "off-board";
    if (query == QUERY_LEGAL && !judges_paths(greeting) && !can_leave_path_out(question))
        return judges_moves(greeting) ? "paths=yes" : query_names[QUERY_LEGAL];
    if (query == QUERY_LEGAL || query == QUERY_MOVES ||
        (query == QUERY_PERFT && question->number == 1))
        return NULL;
    if (!greeting->has_query[query])
        return query_names[query];
    if (question_is_algebraic(question) && !greeting->takes_algebraic)
        return "notations=algebraic";
    if (query == QUERY_VALID)
        return missing_validation(greeting, question);
    return !greeting->takes_history && needs_history(question) ? "history=yes" : NULL;
}

static const char *obstacle(const Link *link, const Question *question)
{
    const Protocol *protocol = link->launch.protocol;
    if (protocol->obstacle == NULL)
        return missing_ability(&link->greeting, question);
    if (link->greeting.is_start_only && !is_opening(&question->variant, question->position))
        return ENGINE_SKIP_START;
    return protocol->obstacle(&link->greeting, question);
}

/* `candidates` are the moves to ask about if the program lists none. */
static void list_moves(Program *program, Question question, const char *candidates, Answer *answer)
{
    question.query = QUERY_MOVES;
    if (program->caller.link.greeting.has_query[QUERY_MOVES]) {
        caller_ask(&program->caller, &question, answer);
        return;
    }
    Text move = {0};
    Answer verdict = {0};
    question.query = QUERY_LEGAL;
    answer_set(answer, ANSWER_GIVEN, "", NULL);
    while (answer->kind == ANSWER_GIVEN && words_next(&candidates, &move)) {
        question.move = move.chars;
        caller_ask(&program->caller, &question, &verdict);
        if (verdict.kind != ANSWER_GIVEN) {
            answer_set(answer, verdict.kind, text_string(&verdict.value), NULL);
            answer->ply = verdict.ply;
        } else if (is_same(verdict.value.chars, "yes")) {
            text_add_item(&answer->value, " ", move.chars);
        }
    }
    text_free(&verdict.value);
    text_free(&move);
}

static bool is_direct(const Greeting *greeting, Query query)
{
    return query == QUERY_LEGAL ? judges_moves(greeting) : greeting->has_query[query];
}

static bool asks_move_by_move(const Greeting *greeting, Query query)
{
    return !is_direct(greeting, query) && !greeting->has_query[QUERY_MOVES];
}

static void derive(Program *program, const Question *question, const char *candidates,
                   Answer *answer)
{
    if (is_direct(&program->caller.link.greeting, question->query)) {
        caller_ask(&program->caller, question, answer);
        return;
    }
    list_moves(program, *question, candidates, answer);
    if (answer->kind != ANSWER_GIVEN || question->query == QUERY_MOVES)
        return;
    const char *moves = text_string(&answer->value);
    int count = words_count(moves);
    bool is_listed = question->query == QUERY_LEGAL && has_word(moves, question->move);
    text_cut(&answer->value, 0);
    if (question->query == QUERY_LEGAL)
        text_add(&answer->value, is_listed ? "yes" : "no");
    else
        text_format(&answer->value, "%d", count);
}

/* As derive, with every move as a move list has it unless the program takes paths. */
static void derive_by_ends(Program *program, Question question, const char *candidates,
                           Answer *answer)
{
    const Greeting *greeting = &program->caller.link.greeting;
    Text history = {0};
    Text move = {0};
    if (!greeting->takes_paths) {
        game_write_listed_moves(question.variant.game, question.history, &history);
        question.history = text_string(&history);
    }
    if (question.move != NULL && !judges_paths(greeting)) {
        question.variant.game->write_listed_move(question.move, &move);
        question.move = move.chars;
    }
    derive(program, &question, candidates, answer);
    text_free(&history);
    text_free(&move);
}

static void ask(Subject *subject, const Question *question, Answer *answer)
{
    Program *program = (Program *)subject;
    const Greeting *greeting = &program->caller.link.greeting;
    const char *lacking = obstacle(&program->caller.link, question);
    if (lacking != NULL) {
        answer_set(answer, ANSWER_UNSUPPORTED, lacking, NULL);
        return;
    }

    Text candidates = {0};
    if (asks_move_by_move(greeting, question->query))
        sample_write_moves(question, program->caller.link.launch.deep, &candidates);
    Question asked = *question;
    Text reached = {0};
    int refused = 0;
    if (!greeting->takes_history ||
        !is_history_on_board(question->variant.game->wire_format, question->history)) {
        refused = text_add_position_reached(&reached, question);
        asked.position = reached.chars;
        asked.history = "";
    }
    /* Only a case that is wrong has such a history, and the reference says where. */
    if (refused != 0 || (question->query == QUERY_PERFT && question->number == 0))
        ask_reference(question, answer);
    else
        derive_by_ends(program, asked, text_string(&candidates), answer);
    text_free(&candidates);
    text_free(&reached);
    subject->requests = program->caller.requests;
    subject->stopped = program->caller.stopped.chars;
    subject->given_up = program->caller.given_up.chars;
    if (subject->stopped == NULL && interrupt_is_due())
        subject->stopped = interrupt_reason();
}

static int cost(const Subject *subject, const Question *question)
{
    const Greeting *greeting = &((const Program *)subject)->caller.link.greeting;
    if (obstacle(&((const Program *)subject)->caller.link, question) != NULL)
        return CANNOT_BE_ASKED;
    if (!asks_move_by_move(greeting, question->query))
        return 1;
    return question->query == QUERY_MOVES && question->sample > 0 ? question->sample : LIST_COST;
}

static void free_program(Subject *subject)
{
    Program *program = (Program *)subject;
    caller_free(&program->caller);
    free(program);
}

static Subject *clone_program(const Subject *subject);

static void describe(Program *program)
{
    const Link *link = &program->caller.link;
    program->subject = (Subject){
        .name = link->greeting.name,
        .command = link->launch.command,
        .route = *link->greeting.route_summary != '\0' ? link->greeting.route_summary : NULL,
        .follows = &link->greeting.variant,
        .dialect = link->greeting.dialect,
        .seatings = *link->greeting.seatings != '\0' ? link->greeting.seatings : NULL,
        .is_start_only = link->greeting.is_start_only,
        .takes_attempts = link->greeting.takes_attempts,
        .samples_lists = !link->greeting.has_query[QUERY_MOVES] && !link->launch.deep,
        .perft_limit = link->launch.protocol->perft_limit,
        .ask = ask,
        .cost = cost,
        .clone = clone_program,
        .free = free_program};
}

static Subject *clone_program(const Subject *subject)
{
    Program *clone = allocate(1, sizeof *clone);
    caller_clone(&clone->caller, &((const Program *)subject)->caller);
    describe(clone);
    return &clone->subject;
}

Program *program_start(const Launch *launch, Problem *problem)
{
    Program *program = allocate(1, sizeof *program);
    program->caller = (Caller){.link.launch = *launch, .requests = 1};
    if (!launch->protocol->open(&program->caller.link, problem)) {
        free_program(&program->subject);
        return NULL;
    }
    describe(program);
    return program;
}
