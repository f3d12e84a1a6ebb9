#include "judge/restating.h"

#include "base/words.h"
#include "judge/fairness.h"
#include "judge/judge.h"
#include "subject/reference.h"

/* The case's own variant of that profile. False if it has none. */
static bool find_own_variant(const Case *c, int profile, Variant *own)
{
    for (int cursor = 0; variant_set_next(&c->variants, &cursor, own);) {
        if (own->profile == profile)
            return true;
    }
    return false;
}

/* The case is now about the rule that gives the new verdict. */
static void replace_verdict(Case *c, const Dependence *dependence, Arena *arena)
{
    c->expect.effect = dependence->effect;
    c->expect.result = dependence->result;
    c->expect.reason = dependence->reason;
    c->column = NULL;
    if (dependence->reason != NULL) {
        c->rules = arena_allocate(arena, sizeof(Rule *));
        c->rules[0] = dependence->reason;
        c->rule_count = 1;
    }
}

static void replace_game(Case *c, const Text *position, const Text *played, Arena *arena)
{
    c->position = arena_copy(arena, text_string(position));
    c->history = arena_copy(arena, text_string(played));
    if (c->move == NULL || c->expect.effect == EFFECT_STAY)
        return;
    Text before = {0};
    Text move = {0};
    history_split(text_string(played), words_count(text_string(played)), &before, &move);
    c->history = arena_copy(arena, text_string(&before));
    c->move = arena_copy(arena, text_string(&move));
    text_free(&before);
    text_free(&move);
}

static void note_restatement(Case *c, const Variant *variant, Arena *arena)
{
    Text name = {0};
    text_add_variant_name(&name, variant);
    c->about = c->about != NULL
                   ? arena_format(arena, _("%s (Restated for %s.)"), c->about, text_string(&name))
                   : arena_format(arena, _("Restated for %s."), text_string(&name));
    text_free(&name);
}

bool restate_case(const Case *c, const Variant *variant, Arena *arena, Case *restated)
{
    Variant own;
    if (case_game(c) != variant->game || !find_own_variant(c, variant->profile, &own))
        return false;
    Text position = {0};
    Text played = {0};
    text_add(&position, c->position);
    case_write_played(c, &played);
    bool is_scaled = false;
    const Dependence *verdict = NULL;
    for (const Dependence *each = c->dependences; each != NULL; each = each->next) {
        const int option = each->option;
        if (variant->options[option] == own.options[option])
            continue;
        if (each->result == NULL)
            is_scaled |=
                variant->game->scale(&(Scaling){option, each->text, variant_number(&own, option),
                                                variant_number(variant, option)},
                                     &position, &played);
        else if (verdict == NULL && each->value == variant->options[option])
            verdict = each;
    }
    *restated = *c;
    restated->variants = (VariantSet){*variant, 1U << variant->profile};
    restated->dependences = NULL;
    if (is_scaled)
        replace_game(restated, &position, &played, arena);
    if (verdict != NULL)
        replace_verdict(restated, verdict, arena);
    if (is_scaled || verdict != NULL)
        note_restatement(restated, variant, arena);
    text_free(&position);
    text_free(&played);
    return is_scaled || verdict != NULL;
}

/* A number is tried a little above the case's own, since a loop may add more than one. */
bool restating_variant(const Case *c, const Dependence *dependence, Variant *variant)
{
    enum {
        MOST_STEPS = 8
    };
    const int option = dependence->option;
    const GameOption *known = &case_game(c)->options[option];
    if (!find_own_variant(c, known->profile, variant))
        return false;
    if (dependence->result != NULL) {
        variant->options[option] = dependence->value;
        return true;
    }
    const int step = variant_number(variant, option) < known->most ? 1 : -1;
    Arena arena = {0};
    bool applies = false;
    for (int i = 0; !applies && i < MOST_STEPS; i++) {
        variant->options[option] += step;
        applies = variant_number(variant, option) <= known->most &&
                  restate_case(c, variant, &arena, &(Case){0});
    }
    arena_free(&arena);
    return applies;
}

static bool is_played_past_end(const Case *c, int profile)
{
    Text played = {0};
    case_write_played(c, &played);
    Question question = {.position = c->position, .history = text_string(&played)};
    const bool is_past =
        find_own_variant(c, profile, &question.variant) && plays_past_end(&question);
    text_free(&played);
    return is_past;
}

/* A case speaks of each option by itself. Another may interfere, as when a loop is repeated so
 * often that the move limit falls first. */
