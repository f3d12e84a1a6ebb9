#include "records/position_text.h"

#include "base/utf8.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    LEAST_SLASHES = 7, /* as in chess, so that such a position is named and not passed over */
    LONGEST_ROW = 16,
    LONGEST_BOARD = 200,
    FILES = 9,
    RANKS = 10
};

/* Measures rows with a slash between them. No path or address has only short rows, some of them
 * with a count of empty points. */
static bool measure_board(const char *text, size_t *length)
{
    int slashes = 0;
    bool has_count = false;
    for (*length = 0;; (*length)++, slashes++) {
        size_t row = 0;
        for (const char *c = text + *length; isalnum((unsigned char)c[row]) || c[row] == '.'; row++)
            has_count |= isdigit((unsigned char)c[row]) != 0;
        *length += row;
        if (row == 0 || row > LONGEST_ROW || text[*length] != '/')
            break;
    }
    return slashes >= LEAST_SLASHES && has_count && *length <= LONGEST_BOARD;
}

const char *position_text_find_board(const char *text, size_t *length)
{
    if (strchr(text, '/') == NULL)
        return NULL;
    for (; *text != '\0'; text += *length > 0 ? *length : 1) {
        if (measure_board(text, length))
            return text;
    }
    return NULL;
}

const Game *position_text_guess_game(const char *text)
{
    const char *board = position_text_find_board(text, &(size_t){0});
    return game_guess(board != NULL ? board : text);
}

static const char *pass_word(const char *text, const char *word)
{
    return strncasecmp(text, word, strlen(word)) == 0 ? text + strlen(word) : text;
}

/* After a board come single letters, dashes and numbers, but not a move's number such as "1.". */
static const char *pass_fields(const char *at)
{
    for (;;) {
        const char *field = at + strspn(at, " ");
        const size_t digits = strspn(field, "0123456789");
        const char *end =
            field + (digits > 0 ? digits : isalpha((unsigned char)*field) || *field == '-');
        if (field == at || end == field || isalnum((unsigned char)*end) || *end == '-' ||
            *end == '/' || (*end == '.' && digits > 0 && end[1] != '\0'))
            return at;
        at = end;
    }
}

static bool is_position(const char *text)
{
    Text typed = {0};
    Text read = {0};
    text_add_as_typed(&typed, text);
    const bool is = read_position(game_guess(text), text_string(&typed), &read, &(Problem){0});
    text_free(&typed);
    text_free(&read);
    return is;
}

size_t position_text_read(const char *line, Text *position)
{
    const char *start = pass_word(pass_word(line, "position "), "fen ");
    start += strspn(start, " \t");
    text_set(position, "");
    size_t board = 0;
    const bool has_board = measure_board(start, &board);
    if (!has_board && !starts_with(start, "startpos"))
        return (size_t)(pass_word(line, "moves ") - line);
    const char *moves = strstr(start, " moves");
    const char *end = moves != NULL ? moves : start + strlen(start);
    text_add_bytes(position, start, (size_t)(end - start));
    if (has_board && !is_position(position->chars)) {
        const char *fields_end = pass_fields(start + board);
        end = fields_end < end ? fields_end : end;
        text_cut(position, (size_t)(end - start));
    }
    end = pass_word(end + strspn(end, "\"'`"), " moves");
    return (size_t)(end - line) + (*end == ':');
}

/* Passes over one point of a board, and returns its letter or a dot. `empty` counts what is left of
 * a digit. */
static char pass_point(const char **board, int *empty)
{
    *board += *empty == 0 && **board == '/';
    if (*empty == 0 && isalpha((unsigned char)**board))
        return *(*board)++;
    if (*empty == 0 && isdigit((unsigned char)**board))
        *empty = *(*board)++ - '0';
    *empty -= *empty > 0;
    return '.';
}

int position_text_count_changes(const char *one, const char *other)
{
    int empty[2] = {0};
    int changes = 0;
    for (int point = 0; point < FILES * RANKS; point++)
        changes += pass_point(&one, &empty[0]) != pass_point(&other, &empty[1]);
    return changes;
}

static bool is_one_of(const char *character, const char *characters)
{
    return strstr(characters, character) != NULL;
}

bool position_text_is_diagram_row(const char *line)
{
    int points = 0;
    bool has_general = false;
    for (int size; (size = utf8_read(line, &(uint32_t){0})) > 0 && *line != '\0'; line += size) {
        char character[5] = "";
        memcpy(character, line, (size_t)size);
        if (is_one_of(character, " \t　[]()（）【】|-－─━0123456789"))
            continue;
        has_general |= is_one_of(character, "Kk帅帥将將");
        if (!is_one_of(character, "KABENHRCPkabenhrcp帅帥将將仕士相象马馬傌车車俥炮砲包兵卒"
                                  ".+*·．＋十※┼┬┴├┤┌┐└┘┯┷┠┨┏┓┗┛"))
            return false;
        points++;
    }
    return has_general && points == FILES;
}
