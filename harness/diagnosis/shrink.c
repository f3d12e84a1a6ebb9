#include "diagnosis/shrink.h"

#include "base/hash.h"
#include "base/words.h"
#include "subject/reference.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_PLIES_PAIRED = 60 /* in a longer game only runs of plies are taken out */
};

typedef struct {
    Experimenter *experimenter;
    const DiagnosisHooks *hooks;
    ShrinkMode mode;
    uint64_t key;
    bool must_be_valid;
    const Failure *best;
    const char *point; /* of the first question */
} Shrinking;

/* The message less the values in it, and the innermost function of a Python traceback. */
uint64_t breakdown_key(const Failure *broken)
{
    const char *function = "";
    for (const char *at = broken->answer; (at = strstr(at + 1, "File \"")) != NULL;)
        function = strstr(at, ", in ") != NULL ? strstr(at, ", in ") : "";
    uint64_t key = HASH_START;
    for (const char *c = broken->answer; strchr("\n'", *c) == NULL; c++)
        key = isdigit((unsigned char)*c) ? key : hash_number(key, *c);
    for (const char *c = function; strchr("\n", *c) == NULL; c++)
        key = hash_number(key, *c);
    return key;
}

/* The rule or the verdict that the right answer turns on, in static storage; or NULL. */
static const char *point_of_question(const Question *question, const Match *match)
{
    const Game *game = question->variant.game;
    if (question->query == QUERY_LEGAL)
        return game->move_refusal(match, question->move);
    if (question->query == QUERY_VALID)
        return game->position_refusal(match);
    if (question->query == QUERY_CHECK)
        return game->is_in_check(match) ? query_names[QUERY_CHECK] : NULL;
    return question->query == QUERY_RESULT ? game->outcome(match).reason : NULL;
}

/* Whether the reference says of the question what it said of the first. This comes before asking
 * the subject, so that its time goes only to what could do. */
static bool has_same_point(const Shrinking *shrinking, const Question *question)
{
    const Game *game = question->variant.game;
    const bool is_move = question->query == QUERY_LEGAL;
    Match *match = game->match_new(&question->variant, question->position);
    bool same = (!shrinking->must_be_valid || game->position_refusal(match) == NULL) &&
                game_play_history(game, match, question->history) == 0 &&
                (question->query != QUERY_UNDO ||
                 question->number <= history_count_played(question->history));
    if (same && !shrinking->best->is_broken) {
        const char *point = point_of_question(question, match);
        const bool is_any =
            shrinking->mode == SHRINK_ANY_REASON || shrinking->mode == SHRINK_MOVE_ONLY;
        same = is_any ? (point == NULL) == (shrinking->point == NULL) : point == shrinking->point;
    }
    if (same && shrinking->key != 0) {
        MoveFeatures features;
        shrinking->hooks->examine(match, question->query, is_move ? question->move : NULL,
                                  &features);
        same = move_features_find(&features, shrinking->key) != NULL;
    }
    game->match_free(match);
    return same;
}

static bool try_question(Shrinking *shrinking, const Question *question)
{
    Experimenter *experimenter = shrinking->experimenter;
    const Failure *best = shrinking->best;
    if (experimenter_is_spent(experimenter) || !has_same_point(shrinking, question))
        return false;
    if (shrinking->mode == SHRINK_UNASKED) {
        Failure unasked = *best;
        unasked.question = *question;
        shrinking->best = experimenter_keep(experimenter, &unasked);
        return true;
    }
    const Experiment result = experiment_run(experimenter, question);
    const Failure *failure = best->is_broken ? result.broken : result.wrong;
    if (failure == NULL || (best->is_broken && breakdown_key(failure) != breakdown_key(best)) ||
        (!best->is_broken && question->query == QUERY_RESULT &&
         !is_same(failure->answer, best->answer)))
        return false;
    shrinking->best = failure;
    return true;
}

/* Starts from the position after the first plies, as many as possible. */
static bool start_later(Shrinking *shrinking)
{
    bool shrunk = false;
    for (int plies = words_count(shrinking->best->question.history); !shrunk && plies > 0;
         plies = plies > 4 ? plies / 2 : plies - 1) {
        Question question =
            question_after(shrinking->experimenter, shrinking->best->question, plies, NULL);
        const char *rest = shrinking->best->question.history + strlen(question.history);
        if (history_count_attempts(question.history) > 0)
            continue;
        Text position = {0};
        text_add_position_reached(&position, &question);
        question.position = position.chars;
        question.history = rest + (*rest == ' ');
        shrunk = try_question(shrinking, &question);
        text_free(&position);
    }
    return shrunk;
}

