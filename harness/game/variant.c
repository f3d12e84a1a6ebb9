#include "game/variant.h"

#include "base/words.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

VariantSet variant_set_default(const Game *game)
{
    return (VariantSet){.base.game = game, .profiles = 1};
}

bool variant_set_read_profiles(VariantSet *set, const char *names, Problem *problem)
{
    const char *const *known = set->base.game->profiles;
    Text name = {0};
    int found = -1;
    set->profiles = 0;
    while (words_next(&names, &name) && (found = find_name(known, name.chars)) >= 0)
        set->profiles |= 1U << found;
    if (found < 0)
        problem_set_unknown(problem, N_("profile"), text_string(&name), known);
    text_free(&name);
    return found >= 0;
}

/* The number that one of a numeric option's listed values stands for. */
static int listed_number(const GameOption *option, const char *value)
{
    return is_same(value, "all") ? option->most + 1 : (int)strtol(value, NULL, 10);
}

static int default_number(const GameOption *option)
{
    return listed_number(option, option->values[0]);
}

/* The word that a numeric option takes besides its numbers, or NULL. */
static const char *listed_word(const GameOption *option)
{
    const char *const *value = option->values;
    while (*value != NULL && isdigit((unsigned char)**value))
        value++;
    return *value;
}

static bool read_value(const GameOption *option, const char *text, int *value, Problem *problem)
{
    if (option->most == 0) {
        *value = find_name(option->values, text);
        return *value >= 0 || FAIL_UNKNOWN(problem, option->name, text, option->values);
    }
    const char *word = listed_word(option);
    uint64_t number;
    if (word != NULL && is_same_any_case(text, word))
        number = (uint64_t)listed_number(option, word);
    else if (!read_number(text, (uint64_t)option->most, &number) || (int)number < option->least)
        return word != NULL ? FAIL(problem, "%s takes a number from %d to %d or '%s', not '%.80s'",
                                   option->name, option->least, option->most, word, text)
                            : FAIL(problem, "%s takes a number from %d to %d, not '%.80s'",
                                   option->name, option->least, option->most, text);
    *value = (int)number - default_number(option);
    return true;
}

bool variant_set_read_option(VariantSet *set, const char *name, const char *value, Problem *problem)
{
    const Game *game = set->base.game;
    const char *names[MAX_OPTIONS + 1] = {0};
    for (int i = 0; i < game->option_count; i++)
        names[i] = game->options[i].name;
    int index = find_name(names, name);
    if (index < 0)
        return FAIL_UNKNOWN(problem, N_("option"), name, names);

    const GameOption *option = &game->options[index];
    int found;
    if (!read_value(option, value, &found, problem))
        return false;
    if ((set->profiles & 1U << option->profile) == 0)
        return FAIL(problem, "the option %s needs the profile %s", option->name,
                    game->profiles[option->profile]);
    set->base.options[index] = found;
    return true;
}

bool variant_set_read_options(VariantSet *set, const char *settings, Problem *problem)
{
    Text setting = {0};
    bool read = true;
    while (read && words_next(&settings, &setting)) {
        char *value = setting.chars;
        const char *name = split_field(&value, '=');
        read = value != NULL ? variant_set_read_option(set, name, value, problem)
                             : FAIL(problem, "an option is written NAME=VALUE, not '%.80s'", name);
    }
    text_free(&setting);
    return read;
}

bool variant_set_next(const VariantSet *set, int *cursor, Variant *variant)
{
    if (set->profiles >> *cursor == 0)
        return false;
    while ((set->profiles & 1U << *cursor) == 0)
        ++*cursor;

    *variant = set->base;
    variant->profile = (*cursor)++;
    for (int i = 0; i < variant->game->option_count; i++) {
        if (variant->game->options[i].profile != variant->profile)
            variant->options[i] = 0;
    }
    return true;
}

bool is_same_variant(const Variant *one, const Variant *other)
{
    return one->game == other->game && one->profile == other->profile &&
           memcmp(one->options, other->options, sizeof one->options) == 0;
}

int variant_number(const Variant *variant, int option)
{
    return default_number(&variant->game->options[option]) + variant->options[option];
}

OptionValue variant_option(const Variant *variant, int option)
{
    const GameOption *known = &variant->game->options[option];
    OptionValue value;
    const char *word = known->most > 0 ? listed_word(known) : NULL;
    if (word != NULL && variant_number(variant, option) == listed_number(known, word))
        snprintf(value.text, sizeof value.text, "%s", word);
    else if (known->most > 0)
        snprintf(value.text, sizeof value.text, "%d", variant_number(variant, option));
    else
        snprintf(value.text, sizeof value.text, "%s", known->values[variant->options[option]]);
    return value;
}

bool variant_cycle_option(Variant *variant, int option)
{
    const GameOption *known = &variant->game->options[option];
    const char *next =
        known->values[find_name(known->values, variant_option(variant, option).text) + 1];
    read_value(known, next != NULL ? next : known->values[0], &variant->options[option],
               &(Problem){0});
    return variant->options[option] != 0;
}

void text_add_variant_name(Text *text, const Variant *variant)
{
    const Game *game = variant->game;
    text_add(text, game->profiles[variant->profile]);
    for (int i = 0; i < game->option_count; i++) {
        if (variant->options[i] != 0)
            text_format(text, " %s=%s", game->options[i].name, variant_option(variant, i).text);
    }
}

bool variant_read_name(const Game *game, const char *name, Variant *variant, Problem *problem)
{
    VariantSet set = variant_set_default(game);
    Text profile = {0};
    words_next(&name, &profile);
    bool read = variant_set_read_profiles(&set, text_string(&profile), problem) &&
                variant_set_read_options(&set, name, problem);
    text_free(&profile);
    return read && variant_set_next(&set, &(int){0}, variant);
}
