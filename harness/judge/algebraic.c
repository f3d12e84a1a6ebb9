#include "judge/algebraic.h"

#include "base/words.h"
#include "game/notation.h"
#include "subject/reference.h"

int algebraic_spell_texts(const Subject *subject, const Game *game, const MoveText *first,
                          Text *texts)
{
    const Notation *notation = game->notation;
    const int own =
        subject->command != NULL ? notation->algebraic_of(subject->dialect) : first->notation;
    for (const MoveText *text = first; text != NULL && text->notation == first->notation;
         text = text->next) {
        text_add(texts, text != first ? " " : "");
        notation->respell_algebraic(text->text, first->notation, own, texts);
    }
    return own;
}

static TextFit fit_of(const Question *question, const char *expected, const char *written)
{
    const Game *game = question->variant.game;
    Match *match = match_reached(question);
    const TextFit fit = game->notation->compare_algebraic(match, question->move, question->number,
                                                          expected, written);
    game->match_free(match);
    return fit;
}

/* The question of writing a move that can have no rival. Its right text is put in *text. */
static Question plain_question(const Question *like, Answer *text)
{
    const Game *game = like->variant.game;
    const Question question = {
        QUERY_WRITE,           like->variant, game->opening, "", game->notation->move_without_rival,
        .number = like->number};
    ask_reference(&question, text);
    return question;
}

/* Some programs name an origin whether it is needed or not. One that leaves it out where there can
 * be no rival means to name it only where it must, and is held to that. */
static bool names_only_needed_origins(Subject *subject, const Question *asked)
{
    Answer shortest = {0};
    Answer own = {0};
    const Question question = plain_question(asked, &shortest);
    subject->ask(subject, &question, &own);
    const bool is_shortest =
        own.kind == ANSWER_GIVEN &&
        fit_of(&question, shortest.value.chars, text_string(&own.value)) == TEXT_IS_RIGHT;
    text_free(&shortest.value);
    text_free(&own.value);
    return is_shortest;
}

bool algebraic_accepts_written(Subject *subject, const Question *asked, const char *texts,
                               const char *written)
{
    Text text = {0};
    TextFit best = TEXT_IS_WRONG;
    while (best != TEXT_IS_RIGHT && words_next(&texts, &text)) {
        const TextFit fit = fit_of(asked, text.chars, written);
        best = fit > best ? fit : best;
    }
    text_free(&text);
    return best == TEXT_IS_RIGHT ||
           (best == TEXT_NAMES_TOO_MUCH && !names_only_needed_origins(subject, asked));
}

static bool reads_any(Subject *subject, Question question, const char *texts, int spelled_in)
{
    const Notation *notation = question.variant.game->notation;
    Text word = {0};
    Text text = {0};
    Answer answer = {0};
    bool reads = false;
    for (; !reads && words_next(&texts, &word); text_cut(&text, 0)) {
        notation->respell_algebraic(word.chars, spelled_in, question.number, &text);
        question.text = text.chars;
        subject->ask(subject, &question, &answer);
        reads = answer.kind == ANSWER_GIVEN && is_same(text_string(&answer.value), question.move);
    }
    text_free(&word);
    text_free(&text);
    text_free(&answer.value);
    return reads;
}

bool algebraic_accepts_refusal(Subject *subject, const Question *asked, const char *texts)
{
    Question other = *asked;
    other.number = asked->variant.game->notation->with_other_letters(asked->number);
    return subject->command != NULL && (reads_any(subject, *asked, texts, asked->number) ||
                                        reads_any(subject, other, texts, asked->number));
}

bool algebraic_reads_plain_text(Subject *subject, const Question *like)
{
    Answer text = {0};
    Question question = plain_question(like, &text);
    question.query = QUERY_READ;
    const bool reads = algebraic_accepts_refusal(subject, &question, text.value.chars);
    text_free(&text.value);
    return reads;
}
