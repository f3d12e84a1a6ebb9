#include "judge/quick.h"

#include "base/hash.h"
#include "base/language.h"
#include "base/progress.h"
#include "base/random.h"
#include "base/utf8.h"
#include "base/words.h"
#include "judge/dry_run.h"
#include "subject/reference.h"

#include <stdlib.h>

enum {
    SLOTS = 1 << 20,  /* features are counted by hash; two that collide only cost a little choice */
    MOST_COST = 20,   /* of one case */
    MOST_PLIES = 100, /* of a history: a slow program may not replay more within its time-out */
    PLIES_PER_REQUEST = 30, /* replaying so many counts as much as one more request */
    /* What it is worth to meet a feature for the first time. */
    WORTH_OF_STATE = 3000,
    WORTH_OF_RARITY = 1200, /* a kind of attempt, or a kind of piece and point in a mate */
    WORTH_OF_SEQUEL = 600,  /* a kind of way out of check, true or false */
    WORTH_OF_GEOMETRY = 300,
    WORTH_OF_QUERY = 300,
    WORTH_OF_RULE = 60,
    WORTH_OF_STATE_TRAIT = 40,
    WORTH_OF_WRONG_SHAPE = 20,
    WORTH_OF_TRAIT = 4,
    WORTH_OF_PAIR = 1
};

typedef struct {
    uint32_t slot;
    int worth;
} Feature;

typedef struct {
    const Case *c;
    int cost;        /* in requests */
    int plies;       /* in all its requests */
    uint64_t column; /* with the side; 0 if it has none */
    int least_cost;  /* among the cases of that column */
    Feature *features;
    size_t count;
    double gain; /* for its price; no less than it is now */
    bool is_chosen;
} Candidate;

typedef struct {
    Candidate *candidates;
    size_t count;
    uint16_t *times_met; /* by slot */
    int budget;
} Choice;

static void append_feature(Candidate *candidate, uint64_t hash, int worth)
{
    candidate->features = array_make_room(candidate->features, candidate->count, sizeof(Feature));
    /* The last number that went into the hash has changed few of its bits, so it is mixed. */
    const int slot = random_below(&(Random){hash}, SLOTS);
    candidate->features[candidate->count++] = (Feature){(uint32_t)slot, worth};
}

/* Each kind of piece on each kind of point, in one kind of state. */
static void note_presence(Candidate *candidate, uint64_t state, uint64_t presence, int worth)
{
    for (int bit = 0; presence != 0; bit++, presence >>= 1) {
        if (presence & 1)
            append_feature(candidate, hash_number(~state, bit), worth);
    }
}

/* Each shape that a piece may or may not move in. One whose rules change with its zone has each
 * verdict there for either side, and each shape there, as a capture too. */
static void note_geometry(Candidate *candidate, const Observation *observation)
{
    const MoveFeatures *features = &observation->features;
    const uint64_t verdict = hash_string(hash_number(~HASH_START, (int)observation->query),
                                         observation->rule != NULL ? observation->rule : "");
    const uint64_t piece = hash_number(verdict, features->traits[1]);
    const uint64_t shape = hash_number(piece, features->shape);
    if (features->shape != 0)
        append_feature(candidate, shape,
                       observation->rule == NULL ? WORTH_OF_GEOMETRY : WORTH_OF_WRONG_SHAPE);
    if (features->zone != 0) {
        append_feature(candidate,
                       hash_number(hash_number(~piece, features->zone), features->traits[0]),
                       WORTH_OF_GEOMETRY);
        append_feature(candidate,
                       hash_number(hash_number(shape, features->zone), features->traits[2]),
                       WORTH_OF_GEOMETRY);
    }
    note_presence(candidate, verdict, features->presence, WORTH_OF_TRAIT);
}

/* A feature is a verdict for one side and piece (the first two traits): alone, with one more trait,
 * or with the third trait and one more. The last also counts whatever the side. */
