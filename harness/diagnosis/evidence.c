#include "diagnosis/evidence.h"

#include "base/words.h"
#include "judge/dry_run.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_ANSWERS = 400000,
    LEAST_SYMPTOMS = 3, /* for what they share to mean anything */
    MOST_TRAITS_SAID = 3,
    TRAIT_OF_PIECE = 1
};

static int compare_records(const void *one, const void *other)
{
    const uint64_t a = ((const SuspectRecord *)one)->key;
    const uint64_t b = ((const SuspectRecord *)other)->key;
    return (a > b) - (a < b);
}

static SuspectRecord *find_key(const Evidence *evidence, uint64_t key)
{
    return bsearch(&(SuspectRecord){.key = key}, evidence->records, evidence->record_count,
                   sizeof(SuspectRecord), compare_records);
}

SuspectRecord *evidence_find(const Evidence *evidence, const Suspect *suspect)
{
    return find_key(evidence, suspect_key(suspect));
}

static void list_suspects(Evidence *evidence, const Symptoms *symptoms)
{
    size_t count = 1;
    for (size_t i = 0; i < symptoms->count; i++)
        count += (size_t)symptoms->items[i].features.suspect_count;
    SuspectRecord *records = evidence->records = allocate(count, sizeof *records);
    for (const Symptom *s = symptoms->items; s < symptoms->items + symptoms->count; s++) {
        for (int i = 0; i < s->features.suspect_count; i++)
            (++records)->key = suspect_key(&s->features.suspects[i]);
    }
    qsort(evidence->records, count, sizeof *records, compare_records);
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || evidence->records[i].key != evidence->records[i - 1].key)
            evidence->records[evidence->record_count++] = evidence->records[i];
    }
}

/* `refusal` is the rule by which the move was rightly refused, or NULL if it was allowed. */
static void count_right(Evidence *evidence, const MoveFeatures *features, const char *refusal)
{
    for (int i = 0; i < features->suspect_count; i++) {
        SuspectRecord *record = evidence_find(evidence, &features->suspects[i]);
        if (features->suspects[i].role == SUSPECT_LINK && features->is_ambiguous)
            continue;
        if (record != NULL && (refusal == NULL || is_same(refusal, features->suspects[i].rule)))
            record->right++;
    }
}

static void note_observation(const Observation *observation, void *context)
{
    Evidence *evidence = context;
    const MoveFeatures *features = &observation->features;
    if (observation->query == QUERY_LEGAL)
        count_right(evidence, features, observation->rule);
    evidence->answers =
        array_make_room(evidence->answers, evidence->answer_count, sizeof(RightAnswer));
    RightAnswer *answer = &evidence->answers[evidence->answer_count++];
    *answer = (RightAnswer){observation->query, observation->rule, {0}};
    memcpy(answer->traits, features->traits, sizeof answer->traits);
}

/* The plies that lead to a question are legal moves that the subject allowed, too. */
static void note_plies(Evidence *evidence, const Question *question)
{
    const Game *game = question->variant.game;
    Match *match = game->match_new(&question->variant, question->position);
    Text ply = {0};
    for (const char *rest = question->history;
         words_next(&rest, &ply) && ply_attempted_move(ply.chars) == NULL;) {
        MoveFeatures features;
        game->hooks->examine(match, QUERY_LEGAL, ply.chars, &features);
        count_right(evidence, &features, NULL);
        game->play(match, ply.chars);
    }
    text_free(&ply);
    game->match_free(match);
}

static void note_question(const Question *question, const Answer *right, void *context)
{
    (void)right;
    observe(question, note_observation, context);
}

Evidence evidence_gather(const Run *run, const Experimenter *experimenter, const Symptoms *symptoms)
{
    Evidence evidence = {0};
    list_suspects(&evidence, symptoms);
    for (size_t i = 0; i < experimenter->cleared_count; i++) {
        SuspectRecord *record = find_key(&evidence, experimenter->cleared[i]);
        if (record != NULL)
            record->right++;
    }
    for (size_t i = 0; i < run->suite->count && evidence.answer_count < MOST_ANSWERS; i++) {
        const Case *c = &run->suite->cases[i];
        if (run->verdicts[i].status != STATUS_PASSED || c->expect.perft != NULL)
            continue;
        dry_run(c, experimenter->subject, run->thoroughness, note_question, &evidence);
        if (experimenter->subject->is_start_only)
            note_plies(&evidence, &(Question){.variant = *experimenter->subject->follows,
                                              .position = c->position,
                                              .history = c->history});
    }
    return evidence;
}

