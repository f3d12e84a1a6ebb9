/* Reading a move in any notation. */
#include "algebraic.h"
#include "board.h"
#include "scan.h"
#include "script.h"

#include <string.h>

enum {
    MOST_CHARACTERS = XQ_MOVE_SIZE - 1,
    CHINESE_BYTES = 3
};

/* A text without its spaces, in lower case and with full-width forms as ASCII. */
typedef struct {
    int count;
    char characters[MOST_CHARACTERS][CHINESE_BYTES + 1];
    char ascii[MOST_CHARACTERS + 1]; /* the first byte of each */
} XqNormalText;

typedef struct {
    XqTerms terms;
    bool is_wxf;
    XqSymbolClass file_is; /* a numeral or a digit */
    XqSymbolClass number_is;
} XqWritten;

/* Copies one character in its normal form, and returns the bytes read. That is 0 unless it is ASCII
 * or three bytes of UTF-8, as every character of the notations is. */
static int take_character(const char *text, char character[CHINESE_BYTES + 1])
{
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80) {
        character[0] = scan_lower(*text);
        return 1;
    }
    if ((bytes[0] & 0xF0) != 0xE0 || (bytes[1] & 0xC0) != 0x80 || (bytes[2] & 0xC0) != 0x80)
        return 0;
    int code = (bytes[0] & 0x0F) << 12 | (bytes[1] & 0x3F) << 6 | (bytes[2] & 0x3F);
    if (code == 0x3000)
        character[0] = ' ';
    else if (code >= 0xFF01 && code <= 0xFF5E)
        character[0] = scan_lower((char)(code - 0xFF01 + '!'));
    else
        memcpy(character, text, CHINESE_BYTES);
    return CHINESE_BYTES;
}

static bool normalise(const char *text, XqNormalText *normal)
{
    *normal = (XqNormalText){0};
    for (scan_spaces(&text); *text != '\0'; scan_spaces(&text)) {
        char character[CHINESE_BYTES + 1] = {0};
        int length = take_character(text, character);
        if (length == 0 || normal->count == MOST_CHARACTERS)
            return false;
        text += length;
        if (character[0] != ' ') {
            normal->ascii[normal->count] = character[0];
            memcpy(normal->characters[normal->count++], character, sizeof character);
        }
    }
    return true;
}

static bool is_number(XqSymbol symbol)
{
    return symbol.is == XQ_SYMBOL_NUMERAL || symbol.is == XQ_SYMBOL_DIGIT;
}

static int place_of(XqSymbol symbol, bool is_wxf)
{
    static const int places[] = {XQ_PLACE_REAR, XQ_PLACE_MIDDLE, XQ_PLACE_FRONT};
    if (symbol.is == XQ_SYMBOL_DIRECTION && is_wxf)
        return places[symbol.value - XQ_BACKWARD];
    return symbol.is == XQ_SYMBOL_PLACE || is_number(symbol) ? symbol.value : XQ_PLACE_NONE;
}

/* What names the piece: 炮二, C+, Pa, 前炮, 二兵, 前七, 15 or 前兵七. */
static bool read_name(const XqNormalText *normal, XqWritten *written)
{
    const int length = normal->count - 2;
    const XqSymbol first = xq_symbol_of(normal->characters[0]);
    const XqSymbol second = xq_symbol_of(normal->characters[1]);
    const XqSymbol last = length == 2 ? second : xq_symbol_of(normal->characters[2]);
    XqTerms *terms = &written->terms;
    if (is_number(last)) {
        terms->file = last.value;
        written->file_is = last.is;
    }
    if (first.is == XQ_SYMBOL_PIECE) {
        const char letter = normal->ascii[1];
        terms->kind = (XqKind)first.value;
        if (terms->kind == XQ_PAWN && letter >= 'a' && letter <= 'e')
            terms->place = letter - 'a' + 1;
        else if (!is_number(second))
            terms->place = place_of(second, written->is_wxf);
        return length == 2 && (terms->place != XQ_PLACE_NONE || terms->file != 0);
    }
    terms->place = place_of(first, written->is_wxf);
    terms->kind = second.is == XQ_SYMBOL_PIECE ? (XqKind)second.value : XQ_PAWN;
    return terms->place != XQ_PLACE_NONE &&
           length == 1 + (second.is == XQ_SYMBOL_PIECE) + (terms->file != 0);
}