static void note_observation(const Observation *observation, void *context)
{
    Candidate *candidate = context;
    const MoveFeatures *features = &observation->features;
    if (features->is_masked)
        return;
    uint64_t verdict = hash_string(hash_number(HASH_START, (int)observation->query),
                                   observation->rule != NULL ? observation->rule : "");
    const uint64_t either_side =
        hash_number(hash_number(~verdict, features->traits[1]), features->traits[2]);
    verdict = hash_number(verdict, features->traits[0]);
    uint64_t base = hash_number(verdict, features->traits[1]);
    bool is_move = observation->query == QUERY_LEGAL;
    append_feature(candidate, base, is_move ? WORTH_OF_RULE : WORTH_OF_QUERY);
    for (int trait = 2; trait < MAX_TRAITS; trait++) {
        int value = trait << 16 | features->traits[trait];
        if (features->traits[trait] == NO_TRAIT)
            continue;
        append_feature(candidate, hash_number(base, value),
                       is_move ? WORTH_OF_TRAIT : WORTH_OF_STATE_TRAIT);
        append_feature(candidate, hash_number(hash_number(base, value), features->traits[2]),
                       WORTH_OF_PAIR);
        append_feature(candidate, hash_number(either_side, value), WORTH_OF_TRAIT);
    }
    for (int i = 0; i < features->suspect_count; i++) {
        const Suspect *suspect = &features->suspects[i];
        if (suspect->role != SUSPECT_EXACT)
            append_feature(candidate,
                           hash_number(hash_string(base, suspect->rule), suspect->detail),
                           WORTH_OF_TRAIT);
    }
    note_geometry(candidate, observation);
}

/* The kinds of piece and of target (the second and third traits) among the legal moves. */
static void note_reply(const Observation *observation, void *context)
{
    uint64_t *kinds = context;
    for (int i = 0; observation->rule == NULL && i < 2; i++)
        kinds[i] |= UINT64_C(1) << (observation->features.traits[i + 1] & 63);
}

/* A program that misses one way out of check takes the check for a mate only if it is the only
 * way. The first kind of piece that can move shows whether the general can. */
static void note_ways_out_of_check(Candidate *candidate, Question question)
{
    const Game *game = question.variant.game;
    Match *match = match_reached(&question);
    if (game->is_in_check(match)) {
        uint64_t kinds[2] = {0};
        question.query = QUERY_MOVES;
        observe(&question, note_reply, kinds);
        const uint64_t targets = hash_number(hash_string(HASH_START, "check"), (int)kinds[1]);
        const uint64_t first_piece = kinds[0] & (~kinds[0] + 1);
        append_feature(candidate, hash_number(targets, (int)first_piece), WORTH_OF_SEQUEL);
        append_feature(candidate, hash_number(~targets, (int)kinds[0]), WORTH_OF_TRAIT);
    }
    game->match_free(match);
}

typedef struct {
    Candidate *candidate;
    const Question *question;
    const Match *match;
} Mate;

/* A refused move that would end the check. A search for mate that has its own rules may take it. */
static void note_false_way_out(const Observation *observation, void *context)
{
    const Mate *mate = context;
    const Game *game = mate->question->variant.game;
    if (observation->rule == NULL || observation->features.is_masked)
        return;
    Text position = {0};
    game->hooks->write_tried_position(mate->match, observation->move, &position);
    Match *tried = game->match_new(&mate->question->variant, position.chars);
    if (!game->is_in_check(tried) && game->position_refusal(tried) == NULL) {
        const int16_t *traits = observation->features.traits;
        const uint64_t kind = hash_string(hash_string(HASH_START, "mate"), observation->rule);
        append_feature(mate->candidate, hash_number(hash_number(kind, traits[1]), traits[3]),
                       WORTH_OF_SEQUEL);
    }
    game->match_free(tried);
    text_free(&position);
}

/* Only in a mate does a program try every piece, and so reach every part of its search. */
static void note_mate(Candidate *candidate, Question question)
{
    const Game *game = question.variant.game;
    Match *match = match_reached(&question);
    question.query = QUERY_MOVES;
    if (game->is_in_check(match)) {
        MoveFeatures features;
        game->hooks->examine(match, QUERY_RESULT, NULL, &features);
        note_presence(candidate, hash_string(HASH_START, "mate"), features.presence,
                      WORTH_OF_RARITY);
        observe(&question, note_false_way_out, &(Mate){candidate, &question, match});
    }
    game->match_free(match);
}

/* Each character of a move's text in its place, and the first two together, which say how the piece
 * is told from others of its kind. */
static void note_text(Candidate *candidate, const Question *question, const char *text)
{
    const uint64_t notation = hash_number(hash_string(HASH_START, "text"), question->number);
    uint64_t lead = notation;
    for (int place = 0; *text != '\0'; place++) {
        uint64_t character = hash_number(notation, place);
        do {
            character = hash_number(character, *text);
            lead = hash_number(lead, *text++);
        } while (((unsigned char)*text & 0xC0) == 0x80);
        append_feature(candidate, character, place == 0 ? WORTH_OF_RULE : WORTH_OF_TRAIT);
        if (place == 1)
            append_feature(candidate, lead, WORTH_OF_TRAIT);
    }
}

/* The forms that a move's text takes under the case's rule, told apart by how it begins and by how
 * many ways there are to write it. Those of pieces in tandem are the rare ones. */
