#include "subject/program/engine/ask.h"

#include "base/words.h"
#include "subject/program/engine/banmoves.h"
#include "subject/program/engine/perft.h"
#include "subject/program/engine/search.h"
#include "subject/program/engine/setup.h"
#include "subject/program/engine/xboard.h"
#include "subject/reference.h"

#include <string.h>

/* Stockfish and its descendants end their picture of the board with the points that give check. */
static void ask_check(Dialogue *dialogue, const Question *question, Answer *answer)
{
    static const char label[] = "Checkers:";
    answer_set(answer, ANSWER_UNSUPPORTED, ENGINE_SKIP_UNCLEAR, NULL);
    setup_say_position_reached(dialogue, question);
    dialogue_say(dialogue, "d");
    dialogue_mark(dialogue);
    dialogue_send(dialogue);
    for (const char *line;
         (line = dialogue_read(dialogue)) != NULL && !dialogue_take_marker(dialogue, line);) {
        if (starts_with(line, label))
            answer_set(answer, ANSWER_GIVEN, words_count(line + strlen(label)) > 0 ? "yes" : "no",
                       NULL);
    }
}

static void ask_by_perft(Dialogue *dialogue, const Question *question, Answer *answer)
{
    Question asked = *question;
    asked.query = question->query == QUERY_LEGAL ? QUERY_MOVES : question->query;
    setup_say_position_reached(dialogue, question);
    perft_ask(dialogue, &asked, answer);
    if (question->query == QUERY_LEGAL && answer->kind == ANSWER_GIVEN)
        text_set(&answer->value,
                 has_word(text_string(&answer->value), question->move) ? "yes" : "no");
}

static void ask_uci(Dialogue *dialogue, const Question *question, Answer *answer)
{
    if (question->query == QUERY_RESULT)
        search_ask_result(dialogue, question, answer);
    else if (question->query == QUERY_CHECK)
        ask_check(dialogue, question, answer);
    else if (question->query != QUERY_PERFT && dialogue->route->move_source == MOVES_BY_BANNING)
        banmoves_ask(dialogue, question, answer);
    else
        ask_by_perft(dialogue, question, answer);
}

/* A UCCI or UCI engine passes over a move that it holds illegal, and then answers about another
 * position. So a wrong answer after a history is put down to the first such move, if there is one.
 */
static void find_refused_ply(Dialogue *dialogue, const Question *question, Answer *answer)
{
    Answer other = {0};
    Question whole = *question;
    whole.sample = 0;
    ask_reference(&whole, &other);
    const int plies = is_same_value(answer, &other) ? 0 : words_count(question->history);
    for (int ply = 1; ply <= plies && answer->kind == ANSWER_GIVEN; ply++) {
        Text before = {0};
        Text move = {0};
        history_split(question->history, ply, &before, &move);
        text_cut(&dialogue->sent, 0);
        ask_uci(dialogue,
                &(Question){QUERY_LEGAL, question->variant, question->position,
                            text_string(&before), .move = move.chars},
                &other);
        if (other.kind == ANSWER_GIVEN && is_same(other.value.chars, "no")) {
            answer_set(answer, ANSWER_REFUSED, "", NULL);
            answer->ply = ply;
        }
        text_free(&before);
        text_free(&move);
    }
    text_free(&other.value);
}

bool engine_ask(Dialogue *dialogue, const Question *question, Answer *answer)
{
    const EngineRoute *route = dialogue->route;
    if (route->protocol == SPEAKS_XBOARD)
        return xboard_ask(dialogue, question, answer);
    ask_uci(dialogue, question, answer);
    if (route->is_found && route->setup == SETUP_OPENING)
        find_refused_ply(dialogue, question, answer);
    return false;
}
