#include "judge/move_texts.h"

#include "base/words.h"
#include "game/notation.h"
#include "game/wire_format.h"
#include "judge/algebraic.h"

/* Any of a notation's texts may be written. `first` is the first of them. */
static void check_writing(CaseRun *run, Question question, const MoveText *first)
{
    const Notation *notation = run->variant.game->notation;
    Text expected = {0};
    for (const MoveText *text = first; text != NULL && text->notation == first->notation;
         text = text->next)
        text_add_item(&expected, " | ", text->text);
    question.query = QUERY_WRITE;
    if (case_run_ask(run, question, "text", expected.chars)) {
        const char *written = text_string(&run->answer.value);
        bool is_listed = false;
        for (const MoveText *text = first; text != NULL && text->notation == first->notation;
             text = text->next)
            is_listed |= notation->is_same_text(text->text, written);
        case_run_note_pass(run);
        if (!is_listed)
            case_run_note_failure(run, "text", expected.chars, written, NULL);
    }
    text_free(&expected);
}

/* Writes the move, and reads each text of the notation that `first` begins. */
static void check_algebraic(CaseRun *run, Question question, const MoveText *first)
{
    Text texts = {0};
    Text expected = {0};
    Text text = {0};
    question.text = NULL;
    question.number = algebraic_spell_texts(run->subject, run->variant.game, first, &texts);
    for (const char *rest = texts.chars; words_next(&rest, &text);)
        text_add_item(&expected, " | ", text.chars);
    question.query = QUERY_WRITE;
    if (case_run_ask(run, question, "text", expected.chars)) {
        const char *written = text_string(&run->answer.value);
        case_run_note_pass(run);
        if (!algebraic_accepts_written(run->subject, &run->asked, texts.chars, written))
            case_run_note_failure(run, "text", expected.chars, written, NULL);
    }
    question.query = QUERY_READ;
    for (const char *rest = texts.chars; words_next(&rest, &text);) {
        question.text = text.chars;
        if (!case_run_ask(run, question, query_names[QUERY_READ], question.move))
            continue;
        case_run_note_pass(run);
        if (!case_run_answer_is(run, question.move) &&
            !(case_run_answer_is(run, "none") &&
              algebraic_accepts_refusal(run->subject, &run->asked, texts.chars)))
            case_run_note_failure(run, query_names[QUERY_READ], question.move,
                                  text_string(&run->answer.value), NULL);
    }
    text_free(&texts);
    text_free(&expected);
    text_free(&text);
}

bool move_texts_lack_notation(const CaseRun *run)
{
    const Case *c = run->c;
    Question question = case_run_question(run, QUERY_WRITE, c->history);
    question.move = c->move;
    question.number = c->expect.texts != NULL ? c->expect.texts->notation : 0;
    return question_is_algebraic(&question) &&
           run->subject->cost(run->subject, &question) == CANNOT_BE_ASKED;
}

/* The subject gets the text in its own script and digits. A case that is about those has a text
 * for each way of writing, and the subject is spared the ones that it says it does not read.
 * It is never spared the first, or it might have nothing to read. */
static void check_reading(CaseRun *run, Question question, const char *text, bool is_first)
{
    const Case *c = run->c;
    Text own = {0};
    run->variant.game->wire_format->write_text(run->subject->dialect, text, &own);
    question.text = own.chars;
    if (!is_first && c->rule_count > 0 && is_same(c->rules[0]->id, "notation.script") &&
        !is_same(own.chars, text))
        case_run_note_skip(run, SKIP_UNSUPPORTED, "dialect");
    else
        case_run_check_value(run, question, c->move, NULL);
    text_free(&own);
}

void move_texts_check(CaseRun *run)
{
    Question question = case_run_question(run, QUERY_READ, run->c->history);
    question.move = run->c->move;
    question.number = -1;
    for (const MoveText *text = run->c->expect.texts; text != NULL; text = text->next) {
        const bool is_first = question.number != text->notation;
        question.number = text->notation;
        if (question_is_algebraic(&question)) {
            if (is_first)
                check_algebraic(run, question, text);
            continue;
        }
        if (is_first)
            check_writing(run, question, text);
        check_reading(run, question, text->text, is_first);
    }
}
