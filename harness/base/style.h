/* The language and the colours of what the user reads. Set once, before any thread starts. */
#ifndef QIREF_BASE_STYLE_H
#define QIREF_BASE_STYLE_H

#include "base/problem.h"

/* Takes the language from the locale's variables, and colour from whether standard output is a
 * terminal, unless NO_COLOR or TERM=dumb says no. */
void style_from_environment(void);

/* Chooses "en" or "zh". */
bool style_set_language(const char *name, Problem *problem);

/* Chooses "auto", "always" or "never". */
bool style_set_colour(const char *name, Problem *problem);

bool style_has_colour(void);

typedef enum {
    INK_PLAIN,
    INK_BOLD,
    INK_FAINT,
    INK_REVERSE,
    INK_UNDERLINE,
    INK_RED,
    INK_GREEN,
    INK_YELLOW,
    INK_CYAN,
    INK_ORANGE,
    INK_BLUE,
    INK_PURPLE
} Ink;

/* The terminal's code for the ink, or "" without colour. INK_PLAIN ends all others. */
const char *ink(Ink which);

/* Adds the string as printable text in that ink. */
void text_add_inked(Text *text, Ink which, const char *string);

#endif
