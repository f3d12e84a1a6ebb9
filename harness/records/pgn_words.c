#include "records/pgn_words.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "game/notation.h"
#include "records/record.h"

#include <string.h>

enum {
    LONGEST_WORD = 512,
    LONGEST_JOINED_MOVE = 5 /* in characters */
};

static size_t measure_one_of(const char *text, const char *ascii, const char *wide)
{
    if ((unsigned char)*text < 0x80)
        return *text != '\0' && strchr(ascii, *text) != NULL;
    for (; *wide != '\0'; wide += 3) {
        if (strncmp(text, wide, 3) == 0)
            return 3;
    }
    return starts_with(text, "\xC2\xA0") && strchr(ascii, ' ') != NULL ? 2 : 0;
}

static size_t measure_run(const char *text, const char *ascii, const char *wide)
{
    size_t length = 0;
    for (size_t step; (step = measure_one_of(text + length, ascii, wide)) > 0;)
        length += step;
    return length;
}

size_t measure_separators(const char *text)
{
    return measure_run(text, " \t,|", "　，、；。");
}

static size_t measure_marks(const char *text)
{
    return measure_run(text, "!?#+.", "！？…．");
}

static size_t measure_word(const char *text)
{
    size_t length = 1;
    while (length < LONGEST_WORD && text[length] != '\0' &&
           measure_one_of(text + length, " \t,|{}()[;", "　，、；。（）") == 0)
        length++;
    return length;
}

/* "12.", "12...", "１２．" or "12:". */
static size_t measure_move_number(const char *text)
{
    const size_t digits = measure_run(text, "0123456789", "０１２３４５６７８９");
    return digits > 0 ? digits + measure_run(text + digits, ".:", "．：…") : 0;
}

static bool is_move(const Game *game, const char *text)
{
    if (game->notation != NULL)
        return game->notation->is_well_formed(text);
    Text move = {0};
    Problem unused;
    bool read = game->read_move(text, &move, &unused);
    text_free(&move);
    return read;
}

static bool starts_with_move(const Game *game, char *word, size_t length)
{
    const char cut = word[length];
    word[length] = '\0';
    bool found = is_move(game, word);
    word[length] = cut;
    return found;
}

/* A move that marks, another move or the next number follow at once. */
static size_t measure_joined_move(const Game *game, char *word)
{
    size_t length = 0;
    for (int characters = 0; characters < LONGEST_JOINED_MOVE && word[length] != '\0';
         characters++) {
        uint32_t character;
        const int size = utf8_read(word + length, &character);
        length += size > 0 ? (size_t)size : 1;
        if (game->notation != NULL && starts_with_move(game, word, length))
            return length;
    }
    return 0;
}

Word first_word(const Game *game, const char *text)
{
    char word[LONGEST_WORD + 1];
    const size_t length = measure_word(text);
    memcpy(word, text, length);
    word[length] = '\0';
    const size_t number = measure_move_number(word);
    if (number == length && read_recorded_result(word) == NULL)
        return (Word){WORD_NUMBER, length};
    if ((game->notation != NULL || read_recorded_result(word) == NULL) && is_move(game, word))
        return (Word){WORD_MOVE, length};
    if (read_recorded_result(word) != NULL)
        return (Word){WORD_RESULT, length};
    if (measure_marks(word) == length ||
        (*word == '$' && measure_move_number(word + 1) + 1 == length))
        return (Word){WORD_MARK, length};
    if (number > 0 && measure_run(word, "0123456789", "０１２３４５６７８９") < number)
        return (Word){WORD_NUMBER, number};
    const size_t move = measure_joined_move(game, word);
    if (move > 0)
        return (Word){WORD_MOVE, move};
    if (number > 0 && measure_joined_move(game, word + number) > 0)
        return (Word){WORD_NUMBER, number};
    const size_t marks = measure_run(word, "!?", "！？");
    return marks > 0 ? (Word){WORD_MARK, marks} : (Word){WORD_UNKNOWN, length};
}
