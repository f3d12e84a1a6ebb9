/* Experiments on a wrong check, result, count or text. */
#include "base/hash.h"
#include "base/words.h"
#include "diagnosis/steps.h"
#include "game/notation.h"
#include "game/wire_format.h"
#include "judge/algebraic.h"
#include "subject/reference.h"

enum {
    MOST_REPLIES_TRIED = 4
};

void symptom_adopt(Symptom *symptom, const Failure *failure)
{
    symptom->failure = failure;
    question_examine(&failure->question, &symptom->features);
}

const Failure *symptom_blame(Symptom *symptom, const char *rule, const char *note)
{
    symptom->rule = rule_find(symptom->failure->question.variant.game, rule);
    symptom->note = note;
    return NULL;
}

const Failure *symptom_blame_answer(Symptom *symptom)
{
    const Failure *failure = symptom->failure;
    const Game *game = failure->question.variant.game;
    Match *match = match_reached(&failure->question);
    const char *cited = symptom->cited != NULL ? symptom->cited->id : "";
    const char *rule = game->hooks->rule_of_answer(
        match, failure->question.query, failure->expected, failure->answer,
        rule_find(game, failure->actual_rule) != NULL ? failure->actual_rule : cited);
    game->match_free(match);
    if (rule == NULL)
        symptom->kind = CAUSE_UNEXPLAINED;
    return symptom_blame(symptom, rule, NULL);
}

bool attack_question(Experimenter *experimenter, const Question *question, const Suspect *attacker,
                     Question *attack)
{
    const Game *game = question->variant.game;
    Match *match = match_reached(question);
    Text position = {0};
    Text capture = {0};
    const bool exists =
        attacker->role == SUSPECT_ATTACKER &&
        game->hooks->write_attack(match, question->move, attacker->point, &position, &capture);
    *attack =
        (Question){QUERY_LEGAL, question->variant, arena_copy(&experimenter->arena, position.chars),
                   "", .move = arena_copy(&experimenter->arena, capture.chars)};
    game->match_free(match);
    text_free(&position);
    text_free(&capture);
    return exists;
}

const Failure *step_to_attacker(Experimenter *experimenter, Symptom *symptom)
{
    for (int i = 0; i < symptom->features.suspect_count; i++) {
        const Suspect *suspect = &symptom->features.suspects[i];
        Question attack;
        if (suspect->role != SUSPECT_ATTACKER)
            continue;
        symptom->is_unsettled = true;
        Experiment result = {0};
        if (!experimenter->subject->is_start_only &&
            attack_question(experimenter, &symptom->failure->question, suspect, &attack))
            result = experiment_run(experimenter, &attack);
        if (result.wrong != NULL)
            return result.wrong;
    }
    return NULL;
}

typedef struct {
    Experimenter *experimenter;
    Question question;
    const Failure *allowed;
} EscapeSearch;

static void try_escape(const CandidateMove *candidate, void *context)
{
    EscapeSearch *search = context;
    if (!candidate->is_ill_shaped && search->allowed == NULL)
        search->allowed =
            experiment_on(search->experimenter, search->question, QUERY_LEGAL, candidate->move)
                .wrong;
}

/* A move that the subject allows in a position that has none. */
static const Failure *find_escape(Experimenter *experimenter, Question question)
{
    question.query = QUERY_MOVES;
    if (experimenter->subject->cost(experimenter->subject, &question) == 1)
        return experiment_run(experimenter, &question).wrong;
    EscapeSearch search = {experimenter, question, NULL};
    Text position = {0};
    text_add_position_reached(&position, &question);
    question.variant.game->wire_format->visit_candidates(position.chars, "", try_escape, &search);
    text_free(&position);
    return search.allowed;
}

const Failure *step_from_result(Experimenter *experimenter, Symptom *symptom)
{
    const Question question = symptom->failure->question;
    const char *moves = reference_answer(experimenter, question, QUERY_MOVES);
    const bool goes_on = is_same(symptom->failure->answer, "ongoing");
    const Failure *next = NULL;
    if (*moves == '\0' && goes_on)
        next = find_escape(experimenter, question);
    if (next == NULL && (*moves == '\0' || !goes_on))
        next = experiment_on(experimenter, question, QUERY_CHECK, NULL).wrong;
    if (next != NULL)
        return next;

    /* A program that refuses every reply may do so because it has ended the game, or may have ended
     * it because it refuses them. Only its faults on other boards can tell. */
    symptom->is_unsettled = goes_on == (*moves == '\0');
    Text move = {0};
    for (int i = 0; symptom->is_unsettled && i < MOST_REPLIES_TRIED && words_next(&moves, &move);
         i++)
        symptom->is_unsettled =
            !experiment_on(experimenter, question, QUERY_LEGAL, move.chars).is_right;
    text_free(&move);
    return symptom_blame_answer(symptom);
}