static bool read_terms(const XqNormalText *normal, XqWritten *written)
{
    if (normal->count != 4 && normal->count != 5)
        return false;
    const char *sign = normal->characters[normal->count - 2];
    const XqSymbol direction = xq_symbol_of(sign);
    const XqSymbol number = xq_symbol_of(normal->characters[normal->count - 1]);
    *written = (XqWritten){.terms = {.direction = direction.value, .number = number.value},
                           .is_wxf = sign[1] == '\0',
                           .number_is = number.is};
    return direction.is == XQ_SYMBOL_DIRECTION && is_number(number) && read_name(normal, written);
}

bool xq_notation_is_well_formed(const char *text)
{
    XqNormalText normal;
    XqWritten written;
    XqMove move;
    return normalise(text, &normal) &&
           (xq_move_read(normal.ascii, &move) || read_terms(&normal, &written));
}

bool xq_notation_is_same(const char *one, const char *other)
{
    XqNormalText normals[2];
    XqMove moves[2];
    XqWritten a;
    XqWritten b;
    if (!normalise(one, &normals[0]) || !normalise(other, &normals[1]))
        return false;
    if (xq_move_read(normals[0].ascii, &moves[0]))
        return xq_move_read(normals[1].ascii, &moves[1]) &&
               memcmp(&moves[0], &moves[1], sizeof *moves) == 0;
    return read_terms(&normals[0], &a) && read_terms(&normals[1], &b) &&
           memcmp(&a.terms, &b.terms, sizeof a.terms) == 0 && a.is_wxf == b.is_wxf &&
           a.file_is == b.file_is && a.number_is == b.number_is;
}

static XqReading find_move(const XqProfile *profile, const XqPosition *position,
                           const XqTerms *terms, XqMove *move)
{
    const XqBoard *board = &position->board;
    XqReading reading = XQ_READING_NO_PIECE;
    for (int n = 0; n < XQ_POINTS; n++) {
        XqPoint from = xq_nth_point(n);
        if (xq_piece_at(board, from).kind != terms->kind ||
            xq_side_at(board, from) != position->turn || !xq_is_named(board, from, terms))
            continue;
        XqMove meant = {from, xq_destination(terms, position->turn, from)};
        bool is_legal = xq_move_refusal(profile, position, meant) == XQ_RULE_NONE;
        if (is_legal && reading == XQ_READING_LEGAL)
            return XQ_READING_AMBIGUOUS;
        if (is_legal || reading == XQ_READING_NO_PIECE ||
            (reading == XQ_READING_ILLEGAL && !xq_is_on_board(move->to))) {
            *move = meant;
            reading = is_legal ? XQ_READING_LEGAL : XQ_READING_ILLEGAL;
        }
    }
    return reading;
}

static XqReading judged(const XqProfile *profile, const XqPosition *position, XqMove move)
{
    return xq_move_refusal(profile, position, move) == XQ_RULE_NONE ? XQ_READING_LEGAL
                                                                    : XQ_READING_ILLEGAL;
}

XqReading xq_notation_read(const XqProfile *profile, const XqPosition *position, const char *text,
                           XqMove *move)
{
    XqNormalText normal;
    XqWritten written;
    if (!normalise(text, &normal))
        return XQ_READING_MALFORMED;
    if (xq_move_read(normal.ascii, move))
        return judged(profile, position, *move);
    if (!read_terms(&normal, &written))
        return XQ_READING_MALFORMED;
    return find_move(profile, position, &written.terms, move);
}

XqReading xq_notation_read_as(const XqProfile *profile, const XqPosition *position,
                              const char *text, XqNotation notation, XqMove *move)
{
    XqNormalText normal;
    XqWritten written;
    XqAlgebraic said;
    if (!xq_notation_is_algebraic(notation) ||
        (normalise(text, &normal) && read_terms(&normal, &written)))
        return xq_notation_read(profile, position, text, move);
    if (!xq_algebraic_read(text, notation, &said))
        return XQ_READING_MALFORMED;
    if (said.kind != XQ_EMPTY)
        return xq_algebraic_find(profile, position, said, move);
    *move = (XqMove){said.from, said.to};
    return judged(profile, position, *move);
}
