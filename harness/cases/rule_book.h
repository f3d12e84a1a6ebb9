/* The shipped cases' folder, and the rule book of each game in it. */
#ifndef QIREF_CASES_RULE_BOOK_H
#define QIREF_CASES_RULE_BOOK_H

#include "game/game.h"

typedef struct {
    const char *id;
    const char *english;
    const char *chinese;
} Rule;

typedef struct {
    const Rule *rules; /* in the book's order */
    size_t count;
} RuleBook;

/* $QIREF_CASES, or else those installed with this program, or else its source tree's. */
const char *shipped_cases_folder(void);

/* Reads every game's rule book, once, before any thread starts. They last as long as the process,
 * so rules may be compared by address. */
bool rule_books_load(Problem *problem);

RuleBook rule_book(const Game *game);

/* NULL if the id is NULL or the book has no such rule. */
const Rule *rule_find(const Game *game, const char *id);

/* As rule_find, but an unknown id is a problem that lists the likely ones. */
bool rule_read(const Game *game, const char *id, const Rule **rule, Problem *problem);

/* The rule's sentence in the user's language. */
const char *rule_text(const Rule *rule);

/* Whether the part of the rule's id before the dot is `family`. */
bool rule_is_in_family(const Rule *rule, const char *family);

bool rule_can_end_games(const Rule *rule);

#endif
