#include "subject/program/answers.h"

#include "base/escape.h"
#include "base/words.h"
#include "subject/reference.h"

#include <inttypes.h>

static bool read_move_list(const char *text, const Game *game, Dialect dialect, Text *moves)
{
    Text word = {0};
    bool read = true;
    while (read && !is_same(text, "-") && words_next(&text, &word)) {
        text_add(moves, moves->length > 0 ? " " : "");
        read = game->wire_format->read_move(dialect, word.chars, moves);
    }
    words_sort(moves);
    text_free(&word);
    return read;
}

static bool read_placement(const char *text, const Game *game, Dialect dialect, Text *placement)
{
    Text position = {0};
    bool read = game->wire_format->read_position(dialect, text, &position);
    if (read)
        game->write_placement(position.chars, placement);
    text_free(&position);
    return read;
}

static bool read_count(const char *text, Text *value)
{
    uint64_t count;
    bool read = read_number(text, UINT64_MAX, &count);
    text_format(value, "%" PRIu64, count);
    return read;
}

/* `first` and `second` are the text's first two words. */
static bool read_value(const char *text, const char *first, const char *second,
                       const Question *question, Dialect dialect, Answer *answer)
{
    static const char *const verdicts[] = {"yes", "no", NULL};
    const Game *game = question->variant.game;
    const char *word = NULL;
    switch (query_kinds[question->query].answer) {
    case GIVES_MOVES:
        return read_move_list(text, game, dialect, &answer->value);
    case GIVES_PLACEMENT:
        return read_placement(text, game, dialect, &answer->value);
    case GIVES_COUNT:
        return *second == '\0' && read_count(first, &answer->value);
    case GIVES_TEXT:
        text_add_printable(&answer->value, text);
        return true;
    case GIVES_MOVE:
        if (!is_same_any_case(text, "none"))
            return game->wire_format->read_move(dialect, text, &answer->value);
        word = "none";
        break;
    case GIVES_RESULT:
        game_read_result(game, first, &word, &(Problem){0});
        break;
    case GIVES_YES_OR_NO:
        word = find_name(verdicts, first) >= 0 ? verdicts[find_name(verdicts, first)] : NULL;
    }
    if (word != NULL)
        answer_set(answer, ANSWER_GIVEN, word, word == verdicts[0] ? NULL : second);
    return word != NULL && words_count(text) <= 2;
}

/* An adapter goes on after an attempt, so it cannot stop at one. `qiref serve` does, but only where
 * the attempt is legal and the case is therefore wrong. */
static bool can_stop_at(const Question *question, int number)
{
    Text before = {0};
    Text ply = {0};
    Text reached = {0};
    history_split(question->history, number, &before, &ply);
    const bool can = ply_attempted_move(ply.chars) == NULL ||
                     text_add_position_reached(&reached, question) == number;
    text_free(&before);
    text_free(&ply);
    text_free(&reached);
    return can;
}

static bool read_refusal(const char *number, const Question *question, Answer *answer)
{
    uint64_t ply;
    if (!read_number(number, (uint64_t)words_count(question->history), &ply) || ply == 0 ||
        !can_stop_at(question, (int)ply))
        return false;
    answer->kind = ANSWER_REFUSED;
    answer->ply = (int)ply;
    return true;
}

bool answer_read(const char *text, const Question *question, Dialect dialect, Answer *answer)
{
    Text first = {0};
    Text second = {0};
    const char *rest = text;
    words_next(&rest, &first);
    words_next(&rest, &second);

    bool read = true;
    answer_set(answer, ANSWER_GIVEN, "", NULL);
    if (is_same_any_case(text_string(&first), "unsupported"))
        answer_set(answer, ANSWER_UNSUPPORTED, "", NULL);
    else if (is_same_any_case(text_string(&first), "refused"))
        read = read_refusal(text_string(&second), question, answer);
    else
        read =
            read_value(text, text_string(&first), text_string(&second), question, dialect, answer);
    text_free(&first);
    text_free(&second);
    return read;
}
