#include "records/foreign_notation.h"

#include "base/words.h"
#include "records/result.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char DIGITS[] = "0123456789";

/* Gives the WXF letter for the piece that a move begins with, and returns the length of its name.
 */
static size_t read_piece(const char *word, bool has_english_letters, char *letter)
{
    static const char vietnamese[] = "XMTVSPBC";
    static const char meant[] = "RHEEACPP";
    *letter = (char)toupper((unsigned char)*word);
    if (has_english_letters)
        return *word != '\0' && strchr("KAEBHNRCP", *letter) != NULL;
    if (*letter == 'T' && word[1] != '\0' && strchr("gGsS", word[1]) != NULL &&
        isdigit((unsigned char)word[2])) {
        *letter = 'K';
        return 2;
    }
    const char *found = *word != '\0' ? strchr(vietnamese, *letter) : NULL;
    if (found != NULL)
        *letter = meant[found - vietnamese];
    return found != NULL;
}

/* After the piece come its file, or t or s for the front or the rear one; then . for forward, - for
 * sideways or / for back; and a number. Some write Vietnamese letters with + and =. */
static bool translate(const char *word, bool has_english_letters, char wxf[5])
{
    static const char files[] = "123456789ts";
    static const char signs[] = ".-/+=";
    const size_t piece = read_piece(word, has_english_letters, &wxf[0]);
    if (piece == 0 || strlen(word += piece) != 3)
        return false;
    const char *file = strchr(files, word[0]);
    const char *sign = strchr(signs, word[1]);
    if (file == NULL || sign == NULL || word[2] < '1' || word[2] > '9')
        return false;
    wxf[1] = "123456789+-"[file - files];
    wxf[2] = "+=-+="[sign - signs];
    wxf[3] = word[2];
    wxf[4] = '\0';
    return true;
}

bool foreign_is_vietnamese_move(const char *word)
{
    char wxf[5];
    return translate(word, false, wxf) || translate(word, true, wxf);
}

void foreign_write_vietnamese_as_wxf(const char *moves, bool has_english_letters, Text *wxf)
{
    /* Without a letter or a sign of its own, a game is plain WXF. */
    if (strpbrk(moves, "+=") != NULL && (has_english_letters || strpbrk(moves, "XMTVS") == NULL))
        return;
    Text word = {0};
    char move[5];
    while (words_next(&moves, &word) && translate(word.chars, has_english_letters, move))
        text_add_item(wxf, " ", move);
    text_free(&word);
}

bool foreign_has_vietnamese_words(const char *moves)
{
    return has_word(moves, "bình") || has_word(moves, "tiến") || has_word(moves, "tấn");
}

/* A run of two moves could be a date. */
static int count_digit_moves(const char *word)
{
    const size_t digits = strspn(word, DIGITS);
    if (digits == 2 && word[2] == '-')
        return strspn(word + 3, DIGITS) == 2 && word[5] == '\0';
    return word[digits] == '\0' && digits % 4 == 0 && digits != 8 ? (int)(digits / 4) : 0;
}

bool foreign_is_line_of_digits(const char *line)
{
    if (!isdigit((unsigned char)*line))
        return false;
    Text word = {0};
    int moves = 0;
    bool is_numbered = false;
    bool has_other = false;
    while (!has_other && words_next(&line, &word)) {
        const size_t digits = strspn(word.chars, DIGITS);
        const bool has_number = digits > 0 && digits < 4 && word.chars[digits] == '.';
        const char *rest = word.chars + (has_number ? digits + 1 : 0);
        const int count = count_digit_moves(rest);
        is_numbered |= has_number;
        moves += count;
        has_other =
            *rest != '\0' && count == 0 && (moves == 0 || result_of_word(word.chars) == NULL);
    }
    text_free(&word);
    return !has_other && moves + is_numbered > 1;
}

static bool is_first_chess_move(const char *word)
{
    static const char *const knights[] = {"Na3",  "Nc3",  "Nf3",  "Nh3", "b1a3",
                                          "b1c3", "g1f3", "g1h3", NULL};
    const size_t length = strlen(word);
    const bool is_from_second_rank = length == 4 && word[1] == '2' && word[2] == word[0];
    return find_name(knights, word) >= 0 ||
           ((length == 2 || is_from_second_rank) && strchr("34", word[length - 1]) != NULL);
}

static bool fits_chess(const char *word)
{
    if (starts_with(word, "O-O") || starts_with(word, "0-0"))
        return true;
    word += strchr("KQRBN", *word) != NULL;
    word += strspn(word, "abcdefgh12345678x");
    return word[strspn(word, "=QRBNqrn+#!?")] == '\0';
}

bool foreign_are_chess_moves(const char *moves)
{
    Text word = {0};
    int count = 0;
    bool fit = true;
    for (; fit && words_next(&moves, &word); count++)
        fit = fits_chess(word.chars) && (count > 0 || is_first_chess_move(word.chars));
    text_free(&word);
    return fit && count > 2;
}

bool foreign_is_chess_position(const char *fen)
{
    int squares = 0;
    int slashes = 0;
    for (; *fen != '\0' && *fen != ' '; fen++) {
        slashes += *fen == '/';
        squares += isdigit((unsigned char)*fen) ? *fen - '0' : *fen != '/';
    }
    return slashes == 7 && squares == 64;
}

bool foreign_is_other_game(const char *name)
{
    /* As files have them, and so not translated. */
    static const char *const whole[] = {"chess",
                                        "chess960",
                                        "fischerandom",
                                        "crazyhouse",
                                        "atomic",
                                        "makruk",
                                        "manchu",
                                        "supply",
                                        "jieqi",
                                        "banqi",
                                        "minixiangqi",
                                        "mini xiangqi",
                                        "xiangqihouse",
                                        "korean chess",
                                        "揭棋",
                                        "暗棋",
                                        "国际象棋",
                                        "國際象棋",
                                        NULL};
    const size_t length = strlen(name);
    return find_name(whole, name) >= 0 || strncasecmp(name, "janggi", strlen("janggi")) == 0 ||
           (length >= strlen("shogi") &&
            is_same_any_case(name + length - strlen("shogi"), "shogi"));
}
