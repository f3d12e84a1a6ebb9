#include "records/word_counts.h"

#include "base/utf8.h"
#include "records/pgn_words.h"

#include <string.h>

enum {
    FEWEST_CHARACTERS = 3,
    MOST_CHARACTERS = 7,
    SHORTEST_DISTINCT_MOVE = 4 /* in bytes */
};

/* Whether the word is a move with its bytes from `from` to `to` replaced. */
static bool is_move_with(const Game *game, const char *word, size_t from, size_t to,
                         const char *replacement)
{
    Text corrected = {0};
    text_add_bytes(&corrected, word, from);
    text_add(&corrected, replacement);
    text_add(&corrected, word + to);
    const bool is = pgn_is_move(game, corrected.chars);
    text_free(&corrected);
    return is;
}

static size_t measure_character(const char *text)
{
    const int size = utf8_read(text, &(uint32_t){0});
    return *text == '\0' ? 0 : size > 0 ? (size_t)size : 1;
}

/* The notations mix, so one letter, one digit and one sign can fill any place in a move. */
static bool is_mistyped_at(const Game *game, const char *word, size_t at)
{
    static const char *const fillers[] = {"c", "2", "-", "", NULL};
    const size_t next = at + measure_character(word + at);
    const size_t after = next + measure_character(word + next);
    for (const char *const *filler = fillers; *filler != NULL; filler++) {
        if (is_move_with(game, word, at, next, *filler) ||
            is_move_with(game, word, at, at, *filler))
            return true;
    }
    char swapped[16] = "";
    memcpy(swapped, word + next, after - next);
    memcpy(swapped + (after - next), word + at, next - at);
    return is_move_with(game, word, at, after, swapped);
}

bool word_counts_is_mistyped(const Game *game, const char *text, size_t length)
{
    int characters = 0;
    for (size_t at = 0; at < length; at += measure_character(text + at))
        characters++;
    if (characters < FEWEST_CHARACTERS || characters > MOST_CHARACTERS)
        return false;
    Text word = {0};
    text_add_bytes(&word, text, length);
    bool is = is_mistyped_at(game, word.chars, length);
    for (size_t at = 0; !is && at < length; at += measure_character(word.chars + at))
        is = is_mistyped_at(game, word.chars, at);
    text_free(&word);
    return is;
}

WordCounts word_counts_of(const Game *game, const char *line)
{
    WordCounts counts = {0};
    bool is_joined_to_move = false;
    while (*line != '\0' && *line != '{' && *line != '(' && !starts_with(line, "（")) {
        const Word word = pgn_first_word(game, line);
        if (word.kind == WORD_MOVE) {
            counts.moves++;
            counts.points += word.length == strlen("a1");
        } else if (word.kind == WORD_UNKNOWN && word_counts_is_mistyped(game, line, word.length)) {
            counts.mistyped++;
        } else if (word.kind == WORD_UNKNOWN) {
            counts.others++;
            counts.moves -= is_joined_to_move; /* an opening's name, such as 中炮进三兵 */
        }
        const size_t gap = pgn_measure_separators(line + word.length);
        is_joined_to_move = word.kind == WORD_MOVE && gap == 0;
        line += word.length + gap;
    }
    counts.is_bracketed = *line != '\0' && counts.others == 0;
    return counts;
}

bool word_counts_has_moves(const Game *game, const char *text)
{
    Text plain = {0};
    text_add_as_typed(&plain, text);
    for (size_t at = 0; at < plain.length; at++) {
        if (strchr("\"'{}()[]<>:;", plain.chars[at]) != NULL)
            plain.chars[at] = ' ';
    }
    int short_moves = 0;
    bool has_moves = false;
    for (text = text_string(&plain);
         !has_moves && *(text += pgn_measure_separators(text)) != '\0';) {
        const Word word = pgn_first_word(game, text);
        text += word.length;
        /* An opening's name, such as 中炮进三兵, begins like a move. */
        if (word.kind == WORD_MOVE && (*text == '\0' || pgn_measure_separators(text) > 0 ||
                                       pgn_first_word(game, text).kind != WORD_UNKNOWN))
            has_moves = word.length >= SHORTEST_DISTINCT_MOVE || ++short_moves > 1;
    }
    text_free(&plain);
    return has_moves;
}
