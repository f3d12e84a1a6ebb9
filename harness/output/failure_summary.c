#include "output/failure_summary.h"

#include "base/escape.h"
#include "base/words.h"
#include "game/board_view.h"
#include "game/wire_format.h"
#include "output/answer_wording.h"
#include "subject/reference.h"

#include <stdarg.h>
#include <string.h>

enum {
    MOVES_NAMED = 6,
    POINTS_NAMED = 3
};

typedef struct {
    const Subject *subject;
    const Failure *failure;
    const Question *question;
    const Game *game;
    const char *who;
    Text lines;
    Arena arena; /* owns the phrases that go into the sentences */
} Summary;

const char *subject_title(const Subject *subject)
{
    return subject->command == NULL ? C_("subject", "The reference")
                                    : C_("subject", "Your program");
}

void text_add_dialect_moves(Text *text, const Game *game, Dialect dialect, const char *moves)
{
    Text word = {0};
    Text move = {0};
    for (const char *space = ""; words_next(&moves, &word); space = " ", text_cut(&move, 0)) {
        const int mark = *word.chars == ATTEMPT_MARK;
        text_format(text, "%s%.*s", space, mark, word.chars);
        if (game->read_move(word.chars + mark, &move, &(Problem){0}) &&
            game->wire_format->is_on_board(move.chars))
            game->wire_format->write_move(dialect, move.chars, text);
        else
            text_add(text, word.chars + mark);
    }
    text_free(&word);
    text_free(&move);
}

static void write_sentence(Summary *summary, const char *format, ...) PRINTF_LIKE(2);

static void write_sentence(Summary *summary, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_add(&summary->lines, summary->lines.length > 0 ? "\n" : "");
    text_vformat(&summary->lines, format, arguments);
    va_end(arguments);
}

/* Frees the text, and gives a copy that lasts as long as the summary. */
static const char *keep(Summary *summary, Text *text)
{
    const char *kept = arena_copy(&summary->arena, text_string(text));
    text_free(text);
    return kept;
}

/* The first few of the moves, and in square brackets the program's own spelling if it differs. */
static const char *name_moves(Summary *summary, const char *moves)
{
    Text named = {0};
    Text own = {0};
    text_add_first_words(&named, moves, MOVES_NAMED);
    text_add_dialect_moves(&own, summary->game, summary->subject->dialect, text_string(&named));
    if (summary->subject->dialect != 0 && !is_same(text_string(&own), text_string(&named)))
        text_format(&named, " [%s]", text_string(&own));
    if (words_count(moves) > MOVES_NAMED)
        text_format(&named, _(" and %d more"), words_count(moves) - MOVES_NAMED);
    text_free(&own);
    return keep(summary, &named);
}

static MoveParts parts_at(const Game *game, const char *position, int point)
{
    Text move = {0};
    game->board_view->write_move_between(point, point, &move);
    const MoveParts parts = game->board_view->split_move(position, move.chars);
    text_free(&move);
    return parts;
}

/* NULL if the move starts from no piece. */
static const char *name_moving_piece(const Summary *summary)
{
    const BoardView *view = summary->game->board_view;
    const char *name = NULL;
    Text position = {0};
    text_add_position_reached(&position, summary->question);
    const MoveParts parts = view->split_move(position.chars, summary->question->move);
    for (int point = 0; name == NULL && point < view->point_count; point++) {
        if (is_same(parts_at(summary->game, position.chars, point).from, parts.from))
            name = view->piece_name(position.chars, point);
    }
    text_free(&position);
    return name;
}

static void summarise_breakdown(Summary *summary)
{
    static const char *const sentences[] = {
        [QUERY_MOVES] = N_("%s breaks down when asked for the legal moves."),
        [QUERY_POSITION] = N_("%s breaks down when asked for the position."),
        [QUERY_CHECK] = N_("%s breaks down when asked whether the side to move is in check."),
        [QUERY_RESULT] = N_("%s breaks down when asked whether the game is over."),
        [QUERY_UNDO] = N_("%s breaks down when asked to take moves back."),
        [QUERY_VALID] = N_("%s breaks down when asked whether this position can occur."),
        [QUERY_PERFT] = N_("%s breaks down when asked to count sequences of moves.")};
    const Question *question = summary->question;
    if (question->query == QUERY_LEGAL)
        write_sentence(summary, _("%s breaks down when asked whether %s is legal."), summary->who,
                       name_moves(summary, question->move));
    else if (question->query == QUERY_WRITE)
        write_sentence(summary, _("%s breaks down when asked to write %s."), summary->who,
                       name_moves(summary, question->move));
    else if (question->text != NULL)
        write_sentence(summary, _("%s breaks down when asked to read %s."), summary->who,
                       question->text);
    else
        write_sentence(summary, _(sentences[question->query]), summary->who);
}