static void note_forms(Candidate *candidate, const Question *question, uint64_t topic)
{
    int ways = 0;
    uint32_t first = 0;
    for (const MoveText *text = candidate->c->expect.texts; text != NULL; text = text->next) {
        if (text->notation == question->number && ways++ == 0)
            utf8_read(text->text, &first);
    }
    append_feature(candidate, hash_number(topic, (int)first), WORTH_OF_SEQUEL);
    append_feature(candidate, hash_number(~topic, ways), WORTH_OF_STATE);
}

/* What no run should go without: each verdict on a state, such as a check, a mate or a stalemate,
 * and each rule that has cases. */
static void note_essentials(Candidate *candidate, const Question *question, const Answer *right)
{
    const Query query = question->query;
    const uint64_t asked = hash_number(HASH_START, (int)query);
    if (query == QUERY_CHECK || query == QUERY_RESULT)
        append_feature(candidate,
                       hash_string(hash_string(asked, right->rule), text_string(&right->value)),
                       WORTH_OF_STATE);
    for (int i = 0; i < candidate->c->rule_count; i++)
        append_feature(candidate, hash_string(HASH_START, candidate->c->rules[i]->id),
                       WORTH_OF_QUERY);
}

/* Each attempt as the refused move that it is, apart from the same move when it is only asked
 * about.
 */
static void note_attempt(const Observation *observation, void *context)
{
    const int16_t *traits = observation->features.traits;
    uint64_t refusal = hash_string(hash_string(HASH_START, "attempt"),
                                   observation->rule != NULL ? observation->rule : "");
    refusal = hash_number(refusal, traits[2]);
    append_feature(context, refusal, WORTH_OF_RARITY);
    append_feature(context, hash_number(refusal, traits[1]), WORTH_OF_TRAIT);
}

static void note_attempts(Candidate *candidate, Question question)
{
    Text before = {0};
    Text ply = {0};
    question.query = QUERY_LEGAL;
    for (const char *rest = question.history; words_next(&rest, &ply);) {
        question.history = text_string(&before);
        question.move = ply_attempted_move(ply.chars);
        if (question.move != NULL)
            observe(&question, note_attempt, candidate);
        text_add_item(&before, " ", ply.chars);
    }
    text_free(&before);
    text_free(&ply);
}

static void note_question(const Question *question, const Answer *right, void *context)
{
    Candidate *candidate = context;
    const Case *c = candidate->c;
    const Game *game = case_game(c);
    candidate->plies += words_count(question->history);
    if (c->column != NULL && candidate->column == 0) {
        Question before = {
            .variant = question->variant, .position = c->position, .history = c->history};
        Text position = {0};
        text_add_position_reached(&position, &before);
        candidate->column =
            hash_string(hash_string(HASH_START, c->column), game->side_to_move(position.chars));
        text_free(&position);
    }
    observe(question, note_observation, candidate);
    note_essentials(candidate, question, right);
    note_attempts(candidate, *question);
    if (question->query == QUERY_RESULT && right->rule[0] == '\0')
        note_ways_out_of_check(candidate, *question);
    else if (question->query == QUERY_RESULT)
        note_mate(candidate, *question);
    if (question->query == QUERY_READ)
        note_text(candidate, question, question->text);
    /* No trait tells one malformed position from another. */
    if (question->query == QUERY_VALID && question->text != NULL)
        append_feature(candidate, hash_string(HASH_START, question->text), WORTH_OF_SEQUEL);

    /* What the traits do not show: the case's own subject, and how far back an undo goes. */
    uint64_t topic = hash_string(HASH_START, c->rule_count > 0 ? c->rules[0]->id : "");
    topic = hash_string(hash_number(topic, (int)question->query), right->rule);
    if (question->query == QUERY_WRITE && !question_is_algebraic(question))
        note_forms(candidate, question, hash_number(topic, question->number));
    topic = hash_string(topic, game->side_to_move(c->position));
    topic = hash_number(topic, question->number > 2 ? 3 : question->number);
    /* No other case shows anything of a notation's rule. */
    append_feature(candidate, topic,
                   question->query == QUERY_WRITE ? WORTH_OF_RARITY : WORTH_OF_RULE);
}

/* Keeps one feature of each slot, with the highest worth. `worths` is by slot, and all zero before
 * and after. */
static void drop_repeated_features(Candidate *candidate, uint16_t *worths)
{
    size_t kept = 0;
    for (size_t i = 0; i < candidate->count; i++) {
        const Feature feature = candidate->features[i];
        if (worths[feature.slot] == 0)
            candidate->features[kept++] = feature;
        if (feature.worth > worths[feature.slot])
            worths[feature.slot] = (uint16_t)feature.worth;
    }
    for (size_t i = 0; i < kept; i++) {
        candidate->features[i].worth = worths[candidate->features[i].slot];
        worths[candidate->features[i].slot] = 0;
    }
    candidate->count = kept;
}

