/* Experiments on a move that the subject allows or refuses wrongly. */
#include "base/words.h"
#include "diagnosis/shrink.h"
#include "diagnosis/steps.h"
#include "subject/reference.h"

#include <string.h>

enum {
    MOST_CONTROLS = 3,   /* that are asked for one suspect, should the subject not play them */
    MOST_PLIES_KEPT = 2, /* at the end of a game, before which a control's moves may be put */
    MOST_MOVES_AWAY = 2, /* of one piece: a general needs two to leave its file */
    MOST_OTHER_MOVES = 3
};

static const DiagnosisHooks *hooks_of(const Symptom *symptom)
{
    return symptom->failure->question.variant.game->hooks;
}

uint64_t move_identity(const MoveFeatures *features)
{
    const Suspect *found = features->suspects;
    for (int i = 0; i < features->suspect_count; i++)
        found = features->suspects[i].role == SUSPECT_EXACT ? &features->suspects[i] : found;
    return suspect_key(found);
}

/* The same question on the barest board, or in the shortest game, that the rules allow. */
static const Failure *make_bare(Experimenter *experimenter, const Symptom *symptom)
{
    return shrink(experimenter, symptom->failure, SHRINK_UNASKED,
                  move_identity(&symptom->features));
}

static Experiment ask_bare(Experimenter *experimenter, const Symptom *symptom, const Failure *bare)
{
    return bare == symptom->failure ? (Experiment){.wrong = bare}
                                    : experiment_run(experimenter, &bare->question);
}

/* Whether the subject fails to see the check that the move leaves its general in. */
static const Failure *find_missed_check(Experimenter *experimenter, Symptom *symptom)
{
    Question question = symptom->failure->question;
    Text tried = {0};
    if (!experimenter->subject->is_start_only) {
        Match *match = match_reached(&question);
        hooks_of(symptom)->write_tried_position(match, question.move, &tried);
        question.variant.game->match_free(match);
        question.position = tried.chars;
        question.history = "";
    }
    Experiment check = {0};
    if (question_can_occur(&question) &&
        is_same(reference_answer(experimenter, question, QUERY_CHECK), "yes"))
        check = experiment_on(experimenter, question, QUERY_CHECK, NULL);
    text_free(&tried);
    symptom->is_unsettled = !check.is_right;
    return check.wrong;
}

const Failure *step_from_allowed_move(Experimenter *experimenter, Symptom *symptom)
{
    const MoveFeatures *features = &symptom->features;
    symptom->was_ambiguous = features->is_ambiguous;
    if (features->is_ambiguous)
        symptom_adopt(symptom, shrink(experimenter, symptom->failure, SHRINK_MOVE_ONLY, 0));
    if (features->is_ambiguous) {
        symptom_adopt(symptom, shrink(experimenter, symptom->failure, SHRINK_ANY_REASON, 0));
    } else if (features->suspects[features->suspect_count - 1].role == SUSPECT_ATTACKER) {
        const Failure *next = find_missed_check(experimenter, symptom);
        next =
            next == NULL && symptom->is_unsettled ? step_to_attacker(experimenter, symptom) : next;
        if (next != NULL) {
            symptom->is_provisional = true;
            symptom->key = suspect_key(&features->suspects[0]);
            symptom_blame(symptom, features->suspects[0].rule, NULL);
            return next;
        }
    }

    /* The moves before may have left its board wrong, and then the rule is not at fault. */
    if (*symptom->failure->question.history != '\0' && hooks_of(symptom)->origin != NULL) {
        const Experiment bare = ask_bare(experimenter, symptom, make_bare(experimenter, symptom));
        if (bare.wrong != NULL)
            symptom_adopt(symptom, bare.wrong);
        else
            symptom->kind = CAUSE_UNEXPLAINED;
    }
    symptom->is_unsettled |= symptom->kind == CAUSE_UNEXPLAINED;
    symptom->key = suspect_key(&features->suspects[0]);
    return symptom_blame(symptom, features->suspects[0].rule, NULL);
}

static bool has_piece(const MoveFeatures *features, const Suspect *wanted)
{
    for (int i = 0; i < features->suspect_count; i++) {
        const Suspect *suspect = &features->suspects[i];
        if (suspect->point == wanted->point && suspect_key(suspect) == suspect_key(wanted))
            return true;
    }
    return false;
}

static bool is_piece(const Suspect *suspect)
{
    return suspect->role == SUSPECT_PIECE || suspect->role == SUSPECT_ATTACKER;
}

/* Keeps the suspects that the features of an allowed move lack. False, with no change, if none of
 * them is a piece. */
