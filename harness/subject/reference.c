#include "subject/reference.h"

#include "base/memory.h"
#include "base/words.h"
#include "game/notation.h"
#include "subject/sample.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    Subject subject;
    Variant follows;
} Reference;

static void answer_by_refusal(Answer *answer, const char *refusal)
{
    answer_set(answer, ANSWER_GIVEN, refusal == NULL ? "yes" : "no", refusal);
}

static void answer_syntax(const Game *game, const char *text, Answer *answer)
{
    Text position = {0};
    const bool is_read = game->read_position(text, &position, &(Problem){0});
    answer_by_refusal(answer, is_read ? NULL : "position.syntax");
    text_free(&position);
}

static void answer_placement(const Game *game, const Match *match, Answer *answer)
{
    Text position = {0};
    game->write_current_position(match, &position);
    game->write_placement(position.chars, &answer->value);
    text_free(&position);
}

static void answer_reading(const Game *game, const Match *match, const Question *question,
                           Answer *answer)
{
    Problem unused;
    if (game->notation->read_as(match, question->text, question->number, &answer->value, &unused) !=
            NULL ||
        game->move_refusal(match, answer->value.chars) != NULL)
        text_set(&answer->value, "none");
}

/* A small count comes from the plain rules, so that other programs' published counts check them
 * too. The fast generator tells which counts are small, at next to no cost. */
static uint64_t count_perft(const Game *game, const Match *match, int depth)
{
    uint64_t count = game->perft(match, depth);
    return count <= LARGEST_PLAIN_PERFT ? game->perft_plain(match, depth) : count;
}

static void answer_from(Match *match, const Question *question, Answer *answer)
{
    const Game *game = question->variant.game;
    answer_set(answer, ANSWER_GIVEN, "", NULL);
    switch (question->query) {
    case QUERY_MOVES:
        game->write_legal_moves(match, &answer->value);
        words_sort(&answer->value);
        sample_restrict_list(question, &answer->value);
        break;
    case QUERY_LEGAL:
        answer_by_refusal(answer, game->move_refusal(match, question->move));
        break;
    case QUERY_UNDO:
        for (int i = 0; i < question->number; i++)
            game->undo(match);
        answer_placement(game, match, answer);
        break;
    case QUERY_POSITION:
        answer_placement(game, match, answer);
        break;
    case QUERY_CHECK:
        text_add(&answer->value, game->is_in_check(match) ? "yes" : "no");
        break;
    case QUERY_RESULT: {
        Outcome outcome = game->outcome(match);
        answer_set(answer, ANSWER_GIVEN, outcome.result, outcome.reason);
        break;
    }
    case QUERY_VALID:
        if (question->text != NULL)
            answer_syntax(game, question->text, answer);
        else
            answer_by_refusal(answer, game->position_refusal(match));
        break;
    case QUERY_WRITE:
        game->notation->write(match, question->move, question->number, &answer->value);
        break;
    case QUERY_READ:
        answer_reading(game, match, question, answer);
        break;
    case QUERY_PERFT:
        text_format(&answer->value, "%" PRIu64, count_perft(game, match, question->number));
    }
}

void ask_reference(const Question *question, Answer *answer)
{
    const Game *game = question->variant.game;
    Match *match = game->match_new(&question->variant, question->position);
    int refused = game_play_history(game, match, question->history);
    if (refused == 0) {
        answer_from(match, question, answer);
    } else {
        Text before = {0};
        Text ply = {0};
        history_split(question->history, refused, &before, &ply);
        const bool is_attempt = ply_attempted_move(ply.chars) != NULL;
        answer_set(answer, ANSWER_REFUSED, "",
                   is_attempt ? NULL : game->move_refusal(match, ply.chars));
        answer->ply = refused;
        text_free(&before);
        text_free(&ply);
    }
    game->match_free(match);
}

Match *match_reached(const Question *question)
{
    const Game *game = question->variant.game;
    Match *match = game->match_new(&question->variant, question->position);
    game_play_history(game, match, question->history);
    return match;
}

int text_add_position_reached(Text *position, const Question *question)
{
    const Game *game = question->variant.game;
    Match *match = game->match_new(&question->variant, question->position);
    int refused = game_play_history(game, match, question->history);
    game->write_current_position(match, position);
    game->match_free(match);
    return refused;
}

static void ask(Subject *subject, const Question *question, Answer *answer)
{
    (void)subject;
    ask_reference(question, answer);
}

static int cost(const Subject *subject, const Question *question)
{
    (void)subject;
    (void)question;
    return 1;
}

static Subject *clone_reference(const Subject *subject)
{
    return reference_new(subject->follows);
}

static void free_reference(Subject *subject)
{
    free(subject);
}

Subject *reference_new(const Variant *follows)
{
    Reference *reference = allocate(1, sizeof *reference);
    reference->subject = (Subject){.name = "reference",
                                   .perft_limit = DEEP_PERFT,
                                   .ask = ask,
                                   .cost = cost,
                                   .clone = clone_reference,
                                   .free = free_reference};
    if (follows != NULL) {
        reference->follows = *follows;
        reference->subject.follows = &reference->follows;
    }
    return &reference->subject;
}
