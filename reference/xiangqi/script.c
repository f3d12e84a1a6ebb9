#include "script.h"

#include <string.h>

static const struct {
    const char *characters;
    XqSymbol symbol;
} symbols[] = {
    {"k帅帥将將", {XQ_SYMBOL_PIECE, XQ_GENERAL}},  {"a仕士", {XQ_SYMBOL_PIECE, XQ_ADVISOR}},
    {"eb相象", {XQ_SYMBOL_PIECE, XQ_ELEPHANT}},    {"hn马馬傌㐷碼码", {XQ_SYMBOL_PIECE, XQ_HORSE}},
    {"r车車俥伡硨砗", {XQ_SYMBOL_PIECE, XQ_ROOK}}, {"c炮砲包礮", {XQ_SYMBOL_PIECE, XQ_CANNON}},
    {"p兵卒", {XQ_SYMBOL_PIECE, XQ_PAWN}},         {"+进進", {XQ_SYMBOL_DIRECTION, XQ_FORWARD}},
    {"-退", {XQ_SYMBOL_DIRECTION, XQ_BACKWARD}},   {"=.平", {XQ_SYMBOL_DIRECTION, XQ_SIDEWAYS}},
    {"前", {XQ_SYMBOL_PLACE, XQ_PLACE_FRONT}},     {"中", {XQ_SYMBOL_PLACE, XQ_PLACE_MIDDLE}},
    {"后後", {XQ_SYMBOL_PLACE, XQ_PLACE_REAR}},    {"", {XQ_SYMBOL_UNKNOWN, 0}}};

/* A symbol means the same in either script, and whichever side's character it is.
 * Decides: notation.script */
static XqSymbol look_up(const char *character)
{
    int row = 0;
    while (strstr(symbols[row].characters, character) == NULL &&
           symbols[row].symbol.is != XQ_SYMBOL_UNKNOWN)
        row++;
    return symbols[row].symbol;
}

XqSymbol xq_symbol_of(const char *character)
{
    /* Decides: notation.script */
    static const char numerals[] = "一二三四五六七八九";
    static const char digits[] = "123456789";
    const char *numeral = strstr(numerals, character);
    const char *digit = strstr(digits, character);
    if (numeral != NULL)
        return (XqSymbol){XQ_SYMBOL_NUMERAL,
                          (int)((size_t)(numeral - numerals) / strlen("一")) + 1};
    if (digit != NULL)
        return (XqSymbol){XQ_SYMBOL_DIGIT, (int)(digit - digits) + 1};
    return look_up(character);
}
