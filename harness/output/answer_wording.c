#include "output/answer_wording.h"

#include "base/escape.h"
#include "base/language.h"
#include "base/words.h"
#include "subject/reference.h"

#include <string.h>

/* Where only the reasons differ, the values are rule ids, and both answers were no. */
static bool means_yes(const Failure *failure, const char *value)
{
    return !is_same(failure->aspect, "reason") &&
           find_name((const char *const[]){"no", "stay", "refused", NULL}, value) < 0;
}

bool failure_expects_yes(const Failure *failure)
{
    return means_yes(failure, failure->expected);
}

const char *answer_winner_name(const Game *game, const char *result)
{
    const int side = find_name(game->sides, result);
    return side >= 0 ? game->side_name(game->sides[side]) : NULL;
}

const char *question_mover_name(const Question *question)
{
    const Game *game = question->variant.game;
    Text position = {0};
    text_add_position_reached(&position, question);
    const char *name = game->side_name(game->side_to_move(position.chars));
    text_free(&position);
    return name;
}

ListDifference list_difference_of(const Failure *failure)
{
    ListDifference difference = {0};
    Text extra = {0};
    Text move = {0};
    text_add_words_not_in(&difference.missing, failure->expected, failure->actual);
    text_add_words_not_in(&extra, failure->actual, failure->expected);
    for (const char *rest = text_string(&extra); words_next(&rest, &move);) {
        Text *moves =
            has_word(failure->expected, move.chars) ? &difference.repeated : &difference.illegal;
        if (!has_word(text_string(moves), move.chars))
            text_add_item(moves, " ", move.chars);
    }
    text_free(&extra);
    text_free(&move);
    return difference;
}

void list_difference_free(ListDifference *difference)
{
    text_free(&difference->missing);
    text_free(&difference->illegal);
    text_free(&difference->repeated);
}

bool failure_disputes_reference(const Failure *failure)
{
    if (failure->question.query == QUERY_PERFT)
        return true;
    Answer answer = {0};
    ask_reference(&failure->question, &answer);
    const char *value = text_string(&answer.value);
    bool disputes = is_same(value, failure->answer);
    if (is_same(failure->aspect, "reason"))
        disputes = !is_same(answer.rule, failure->expected);
    else if (is_same(failure->aspect, query_names[failure->question.query]))
        disputes = !is_same(value, failure->expected);
    disputes |= answer.kind != ANSWER_GIVEN;
    text_free(&answer.value);
    return disputes;
}

static void write_result(Text *text, const Failure *failure, const char *value)
{
    const char *winner = answer_winner_name(failure->question.variant.game, value);
    if (winner != NULL)
        text_format(text, _("%s has won"), winner);
    else if (is_same(value, "ongoing"))
        text_add(text, _("the game goes on"));
    else if (is_same(value, "draw"))
        text_add(text, _("the game is drawn"));
    else if (is_same(failure->aspect, "reason"))
        text_add(text, _("the game is over"));
    else
        text_add(text, is_same(value, "win") ? _("the last move wins the game")
                                             : _("the last move does not win the game"));
}

static void write_list(Text *text, const Failure *failure, bool is_expected)
{
    const int count = words_count(is_expected ? failure->expected : failure->actual);
    ListDifference difference =
        failure->is_broken ? (ListDifference){0} : list_difference_of(failure);
    const Text *own = is_expected ? &difference.missing : &difference.illegal;
    const int sample = failure->question.sample;
    if (sample > 0 && own->length > 0)
        text_format(text, _("%d of the %d moves asked about are legal, among them %s"), count,
                    sample, own->chars);
    else if (sample > 0)
        text_format(text, _("%d of the %d moves asked about are legal"), count, sample);
    else if (count == 0)
        text_add(text, _("there is no legal move"));
    else if (count == 1)
        text_format(text, _("the only move is %s"),
                    is_expected ? failure->expected : failure->actual);
    else if (own->length > 0)
        text_format(text, _("%d moves, among them %s"), count, own->chars);
    else if (!is_expected && difference.repeated.length > 0)
        text_format(text, _("%d moves, with repeats of %s"), count, difference.repeated.chars);
    else
        text_format(text, _("%d moves"), count);
    list_difference_free(&difference);
}

static void write_answer(Text *text, const Failure *failure, bool is_expected)
{
    const Question *question = &failure->question;
    const char *value = is_expected ? failure->expected : failure->actual;
    const bool is_effect = is_same(failure->aspect, "effect");
    const bool is_yes = means_yes(failure, value);
    switch (question->query) {
    case QUERY_LEGAL:
        text_format(text, is_yes ? _("%s is legal") : _("%s is illegal"), question->move);
        break;
    case QUERY_CHECK:
        text_format(text, is_yes ? _("%s is in check") : _("%s is not in check"),
                    question_mover_name(question));
        break;
    case QUERY_VALID:
        if (question->text != NULL)
            text_format(text, is_yes ? _("'%s' is well formed") : _("'%s' is malformed"),
                        question->text);
        else
            text_add(text, is_yes ? _("this position can occur") : _("this position cannot occur"));
        break;
    case QUERY_RESULT:
        write_result(text, failure, is_effect && !is_expected ? failure->answer : value);
        break;
    case QUERY_MOVES:
        write_list(text, failure, is_expected);
        break;
    case QUERY_PERFT:
        text_format(text, _("%s sequences of moves at depth %d"), value, question->number);
        break;
    case QUERY_READ:
        if (is_same(value, "none"))
            text_format(text, _("%s means no legal move"), question->text);
        else
            text_format(text, _("%s means %s"), question->text, value);
        break;
    case QUERY_WRITE:
        text_format(text, _("%s is written %s"), question->move, value);
        break;
    case QUERY_POSITION:
    case QUERY_UNDO:
        if (is_effect)
            text_add(text, is_same(value, "capture") ? _("the last move takes a piece")
                                                     : _("the last move takes no piece"));
        else
            text_add(text, value);
    }
}

static void write_with_rule(Text *text, const Failure *failure, bool is_expected)
{
    const char *rule = is_expected ? failure->expected_rule : failure->actual_rule;
    Text answer = {0};
    write_answer(&answer, failure, is_expected);
    if (*rule != '\0')
        text_format(&answer, C_("an answer's rule", " (%s)"), rule);
    text_add_printable(text, text_string(&answer));
    text_free(&answer);
}

void text_add_expected(Text *text, const Failure *failure)
{
    write_with_rule(text, failure, true);
}

void text_add_actual(Text *text, const Failure *failure)
{
    if (failure->is_broken)
        text_add_printable_lines(text, failure->actual, "\n");
    else
        write_with_rule(text, failure, false);
}

void text_add_difference(Text *text, const Failure *failure)
{
    Text expected = {0};
    Text actual = {0};
    text_add_expected(&expected, failure);
    text_add_actual(&actual, failure);
    text_cut(&actual, strcspn(text_string(&actual), "\n"));
    text_format(text, _("expected: %s; got: %s"), text_string(&expected), text_string(&actual));
    text_free(&expected);
    text_free(&actual);
}
