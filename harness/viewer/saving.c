#include "viewer/saving.h"

#include "base/file.h"
#include "base/hash.h"
#include "judge/failure_case.h"
#include "output/case_append.h"
#include "subject/reference.h"
#include "viewer/failure_list.h"

#include <inttypes.h>
#include <stdlib.h>

bool saving_offers(const Variant *variant, int choice)
{
    const Game *game = variant->game;
    if (choice == EFFECT_CAPTURE)
        return game->board_view->has_captures;
    return choice != CHOICE_DRAW || game->board_view->has_draws(variant);
}

static void expect_choice(Case *c, int choice)
{
    if (choice == CHOICE_DRAW)
        c->expect.result = "draw";
    else
        c->expect.effect = (Effect)choice;
}

Case saving_case_of_move(const Variant *variant, const char *position, const char *move, int choice)
{
    Case c = {.variants = {*variant, 1U << variant->profile},
              .position = position,
              .history = "",
              .move = move};
    expect_choice(&c, choice);
    return c;
}

static bool fails_on_reference(const Case *c)
{
    Subject *reference = reference_new(NULL);
    Verdict verdict = judge_case(c, reference, THOROUGHNESS_NORMAL);
    const bool fails = verdict.status == STATUS_FAILED;
    verdict_free(&verdict);
    reference->free(reference);
    return fails;
}

void saving_write_doubts(Text *lines, const Case *c)
{
    const Game *game = case_game(c);
    if (fails_on_reference(c))
        text_add_item(lines, "\n", _("The reference disagrees, so it fails this case."));
    Match *match = game->match_new(&c->variants.base, c->position);
    const Rule *rule = rule_find(game, game->position_refusal(match));
    game->match_free(match);
    if (rule != NULL && c->expect.valid == NULL) {
        text_add(lines, lines->length > 0 ? "\n" : "");
        text_format(lines, _("This position could not occur in a game: %s"), rule_text(rule));
    }
}

/* The file's name counts, so that one case in two files does not stop a run of their folder. */
static void write_id(Text *id, Case c, const char *path)
{
    c.id = path != NULL ? file_name(path) : "";
    uint64_t hash = case_digest(&c);
    for (int i = 0; i < c.rule_count; i++)
        hash = hash_string(hash, c.rules[i]->id);
    const char *kind = effect_names[c.expect.effect];
    text_format(id, "%s-%s-%08" PRIx32, case_game(&c)->name, *kind != '\0' ? kind : "case",
                (uint32_t)(hash >> 32));
}

void saving_save(Viewer *viewer, const Case *cases, int count, const char *path)
{
    Text file = {0};
    Text id = {0};
    Text notice = {0};
    Problem problem;
    text_add(&file, path != NULL ? path : "");
    bool saved = true;
    for (int i = 0; saved && i < count; i++) {
        text_cut(&id, 0);
        write_id(&id, cases[i], path);
        if (file.length == 0)
            text_format(&file, "%s.yaml", id.chars);
        saved = case_append(file.chars, &cases[i], &id, &problem);
    }
    char *whole = saved ? realpath(file.chars, NULL) : NULL;
    const char *shown = whole != NULL ? whole : file.chars;
    if (!saved)
        text_format(&notice, _("The case was not saved. %s"), problem.message);
    else if (path == NULL)
        text_format(&notice, _("Saved as %s"), shown);
    else
        text_format(&notice, _("The case %s is now in %s"), id.chars, shown);
    if (saved)
        saving_write_doubts(&notice, cases);
    viewer_notify(viewer, saved ? TONE_GOOD : TONE_BAD, notice.chars);
    free(whole);
    text_free(&file);
    text_free(&id);
    text_free(&notice);
}

/* The count is 0 unless a failure is shown. */
static FailureCases cases_of_failure(const Viewer *viewer, Arena *arena)
{
    const FailureList *list = &viewer->failure_list;
    if (viewer->screen != SCREEN_FAILURES || (list->is_one_case && list->status != STATUS_FAILED))
        return (FailureCases){0};
    const StoredFailure *stored = failure_list_chosen(list);
    return failure_cases(&stored->failure, rule_find(viewer_game(viewer), stored->rule), arena);
}

/* A move, and the number of the timeline's plies that come before it. */
typedef struct {
    const char *move; /* NULL if there is none to save */
    int ply;
} Attempt;

/* The move that was just refused or is being asked about, or else the last one shown. */
static Attempt last_attempt(const Viewer *viewer)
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

/* The moves before it are left out unless they can matter, as they do in a repetition. */
static bool needs_history(const Timeline *line, Attempt attempt, Text *history)
{
    const Game *game = line->variant.game;
    for (int i = 0; i < attempt.ply; i++) {
        if (ply_is_non_move(line->plies[i].move))
            return false;
        text_add_item(history, " ", line->plies[i].move);
    }
    Match *match = game->match_new(&line->variant, line->start);
    game_play_history(game, match, text_string(history));
    game->play(match, attempt.move);
    const bool needs = game->needs_history(match);
    game->match_free(match);
    return needs;
}

/* The id of the rule that the panel names for the move, or NULL. */
static const char *rule_shown(const Viewer *viewer, Attempt attempt)
{
    const Timeline *line = &viewer->line;
    if (viewer->screen == SCREEN_FAILURES)
        return failure_list_chosen(&viewer->failure_list)->rule;
    if (attempt.ply == line->at)
        return viewer_game(viewer)->move_refusal(line->match, attempt.move);
    return timeline_standing(line).reason;
}

static void save_attempt(Viewer *viewer, int choice)
{
    const Timeline *line = &viewer->line;
    const Attempt attempt = last_attempt(viewer);
    const char *before =
        attempt.ply < line->count ? line->plies[attempt.ply].before : line->position.chars;
    const Rule *rule = rule_find(viewer_game(viewer), rule_shown(viewer, attempt));
    Case c = saving_case_of_move(&line->variant, before, attempt.move, choice);
    c.rules = &rule;
    c.rule_count = rule != NULL;
    Text history = {0};
    if (needs_history(line, attempt, &history)) {
        c.position = line->start;
        c.history = text_string(&history);
    }
    saving_save(viewer, &c, 1, NULL);
    text_free(&history);
}

static void ask_effect(Viewer *viewer, const char *move)
{
    if (move == NULL) {
        viewer_notify(viewer, TONE_PLAIN, _("There is no move to save yet."));
        return;
    }
    text_set(&viewer->asked_move, move);
    viewer->is_asking_effect = true;
    viewer->is_autoplaying = false;
    viewer->scroll = 0;
    viewer->selection = (Selection){.point = NO_POINT};
}

void saving_act(Viewer *viewer, Action action)
{
    Arena arena = {0};
    const FailureCases failed = cases_of_failure(viewer, &arena);
    if (action.verb == DO_BACK) {
        viewer->is_asking_effect = false;
    } else if (action.verb == DO_ASK_EFFECT && failed.count > 0 && !failed.lacks_effect) {
        saving_save(viewer, failed.cases, failed.count, NULL);
    } else if (action.verb == DO_ASK_EFFECT) {
        ask_effect(viewer, failed.count > 0 ? failed.cases->move : last_attempt(viewer).move);
    } else if (action.verb == DO_SAVE_CASE && saving_offers(&viewer->line.variant, action.number)) {
        viewer->is_asking_effect = false;
        if (failed.count > 0) {
            expect_choice(failed.cases, action.number);
            saving_save(viewer, failed.cases, 1, NULL);
        } else {
            save_attempt(viewer, action.number);
        }
    }
    arena_free(&arena);
}