static void describe(Candidate *candidate, const Subject *subject, uint16_t *worths)
{
    if (words_count(candidate->c->history) <= MOST_PLIES)
        candidate->cost =
            dry_run(candidate->c, subject, THOROUGHNESS_QUICK, note_question, candidate);
    drop_repeated_features(candidate, worths);
    if (candidate->cost > MOST_COST || candidate->count == 0) {
        free(candidate->features);
        *candidate = (Candidate){0};
        return;
    }
    candidate->features =
        allocated(realloc(candidate->features, candidate->count * sizeof(Feature)));
}

/* A feature that has been met is still worth a little, so that a budget is always used up. */
static double weigh(const Choice *choice, Candidate *candidate)
{
    candidate->gain = 0;
    if (candidate->is_chosen || candidate->cost > choice->budget)
        return 0;
    const double price = candidate->cost + (double)candidate->plies / PLIES_PER_REQUEST;
    for (size_t i = 0; i < candidate->count; i++) {
        double met = 1 + choice->times_met[candidate->features[i].slot];
        candidate->gain += candidate->features[i].worth / (met * met * met * price);
    }
    return candidate->gain;
}

static void choose(Choice *choice, Candidate *candidate)
{
    candidate->is_chosen = true;
    choice->budget -= candidate->cost;
    for (size_t i = 0; i < candidate->count; i++)
        choice->times_met[candidate->features[i].slot]++;
}

/* Returns what the cheapest case of every column would cost in all. */
static int find_least_costs(Choice *choice)
{
    Candidate *end = choice->candidates + choice->count;
    int sum = 0;
    for (Candidate *first = choice->candidates; first != end; first++) {
        if (first->column == 0 || first->least_cost > 0)
            continue;
        int least = first->cost;
        for (const Candidate *other = first; other != end; other++)
            least = other->column == first->column && other->cost < least ? other->cost : least;
        for (Candidate *other = first; other != end; other++)
            other->least_cost = other->column == first->column ? least : other->least_cost;
        sum += least;
    }
    return sum;
}

/* A column gets a dearer case than its cheapest only while that leaves enough for the others. */
static void choose_columns(Choice *choice)
{
    int spare = choice->budget - find_least_costs(choice);
    spare = spare > 0 ? spare : 0;
    for (size_t first = 0; first < choice->count && choice->budget > 0; first++) {
        uint64_t column = choice->candidates[first].column;
        Candidate *best = &choice->candidates[first];
        for (size_t i = first; column != 0 && i < choice->count; i++) {
            Candidate *candidate = &choice->candidates[i];
            if (candidate->column != column)
                continue;
            candidate->column = 0;
            if (candidate->cost - candidate->least_cost <= spare &&
                weigh(choice, candidate) > best->gain)
                best = candidate;
        }
        if (column != 0 && best->gain > 0) {
            choose(choice, best);
            spare -= best->cost - best->least_cost;
        }
    }
}

/* Gains only fall, so each pass weighs again just those that may still reach a falling bar. */
static void choose_the_rest(Choice *choice)
{
    for (size_t i = 0; i < choice->count; i++)
        weigh(choice, &choice->candidates[i]);
    double bar = 1e6;
    while (choice->budget > 0 && bar > 1e-6) {
        for (size_t i = 0; i < choice->count; i++) {
            Candidate *candidate = &choice->candidates[i];
            if (candidate->gain >= bar && weigh(choice, candidate) >= bar)
                choose(choice, candidate);
        }
        bar *= 0.9;
    }
}

static bool is_chosen(const Case *c, size_t index, const void *context)
{
    (void)c;
    return ((const Choice *)context)->candidates[index].is_chosen;
}

void quick_keep_cases(Suite *suite, const Subject *subject, int budget)
{
    Choice choice = {allocate(suite->count, sizeof(Candidate)), suite->count,
                     allocate(SLOTS, sizeof *choice.times_met), budget};
    uint16_t *worths = allocate(SLOTS, sizeof *worths);
    Progress progress = progress_start();
    for (size_t i = 0; i < suite->count; i++) {
        progress_show(&progress, (double)i / (double)suite->count, _("choosing cases for --quick"));
        choice.candidates[i].c = &suite->cases[i];
        describe(&choice.candidates[i], subject, worths);
    }
    progress_end(&progress);
    free(worths);
    choose_columns(&choice);
    choose_the_rest(&choice);
    suite_keep(suite, is_chosen, &choice);
    for (size_t i = 0; i < choice.count; i++)
        free(choice.candidates[i].features);
    free(choice.candidates);
    free(choice.times_met);
}