static bool keep_differences(Symptom *symptom, const MoveFeatures *allowed, bool by_point)
{
    MoveFeatures *refused = &symptom->features;
    int kept = 0;
    for (int i = 0; i < refused->suspect_count; i++) {
        const Suspect *suspect = &refused->suspects[i];
        if (is_piece(suspect) &&
            !(by_point ? has_piece(allowed, suspect)
                       : move_features_find(allowed, suspect_key(suspect)) != NULL))
            refused->suspects[kept++] = *suspect;
    }
    refused->suspect_count = kept > 0 ? kept : refused->suspect_count;
    return symptom->is_narrowed = kept > 0;
}

/* A search for a control: the same legal move on a board that lacks one suspected piece. */
typedef struct {
    Experimenter *experimenter;
    Symptom *symptom;
    Suspect suspect;
    Suspect moved; /* what it has become, if the piece is still suspected where it went */
    int asked;
    bool may_stay; /* a control will do in which the piece has moved but is still suspected */
    bool is_answered;
    bool is_done;
} ControlSearch;

/* If the subject allows the move there, the suspects that are gone made the difference. If it still
 * refuses, they are cleared, and the search for the others goes on from that board. */
static void try_control(ControlSearch *search, const Question *question)
{
    MoveFeatures *before = &search->symptom->features;
    MoveFeatures after;
    const char *verdict = reference_answer(search->experimenter, *question, QUERY_LEGAL);
    if (verdict == NULL || !is_same(verdict, "yes"))
        return;
    question_examine(question, &after);
    bool is_control =
        !has_piece(&after, &search->suspect) && move_identity(&after) == move_identity(before);
    const Suspect *moved = NULL;
    for (const Suspect *s = after.suspects; is_control && s < after.suspects + after.suspect_count;
         s++) {
        if (is_piece(s) && !has_piece(before, s)) {
            is_control = search->may_stay && moved == NULL && s->role == search->suspect.role &&
                         is_same(s->rule, search->suspect.rule);
            moved = s;
        }
    }
    if (!is_control || !question_can_occur(question))
        return;

    const Experiment result = experiment_run(search->experimenter, question);
    search->is_answered = result.is_right || result.wrong != NULL;
    search->is_done = search->is_answered || ++search->asked == MOST_CONTROLS;
    if (result.wrong != NULL)
        symptom_adopt(search->symptom, result.wrong);
    if (result.wrong != NULL && moved != NULL)
        search->moved = *moved;
    if (result.is_right)
        keep_differences(search->symptom, &after, true);
}

static void take_piece_off(ControlSearch *search)
{
    const Question whole = search->symptom->failure->question;
    Text simpler = {0};
    for (int i = 0; !search->is_done &&
                    hooks_of(search->symptom)->write_simpler_position(whole.position, i, &simpler);
         i++) {
        Question question = whole;
        question.position = simpler.chars;
        try_control(search, &question);
        text_cut(&simpler, 0);
    }
    text_free(&simpler);
}

/* Adds two plies to `played`, of which one moves the suspected piece, and then `rest`. */
static void insert_plies(ControlSearch *search, Question played, const char *rest, int plies,
                         bool has_moved)
{
    const char *moves = reference_answer(search->experimenter, played, QUERY_MOVES);
    const char *before = played.history;
    Text move = {0};
    Text history = {0};
    bool can_move = false;
    for (const char *scan = moves; words_next(&scan, &move);)
        can_move |= hooks_of(search->symptom)->origin(move.chars) == search->suspect.point;
    for (int tempi = 0;
         !search->is_done && tempi < MOST_OTHER_MOVES && words_next(&moves, &move);) {
        const bool moves_it =
            hooks_of(search->symptom)->origin(move.chars) == search->suspect.point;
        if (moves_it != can_move || (plies == 1 && !has_moved && !moves_it))
            continue;
        tempi += !moves_it;
        text_set(&history, before);
        text_add_item(&history, " ", move.chars);
        text_add_item(&history, " ", plies == 1 ? rest : "");
        played.history = history.chars;
        if (plies == 1)
            try_control(search, &played);
        else
            insert_plies(search, played, rest, 1, moves_it);
    }
    text_free(&move);
    text_free(&history);
}

/* A program that takes no position can only be led to move the piece away. */
static void move_piece_away(ControlSearch *search)
{
    const Question whole = search->symptom->failure->question;
    const int plies = words_count(whole.history);
    for (int kept = 0; !search->is_done && kept <= MOST_PLIES_KEPT && kept <= plies; kept++) {
        const Question played = question_after(search->experimenter, whole, plies - kept, NULL);
        const char *rest = whole.history + strlen(played.history);
        insert_plies(search, played, rest + (*rest == ' '), 2, false);
    }
}

/* Whether some suspected piece makes the difference. `untested` gets those that no control was
 * found for. */
