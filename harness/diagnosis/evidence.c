#include "diagnosis/evidence.h"

#include "base/style.h"

#include <stdlib.h>

enum {
    MOST_OBSERVATIONS = 400000,
    MOST_ROUNDS = 20,   /* of blame; what is left after them goes to its first suspect */
    LEAST_SYMPTOMS = 3, /* for what they share to mean anything */
    MOST_TRAITS_SAID = 3
};

static void keep_observation(const Observation *observation, void *context)
{
    Evidence *evidence = context;
    evidence->items = array_make_room(evidence->items, evidence->count, sizeof *evidence->items);
    evidence->items[evidence->count++] = *observation;
}

static void keep_question(const Question *question, const Answer *right, void *context)
{
    (void)right;
    observe(question, keep_observation, context);
}

Evidence gather_evidence(const Run *run, const Subject *subject)
{
    Evidence evidence = {0};
    for (size_t i = 0; i < run->suite->count && evidence.count < MOST_OBSERVATIONS; i++) {
        const Case *c = &run->suite->cases[i];
        if (run->verdicts[i].status == STATUS_PASSED && c->expect.perft == NULL)
            dry_run(c, subject, run->thoroughness, keep_question, &evidence);
    }
    return evidence;
}

/* The traits that some symptoms have in common, and how many they are. */
typedef struct {
    int16_t traits[MAX_TRAITS];
    size_t count;
} Likeness;

static bool is_counted(const MoveFeatures *features, int trait)
{
    return features->counted >> trait & 1U;
}

static bool lacks(const MoveFeatures *features, const Likeness *likeness, int trait)
{
    const int wanted = likeness->traits[trait];
    return wanted != NO_TRAIT && (is_counted(features, trait) ? features->traits[trait] < wanted
                                                              : features->traits[trait] != wanted);
}

static void liken(Likeness *likeness, const MoveFeatures *features)
{
    for (int i = 0; i < MAX_TRAITS; i++) {
        bool agrees = likeness->count == 0 || likeness->traits[i] == features->traits[i];
        if (agrees || !is_counted(features, i))
            likeness->traits[i] = (int16_t)(agrees ? features->traits[i] : NO_TRAIT);
        else if (features->traits[i] < likeness->traits[i])
            likeness->traits[i] = features->traits[i];
    }
    likeness->count++;
}

static bool is_like(const Likeness *likeness, const MoveFeatures *features)
{
    for (int i = 0; i < MAX_TRAITS; i++) {
        if (lacks(features, likeness, i))
            return false;
    }
    return true;
}

static bool is_unblamed(const Symptom *symptom)
{
    return symptom->kind == SYMPTOM_MISSING_MOVE && symptom->rule == NULL;
}

/* A good suspect is near to most of the moves that were refused, and to few that are like them but
 * were allowed. The first counts for far more, because most faults show in only some such moves. */
static double score(Suspect suspect, const Symptoms *symptoms, const Evidence *evidence)
{
    Likeness refused = {0};
    for (size_t i = 0; i < symptoms->count; i++) {
        const Symptom *symptom = &symptoms->items[i];
        if (is_unblamed(symptom) && move_features_have_suspect(&symptom->features, suspect))
            liken(&refused, &symptom->features);
    }
    size_t allowed = 0;
    for (size_t i = 0; i < evidence->count; i++) {
        const MoveFeatures *features = &evidence->items[i].features;
        allowed += move_features_have_suspect(features, suspect) && is_like(&refused, features);
    }
    double count = (double)refused.count;
    double weight = count * count * count * count * count / (count + (double)allowed);
    for (int i = 0; i < suspect.penalty; i++)
        weight /= 1.5;
    return weight;
}

