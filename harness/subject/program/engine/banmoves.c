#include "subject/program/engine/banmoves.h"

#include "base/words.h"
#include "subject/program/engine/search.h"
#include "subject/program/engine/setup.h"
#include "subject/reference.h"

enum {
    MOST_SEARCHES = 500 /* far more than a position has moves */
};

static void say_banned(Dialogue *dialogue, const char *banned)
{
    Text line = {0};
    Text move = {0};
    while (words_next(&banned, &move)) {
        text_add_char(&line, ' ');
        dialogue->game->wire_format->write_move(dialogue->link->greeting.dialect, move.chars,
                                                &line);
    }
    if (line.length > 0)
        dialogue_say(dialogue, "banmoves%s", line.chars);
    text_free(&line);
    text_free(&move);
}

/* Banning these from the start saves a search for each, and cannot change the verdict. */
static void write_other_legal_moves(const Question *question, Text *moves)
{
    Question list = *question;
    Answer legal = {0};
    list.query = QUERY_MOVES;
    ask_reference(&list, &legal);
    text_add_words_not_in(moves, text_string(&legal.value), question->move);
    text_free(&legal.value);
}

void banmoves_ask(Dialogue *dialogue, const Question *question, Answer *answer)
{
    const bool lists = question->query == QUERY_MOVES;
    Text banned = {0};
    Text best = {0};
    if (!lists)
        write_other_legal_moves(question, &banned);
    answer_set(answer, ANSWER_UNSUPPORTED, ENGINE_SKIP_UNCLEAR, NULL);
    for (int searches = 0; searches < MOST_SEARCHES; searches++) {
        text_cut(&dialogue->sent, 0);
        setup_say_position_reached(dialogue, question);
        say_banned(dialogue, text_string(&banned));
        search_best_move(dialogue, &best);
        if (best.length == 0 || (!lists && is_same(best.chars, question->move))) {
            words_sort(&banned);
            answer_set(answer, ANSWER_GIVEN,
                       lists             ? text_string(&banned)
                       : best.length > 0 ? "yes"
                                         : "no",
                       NULL);
            break;
        }
        /* As from a book. A move off the board cannot be banned. */
        if (has_word(text_string(&banned), best.chars) ||
            !dialogue->game->wire_format->is_on_board(best.chars))
            break;
        text_add_item(&banned, " ", best.chars);
    }
    text_free(&banned);
    text_free(&best);
}
