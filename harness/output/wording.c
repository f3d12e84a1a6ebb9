#include "output/wording.h"

#include "base/escape.h"
#include "base/style.h"
#include "base/utf8.h"
#include "base/words.h"
#include "game/variant.h"
#include "game/wire_format.h"
#include "output/failure_summary.h"
#include "output/picture/scene.h"
#include "subject/reference.h"

#include <string.h>

enum {
    LABEL_COLUMNS = 10,
    ANSWER_LABEL_COLUMNS = 16,
    HISTORY_COLUMNS = 66,
    PIECES_NAMED = 3
};

void text_add_rule_heading(Text *text, const Rule *rule)
{
    text_add_inked(text, INK_BOLD, rule->id);
    text_add(text, "  ");
    text_add_printable(text, rule_text(rule));
    text_add_char(text, '\n');
}

static void write_row(Text *text, const char *label, int label_columns, const char *value)
{
    const int columns = utf8_columns(label);
    text_format(text, "  %s%s%s%*s", ink(INK_FAINT), label, ink(INK_PLAIN), label_columns - columns,
                "");
    Text line_break = {0};
    text_format(&line_break, "\n  %*s", label_columns, "");
    text_add_printable_lines(text, value, line_break.chars);
    text_add_char(text, '\n');
    text_free(&line_break);
}

void text_add_labelled(Text *text, const char *label, const char *value)
{
    write_row(text, label, LABEL_COLUMNS, value);
}

static void write_board(Text *text, const Variant *variant, Dialect dialect, const char *position,
                        const BoardMarks *marks)
{
    const Game *game = variant->game;
    game->draw(position, marks, dialect, text);
    text_format(text, _("\n  %s to move ("), game->side_name(game->side_to_move(position)));
    text_add_variant_name(text, variant);
    text_add(text, _(")\n"));
}

void text_add_board(Text *text, const Variant *variant, const char *position, const char *move)
{
    write_board(text, variant, 0, position, &(BoardMarks){.move = move});
}

static void write_numbered_lines(Text *lines, const char *format, const Numbered *entry)
{
    for (; entry != NULL; entry = entry->next) {
        text_add(lines, lines->length > 0 ? "\n" : "");
        text_format(lines, format, entry->number, entry->value);
    }
}

static void write_expected_line(Text *lines, Question question, Query query, const char *value)
{
    if (value == NULL)
        return;
    question.query = query;
    text_add(lines, lines->length > 0 ? "\n" : "");
    text_add_expected(lines, &(Failure){.question = question,
                                        .aspect = query_names[query],
                                        .expected = value,
                                        .actual = "",
                                        .expected_rule = ""});
}

void text_add_expectation(Text *text, const Case *c)
{
    const Expectation *expect = &c->expect;
    Text played = {0};
    case_write_played(c, &played);
    Question question = {.position = c->position, .history = text_string(&played), .move = c->move};
    variant_set_next(&c->variants, &(int){0}, &question.variant);
    if (expect->effect != EFFECT_UNSTATED)
        text_add(text, _(effect_meanings[expect->effect]));
    write_expected_line(text, question, QUERY_VALID, expect->valid);
    write_expected_line(text, question, QUERY_RESULT, expect->result);
    if (expect->reason != NULL) {
        text_add(text, text->length > 0 ? "\n" : "");
        text_format(text, _("the reason is %s"), expect->reason->id);
    }
    write_expected_line(text, question, QUERY_CHECK, expect->check);
    write_expected_line(text, question, QUERY_POSITION, expect->position);
    write_expected_line(text, question, QUERY_MOVES, expect->moves);
    for (const MoveText *entry = expect->texts; entry != NULL; entry = entry->next)
        write_expected_line(text, question, QUERY_WRITE, entry->text);
    question.text = expect->malformed;
    write_expected_line(text, question, QUERY_VALID, expect->malformed != NULL ? "no" : NULL);
    write_numbered_lines(text, _("with %d taken back, the position is %s"), expect->undo);
    write_numbered_lines(text, _("at depth %d there are %s sequences of moves"), expect->perft);
    text_free(&played);
}

static void write_history(Text *text, const char *label, const char *history)
{
    Text lines = {0};
    Text move = {0};
    for (size_t line_start = 0; words_next(&history, &move);) {
        const bool is_full = lines.length - line_start + move.length >= HISTORY_COLUMNS;
        line_start = is_full ? lines.length + 1 : line_start;
        text_add_item(&lines, is_full ? "\n" : " ", move.chars);
    }
    if (lines.length > 0)
        text_add_labelled(text, label, lines.chars);
    text_free(&lines);
    text_free(&move);
}

