/* A text is worked on as a code with an ASCII character for each of its own: a piece's letter, a
 * digit, f, m or b for front, middle and back, and +, = or - for the direction. */
#include "chinese.h"

#include "faults.h"
#include "legal.h"

#include <stdio.h>
#include <string.h>

enum {
    CODE_SIZE = 8
};

/* How a text names the piece. Only BY_FILE is for one that is alone on its file. */
typedef enum {
    BY_FILE,
    BY_PLACE,
    BY_ORDINAL,
    BY_PLACE_AND_FILE,
    BY_PLACE_PIECE_AND_FILE,
    NAMINGS
} Naming;

/* For each code: what Red writes, what Black writes, and what else is read. */
static const char CODES[] = "KAEHRCPfmb+=-123456789";
static const char *const FORMS[][5] = {{"帅", "将", "帥", "將"},
                                       {"仕", "士"},
                                       {"相", "象"},
                                       {"马", "马", "馬", "傌"},
                                       {"车", "车", "車", "俥"},
                                       {"炮", "炮", "砲", "包"},
                                       {"兵", "卒"},
                                       {"前", "前"},
                                       {"中", "中"},
                                       {"后", "后", "後"},
                                       {"进", "进", "進"},
                                       {"平", "平"},
                                       {"退", "退"},
                                       {"一", "１", "1"},
                                       {"二", "２", "2"},
                                       {"三", "３", "3"},
                                       {"四", "４", "4"},
                                       {"五", "５", "5"},
                                       {"六", "６", "6"},
                                       {"七", "７", "7"},
                                       {"八", "８", "8"},
                                       {"九", "９", "9"}};

/* Where a piece stands among its like. Places and ordinals count from 1, at the front and right. */
typedef struct {
    int on_file;
    int place;
    int ordinal;
    int doubled_files;
} Tandem;

static int file_number(int side, int x)
{
    return side == RED ? FILES - x : x + 1;
}

static Tandem find_tandem(const Board *board, Point from)
{
    Tandem tandem = {0};
    for (int x = 0; x < FILES; x++) {
        int count = 0;
        for (int y = 0; y < RANKS; y++) {
            const bool is_like = piece_at(board, (Point){x, y}) == piece_at(board, from);
            count += is_like;
            tandem.place += is_like && x == from.x && (y - from.y) * board->turn >= 0;
        }
        tandem.doubled_files += count > 1;
        if (x == from.x)
            tandem.on_file = count;
        else if (count > 1 && file_number(board->turn, x) < file_number(board->turn, from.x))
            tandem.ordinal += count;
    }
    tandem.ordinal += tandem.place;
    return tandem;
}

static int place_code(Tandem tandem)
{
    if (tandem.place == 1)
        return 'f';
    if (tandem.place == tandem.on_file || (tandem.on_file == 3 && fault(CHINESE_NO_MIDDLE)))
        return 'b';
    return tandem.on_file == 3 ? 'm' : '0' + tandem.place;
}

static void write_code(const Board *board, Move move, Naming naming, char code[CODE_SIZE])
{
    const Tandem tandem = find_tandem(board, move.from);
    const int piece = (unsigned char)CODES[kind_at(board, move.from) - 1];
    const int file = '0' + file_number(board->turn, move.from.x);
    const int place = place_code(tandem);
    const int names[NAMINGS][4] = {{piece, file},
                                   {place, piece},
                                   {'0' + tandem.ordinal, piece},
                                   {place, file},
                                   {place, piece, file}};
    const int ranks = (move.to.y - move.from.y) * board->turn;
    for (const int *name = names[naming]; *name != 0; name++)
        *code++ = (char)*name;
    *code++ = "-=+"[1 + (ranks > 0) - (ranks < 0)];
    *code++ =
        (char)('0' + (move.to.x == move.from.x ? abs(ranks) : file_number(board->turn, move.to.x)));
    *code = '\0';
}

static Naming usual_naming(const Board *board, Point from)
{
    const Tandem tandem = find_tandem(board, from);
    if (tandem.on_file == 1 || kind_at(board, from) == ADVISOR || kind_at(board, from) == ELEPHANT)
        return BY_FILE;
    if (tandem.doubled_files > 1 && !fault(CHINESE_SECOND_FILE_UNNOTICED))
        return BY_PLACE_AND_FILE;
    return tandem.on_file > 3 ? BY_ORDINAL : BY_PLACE;
}

void print_chinese(const Board *board, Move move)
{
    char code[CODE_SIZE];
    write_code(board, move, usual_naming(board, move.from), code);
    for (const char *c = code; *c != '\0'; c++) {
        /* An ordinal is a numeral for either side. */
        const bool is_numeral =
            *c >= '1' && *c <= '9' && (c == code || fault(CHINESE_BLACK_IN_NUMERALS));
        fputs(FORMS[strchr(CODES, *c) - CODES][board->turn != RED && !is_numeral], stdout);
    }
}

/* The code of the text's first character, which is passed over. 0 if it has none. */
static char read_character(const char **text)
{
    for (size_t i = 0; CODES[i] != '\0'; i++) {
        for (const char *const *form = FORMS[i]; *form != NULL; form++) {
            if (strncmp(*text, *form, strlen(*form)) == 0) {
                *text += strlen(*form);
                return CODES[i];
            }
        }
    }
    return '\0';
}

static bool fits(const Board *board, Move move, const char *wanted)
{
    const Tandem tandem = find_tandem(board, move.from);
    for (Naming naming = BY_FILE; naming < (tandem.on_file > 1 ? NAMINGS : BY_PLACE); naming++) {
        char code[CODE_SIZE];
        write_code(board, move, naming, code);
        if (strcmp(code, wanted) != 0)
            continue;
        const bool is_plain = naming == BY_FILE && usual_naming(board, move.from) != BY_FILE;
        return !(is_plain && tandem.place > 1 && fault(CHINESE_FILE_MEANS_FRONT));
    }
    return false;
}

bool read_chinese(Board *board, const char *text, Move *move)
{
    char wanted[CODE_SIZE] = "";
    for (int i = 0; *text != '\0'; i++) {
        if (i == CODE_SIZE - 1 || (wanted[i] = read_character(&text)) == '\0')
            return false;
    }
    MoveList list;
    list.count = 0;
    legal_moves(board, &list);
    int count = 0;
    for (int i = 0; i < list.count; i++) {
        if (fits(board, list.moves[i], wanted)) {
            *move = list.moves[i];
            count++;
        }
    }
    return count == 1;
}
