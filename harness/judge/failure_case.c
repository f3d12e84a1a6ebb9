#include "judge/failure_case.h"

#include "base/words.h"
#include "game/board_view.h"
#include "game/notation.h"
#include "subject/reference.h"
#include "subject/sample.h"

#include <string.h>

static Numbered *new_entry(int number, const char *value, Arena *arena)
{
    Numbered *entry = arena_allocate(arena, sizeof *entry);
    *entry = (Numbered){number, arena_copy(arena, value), NULL};
    return entry;
}

/* Taking every ply back gives the start, whatever the rules. To be asked that, a subject must first
 * play them all. */
static void expect_playable(Case *c, Arena *arena)
{
    Text start = {0};
    case_game(c)->write_placement(c->position, &start);
    c->expect.undo = new_entry(history_count_played(c->history) + 1, start.chars, arena);
    text_free(&start);
}

/* A case cannot say only that a move is legal, so an effect that the failure does not state is read
 * off the board: a move onto a piece takes it. The reference may be the faulty subject, so it can
 * only raise a doubt. False if it doubts that the game goes on, and the effect is left unstated. */
static bool expect_legal(Case *c, const Question *question, Effect stated, Arena *arena)
{
    const Game *game = case_game(c);
    Text before = {0};
    const bool is_reached = text_add_position_reached(&before, question) == 0;
    const bool takes = game->board_view->split_move(before.chars, c->move).taken[0] != '\0';
    text_free(&before);
    Match *match = match_reached(question);
    const Effect doubt = is_reached ? effect_of(game, match, c->move) : EFFECT_STAY;
    game->match_free(match);

    if (doubt == EFFECT_WIN && stated != EFFECT_WIN)
        return false;
    if (stated != EFFECT_UNSTATED)
        c->expect.effect = stated;
    else if (doubt == EFFECT_STAY)
        expect_playable(c, arena);
    else
        c->expect.effect = takes ? EFFECT_CAPTURE : EFFECT_MOVE;
    return true;
}

static bool expect_verdict(Case *c, const Failure *failure, Arena *arena)
{
    const Effect stated = effect_read(failure->expected);
    if (stated > EFFECT_STAY || is_same(failure->expected, "yes") ||
        is_same(failure->expected, "legal"))
        return expect_legal(c, &failure->question, stated, arena);
    c->expect.effect = EFFECT_STAY;
    return true;
}

/* The effect was wrong in the state after the move, so the move ends the question's history. A
 * wrong board says nothing of the result, which may differ under the rules that the subject
 * follows. */
static bool expect_effect_of_last_ply(Case *c, const Failure *failure, Arena *arena)
{
    Text before = {0};
    Text move = {0};
    history_split(c->history, words_count(c->history), &before, &move);
    c->history = arena_copy(arena, text_string(&before));
    c->move = arena_copy(arena, text_string(&move));
    text_free(&before);
    text_free(&move);
    Question question = failure->question;
    question.history = c->history;
    if (question.query == QUERY_POSITION)
        return expect_legal(c, &question, effect_read(failure->expected), arena);
    c->expect.effect = effect_read(failure->expected);
    return true;
}

static MoveText *new_text(int notation, const char *text, MoveText *next, Arena *arena)
{
    MoveText *entry = arena_allocate(arena, sizeof *entry);
    *entry = (MoveText){notation, arena_copy(arena, text), next};
    return entry;
}

/* Of texts joined by " | ", which it cuts apart. */
static MoveText *list_texts(int notation, char *texts, Arena *arena)
{
    MoveText *first = NULL;
    for (MoveText **end = &first; texts != NULL; end = &(*end)->next) {
        char *separator = strstr(texts, " | ");
        if (separator != NULL)
            *separator = '\0';
        *end = new_text(notation, texts, NULL, arena);
        texts = separator != NULL ? separator + strlen(" | ") : NULL;
    }
    return first;
}

/* A case's texts are also all that may be written, so a text that is only ever read needs the usual
 * one beside it. The reference may give that: had it written wrongly, it would have failed on the
 * writing, which is checked first. */
static MoveText *list_read_text(const Question *question, Arena *arena)
{
    MoveText *texts = new_text(question->number, question->text, NULL, arena);
    Question writing = *question;
    writing.query = QUERY_WRITE;
    Answer usual = {0};
    ask_reference(&writing, &usual);
    if (usual.kind == ANSWER_GIVEN && !is_same(usual.value.chars, question->text) &&
        !question->variant.game->notation->is_same_text(usual.value.chars, question->text))
        texts = new_text(question->number, usual.value.chars, texts, arena);
    text_free(&usual.value);
    return texts;
}