const Failure *step_from_perft(Experimenter *experimenter, Symptom *symptom)
{
    Question question = symptom->failure->question;
    const Failure *next = experiment_on(experimenter, question, QUERY_MOVES, NULL).wrong;
    const char *moves = reference_answer(experimenter, question, QUERY_MOVES);
    Text move = {0};
    Text history = {0};
    for (question.number--; next == NULL && question.number > 0 && words_next(&moves, &move);) {
        text_set(&history, symptom->failure->question.history);
        text_add_item(&history, " ", move.chars);
        question.history = history.chars;
        next = experiment_run(experimenter, &question).wrong;
    }
    text_free(&move);
    text_free(&history);
    if (next != NULL)
        return next;
    symptom_blame_answer(symptom);
    symptom->note = N_(
        "Its move list is right here, and so are its counts after each move. So the fault is in its perft.");
    symptom->variety = hash_string(HASH_START, symptom->note);
    return NULL;
}

/* A program that misreads even a text with no origin has no fault of its own in the others. */
static const Failure *step_from_algebraic(Experimenter *experimenter, Symptom *symptom)
{
    const Question *question = &symptom->failure->question;
    const Game *game = question->variant.game;
    const bool is_written = question->query == QUERY_WRITE;
    Match *match = match_reached(question);
    const char *rule = game->notation->rule_of_algebraic(
        match, question->move, question->number, is_written ? symptom->failure->answer : NULL);
    game->match_free(match);
    if (!is_written && !algebraic_reads_plain_text(experimenter->subject, question))
        rule = "algebraic.move";
    return symptom_blame(
        symptom, rule,
        is_written && is_same(rule, "algebraic.rival")
            ? N_("Another piece of that kind is in range, but cannot legally make the move.")
            : NULL);
}

static int count_characters(const char *text)
{
    int count = 0;
    for (; *text != '\0'; text++)
        count += (*text & 0xC0) != 0x80;
    return count;
}

static bool reads_in_some_script(Experimenter *experimenter, Question question)
{
    const WireFormat *wire_format = question.variant.game->wire_format;
    const char *failed = question.text;
    Text text = {0};
    bool reads = false;
    for (const DialectWord *word = wire_format->words; !reads && word->word != NULL; word++) {
        text_cut(&text, 0);
        wire_format->write_text(word->dialect, failed, &text);
        question.text = text.chars;
        reads = !is_same(text.chars, failed) && experiment_run(experimenter, &question).is_right;
    }
    text_free(&text);
    return reads;
}

const Failure *step_from_text(Experimenter *experimenter, Symptom *symptom)
{
    Question question = symptom->failure->question;
    const Failure *refusal =
        experiment_on(experimenter, question, QUERY_LEGAL, question.move).wrong;
    if (refusal != NULL)
        return refusal;
    if (question_is_algebraic(&question))
        return step_from_algebraic(experimenter, symptom);
    symptom_blame_answer(symptom);
    if (question.query == QUERY_READ) {
        /* A case about the script also has texts that are hard in any script. */
        const char *harder = question.variant.game->notation->rule_of_place(question.text);
        if (harder != NULL && symptom->rule != NULL &&
            is_same(symptom->rule->id, "notation.script") &&
            !reads_in_some_script(experimenter, question))
            symptom_blame(symptom, harder, NULL);
        Answer own = {0};
        question.query = QUERY_WRITE;
        experiment_ask(experimenter, &question, &own);
        const char *written = text_string(&own.value);
        if (!is_same(written, question.text) &&
            count_characters(written) == count_characters(question.text) &&
            question.variant.game->notation->is_same_text(written, question.text))
            symptom_blame(symptom, "notation.script",
                          N_("It writes this same text itself, only in other characters."));
        text_free(&own.value);
    }
    return NULL;
}