static bool find_piece_at_fault(Experimenter *experimenter, Symptom *symptom,
                                MoveFeatures *untested)
{
    const MoveFeatures first = symptom->features;
    *untested = first;
    untested->suspect_count = 0;
    for (int i = 0; !symptom->is_narrowed && i < first.suspect_count; i++) {
        Suspect suspect = first.suspects[i];
        bool is_tested = true;
        for (int moves = 0; moves < MOST_MOVES_AWAY && is_piece(&suspect) &&
                            has_piece(&symptom->features, &suspect);
             moves++) {
            ControlSearch search = {experimenter, symptom, .suspect = suspect,
                                    .is_done = experimenter_is_spent(experimenter)};
            (experimenter->subject->is_start_only ? move_piece_away : take_piece_off)(&search);
            search.may_stay = true;
            if (experimenter->subject->is_start_only)
                move_piece_away(&search);
            /* An attacker may stay a suspect wherever it goes, so one move has to do for it. */
            is_tested = (search.is_answered || moves > 0) &&
                        (suspect.role == SUSPECT_ATTACKER ||
                         (search.is_answered && search.moved.rule == NULL));
            suspect = search.moved;
        }
        if (!is_tested)
            move_features_suspect(untested, first.suspects[i]);
    }
    return symptom->is_narrowed;
}

/* Whether the subject allows one of the first few moves that its side, or with `plies_back` 1 the
 * other side, has with this piece or with other pieces. */
static bool allows_another(Experimenter *experimenter, Question question, int plies_back,
                           bool of_same_piece)
{
    int (*origin)(const char *) = question.variant.game->hooks->origin;
    const char *skipped = question.move;
    const Question earlier =
        question_after(experimenter, question, words_count(question.history) - plies_back,
                       plies_back > 0 ? &skipped : NULL);
    const char *moves = reference_answer(experimenter, earlier, QUERY_MOVES);
    bool allows = false;
    Text move = {0};
    for (int tried = 0; !allows && tried < MOST_OTHER_MOVES && words_next(&moves, &move);) {
        if ((origin(move.chars) == origin(skipped)) != of_same_piece ||
            is_same(move.chars, skipped))
            continue;
        tried++;
        const Experiment result = experiment_on(experimenter, question, QUERY_LEGAL, move.chars);
        allows = plies_back > 0 ? result.wrong != NULL : result.is_right;
    }
    text_free(&move);
    return allows;
}

const Failure *step_from_refused_move(Experimenter *experimenter, Symptom *symptom)
{
    if (hooks_of(symptom)->origin == NULL) {
        symptom_adopt(symptom, shrink(experimenter, symptom->failure, SHRINK_MOVE_ONLY, 0));
        return NULL;
    }
    const Failure *whole = symptom->failure;
    const Failure *barest = make_bare(experimenter, symptom);
    const Experiment bare = ask_bare(experimenter, symptom, barest);
    if (bare.wrong != NULL)
        symptom_adopt(symptom, bare.wrong);
    if (*whole->question.history != '\0' &&
        !allows_another(experimenter, whole->question, 0, false) &&
        allows_another(experimenter, whole->question, 1, false))
        return symptom_blame(symptom, "turn.order",
                             N_("It lets the side that has just moved move again."));
    MoveFeatures untested;
    if (find_piece_at_fault(experimenter, symptom, &untested))
        return step_to_attacker(experimenter, symptom);
    if (bare.wrong != NULL) {
        /* A neighbour that stays is no matter: its rule is the same piece's, and near enough. */
        for (int i = 0; i < untested.suspect_count; i++)
            symptom->has_untested_piece |=
                !rule_id_matches(untested.suspects[i].rule, "*.leg *.eye *.path");
        symptom_adopt(symptom, bare.wrong);
        MoveFeatures *features = &symptom->features;
        int kept = 0;
        for (int i = 0; i < features->suspect_count; i++) {
            if (!is_piece(&features->suspects[i]) || has_piece(&untested, &features->suspects[i]))
                features->suspects[kept++] = features->suspects[i];
        }
        features->suspect_count = kept;
        allows_another(experimenter, bare.wrong->question, 0, true);
        return symptom->has_untested_piece ? step_to_attacker(experimenter, symptom) : NULL;
    }

    /* What makes the difference is no suspect, or one that no control could be found for. */
    const Failure *check = experiment_on(experimenter, whole->question, QUERY_CHECK, NULL).wrong;
    if (check != NULL && is_same(check->answer, "yes"))
        return check;
    const Failure *smallest =
        shrink(experimenter, whole, SHRINK_ALL, move_identity(&symptom->features));
    symptom_adopt(symptom, smallest);
    if (find_piece_at_fault(experimenter, symptom, &untested))
        return step_to_attacker(experimenter, symptom);
    MoveFeatures allowed;
    question_examine(&barest->question, &allowed);
    symptom->failure = smallest;
    symptom->features = untested;
    if (bare.is_right && keep_differences(symptom, &allowed, false))
        return step_to_attacker(experimenter, symptom);
    symptom_adopt(symptom, smallest);
    symptom->kind = CAUSE_UNEXPLAINED;
    symptom->is_unsettled = true;
    return NULL;
}