static bool is_fair_restatement(const Case *c, const Case *restated, Subject *reference)
{
    const int profile = restated->variants.base.profile;
    Verdict verdict = judge_case(restated, reference, THOROUGHNESS_QUICK);
    const bool holds = verdict.status == STATUS_PASSED;
    verdict_free(&verdict);
    return holds && (!is_played_past_end(restated, profile) || is_played_past_end(c, profile));
}

/* The case's own variant, with those options of the other that change the opening position. False
 * if there are none. */
static bool take_armies(const Variant *own, const Variant *other, Variant *mixed)
{
    *mixed = *own;
    for (int option = 0; option < own->game->option_count; option++) {
        Variant changed = *own;
        changed.options[option] = other->options[option];
        if (!is_same(variant_opening(&changed), variant_opening(own)))
            mixed->options[option] = other->options[option];
    }
    return !is_same_variant(mixed, own);
}

/* A position that is NULL stays so. */
static bool change_position(const Game *game, PositionChange *change, const void *how,
                            const char **position, Arena *arena)
{
    if (*position == NULL)
        return true;
    Text changed = {0};
    const bool fits = change(game, how, *position, &changed);
    if (fits)
        *position = arena_copy(arena, changed.chars);
    text_free(&changed);
    return fits;
}

bool restate_positions(Case *c, PositionChange *change, const void *how, Arena *arena)
{
    const Game *game = case_game(c);
    bool fits = change_position(game, change, how, &c->position, arena) &&
                change_position(game, change, how, &c->expect.position, arena);
    for (Numbered **undo = &c->expect.undo; fits && *undo != NULL; undo = &(*undo)->next) {
        Numbered *copy = arena_allocate(arena, sizeof *copy);
        *copy = **undo;
        *undo = copy;
        fits = change_position(game, change, how, &copy->value, arena);
    }
    return fits;
}

static bool enlarge_position(const Game *game, const void *enlargement, const char *position,
                             Text *enlarged)
{
    return game->enlarge_armies(enlargement, position, enlarged);
}

/* The new pieces have moves of their own, which the case does not know. */
static bool enlarge_case(Case *c, const Enlargement *enlargement, Arena *arena)
{
    c->variants = (VariantSet){*enlargement->to, 1U << enlargement->to->profile};
    c->expect.moves = NULL;
    c->expect.perft = NULL;
    return restate_positions(c, enlarge_position, enlargement, arena);
}

static const char *find_position_refusal(const Variant *variant, const char *position)
{
    Match *match = variant->game->match_new(variant, position);
    const char *refusal = variant->game->position_refusal(match);
    variant->game->match_free(match);
    return refusal;
}

static bool passes(const Case *c, Subject *reference)
{
    Verdict verdict = judge_case(c, reference, THOROUGHNESS_NORMAL);
    const bool has_passed = verdict.status == STATUS_PASSED;
    verdict_free(&verdict);
    return has_passed;
}

bool restating_holds(const Case *c, const Case *restated, Subject *reference)
{
    const Variant *variant = &c->variants.base;
    return find_position_refusal(variant, c->position) ==
               find_position_refusal(variant, restated->position) &&
           passes(restated, reference) && passes(c, reference);
}

/* Gives the case the variant's armies, if the new pieces can stand where all that it expects holds.
 */
static void restate_armies(Case *c, const Variant *variant, Subject *reference, Arena *arena)
{
    enum {
        ATTEMPTS = 8
    };
    Variant own;
    Variant mixed;
    if (case_game(c) != variant->game || variant->game->enlarge_armies == NULL ||
        !find_own_variant(c, variant->profile, &own) || !take_armies(&own, variant, &mixed))
        return;
    Text moves = {0};
    text_add(&moves, c->history);
    text_add_item(&moves, " ", c->move != NULL ? c->move : "");
    Enlargement enlargement = {&own, &mixed, c->position, text_string(&moves), 0};
    const char *refusal = find_position_refusal(&own, c->position);
    for (; enlargement.attempt < ATTEMPTS; enlargement.attempt++) {
        Case enlarged = *c;
        if (!enlarge_case(&enlarged, &enlargement, arena) ||
            find_position_refusal(&mixed, enlarged.position) != refusal)
            break;
        if (passes(&enlarged, reference)) {
            note_restatement(&enlarged, &mixed, arena);
            *c = enlarged;
            break;
        }
    }
    text_free(&moves);
}

void restate_suite(Suite *suite, const Variant *variant)
{
    Subject *reference = reference_new(NULL);
    for (Case *c = suite->cases; c != suite->cases + suite->count; c++) {
        restate_armies(c, variant, reference, &suite->arena);
        Case restated;
        if (c->dependences != NULL && restate_case(c, variant, &suite->arena, &restated) &&
            is_fair_restatement(c, &restated, reference))
            *c = restated;
    }
    reference->free(reference);
}
