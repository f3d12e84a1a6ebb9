#include "subject/program/hello.h"

#include "base/words.h"
#include "game/variant.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

bool hello_next_word(const char **cursor, Text *word)
{
    *cursor += strspn(*cursor, " \t");
    size_t length = strcspn(*cursor, " \t");
    text_cut(word, 0);
    text_add_bytes(word, *cursor, length);
    *cursor += length;
    return length > 0;
}

/* The value of the word KEY=VALUE, kept in `word`; NULL if there is none. */
static const char *find_value(const char *answer, const char *key, Text *word)
{
    size_t length = strlen(key);
    while (hello_next_word(&answer, word)) {
        if (strncasecmp(word->chars, key, length) == 0 && word->chars[length] == '=')
            return word->chars + length + 1;
    }
    return NULL;
}

static bool read_variant(const char *answer, const Launch *launch, Variant *variant, Text *word,
                         Problem *problem)
{
    const Game *game = launch->variant.game;
    const char *value = find_value(answer, "game", word);
    if (value != NULL && !game_find(value, &game, problem))
        return false;
    /* Every game has the default profile, so choosing that alone chooses no game. */
    const Variant usual = variant_set_default(launch->variant.game).base;
    if (game != usual.game && (launch->game_is_chosen || launch->setting_count > 0 ||
                               !is_same_variant(&launch->variant, &usual)))
        return FAIL(problem, "it plays %s, not %s", game->name, launch->variant.game->name);

    VariantSet set = variant_set_default(game);
    value = find_value(answer, "profile", word);
    if (value != NULL && !variant_set_read_profiles(&set, value, problem))
        return false;
    set.profiles &= ~(set.profiles - 1); /* of several, the first */
    for (int i = 0; i < game->option_count; i++) {
        /* An option of another profile changes nothing, and is no reason to turn a program away. */
        value = find_value(answer, game->options[i].name, word);
        if (value != NULL && set.profiles & 1U << game->options[i].profile &&
            !variant_set_read_option(&set, game->options[i].name, value, problem))
            return false;
    }
    for (size_t i = 0; !launch->profile_is_chosen && i < launch->setting_count; i++) {
        if (!variant_set_read_options(&set, launch->settings[i], problem))
            return FAIL_WITHIN(problem, "--set %.80s does not go with it: ", launch->settings[i]);
    }
    variant_set_next(&set, &(int){0}, variant);
    if (launch->profile_is_chosen)
        *variant = game == usual.game ? launch->variant : variant_set_default(game).base;
    return true;
}

static bool read_queries(const char *names, Greeting *greeting, Problem *problem)
{
    /* Queries of a later version of the protocol are passed over. */
    for (Query query = 0; query < QUERIES; query++)
        greeting->has_query[query] = has_word(names, query_names[query]);
    greeting->has_xy = has_word(names, "legal-xy") &&
                       greeting->variant.game->wire_format->write_coordinates != NULL;
    return greeting->has_query[QUERY_MOVES] || greeting->has_query[QUERY_LEGAL] ||
           greeting->has_xy ||
           FAIL(problem, "queries= must list moves, legal or legal-xy, with commas and no spaces");
}

/* A wrong value about positions or moves would otherwise turn into thousands of failures. */
static bool read_dialect(const char *answer, Greeting *greeting, Text *word, Problem *problem)
{
    const DialectWord *known = greeting->variant.game->wire_format->words;
    while (hello_next_word(&answer, word)) {
        const DialectWord *same_key = NULL;
        const DialectWord *found = known;
        for (; found->word != NULL && !is_same_any_case(found->word, word->chars); found++) {
            if (same_key == NULL &&
                strncasecmp(found->word, word->chars, strcspn(found->word, "=") + 1) == 0)
                same_key = found;
        }
        if (found->word == NULL && same_key != NULL && !same_key->is_about_texts)
            return FAIL(problem, "'%.80s' is no dialect; was %s meant?", word->chars,
                        same_key->word);
        greeting->dialect |= found->dialect;
    }
    return true;
}

static bool says(const char *answer, const char *key, const char *value, Text *word)
{
    const char *found = find_value(answer, key, word);
    return found != NULL && is_same_any_case(found, value);
}

static bool read_seatings(const char *answer, Greeting *greeting, Text *word, Problem *problem)
{
    const WireFormat *wire_format = greeting->variant.game->wire_format;
    const char *seatings = find_value(answer, "seats", word);
    if (seatings == NULL || wire_format->is_seating == NULL)
        return true;
    Text seating = {0};
    bool read = words_count(seatings) > 0 && strlen(seatings) < sizeof greeting->seatings;
    for (const char *rest = seatings; read && words_next(&rest, &seating);)
        read = wire_format->is_seating(seating.chars);
    text_free(&seating);
    snprintf(greeting->seatings, sizeof greeting->seatings, "%s", seatings);
    return read || FAIL(problem, "seats= lists seatings with commas between, each as its corners "
                                 "in turn order, such as seats=14,135");
}

static bool read_words(const char *answer, const Launch *launch, Greeting *greeting, Text *word,
                       Problem *problem)
{
    if (!says(answer, "protocol", "1", word))
        return FAIL(problem, "it must have protocol=1, the version that this qiref speaks");
    const char *name = find_value(answer, "name", word);
    snprintf(greeting->name, sizeof greeting->name, "%s", name != NULL ? name : NAMELESS);
    greeting->is_start_only = says(answer, "start", "only", word);
    greeting->takes_attempts = says(answer, "attempts", "yes", word);
    greeting->takes_history =
        greeting->is_start_only || greeting->takes_attempts || says(answer, "history", "yes", word);
    greeting->takes_paths = says(answer, "paths", "yes", word);
    const char *notations = find_value(answer, "notations", word);
    greeting->takes_algebraic = notations != NULL && has_word(notations, "algebraic");
    greeting->is_gbk = hello_says_gbk(answer);
    if (!read_variant(answer, launch, &greeting->variant, word, problem) ||
        !read_dialect(answer, greeting, word, problem) ||
        !read_seatings(answer, greeting, word, problem))
        return false;
    if (greeting->variant.game->wire_format->write_malformed != NULL) {
        greeting->checks_only_syntax = says(answer, "valid", "syntax", word);
        greeting->checks_syntax =
            greeting->checks_only_syntax || says(answer, "valid", "both", word);
    }
    const char *queries = find_value(answer, "queries", word);
    return read_queries(queries != NULL ? queries : "", greeting, problem);
}

bool hello_says_gbk(const char *answer)
{
    Text word = {0};
    bool is_gbk = says(answer, "encoding", "gbk", &word);
    text_free(&word);
    return is_gbk;
}

bool hello_read(const char *answer, const Launch *launch, Greeting *greeting, Problem *problem)
{
    Text word = {0};
    *greeting = (Greeting){0};
    bool read = read_words(answer, launch, greeting, &word, problem) ||
                FAIL_WITHIN(problem, "the adapter's answer to hello, '%.300s': ", answer);
    text_free(&word);
    return read;
}
