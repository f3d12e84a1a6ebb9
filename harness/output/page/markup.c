#include "output/page/markup.h"

#include "base/escape.h"

void add_in_both(Text *html, Wording *add, const void *about)
{
    static const char *const codes[LANGUAGES] = {
        [LANGUAGE_ENGLISH] = "en", [LANGUAGE_CHINESE] = "zh"};
    Text text = {0};
    for (Language language = 0; language < LANGUAGES; language++) {
        const Language users = language_set(language);
        text_cut(&text, 0);
        add(&text, about);
        language_set(users);
        text_format(html, "<span lang=\"%s\">", codes[language]);
        add_markup_text(html, text_string(&text));
        text_add(html, "</span>");
    }
    text_free(&text);
}

static void add_said(Text *text, const void *phrase)
{
    text_add(text, say(*(const Phrase *)phrase));
}

void add_phrase(Text *html, Phrase phrase)
{
    add_in_both(html, add_said, &phrase);
}

void add_element(Text *html, const char *tag, const char *text)
{
    text_format(html, "<%s>", tag);
    add_markup_text(html, text);
    text_format(html, "</%s>", tag);
}

void add_term(Text *html, Phrase term)
{
    text_add(html, "<dt>");
    add_phrase(html, term);
    text_add(html, "<dd>");
}

static void add_translation(Text *text, const void *message)
{
    text_add(text, _(message));
}

void add_message(Text *html, const char *message)
{
    add_in_both(html, add_translation, message);
}
