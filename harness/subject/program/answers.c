#include "subject/program/answers.h"

#include "base/escape.h"
#include "base/words.h"

#include <inttypes.h>

static bool read_move_list(const char *text, const Game *game, Dialect dialect, Text *moves)
{
    Text word = {0};
    bool read = true;
    while (read && !is_same(text, "-") && next_word(&text, &word)) {
        text_add(moves, moves->length > 0 ? " " : "");
        read = game->wire_format->read_move(dialect, word.chars, moves);
    }
    sort_words(moves);
    text_free(&word);
    return read;
}

static bool read_placement(const char *text, const Game *game, Dialect dialect, Text *placement)
{
    Text position = {0};
    bool read = game->wire_format->read_position(dialect, text, &position);
    if (read)
        game->add_placement(position.chars, placement);
    text_free(&position);
    return read;
}

/* The answers that are one word, or two where the second is a rule. */
static bool read_words(const char *first, const char *second, const Question *question,
                       Answer *answer)
{
    static const char *const verdicts[] = {"yes", "no", NULL};
    const char *value = NULL;
    uint64_t count;
    if (question->query == QUERY_PERFT) {
        if (*second != '\0' || !read_number(first, UINT64_MAX, &count))
            return false;
        text_format(&answer->value, "%" PRIu64, count);
        return true;
    }
    if (question->query == QUERY_RESULT)
        read_result(question->variant.game, first, &value, &(Problem){0});
    else if (find_name(verdicts, first) >= 0)
        value = verdicts[find_name(verdicts, first)];
    if (value != NULL)
        answer_set(answer, ANSWER_GIVEN, value, value == verdicts[0] ? NULL : second);
    return value != NULL;
}

static bool read_refusal(const char *number, const Question *question, Answer *answer)
{
    uint64_t ply;
    if (!read_number(number, (uint64_t)count_words(question->history), &ply) || ply == 0)
        return false;
    answer->kind = ANSWER_REFUSED;
    answer->ply = (int)ply;
    return true;
}

bool read_answer(const char *text, const Question *question, Dialect dialect, Answer *answer)
{
    const Game *game = question->variant.game;
    const Query query = question->query;
    Text first = {0};
    Text second = {0};
    const char *rest = text;
    next_word(&rest, &first);
    next_word(&rest, &second);

    bool read = true;
    answer_set(answer, ANSWER_GIVEN, "", NULL);
    if (is_same_any_case(text_string(&first), "unsupported"))
        answer_set(answer, ANSWER_UNSUPPORTED, "", NULL);
    else if (is_same_any_case(text_string(&first), "refused"))
        read = read_refusal(text_string(&second), question, answer);
    else if (query == QUERY_MOVES)
        read = read_move_list(text, game, dialect, &answer->value);
    else if (query == QUERY_WRITE)
        add_printable(&answer->value, text);
    else if (query == QUERY_READ && is_same_any_case(text, "none"))
        text_add(&answer->value, "none");
    else if (query == QUERY_READ)
        read = game->wire_format->read_move(dialect, text, &answer->value);
    else if (query == QUERY_POSITION || query == QUERY_UNDO)
        read = read_placement(text, game, dialect, &answer->value);
    else
        read = count_words(rest) == 0 &&
               read_words(text_string(&first), text_string(&second), question, answer);
    text_free(&first);
    text_free(&second);
    return read;
}
