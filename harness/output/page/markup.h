/* Writing HTML in two languages at once. Every string that these take is text, never markup. */
#ifndef QIREF_OUTPUT_PAGE_MARKUP_H
#define QIREF_OUTPUT_PAGE_MARKUP_H

#include "base/style.h"

/* Adds what `add` writes in each language, as text; the page's style shows one of them. */
typedef void Wording(Text *text, const void *about);
void add_in_both(Text *html, Wording *add, const void *about);

void add_phrase(Text *html, Phrase phrase);
void add_message(Text *html, const char *message);

/* Adds the text within an element, such as "code". */
void add_element(Text *html, const char *tag, const char *text);

/* Opens a term of a description list, and its description, which the next one closes. */
void add_term(Text *html, Phrase term);

#endif
