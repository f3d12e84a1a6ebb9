#include "diagnosis/causes.h"

#include "base/words.h"
#include "diagnosis/shrink.h"
#include "subject/reference.h"

#include <stdlib.h>

enum {
    MOST_CAUSES_SHRUNK = 12,
    SHRINK_REQUESTS = 400, /* for each */
    SHRINK_SECONDS = 15
};

/* The symptoms of one cause. */
typedef struct {
    const Symptom *root;    /* the best example among those that show the fault itself */
    const Symptom **direct; /* all of those */
    size_t direct_count;
    size_t *cases;
    size_t count;
    bool follows_end;
} Group;

static const Symptom *root_of(const Symptom *symptom)
{
    for (int links = 0; symptom->explained_by != NULL && links < 4; links++)
        symptom = symptom->explained_by;
    return symptom;
}

static bool is_same_cause(const Symptom *one, const Symptom *other)
{
    return one->kind == other->kind &&
           (one->kind == CAUSE_UNEXPLAINED ||
            (one->rule == other->rule && one->variety == other->variety));
}

/* Less is better: above all the case's own failure, so that `again` runs a case that plainly shows
 * the fault; then few pieces and plies; then a case that is about the rule. */
static int example_cost(const Symptom *symptom)
{
    const Question *question = &symptom->failure->question;
    const int size =
        question->variant.game->count_pieces(question->position) + words_count(question->history);
    return 1000 * (symptom->steps > 0) + 2 * size + (symptom->cited != symptom->rule);
}

static void group_append(Group *group, const Symptom *symptom)
{
    group->follows_end |= symptom->follows_end;
    group->cases = array_make_room(group->cases, group->count, sizeof *group->cases);
    if (group->count == 0 || group->cases[group->count - 1] != symptom->case_index)
        group->cases[group->count++] = symptom->case_index;
    if (root_of(symptom) != symptom)
        return;
    group->direct = array_make_room(group->direct, group->direct_count, sizeof(Symptom *));
    group->direct[group->direct_count++] = symptom;
    if (example_cost(symptom) < example_cost(group->root))
        group->root = symptom;
}

/* Shared state comes first, since it spoils every other answer, and what is unexplained last. */
static int compare_groups(const void *one, const void *other)
{
    static const int ranks[] = {[CAUSE_UNSTABLE] = -1, [CAUSE_UNEXPLAINED] = 1};
    const Group *a = one;
    const Group *b = other;
    if (ranks[a->root->kind] != ranks[b->root->kind])
        return ranks[a->root->kind] - ranks[b->root->kind];
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return (a->root > b->root) - (a->root < b->root);
}

/* Whether the failure leads to the same cause. Shrinking can stray to another fault. */
static bool has_same_cause(Experimenter *experimenter, const Symptom *symptom,
                           const Failure *failure)
{
    Symptoms traced = {0};
    symptoms_trace(&traced, experimenter, (Symptom){.cited = symptom->cited, .failure = failure});
    bool same = traced.count > 0;
    for (size_t i = 0; i < traced.count; i++)
        same &=
            traced.items[i].rule == symptom->rule && traced.items[i].variety == symptom->variety;
    free(traced.items);
    return same;
}

static const Failure *shrink_example(Experimenter *experimenter, const Symptom *symptom)
{
    const Failure *failure = symptom->failure;
    if (symptom->is_of_case || symptom->kind == CAUSE_UNSTABLE || experimenter->skips_shrinking)
        return failure;
    const Suspect *blamed = move_features_find(&symptom->features, symptom->key);
    experimenter_set_budget(experimenter, SHRINK_REQUESTS, SHRINK_SECONDS);
    const Failure *smallest =
        shrink(experimenter, failure, SHRINK_ALL,
               blamed != NULL && blamed->role != SUSPECT_EXACT ? symptom->key : 0);
    experimenter_set_budget(experimenter, SHRINK_REQUESTS, SHRINK_SECONDS);
    return blamed != NULL || symptom->kind != CAUSE_RULE ||
                   has_same_cause(experimenter, symptom, smallest)
               ? smallest
               : failure;
}