static void summarise_legality(Summary *summary)
{
    const bool allows = !failure_expects_yes(summary->failure);
    const char *move = name_moves(summary, summary->question->move);
    const char *piece = name_moving_piece(summary);
    if (piece != NULL)
        write_sentence(summary, allows ? _("%s lets %s go %s.") : _("%s does not let %s go %s."),
                       summary->who, piece, move);
    else
        write_sentence(summary, allows ? _("%s allows the move %s.") : _("%s refuses the move %s."),
                       summary->who, move);
}

static void summarise_list(Summary *summary)
{
    ListDifference difference = list_difference_of(summary->failure);
    if (difference.missing.length > 0)
        write_sentence(summary, _("%s leaves %s out of its list of moves."), summary->who,
                       name_moves(summary, difference.missing.chars));
    if (difference.illegal.length > 0)
        write_sentence(summary, _("%s counts %s among the legal moves."), summary->who,
                       name_moves(summary, difference.illegal.chars));
    if (difference.repeated.length > 0)
        write_sentence(summary, _("%s lists %s more than once."), summary->who,
                       name_moves(summary, difference.repeated.chars));
    list_difference_free(&difference);
}

static void summarise_early_end(Summary *summary, const Match *match, const char *winner)
{
    const char *mover = question_mover_name(summary->question);
    const char *history = summary->question->history;
    Text moves = {0};
    Text first = {0};
    summary->game->write_legal_moves(match, &moves);
    write_sentence(summary, _("%s ends the game too early."), summary->who);
    if (words_next(&(const char *){text_string(&moves)}, &first)) {
        const char *move = name_moves(summary, first.chars);
        if (winner == NULL)
            write_sentence(summary, _("It calls the game a draw, but %s can go on with %s."), mover,
                           move);
        else if (*history != '\0' && words_count(history) <= MOVES_NAMED)
            write_sentence(summary, _("After %s it says that %s has won, but %s can answer %s."),
                           name_moves(summary, history), winner, mover, move);
        else
            write_sentence(summary, _("It says that %s has won, but %s can still play %s."), winner,
                           mover, move);
    }
    text_free(&moves);
    text_free(&first);
}

static void summarise_missed_end(Summary *summary, const char *reason, const char *winner)
{
    const char *mover = question_mover_name(summary->question);
    if (winner == NULL)
        write_sentence(summary, _("%s does not see that the game is drawn."), summary->who);
    else if (is_same(reason, "end.checkmate"))
        write_sentence(summary, _("%s does not see that %s is checkmated."), summary->who, mover);
    else if (is_same(reason, "end.stalemate"))
        write_sentence(summary, _("%s does not see that %s has no legal move, and so has lost."),
                       summary->who, mover);
    else
        write_sentence(summary, _("%s does not see that %s has won."), summary->who, winner);
}

/* Only where the reference bears out the expected result. */
static void summarise_result(Summary *summary)
{
    const char *answer = summary->failure->answer;
    Match *match = match_reached(summary->question);
    const Outcome outcome = summary->game->outcome(match);
    const char *winner = answer_winner_name(summary->game, outcome.result);
    const char *claimed = answer_winner_name(summary->game, answer);
    if (outcome.reason == NULL)
        summarise_early_end(summary, match, claimed);
    else if (is_same(answer, "ongoing"))
        summarise_missed_end(summary, outcome.reason, winner);
    else if (claimed == NULL)
        write_sentence(summary, _("%s calls the game a draw, but %s has won."), summary->who,
                       winner != NULL ? winner : outcome.result);
    else if (winner == NULL)
        write_sentence(summary, _("%s says that %s has won, but the game is drawn."), summary->who,
                       claimed);
    else
        write_sentence(summary, _("%s says that %s has won, but the winner is %s."), summary->who,
                       claimed, winner);
    summary->game->match_free(match);
}

