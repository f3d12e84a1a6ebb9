/* Writing HTML in two languages at once. Every string that these take is text, never markup. */
#ifndef QIREF_OUTPUT_PAGE_MARKUP_H
#define QIREF_OUTPUT_PAGE_MARKUP_H

#include "cases/rule_book.h"

/* Adds what `writer` writes in each language, as text; the page's style shows one of them. */
typedef void TextWriter(Text *text, const void *about);
void text_add_html_bilingual(Text *html, TextWriter *writer, const void *about);

/* These add both languages of a message that is marked with N_, and of a rule's sentence. */
void text_add_html_message(Text *html, const char *message);
void text_add_html_rule(Text *html, const Rule *rule);

/* Adds the text within an element, such as "code". */
void text_add_html_element(Text *html, const char *tag, const char *text);

/* Opens a term of a description list, and its description, which the next term closes. The term
 * is a message. */
void text_add_html_term(Text *html, const char *term);

/* Starts a page, up to its heading within <main>. The title is a message. */
void text_add_html_head(Text *html, const char *title);

#endif