/* The position and the history, each again in the program's own spelling if that differs. */
static void write_question(Text *text, const Question *question, Dialect dialect)
{
    const Game *game = question->variant.game;
    Text own = {0};
    text_add_labelled(text, *question->history != '\0' ? _("from:") : _("position:"),
                      question->position);
    game->wire_format->write_position(dialect, question->position, &own);
    if (dialect != 0 && !is_same(own.chars, question->position))
        text_add_labelled(text, _("as sent:"), own.chars);

    write_history(text, _("history:"), question->history);
    text_cut(&own, 0);
    text_add_dialect_moves(&own, game, dialect, question->history);
    if (dialect != 0 && !is_same(text_string(&own), question->history))
        write_history(text, _("as sent:"), own.chars);
    if (strchr(question->history, ATTEMPT_MARK) != NULL)
        text_add_labelled(text, "",
                          _("A move marked ? is illegal. It is tried, and must change nothing."));
    text_free(&own);
}

static bool numbers_points_otherwise(const Game *game, Dialect dialect)
{
    const char *moves = game->wire_format->probes(&(Variant){.game = game})[0].moves;
    Text own = {0};
    text_add_dialect_moves(&own, game, dialect, moves);
    const bool differs = !is_same(own.chars, moves);
    text_free(&own);
    return differs;
}

/* A few points are named with what stands on them. */
static void write_deciders(Text *text, const Game *game, const char *position, const PointSet *set)
{
    const BoardView *board_view = game->board_view;
    const int count = point_set_count(set);
    Text points = {0};
    Text stay = {0};
    for (int point = 0; point < board_view->point_count; point++) {
        if (!set->has[point])
            continue;
        text_cut(&stay, 0);
        board_view->write_move_between(point, point, &stay);
        const MoveParts parts = board_view->split_move(position, stay.chars);
        const char *piece = board_view->piece_name(position, point);
        text_add_item(&points, count > PIECES_NAMED ? " " : C_("between points", ", "), parts.from);
        if (count <= PIECES_NAMED)
            text_format(&points, C_("an answer's rule", " (%s)"),
                        piece != NULL ? piece : C_("a point", "empty"));
    }
    if (count > 0)
        text_add_labelled(text, _("look at:"), points.chars);
    text_free(&points);
    text_free(&stay);
}

/* Where a position is expected, that is drawn. Any other board is as the reference plays it. */
static void write_failure_board(Text *text, const Subject *subject, const Failure *failure)
{
    const Question *question = &failure->question;
    const Game *game = question->variant.game;
    Match *match = match_reached(question);
    const Scene scene = {game, match, question->move, .failure = failure};
    const BoardMarks marks = {question->move,
                              question->move != NULL && !scene_is_move_legal(&scene) &&
                                  game->move_refusal(match, question->move) == NULL,
                              scene_find_deciders(&scene)};
    Text position = {0};
    const bool is_expected = scene_write_position(&scene, &position);
    game->match_free(match);
    write_board(text, &question->variant, subject->dialect, position.chars, &marks);
    if (is_expected)
        text_add(text, _("  The board shows the expected position.\n"));
    else if (*question->history != '\0')
        text_add(text, subject->command == NULL
                           ? _("  The board is as the reference has it after the history.\n")
                           : _("  The board shows the position after the history.\n"));
    if (numbers_points_otherwise(game, subject->dialect))
        text_add(text, _("  Numbers and moves in [brackets] are as your program counts.\n"));
    write_deciders(text, game, position.chars, &marks.deciders);
    text_free(&position);
}

static void write_remarks(Text *text, const Failure *failure)
{
    const Game *game = failure->question.variant.game;
    Text lines = {0};
    Match *match = match_reached(&failure->question);
    game->write_outcome_remarks(match, &lines);
    game->match_free(match);
    if (lines.length > 0 && !failure_disputes_reference(failure)) {
        text_cut(&lines, lines.length - 1);
        text_add_labelled(text, _("by rule:"), lines.chars);
    }
    text_free(&lines);
}

void text_add_failure(Text *text, const Subject *subject, const Failure *failure)
{
    write_failure_board(text, subject, failure);
    write_question(text, &failure->question, subject->dialect);
    write_remarks(text, failure);
    text_add_char(text, '\n');

    const bool is_program = subject->command != NULL;
    Text answer = {0};
    text_add_expected(&answer, failure);
    write_row(text,
              is_program && (failure->question.query == QUERY_PERFT ||
                             !failure_disputes_reference(failure))
                  ? _("The rules say:")
                  : _("The case says:"),
              ANSWER_LABEL_COLUMNS, text_string(&answer));
    text_cut(&answer, 0);
    text_add_actual(&answer, failure);
    write_row(text,
              failure->is_broken ? _("What happened:")
              : is_program       ? _("Yours says:")
                                 : _("Reference says:"),
              ANSWER_LABEL_COLUMNS, text_string(&answer));
    text_free(&answer);
}