static void summarise_points(Summary *summary, const char *expected, const char *actual)
{
    const Game *game = summary->game;
    int count = 0;
    for (int point = 0; point < game->board_view->point_count; point++) {
        const char *wanted = game->board_view->piece_name(expected, point);
        const char *found = game->board_view->piece_name(actual, point);
        if (wanted == found || ++count > POINTS_NAMED)
            continue;
        const MoveParts place = parts_at(game, expected, point);
        if (found == NULL)
            write_sentence(summary, _("On %s, %s is missing."), place.from, wanted);
        else if (wanted == NULL)
            write_sentence(summary, _("On %s it has %s, where nothing is expected."), place.from,
                           found);
        else
            write_sentence(summary, _("On %s it has %s in place of %s."), place.from, found,
                           wanted);
    }
    if (count > POINTS_NAMED)
        write_sentence(summary, _("In all, %d points differ."), count);
    if (!is_same(game->side_to_move(expected), game->side_to_move(actual)))
        write_sentence(summary, _("It gives the turn to %s instead of %s."),
                       game->side_name(game->side_to_move(actual)),
                       game->side_name(game->side_to_move(expected)));
}

/* "" if the history is empty. */
static const char *last_ply(const Question *question)
{
    const char *space = strrchr(question->history, ' ');
    return space != NULL ? space + 1 : question->history;
}

static void summarise_position(Summary *summary)
{
    const Failure *failure = summary->failure;
    const Question *question = summary->question;
    const char *last = last_ply(question);
    if (is_same(failure->aspect, "effect"))
        write_sentence(summary,
                       is_same(failure->actual, "capture")
                           ? _("%s takes a piece off the board when it plays %s.")
                           : _("%s takes no piece off the board when it plays %s."),
                       summary->who, name_moves(summary, last));
    else if (question->query == QUERY_UNDO)
        write_sentence(summary, _("%s has another position after taking back %d of the moves."),
                       summary->who, question->number);
    else if (*last == ATTEMPT_MARK)
        write_sentence(summary, _("%s has another position after the illegal move %s is tried."),
                       summary->who, name_moves(summary, last + 1));
    else if (*last != '\0')
        write_sentence(summary, _("%s has another position after %s."), summary->who,
                       name_moves(summary, last));
    else
        write_sentence(summary, _("%s has another position before any move is played."),
                       summary->who);

    Text expected = {0};
    Text actual = {0};
    if (summary->game->read_position(failure->expected, &expected, &(Problem){0}) &&
        summary->game->read_position(failure->actual, &actual, &(Problem){0}))
        summarise_points(summary, expected.chars, actual.chars);
    text_free(&expected);
    text_free(&actual);
}

/* Takes no side. */
static void summarise_claim(Summary *summary)
{
    Text claim = {0};
    text_add_actual(&claim, summary->failure);
    write_sentence(summary, _("%s says that %s."), summary->who, keep(summary, &claim));
}

static void summarise_answer(Summary *summary)
{
    const Failure *failure = summary->failure;
    const Question *question = summary->question;
    switch (question->query) {
    case QUERY_LEGAL:
        summarise_legality(summary);
        break;
    case QUERY_MOVES:
        summarise_list(summary);
        break;
    case QUERY_POSITION:
    case QUERY_UNDO:
        summarise_position(summary);
        break;
    case QUERY_RESULT:
        (failure_disputes_reference(failure) ? summarise_claim : summarise_result)(summary);
        break;
    case QUERY_PERFT:
        write_sentence(summary, _("%s counts %s sequences of moves at depth %d, instead of %s."),
                       summary->who, failure->actual, question->number, failure->expected);
        break;
    case QUERY_WRITE:
        write_sentence(summary, _("%s writes %s as %s."), summary->who,
                       name_moves(summary, question->move), failure->actual);
        break;
    case QUERY_READ:
        write_sentence(summary, _("%s does not read %s as the move %s."), summary->who,
                       question->text, name_moves(summary, question->move));
        break;
    case QUERY_CHECK:
    case QUERY_VALID:
        summarise_claim(summary);
    }
}

void text_add_failure_summary(Text *text, const Subject *subject, const Failure *failure)
{
    Summary summary = {.subject = subject,
                       .failure = failure,
                       .question = &failure->question,
                       .game = failure->question.variant.game,
                       .who = subject_title(subject)};
    if (failure->is_broken)
        summarise_breakdown(&summary);
    else if (is_same(failure->aspect, "reason") && !is_same(failure->actual, "ongoing"))
        write_sentence(&summary, _("%s gives the expected answer, but cites %s instead of %s."),
                       summary.who, failure->actual, failure->expected);
    else
        summarise_answer(&summary);
    const char *last = last_ply(&failure->question);
    if (*last == ATTEMPT_MARK && (failure->is_broken || failure->question.query != QUERY_POSITION))
        write_sentence(&summary, _("Before that, the illegal move %s was tried."),
                       name_moves(&summary, last + 1));
    text_add_printable_lines(text, text_string(&summary.lines), "\n");
    text_free(&summary.lines);
    arena_free(&summary.arena);
}