static Suspect likeliest_suspect(const Symptoms *symptoms, const Evidence *evidence)
{
    Suspect *tried = NULL;
    size_t count = 0;
    Suspect best = {0};
    double best_score = 0;
    for (size_t i = 0; i < symptoms->count; i++) {
        const MoveFeatures *features = &symptoms->items[i].features;
        for (int s = 0; is_unblamed(&symptoms->items[i]) && s < features->suspect_count; s++) {
            Suspect suspect = features->suspects[s];
            size_t known = 0;
            while (known < count && !(tried[known].detail == suspect.detail &&
                                      is_same(tried[known].rule, suspect.rule)))
                known++;
            if (known < count)
                continue;
            tried = array_make_room(tried, count, sizeof *tried);
            tried[count++] = suspect;
            double found = score(suspect, symptoms, evidence);
            if (found > best_score) {
                best = suspect;
                best_score = found;
            }
        }
    }
    free(tried);
    return best;
}

void blame_missing_moves(Symptoms *symptoms, const Evidence *evidence)
{
    for (int round = 0; round <= MOST_ROUNDS; round++) {
        Suspect best = likeliest_suspect(symptoms, evidence);
        for (size_t i = 0; best.rule != NULL && i < symptoms->count; i++) {
            Symptom *symptom = &symptoms->items[i];
            const Game *game = symptom->failure->question.variant.game;
            if (is_unblamed(symptom) && move_features_have_suspect(&symptom->features, best))
                symptom->rule = rule_find(game, best.rule);
            else if (is_unblamed(symptom) && round == MOST_ROUNDS &&
                     symptom->features.suspect_count > 0)
                symptom->rule = rule_find(game, symptom->features.suspects[0].rule);
        }
    }
}

/* Whether the observation shows the subject right where the symptom shows it wrong. */
static bool is_peer(const Observation *observation, const Symptom *symptom)
{
    if (symptom->kind == SYMPTOM_MISSING_MOVE)
        return move_features_have_suspect(&observation->features,
                                          (Suspect){.rule = symptom->rule->id, .detail = -1});
    if (symptom->kind == SYMPTOM_EXTRA_MOVE)
        return observation->query == QUERY_LEGAL && observation->rule != NULL &&
               is_same(observation->rule, symptom->rule->id);
    return observation->query == symptom->failure->question.query &&
           is_same(observation->rule != NULL ? observation->rule : "",
                   symptom->failure->expected_rule);
}

/* The shared trait, not yet said, that the most peers lack which have those already said; or -1. */
static int most_telling(const Likeness *shared, const Likeness *said, const Symptom *sample,
                        const Evidence *evidence)
{
    size_t lacking[MAX_TRAITS] = {0};
    size_t peers = 0;
    for (size_t i = 0; i < evidence->count; i++) {
        const MoveFeatures *features = &evidence->items[i].features;
        if (!is_like(said, features) || !is_peer(&evidence->items[i], sample))
            continue;
        peers++;
        for (int trait = 0; trait < MAX_TRAITS; trait++)
            lacking[trait] += lacks(features, shared, trait);
    }
    /* The earlier traits say more, so a later one must set twice as many apart. */
    int best = -1;
    for (int trait = 0; trait < MAX_TRAITS; trait++) {
        if (5 * lacking[trait] > peers && (best < 0 || lacking[trait] > 2 * lacking[best]))
            best = trait;
    }
    return best;
}

void add_shared_traits(Text *text, const Symptoms *symptoms, const Rule *rule,
                       const Evidence *evidence)
{
    Likeness shared = {0};
    const Symptom *sample = NULL;
    for (size_t i = 0; i < symptoms->count; i++) {
        const Symptom *symptom = &symptoms->items[i];
        if (symptom->rule == rule && !symptom->is_knock_on &&
            symptom->kind <= SYMPTOM_WRONG_STATE) {
            liken(&shared, &symptom->features);
            sample = symptom;
        }
    }
    if (rule == NULL || sample == NULL || shared.count < LEAST_SYMPTOMS)
        return;

    Likeness said = {0};
    for (int i = 0; i < MAX_TRAITS; i++)
        said.traits[i] = NO_TRAIT;
    for (int trait, count = 0;
         count < MOST_TRAITS_SAID && (trait = most_telling(&shared, &said, sample, evidence)) >= 0;
         count++) {
        said.traits[trait] = shared.traits[trait];
        text_add(text, count > 0 ? _("; ") : "");
        sample->failure->question.variant.game->hooks->write_trait_phrase(
            trait, shared.traits[trait], text);
    }
}
