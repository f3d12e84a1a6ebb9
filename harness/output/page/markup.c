#include "output/page/markup.h"

#include "base/escape.h"
#include "output/page/style.h"

void text_add_html_bilingual(Text *html, TextWriter *writer, const void *about)
{
    Text text = {0};
    for (Language language = 0; language < LANGUAGES; language++) {
        const Language users = language_set(language);
        text_cut(&text, 0);
        writer(&text, about);
        language_set(users);
        text_format(html, "<span lang=\"%s\">", language_names[language]);
        text_add_markup(html, text_string(&text));
        text_add(html, "</span>");
    }
    text_free(&text);
}

static void write_translation(Text *text, const void *message)
{
    text_add(text, _(message));
}

void text_add_html_message(Text *html, const char *message)
{
    text_add_html_bilingual(html, write_translation, message);
}

static void write_rule_text(Text *text, const void *rule)
{
    text_add(text, rule_text(rule));
}

void text_add_html_rule(Text *html, const Rule *rule)
{
    text_add_html_bilingual(html, write_rule_text, rule);
}

void text_add_html_element(Text *html, const char *tag, const char *text)
{
    text_format(html, "<%s>", tag);
    text_add_markup(html, text);
    text_format(html, "</%s>", tag);
}

void text_add_html_term(Text *html, const char *term)
{
    text_add(html, "<dt>");
    text_add_html_message(html, term);
    text_add(html, "<dd>");
}

/* The policy forbids every request and every script but ours, so the page cannot act on whatever a
 * name holds. */
void text_add_html_head(Text *html, const char *title)
{
    text_format(
        html,
        "<!DOCTYPE html>\n<html lang=\"%s\"><head><meta charset=\"utf-8\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-%s'\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<title>%s</title>\n<style>\n%s</style></head><body>\n"
        "<input type=\"radio\" name=\"language\" autocomplete=\"off\" id=\"en\"%s><label for=\"en\">English</label>\n"
        "<input type=\"radio\" name=\"language\" autocomplete=\"off\" id=\"zh\"%s><label for=\"zh\">中文</label>\n<main><h1>",
        language_names[language_current()], page_script_digest, _(title), page_style,
        language_current() == LANGUAGE_ENGLISH ? " checked" : "",
        language_current() == LANGUAGE_CHINESE ? " checked" : "");
    text_add_html_message(html, title);
    text_format(html, "</h1>\n<script>%s</script>\n", page_script);
}