/* What a crash's input is about: the rule that refuses its move, or that ends its game. */
static const Rule *rule_of_input(const Question *question)
{
    const Game *game = question->variant.game;
    Match *match = match_reached(question);
    const char *rule = NULL;
    if (question->query == QUERY_LEGAL && !game->play(match, question->move))
        rule = game->move_refusal(match, question->move);
    rule = rule != NULL ? rule : game->outcome(match).reason;
    game->match_free(match);
    return rule_find(game, rule);
}

static void write_finding(Text *text, const Group *group, const Failure *example)
{
    const Symptom *root = group->root;
    const Game *game = example->question.variant.game;
    MoveFeatures features;
    question_examine(&example->question, &features);
    const Suspect *suspect = move_features_find(&features, root->key);
    Text piece = {0};
    if (suspect != NULL && suspect->point != NO_POINT) {
        Match *match = match_reached(&example->question);
        game->hooks->write_piece(match, suspect->point, &piece);
        game->match_free(match);
    }
    if (root->note != NULL && root->kind == CAUSE_RULE)
        text_format(text, _(root->note), text_string(&piece));
    if (group->follows_end && example->question.query == QUERY_RESULT &&
        !is_same(example->answer, "ongoing"))
        text_add_item(text, language_current() == LANGUAGE_CHINESE ? "" : " ",
                      _("Having ended a game, it refuses the moves that should follow."));
    text_free(&piece);
}

static Cause describe(Group *group, const Failure *example, const Evidence *evidence)
{
    const Symptom *root = group->root;
    Cause cause = {root->kind, root->rule, group->cases, group->count,
                   .example = failure_copy(example)};
    if (root->kind == CAUSE_CRASH)
        cause.rule = rule_of_input(&example->question);
    else if (root->kind == CAUSE_UNEXPLAINED && root->rule == NULL &&
             root->features.suspect_count > 0)
        cause.rule = rule_find(example->question.variant.game, root->features.suspects[0].rule);
    for (size_t i = 0; i < cause.count; i++) {
        if (cause.cases[i] == root->case_index) {
            cause.cases[i] = cause.cases[0];
            cause.cases[0] = root->case_index;
        }
    }
    for (Language language = 0; language < LANGUAGES; language++) {
        const Language users = language_set(language);
        write_finding(&cause.finding[language], group, example);
        if (root->kind == CAUSE_RULE && root->rule != NULL && !root->is_of_case)
            text_add_shared_traits(&cause.shared[language], group->direct, group->direct_count,
                                   evidence);
        language_set(users);
    }
    return cause;
}

Diagnosis causes_from_symptoms(const Symptoms *symptoms, const Evidence *evidence,
                               Experimenter *experimenter)
{
    Group *groups = NULL;
    size_t count = 0;
    for (const Symptom *s = symptoms->items; s < symptoms->items + symptoms->count; s++) {
        size_t i = 0;
        while (i < count && !is_same_cause(groups[i].root, root_of(s)))
            i++;
        if (i == count) {
            groups = array_make_room(groups, count, sizeof *groups);
            groups[count++] = (Group){.root = root_of(s)};
        }
        group_append(&groups[i], s);
    }
    if (count > 0)
        qsort(groups, count, sizeof *groups, compare_groups);

    Diagnosis diagnosis = {.causes = allocate(count + 1, sizeof(Cause)), .count = count};
    for (size_t i = 0; i < count; i++) {
        const Symptom *root = groups[i].root;
        diagnosis.causes[i] = describe(
            &groups[i], i < MOST_CAUSES_SHRUNK ? shrink_example(experimenter, root) : root->failure,
            evidence);
        free(groups[i].direct);
    }
    free(groups);
    return diagnosis;
}
