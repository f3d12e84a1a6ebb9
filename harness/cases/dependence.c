#include "cases/dependence.h"

#include "base/words.h"

#include <stdlib.h>
#include <string.h>

/* Sets the option, and the value if the key has one. */
static bool read_key(const Case *c, const char *key, Dependence *dependence, Problem *problem)
{
    const Game *game = case_game(c);
    char *copy = copy_string(key);
    char *value = copy;
    const char *name = split_field(&value, '=');
    int option = 0;
    while (option < game->option_count - 1 && !is_same_any_case(game->options[option].name, name))
        option++;
    VariantSet set = c->variants;
    const bool read = variant_set_read_option(
        &set, name, value != NULL ? value : game->options[option].values[0], problem);
    free(copy);
    dependence->option = option;
    dependence->value = set.base.options[option];
    return read;
}

/* [EFFECT] RESULT [REASON] */
static bool read_verdict(const Case *c, const char *text, Dependence *dependence, Problem *problem)
{
    const Game *game = case_game(c);
    const char *rest = text;
    Text word = {0};
    words_next(&rest, &word);
    dependence->effect = effect_read(text_string(&word));
    bool read = (dependence->effect == EFFECT_UNSTATED || words_next(&rest, &word)) &&
                words_count(rest) <= 1;
    if (!read)
        problem_set(problem,
                    "a verdict is [EFFECT] RESULT [REASON], such as 'draw "
                    "repetition.draw', not '%.80s'",
                    text);
    read = read && game_read_result(game, text_string(&word), &dependence->result, problem) &&
           (!words_next(&rest, &word) || rule_read(game, word.chars, &dependence->reason, problem));
    text_free(&word);
    if (!read)
        return false;
    if (dependence->reason != NULL && !rule_can_end_games(dependence->reason))
        return FAIL(problem, "%s is no rule that ends a game", dependence->reason->id);
    if (dependence->effect != EFFECT_UNSTATED && c->move == NULL)
        return FAIL(problem, "an effect needs a move to try");
    return (dependence->effect != EFFECT_STAY && c->expect.effect != EFFECT_STAY &&
            case_reason_use(c) != REASON_FOR_REFUSAL) ||
           FAIL(problem, "another verdict is for a case whose move is legal");
}

static bool check_scaling(const Case *c, const Dependence *dependence, Problem *problem)
{
    const Game *game = case_game(c);
    const char *name = game->options[dependence->option].name;
    if (game->check_scaling == NULL)
        return FAIL(problem, "name one of the values of %s: %s=VALUE", name, name);
    const bool plays_move = c->move != NULL && c->expect.effect != EFFECT_STAY &&
                            case_reason_use(c) != REASON_FOR_REFUSAL;
    return game->check_scaling(dependence->option, dependence->text,
                               words_count(c->history) + plays_move, problem);
}

bool draft_set_dependence(Draft *draft, const char *key, const char *text)
{
    Case *c = &draft->c;
    Dependence *dependence = arena_allocate(&draft->suite->arena, sizeof *dependence);
    *dependence = (Dependence){.text = arena_copy(&draft->suite->arena, text)};
    if (!read_key(c, key, dependence, draft->problem))
        return false;
    if (strchr(key, '=') == NULL) {
        if (!check_scaling(c, dependence, draft->problem))
            return false;
    } else if (dependence->value == c->variants.base.options[dependence->option]) {
        return FAIL(draft->problem, "%.80s is the case's own value, which 'expect' is for", key);
    } else if (!read_verdict(c, text, dependence, draft->problem)) {
        return false;
    }
    Dependence **end = &c->dependences;
    while (*end != NULL)
        end = &(*end)->next;
    *end = dependence;
    return true;
}

void text_add_dependence_key(Text *key, const Case *c, const Dependence *dependence)
{
    Variant variant = c->variants.base;
    variant.options[dependence->option] = dependence->value;
    text_add(key, variant.game->options[dependence->option].name);
    if (dependence->result != NULL)
        text_format(key, "=%s", variant_option(&variant, dependence->option).text);
}
