#include "records/pgn_words.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "game/notation.h"
#include "records/foreign_notation.h"
#include "records/result.h"

#include <ctype.h>
#include <string.h>

enum {
    LONGEST_WORD = 512,
    LONGEST_JOINED_MOVE = 5,  /* in characters */
    LONGEST_SPACED_MOVE = 24, /* in bytes */
    HIGHEST_NUMBER = 1000000
};

static const char DIGITS[] = "0123456789";
static const char WIDE_DIGITS[] = "０１２３４５６７８９";

/* Each of the wide characters has three bytes. A no-break space counts as a space. */
static size_t measure_one_of(const char *text, const char *ascii, const char *wide)
{
    if ((unsigned char)*text < 0x80)
        return *text != '\0' && strchr(ascii, *text) != NULL;
    for (; *wide != '\0'; wide += 3) {
        if (text[0] == wide[0] && text[1] == wide[1] && text[2] == wide[2])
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

size_t pgn_measure_separators(const char *text)
{
    return measure_run(text, " \t\f\v,|", "　，、；。\u200B");
}

static size_t measure_marks(const char *text)
{
    return measure_run(text, "!?#+-=/.", "！？…．—∞∓");
}

static size_t measure_word(const char *text)
{
    size_t length = 1;
    while (length < LONGEST_WORD && text[length] != '\0' &&
           (isalnum((unsigned char)text[length]) ||
            measure_one_of(text + length, " \t\f\v,|{}()[;", "　，、；。\u200B（）") == 0))
        length++;
    while (length > 1 && (text[length] & 0xC0) == 0x80)
        length--;
    return length;
}

/* "12.", "12...", "１２．" or "12:". */
static size_t measure_move_number(const char *text)
{
    const size_t digits = measure_run(text, DIGITS, WIDE_DIGITS);
    return digits > 0 ? digits + measure_run(text + digits, ".:", "．：…") : 0;
}

/* "第12回合", with a colon or without. */
static size_t measure_round(const char *text)
{
    if (!starts_with(text, "第"))
        return 0;
    const char *end = text + strlen("第") + measure_run(text + strlen("第"), DIGITS, WIDE_DIGITS);
    if (end == text + strlen("第") || !starts_with(end, "回合"))
        return 0;
    end += strlen("回合");
    return (size_t)(end - text) + measure_one_of(end, ":", "：");
}

/* "红：" or "黑方:" before a move. */
static size_t measure_side_label(const char *text)
{
    size_t length = measure_one_of(text, "", "红紅黑");
    if (length == 0)
        return 0;
    length += measure_one_of(text + length, "", "方");
    const size_t colon = measure_one_of(text + length, ":", "：");
    return colon > 0 ? length + colon : 0;
}

/* ①, ⑴ or ⒈. */
static size_t measure_enclosed_number(const char *text)
{
    uint32_t c = 0;
    const int size = utf8_read(text, &c);
    const bool is_enclosed = (c >= 0x2460 && c <= 0x249B) || (c >= 0x3251 && c <= 0x325F) ||
                             (c >= 0x32B1 && c <= 0x32BF);
    return is_enclosed ? (size_t)size : 0;
}

/* "十二、" or "第十二回合：". */
static size_t measure_spelt_number(const char *text)
{
    const size_t lead = measure_one_of(text, "", "第");
    size_t length = lead + measure_run(text + lead, "", "零〇一二三四五六七八九十百");
    if (length == lead || (lead > 0 && !starts_with(text + length, "回合")))
        return 0;
    length += lead > 0 ? strlen("回合") : 0;
    const size_t stop = measure_one_of(text + length, ".:", "、．：");
    return lead > 0 || stop > 0 ? length + stop : 0;
}

size_t pgn_measure_label(const char *text, bool *is_first)
{
    const size_t enclosed = measure_enclosed_number(text);
    const size_t length = enclosed > 0 ? enclosed : measure_spelt_number(text);
    *is_first =
        length > 0 && (starts_with(text, "第一回合") || measure_one_of(text, "", "①⑴⒈") > 0 ||
                       (starts_with(text, "一") && !starts_with(text, "一百")));
    return length;
}

static bool is_well_formed(const Game *game, const char *text)
{
    if (game->notation != NULL)
        return game->notation->is_well_formed(text);
    Text move = {0};
    Problem unused;
    bool read = game->read_move(text, &move, &unused);
    text_free(&move);
    return read;
}

/* Word processors turn the hyphen of h2-e2 into a dash. Every dash begins with the byte E2. */
static bool passes_with_hyphens(bool (*test)(const Game *, const char *), const Game *game,
                                const char *text)
{
    if (strchr(text, 0xE2) == NULL)
        return test(game, text);
    Text plain = {0};
    text_add_with_hyphens(&plain, text, strlen(text));
    const bool passes = test(game, plain.chars);
    text_free(&plain);
    return passes;
}

bool pgn_is_move(const Game *game, const char *text)
{
    return passes_with_hyphens(is_well_formed, game, text);
}

static bool starts_with_move(const Game *game, char *word, size_t length)
{
    const char cut = word[length];
    word[length] = '\0';
    bool found = pgn_is_move(game, word);
    word[length] = cut;
    return found;
}

/* A move that is followed, with no space, by marks, another move or the next number. */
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

/* A move such as 马 8 进 7, which ends where a word does. */
static size_t measure_spaced_move(const Game *game, const char *text, size_t length)
{
    char words[LONGEST_SPACED_MOVE + 1];
    for (size_t gap; (gap = measure_run(text + length, " ", "　")) > 0;) {
        if (text[length + gap] == '\0')
            break;
        length += gap + measure_word(text + length + gap);
        if (length > LONGEST_SPACED_MOVE)
            break;
        memcpy(words, text, length);
        words[length] = '\0';
        if (pgn_is_move(game, words))
            return length;
    }
    return 0;
}

/* The last byte of a full-width digit ends in the digit's value, as an ASCII digit does. */
static Word number_word(const char *text, size_t length)
{
    int number = 0;
    for (size_t size;
         number < HIGHEST_NUMBER && (size = measure_one_of(text, DIGITS, WIDE_DIGITS)) > 0;
         text += size)
        number = 10 * number + (text[size - 1] & 0x0F);
    return (Word){WORD_NUMBER, length, .number = number};
}

/* The number, move or mark at the start of a word that has several run together. */
static Word first_part(const Game *game, const char *text, char *word, size_t length)
{
    const size_t number = measure_move_number(word);
    if (number > 0 && measure_run(word, DIGITS, WIDE_DIGITS) < number)
        return number_word(word, number);
    size_t part = measure_joined_move(game, word);
    if (part > 0)
        return (Word){.kind = WORD_MOVE, .length = part};
    if (number > 0 && measure_joined_move(game, word + number) > 0)
        return number_word(word, number);
    if ((part = measure_round(word)) > 0)
        return number_word(word + strlen("第"), part);
    if ((part = measure_run(word, "!?.", "！？…．")) > 0 ||
        (part = pgn_measure_label(text, &(bool){false})) > 0)
        return (Word){.kind = WORD_MARK, .length = part};
    Side side = starts_with(word, "黑") ? SIDE_BLACK : SIDE_RED;
    if ((part = measure_side_label(word)) > 0)
        return (Word){WORD_MARK, part, .side = side};
    const char *result = NULL;
    if ((part = result_read_phrase(text, &result)) > 0)
        return (Word){WORD_RESULT, part, .result = result};
    part = first_side_read(text, &side);
    const size_t colon = part > 0 ? measure_one_of(text + part, ":", "：") : 0;
    if (part >= length || colon > 0)
        return (Word){WORD_MARK, part + colon, .side = side};
    if (game->notation != NULL && (part = measure_spaced_move(game, text, length)) > 0)
        return (Word){.kind = WORD_MOVE, .length = part};
    return (Word){.kind = WORD_UNKNOWN, .length = length};
}

/* The length of the word without the marks at its end, as in Rh9+ and 红胜！. */
static size_t measure_unmarked(const char *word, size_t length)
{
    size_t end = 1;
    while (end < length) {
        const size_t marks = measure_marks(word + end);
        if (end + marks == length)
            break;
        end += marks > 0 ? marks : 1;
    }
    return end;
}

/* "1 - 0" would otherwise be two numbers. */
static Word spaced_result(const char *text)
{
    static const char *const scores[] = {"1 - 0", "0 - 1", "1/2 - 1/2", "1 : 0", "0 : 1"};
    for (size_t i = 0; i < COUNT_OF(scores); i++) {
        const size_t length = strlen(scores[i]);
        if (starts_with(text, scores[i]) && measure_run(text + length, DIGITS, "") == 0)
            return (Word){WORD_RESULT, length, .result = result_read(scores[i])};
    }
    return (Word){.kind = WORD_UNKNOWN};
}

/* A move in a notation that only the whole game can settle. But h2 in "h2 - e2" is half a move. */
static bool is_unsettled_move(const Game *game, const char *word, const char *rest)
{
    rest += strspn(rest, " ");
    return game->notation != NULL && !(*rest == '-' && strlen(word) == 2) &&
           (passes_with_hyphens(notation_could_be_move, game, word) ||
            foreign_is_vietnamese_move(word));
}

/* A move comes before a result, since in Chinese checkers 1-0 is one. */
Word pgn_first_word(const Game *game, const char *text)
{
    char word[LONGEST_WORD + 1];
    const size_t length = measure_word(text);
    memcpy(word, text, length);
    word[length] = '\0';
    if (text[length] == ' ' && (text[length + 1] == '-' || text[length + 1] == ':') &&
        spaced_result(text).kind == WORD_RESULT)
        return spaced_result(text);
    if (measure_move_number(word) == length)
        return number_word(word, length);
    if (pgn_is_move(game, word))
        return (Word){.kind = WORD_MOVE, .length = length};
    if (measure_marks(word) == length || is_same(word, "±") ||
        (*word == '$' && measure_move_number(word + 1) + 1 == length))
        return (Word){.kind = WORD_MARK, .length = length};

    const size_t unmarked = measure_unmarked(word, length);
    word[unmarked] = '\0';
    const char *result = result_of_word(word);
    if (result != NULL)
        return (Word){WORD_RESULT, length, .result = result};
    if (is_unsettled_move(game, word, text + unmarked))
        return (Word){.kind = WORD_MOVE, .length = unmarked};
    memcpy(word, text, length);
    return first_part(game, text, word, length);
}

bool pgn_skips_move(const char *text, Word word)
{
    static const char *const endings[] = {"..", "…", "--", "—"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const size_t length = strlen(endings[i]);
        if (word.length >= length && starts_with(text + word.length - length, endings[i]))
            return true;
    }
    return false;
}
