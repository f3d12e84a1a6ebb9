#include "viewer/saving.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/words.h"
#include "output/case_writer.h"
#include "viewer/failure_list.h"

#include <inttypes.h>
#include <stdlib.h>

Attempt saving_last_attempt(const Viewer *viewer)
{
    const Timeline *line = &viewer->line;
    if (viewer->session.refused.length > 0)
        return (Attempt){viewer->session.refused.chars, line->at};
    if (viewer->screen == SCREEN_FAILURES && line->at == viewer->failure_list.question_ply) {
        const char *move = failure_list_chosen(&viewer->failure_list)->failure.question.move;
        if (move != NULL)
            return (Attempt){move, line->at};
    }
    if (line->at == 0 || ply_is_non_move(line->plies[line->at - 1].move))
        return (Attempt){0};
    return (Attempt){line->plies[line->at - 1].move, line->at - 1};
}

static Effect effect_after(const Variant *variant, const char *position, const char *history,
                           const char *move)
{
    Match *match = variant->game->match_new(variant, position);
    game_play_history(variant->game, match, history);
    Effect effect = effect_of(variant->game, match, move);
    variant->game->match_free(match);
    return effect;
}

/* The history is left out unless the move's effect depends on it, as in a repetition. */
static void write_case_file(Text *file, Text *id, const Timeline *line, Attempt attempt,
                            Effect effect)
{
    const Variant *variant = &line->variant;
    const Rule *rule = NULL;
    Case c = {.variants = {*variant, 1U << variant->profile},
              .position = attempt.ply < line->count ? line->plies[attempt.ply].before
                                                    : line->position.chars,
              .history = "",
              .move = attempt.move,
              .rules = &rule,
              .expect.effect = effect};
    Text history = {0};
    for (int i = 0; i < attempt.ply; i++)
        text_add_item(&history, " ", line->plies[i].move);
    if (!has_word(text_string(&history), TIME_OUT) &&
        !has_word(text_string(&history), MOVER_RESIGNS) &&
        effect_after(variant, c.position, "", c.move) !=
            effect_after(variant, line->start, text_string(&history), c.move)) {
        c.position = line->start;
        c.history = history.chars;
    }
    if (attempt.ply == line->at)
        rule = rule_find(variant->game, variant->game->move_refusal(line->match, c.move));
    c.rule_count = rule != NULL;

    Text rules = {0};
    text_add_variant_name(&rules, variant);
    uint64_t hash = hash_string(hash_string(HASH_START, c.position), c.history);
    hash = hash_string(hash_string(hash, c.move), rules.chars);
    text_format(id, "%s-%s-%08" PRIx32, variant->game->name, effect_names[effect],
                (uint32_t)(hash >> 32));
    c.id = id->chars;
    text_add(file, "cases:\n");
    text_add_case_yaml(file, &c);
    text_free(&rules);
    text_free(&history);
}

static void save_case(Viewer *viewer, Effect effect)
{
    Text file = {0};
    Text name = {0};
    Problem problem;
    write_case_file(&file, &name, &viewer->line, saving_last_attempt(viewer), effect);
    text_add(&name, ".yaml");
    bool saved = file_write_text(name.chars, &file, false, &problem);
    if (saved) {
        char *path = realpath(name.chars, NULL);
        problem_set(&problem, "Saved as %s", path != NULL ? path : name.chars);
        free(path);
    }
    viewer_notify(viewer, saved ? TONE_GOOD : TONE_BAD, problem.message);
    text_free(&file);
    text_free(&name);
}

void saving_act(Viewer *viewer, Action action)
{
    if (action.verb == DO_ASK_EFFECT && saving_last_attempt(viewer).move == NULL) {
        viewer_notify(viewer, TONE_PLAIN, _("There is no move to save yet."));
    } else if (action.verb == DO_ASK_EFFECT) {
        viewer->is_asking_effect = true;
        viewer->is_autoplaying = false;
        viewer->scroll = 0;
        viewer->selection = (Selection){.point = NO_POINT};
    } else if (action.verb == DO_SAVE_CASE || action.verb == DO_BACK) {
        viewer->is_asking_effect = false;
        if (action.verb == DO_SAVE_CASE)
            save_case(viewer, (Effect)action.number);
    }
}