static bool expect_answer(Case *c, const Failure *failure, Arena *arena)
{
    const Question *question = &failure->question;
    const char *value = failure->expected;
    const bool is_about_reason = is_same(failure->aspect, "reason");
    if (question->query != QUERY_LEGAL && is_same(failure->aspect, "effect"))
        return expect_effect_of_last_ply(c, failure, arena);
    switch (question->query) {
    case QUERY_LEGAL:
        return expect_verdict(c, failure, arena);
    case QUERY_MOVES:
        c->expect.moves = value;
        break;
    case QUERY_POSITION:
        c->expect.position = value;
        break;
    case QUERY_CHECK:
        c->expect.check = value;
        break;
    case QUERY_RESULT:
        c->expect.result = is_about_reason ? NULL : value;
        break;
    case QUERY_VALID:
        if (question->text != NULL)
            c->expect.malformed = arena_copy(arena, question->text);
        else
            c->expect.valid = is_about_reason ? "no" : value;
        break;
    case QUERY_UNDO:
        c->expect.undo = new_entry(question->number, value, arena);
        break;
    case QUERY_PERFT:
        c->expect.perft = new_entry(question->number, value, arena);
        break;
    case QUERY_WRITE:
        c->expect.texts = list_texts(question->number, arena_copy(arena, value), arena);
        break;
    case QUERY_READ:
        c->expect.texts = list_read_text(question, arena);
        break;
    }
    return true;
}

/* The reason stays only where a case would take it as the reason for the same answer. */
static void expect_reason(Case *c, const Failure *failure)
{
    static const ReasonUse uses[QUERIES] = {[QUERY_LEGAL] = REASON_FOR_REFUSAL,
                                            [QUERY_RESULT] = REASON_FOR_RESULT,
                                            [QUERY_VALID] = REASON_FOR_INVALIDITY};
    c->expect.reason = rule_find(case_game(c), failure->expected_rule);
    if (case_reason_use(c) != uses[failure->question.query])
        c->expect.reason = NULL;
}

static Case begin_case(const Failure *failure, const Rule *blamed, Arena *arena)
{
    const Question *question = &failure->question;
    const Rule *expected = rule_find(question->variant.game, failure->expected_rule);
    const Rule *given = rule_find(question->variant.game, failure->actual_rule);
    Case c = {.rules = arena_allocate(arena, 2 * sizeof(Rule *)),
              .variants = {question->variant, 1U << question->variant.profile},
              .position = question->position,
              .history = question->history,
              .move = query_has_move(question->query) ? question->move : NULL};
    if (blamed != NULL)
        c.rules[c.rule_count++] = blamed;
    if (expected != NULL && expected != blamed)
        c.rules[c.rule_count++] = expected;
    if (c.rule_count == 0 && given != NULL)
        c.rules[c.rule_count++] = given;
    return c;
}

/* Adds the first move on which two lists differ, or every sampled one if there was no answer. */
static void write_doubted_moves(Text *moves, const Failure *failure)
{
    if (failure->is_broken) {
        sample_write_moves(&failure->question, false, moves);
        return;
    }
    Text wrong = {0};
    text_add_words_not_in(&wrong, failure->actual, failure->expected);
    if (wrong.length == 0)
        text_add_words_not_in(&wrong, failure->expected, failure->actual);
    text_add_first_words(moves, text_string(&wrong), 1);
    text_free(&wrong);
}

/* The failure has only part of the list, so the cases ask about single moves. */
static FailureCases cases_of_sample(const Failure *failure, const Rule *blamed, Arena *arena)
{
    Text moves = {0};
    Text move = {0};
    write_doubted_moves(&moves, failure);
    const char *rest = text_string(&moves);
    const int count = words_count(rest);
    FailureCases made = {.cases = arena_allocate(arena, (size_t)count * sizeof(Case))};
    while (words_next(&rest, &move)) {
        Case *c = &made.cases[made.count++];
        *c = begin_case(failure, blamed, arena);
        c->move = arena_copy(arena, move.chars);
        if (!has_word(failure->expected, c->move))
            c->expect.effect = EFFECT_STAY;
        else if (expect_legal(c, &failure->question, EFFECT_UNSTATED, arena))
            continue;
        else if (count > 1)
            expect_playable(c, arena);
        else
            made.lacks_effect = true;
    }
    text_free(&moves);
    text_free(&move);
    return made;
}

FailureCases failure_cases(const Failure *failure, const Rule *blamed, Arena *arena)
{
    if (failure->question.query == QUERY_MOVES && failure->question.sample > 0)
        return cases_of_sample(failure, blamed, arena);
    Case *c = arena_allocate(arena, sizeof *c);
    *c = begin_case(failure, blamed, arena);
    const bool is_whole = expect_answer(c, failure, arena);
    expect_reason(c, failure);
    return (FailureCases){c, 1, !is_whole};
}
