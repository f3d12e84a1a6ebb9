/* The symbols of the notations, in every script. */
#ifndef QIREF_XIANGQI_SCRIPT_H
#define QIREF_XIANGQI_SCRIPT_H

#include "terms.h"

typedef enum {
    XQ_SYMBOL_UNKNOWN,
    XQ_SYMBOL_PIECE,     /* its value is an XqKind */
    XQ_SYMBOL_NUMERAL,   /* 一 to 九 */
    XQ_SYMBOL_DIGIT,     /* 1 to 9 */
    XQ_SYMBOL_DIRECTION, /* in WXF also a place: + front, - rear, and = or . middle */
    XQ_SYMBOL_PLACE
} XqSymbolClass;

typedef struct {
    XqSymbolClass is;
    int value;
} XqSymbol;

/* `character` is one character of UTF-8, or lower-case ASCII. */
XqSymbol xq_symbol_of(const char *character);

#endif
