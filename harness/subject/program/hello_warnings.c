/* The words of an answer to hello that have no effect. A later qiref may know them, so they are no
 * error; but most are misspelt. */
#include "base/memory.h"
#include "base/words.h"
#include "subject/program/hello.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    LONGEST_COMPARED = 40,
    MOST_TYPOS = 2,
    MOST_WARNINGS = 10
};

/* The letters to add, drop or change that make one word the other. */
static size_t edit_distance(const char *one, const char *other)
{
    const size_t length = strlen(other);
    size_t row[LONGEST_COMPARED + 1];
    if (length > LONGEST_COMPARED)
        return length;
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (; *one != '\0'; one++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            const size_t changed =
                diagonal + (tolower((unsigned char)*one) != tolower((unsigned char)other[j - 1]));
            const size_t shifted = 1 + (row[j] < row[j - 1] ? row[j] : row[j - 1]);
            diagonal = row[j];
            row[j] = changed < shifted ? changed : shifted;
        }
    }
    return row[length];
}

/* Each is KEY=VALUE, or KEY= where reading the answer has checked the value. */
static void write_known_words(const Game *game, Text *known)
{
    /* The protocol's words are not translated. */
    text_add(known, "protocol= name= game= profile= queries= history=yes history=no attempts=yes "
                    "attempts=no paths=yes paths=no start=only encoding=gbk encoding=utf-8");
    if (game->wire_format->write_malformed != NULL)
        text_add(known, " valid=syntax valid=both valid=position");
    if (game->notation != NULL)
        text_add(known, " notations=algebraic");
    if (game->wire_format->is_seating != NULL)
        text_add(known, " seats=");
    for (int i = 0; i < game->option_count; i++)
        text_format(known, " %s=", game->options[i].name);
    for (const DialectWord *word = game->wire_format->words; word->word != NULL; word++)
        text_format(known, " %s", word->word);
}

static size_t key_length(const char *word)
{
    return strcspn(word, "=") + 1;
}

/* Sets `meant` to the known word that is likest, or to nothing. Its key counts before its value. */
static void find_meant(const char *word, const char *known, Text *meant)
{
    Text keys[2] = {0};
    Text candidate = {0};
    size_t least = SIZE_MAX;
    text_add_bytes(&keys[0], word, key_length(word) - 1);
    while (words_next(&known, &candidate)) {
        text_cut(&keys[1], 0);
        text_add_bytes(&keys[1], candidate.chars, key_length(candidate.chars) - 1);
        const size_t typos = edit_distance(text_string(&keys[0]), keys[1].chars);
        if (candidate.length == keys[1].length + 1 && word[keys[0].length] == '=')
            text_add(&candidate, word + keys[0].length + 1);
        const size_t distance = typos * LONGEST_COMPARED + edit_distance(word, candidate.chars);
        if (typos <= MOST_TYPOS && 2 * typos < keys[1].length && distance < least) {
            least = distance;
            text_set(meant, candidate.chars);
        }
    }
    text_free(&keys[0]);
    text_free(&keys[1]);
    text_free(&candidate);
}

static void warn_of_queries(const char *names, Text *lines)
{
    Text name = {0};
    while (words_next(&names, &name)) {
        if (!is_same(name.chars, "legal-xy") && find_name(query_names, name.chars) < 0)
            text_format(lines, _("hello: there is no query '%.80s', so it is ignored\n"),
                        name.chars);
    }
    text_free(&name);
}

/* The profile that has the option which the word sets; -1 if it sets none. */
static int profile_of_option(const Game *game, const char *word)
{
    for (int i = 0; i < game->option_count; i++) {
        const char *name = game->options[i].name;
        if (strlen(name) + 1 == key_length(word) && strncasecmp(word, name, strlen(name)) == 0)
            return game->options[i].profile;
    }
    return -1;
}

/* Of two words with one key, the earlier counts. */
static bool is_overruled(const char *word, const char *answer)
{
    Text first = {0};
    while (hello_next_word(&answer, &first) &&
           strncasecmp(first.chars, word, key_length(word)) != 0)
        continue;
    const bool differs = !is_same_any_case(text_string(&first), word);
    text_free(&first);
    return differs;
}

void hello_write_warnings(const char *answer, const Launch *launch, const Greeting *greeting,
                          Text *lines)
{
    const Game *game = greeting->variant.game;
    Text known = {0};
    Text word = {0};
    Text meant = {0};
    int count = 0;
    write_known_words(game, &known);
    for (const char *rest = answer; count < MOST_WARNINGS && hello_next_word(&rest, &word);) {
        const size_t before = lines->length;
        const int profile = profile_of_option(game, word.chars);
        text_cut(&meant, 0);
        find_meant(word.chars, known.chars, &meant);
        if (meant.length == 0)
            text_format(lines, _("hello: the word '%.80s' is unknown, so it is ignored\n"),
                        word.chars);
        else if (!is_same_any_case(meant.chars, word.chars))
            text_format(
                lines,
                _("hello: the word '%.80s' is unknown, so it is ignored; was %.80s meant?\n"),
                word.chars, meant.chars);
        else if (is_overruled(word.chars, answer))
            text_format(lines, _("hello: '%.80s' comes after another value for the same word\n"),
                        word.chars);
        else if (profile >= 0 && profile != greeting->variant.profile && !launch->profile_is_chosen)
            text_format(lines, _("hello: '%.80s' needs profile=%s, so it is ignored\n"), word.chars,
                        game->profiles[profile]);
        else if (strncasecmp(word.chars, "queries=", strlen("queries=")) == 0)
            warn_of_queries(word.chars + strlen("queries="), lines);
        count += lines->length > before;
    }
    text_free(&known);
    text_free(&word);
    text_free(&meant);
}