/* Tries without the plies from `first` to `last`, or without just those two. */
static bool drop_plies(Shrinking *shrinking, int first, int last, bool and_between)
{
    Question question = shrinking->best->question;
    Text kept = {0};
    Text move = {0};
    const char *rest = question.history;
    for (int ply = 0; words_next(&rest, &move); ply++) {
        if (ply != first && ply != last && !(and_between && ply > first && ply < last))
            text_add_item(&kept, " ", move.chars);
    }
    question.history = text_string(&kept);
    bool shrunk = try_question(shrinking, &question);
    text_free(&kept);
    text_free(&move);
    return shrunk;
}

static bool shorten_game(Shrinking *shrinking)
{
    const int plies = words_count(shrinking->best->question.history);
    for (int length = plies; length > 0; length = length > 8 ? length / 4 * 2 : length - 1) {
        for (int first = 0; first + length <= plies; first += length > 8 ? length / 2 : 1) {
            if (drop_plies(shrinking, first, first + length - 1, true))
                return true;
        }
    }
    for (int first = 0; plies <= MOST_PLIES_PAIRED && first < plies; first++) {
        for (int last = first + 2; last < plies; last++) {
            if (drop_plies(shrinking, first, last, false))
                return true;
        }
    }
    return false;
}

/* After a success the same index names the next piece, so one pass takes many away. */
static bool clear_board(Shrinking *shrinking)
{
    bool shrunk = false;
    Text simpler = {0};
    for (int index = 0; shrinking->hooks->write_simpler_position(shrinking->best->question.position,
                                                                 index, &simpler);) {
        Question question = shrinking->best->question;
        question.position = simpler.chars;
        if (try_question(shrinking, &question))
            shrunk = true;
        else
            index++;
        text_cut(&simpler, 0);
    }
    text_free(&simpler);
    return shrunk;
}

/* Tries each part of the move, such as a chain without its first hop. */
static bool shorten_move(Shrinking *shrinking)
{
    const DiagnosisHooks *hooks = shrinking->hooks;
    Question question = shrinking->best->question;
    if (hooks->write_move_part == NULL || question.query != QUERY_LEGAL)
        return false;
    const char *whole = question.move;
    Match *match = match_reached(&question);
    Text position = {0};
    Text part = {0};
    Text reached = {0};
    question.variant.game->write_current_position(match, &reached);
    bool shrunk = false;
    for (int i = 0; !shrunk && hooks->write_move_part(match, whole, i, &position, &part); i++) {
        if (!shrinking->experimenter->subject->is_start_only) {
            question.position = position.chars;
            question.history = "";
        }
        question.move = part.chars;
        shrunk = (question.position == position.chars || is_same(position.chars, reached.chars)) &&
                 try_question(shrinking, &question);
        text_cut(&position, 0);
        text_cut(&part, 0);
    }
    text_free(&position);
    text_free(&part);
    text_free(&reached);
    question.variant.game->match_free(match);
    return shrunk;
}

/* A breakdown may come from a ply of the history, whatever was asked after it. */
static bool ask_last_ply(Shrinking *shrinking)
{
    const int plies = words_count(shrinking->best->question.history);
    if (!shrinking->best->is_broken || plies == 0)
        return false;
    const char *last;
    Question question =
        question_after(shrinking->experimenter, shrinking->best->question, plies - 1, &last);
    question.query = QUERY_LEGAL;
    question.move = last + (*last == ATTEMPT_MARK);
    question.text = NULL;
    return try_question(shrinking, &question);
}

const Failure *shrink(Experimenter *experimenter, const Failure *failure, ShrinkMode mode,
                      uint64_t key)
{
    const Question *question = &failure->question;
    if (query_is_about_notation(question->query) && !failure->is_broken)
        return failure; /* the reference's text is only one of those that are right */
    if (question->query == QUERY_VALID && question->text != NULL)
        return failure; /* the subject is sent the text, and not the position */
    Shrinking shrinking = {experimenter, question->variant.game->hooks, mode,
                           key,          question_can_occur(question),  .best = failure};
    Match *match = match_reached(question);
    shrinking.point = point_of_question(question, match);
    question->variant.game->match_free(match);
    const bool takes_positions = !experimenter->subject->is_start_only;
    while (shorten_move(&shrinking) ||
           (mode != SHRINK_MOVE_ONLY &&
            (ask_last_ply(&shrinking) ||
             (takes_positions && (start_later(&shrinking) || clear_board(&shrinking))) ||
             shorten_game(&shrinking))))
        continue;
    return shrinking.best;
}