void evidence_free(Evidence *evidence)
{
    free(evidence->records);
    free(evidence->answers);
}

/* Traits that are NO_TRAIT where anything will do. */
typedef struct {
    int16_t traits[MAX_TRAITS];
    uint32_t counted;
} SharedTraits;

static bool lacks(const int16_t *traits, const SharedTraits *shared, int trait)
{
    const int wanted = shared->traits[trait];
    return wanted != NO_TRAIT &&
           (shared->counted >> trait & 1U ? traits[trait] < wanted : traits[trait] != wanted);
}

static SharedTraits find_shared(const Symptom *const *symptoms, size_t count)
{
    SharedTraits shared = {.counted = symptoms[0]->features.counted};
    memcpy(shared.traits, symptoms[0]->features.traits, sizeof shared.traits);
    for (size_t i = 1; i < count; i++) {
        const int16_t *traits = symptoms[i]->features.traits;
        for (int trait = 0; trait < MAX_TRAITS; trait++) {
            if (lacks(traits, &shared, trait))
                shared.traits[trait] =
                    (int16_t)(shared.counted >> trait & 1U ? traits[trait] : NO_TRAIT);
        }
    }
    return shared;
}

/* The shared trait, not yet said, that the most like answers lack which have those already said; or
 * -1. It must set a fifth of them apart. */
static int most_telling(const SharedTraits *shared, const SharedTraits *said, const Failure *sample,
                        const Evidence *evidence)
{
    size_t lacking[MAX_TRAITS] = {0};
    size_t peers = 0;
    for (const RightAnswer *a = evidence->answers; a < evidence->answers + evidence->answer_count;
         a++) {
        bool is_peer = a->query == sample->question.query &&
                       is_same(a->rule != NULL ? a->rule : "", sample->expected_rule);
        for (int trait = 0; is_peer && trait < MAX_TRAITS; trait++)
            is_peer = !lacks(a->traits, said, trait);
        peers += is_peer;
        for (int trait = 0; is_peer && trait < MAX_TRAITS; trait++)
            lacking[trait] += lacks(a->traits, shared, trait);
    }
    /* The earlier traits say more, so a later one must set twice as many apart. */
    int best = -1;
    for (int trait = 0; trait < MAX_TRAITS; trait++) {
        if (5 * lacking[trait] > peers && (best < 0 || lacking[trait] > 2 * lacking[best]))
            best = trait;
    }
    return best;
}

void text_add_shared_traits(Text *text, const Symptom *const *symptoms, size_t count,
                            const Evidence *evidence)
{
    if (count < LEAST_SYMPTOMS)
        return;
    const Symptom *sample = symptoms[0];
    const SharedTraits shared = find_shared(symptoms, count);
    SharedTraits said = {.counted = shared.counted};
    for (int i = 0; i < MAX_TRAITS; i++)
        said.traits[i] = NO_TRAIT;
    /* The rule of a piece, or of a kind of move, has named that already. */
    const size_t family = strcspn(sample->rule->id, ".") + 1;
    for (int i = 0; i < sample->features.suspect_count; i++) {
        const Suspect *suspect = &sample->features.suspects[i];
        if ((i == 0 || suspect->role == SUSPECT_EXACT) &&
            strncmp(suspect->rule, sample->rule->id, family) == 0)
            said.traits[TRAIT_OF_PIECE] = shared.traits[TRAIT_OF_PIECE];
    }

    for (int trait, n = 0; n < MOST_TRAITS_SAID &&
                           (trait = most_telling(&shared, &said, sample->failure, evidence)) >= 0;
         n++) {
        said.traits[trait] = shared.traits[trait];
        text_add(text, n > 0 ? _("; ") : "");
        sample->failure->question.variant.game->hooks->write_trait_phrase(
            trait, shared.traits[trait], text);
    }
}
