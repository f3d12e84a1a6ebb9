#include "output/wording.h"

#include "base/escape.h"
#include "base/style.h"
#include "base/utf8.h"
#include "base/words.h"
#include "game/notation.h"
#include "game/variant.h"
#include "subject/reference.h"

#include <string.h>

enum {
    LABEL_COLUMNS = 10,
    PLIES_SHOWN = 24
};

void text_add_rule_heading(Text *text, const Rule *rule)
{
    text_add_inked(text, INK_BOLD, rule->id);
    text_add(text, "  ");
    text_add_printable(text, rule_text(rule));
    text_add_char(text, '\n');
}

void text_add_labelled(Text *text, const char *label, const char *value)
{
    int columns = 0;
    uint32_t character;
    for (const char *c = label; *c != '\0'; columns += character < 0x80 ? 1 : 2)
        c += utf8_read(c, &character);
    text_format(text, "  %s%s%s%*s", ink(INK_FAINT), label, ink(INK_PLAIN), LABEL_COLUMNS - columns,
                "");
    text_add_printable_lines(text, value, "\n            ");
    text_add_char(text, '\n');
}

void text_add_board(Text *text, const Variant *variant, const char *position, const char *move)
{
    const Game *game = variant->game;
    game->draw(position, move, text);
    text_format(text, _("\n  %s to move ("), game->side_name(game->side_to_move(position)));
    text_add_variant_name(text, variant);
    text_add(text, _(")\n"));
}

/* Such as "perft 3: 79666", "effect: stay (horse.leg)" or "moves: none". */
static void write_value(Text *text, const Failure *failure, const char *value, const char *rule)
{
    Query query = failure->question.query;
    text_add(text, failure->aspect);
    if (query_kinds[query].arguments == TAKES_NUMBER)
        text_format(text, " %d", failure->question.number);
    if (query == QUERY_READ)
        text_format(text, " %s:", failure->question.text);
    text_add_char(text, ' ');
    text_add_printable(text, *value != '\0' ? value : _("(none)"));
    if (query == QUERY_MOVES && failure->question.sample > 0) {
        text_add_char(text, ' ');
        text_format(text, _("(of %d moves asked about)"), failure->question.sample);
    }
    if (*rule != '\0' && !is_same(rule, value)) {
        text_add(text, " (");
        text_add_printable(text, rule);
        text_add_char(text, ')');
    }
}

void text_add_expected(Text *text, const Failure *failure)
{
    write_value(text, failure, failure->expected, failure->expected_rule);
}

void text_add_actual(Text *text, const Failure *failure)
{
    if (failure->is_broken)
        text_add(text, failure->actual);
    else
        write_value(text, failure, failure->actual, failure->actual_rule);
}

static void write_expectation_line(Text *text, const char *key, const char *value)
{
    if (value != NULL)
        text_format(text, "%s%s %s", text->length > 0 ? "\n" : "", key,
                    *value != '\0' ? value : _("(none)"));
}

static void write_numbered_lines(Text *text, const char *key, const Numbered *entry)
{
    for (; entry != NULL; entry = entry->next)
        text_format(text, "%s%s %d %s", text->length > 0 ? "\n" : "", key, entry->number,
                    entry->value);
}

void text_add_expectation(Text *text, const Expectation *expect)
{
    if (expect->effect != EFFECT_UNSTATED)
        write_expectation_line(text, "effect", effect_names[expect->effect]);
    write_expectation_line(text, "valid", expect->valid);
    write_expectation_line(text, "result", expect->result);
    write_expectation_line(text, "reason", expect->reason != NULL ? expect->reason->id : NULL);
    write_expectation_line(text, "check", expect->check);
    write_expectation_line(text, "position", expect->position);
    write_expectation_line(text, "moves", expect->moves);
    for (const MoveText *entry = expect->texts; entry != NULL; entry = entry->next)
        write_expectation_line(text, "text", entry->text);
    write_numbered_lines(text, "undo", expect->undo);
    write_numbered_lines(text, "perft", expect->perft);
}

void text_add_difference(Text *text, const Failure *failure)
{
    text_add(text, _("expected "));
    text_add_expected(text, failure);
    text_add(text, _(", actual "));
    if (failure->is_broken)
        text_add_bytes(text, failure->actual, strcspn(failure->actual, "\n"));
    else
        text_add_actual(text, failure);
}

static void write_line(Text *text, const char *label, void (*writer)(Text *, const Failure *),
                       const Failure *failure)
{
    Text value = {0};
    writer(&value, failure);
    if (value.length > 0)
        text_add_labelled(text, label, value.chars);
    text_free(&value);
}

void text_add_missing_moves(Text *text, const Failure *failure)
{
    text_add_words_not_in(text, failure->expected, failure->actual);
}

void text_add_extra_moves(Text *text, const Failure *failure)
{
    text_add_words_not_in(text, failure->actual, failure->expected);
}

static void write_last_plies(Text *text, const Failure *failure)
{
    const char *rest = failure->question.history;
    int hidden = words_count(rest) - PLIES_SHOWN;
    Text word = {0};
    for (int i = 0; i < hidden; i++)
        words_next(&rest, &word);
    text_free(&word);
    if (hidden > 0)
        text_format(text, _("(%d plies)"), hidden);
    text_add(text, rest);
}

static void write_remarks(Text *text, const Failure *failure)
{
    const Game *game = failure->question.variant.game;
    Match *match = match_reached(&failure->question);
    game->write_outcome_remarks(match, text);
    game->match_free(match);
    if (text->length > 0)
        text_cut(text, text->length - 1);
}

void text_add_failure(Text *text, const Failure *failure)
{
    const Question *question = &failure->question;
    Text reached = {0};
    text_add_position_reached(&reached, question);
    text_add_board(text, &question->variant, reached.chars, question->move);
    text_free(&reached);

    text_add_labelled(text, _("position:"), question->position);
    write_line(text, _("history:"), write_last_plies, failure);
    if (question->move != NULL)
        text_add_labelled(text, _("move:"), question->move);
    write_line(text, _("expected:"), text_add_expected, failure);
    write_line(text, _("actual:"), text_add_actual, failure);
    write_line(text, _("by rule:"), write_remarks, failure);
    if (lists_differ(failure)) {
        write_line(text, _("missing:"), text_add_missing_moves, failure);
        write_line(text, _("extra:"), text_add_extra_moves, failure);
    }
}

void text_add_failure_summary(Text *text, const Subject *subject, const Failure *failure)
{
    const char *move = failure->question.move;
    text_add(text, subject->command == NULL ? _("The reference ") : _("Your program "));
    if (failure->is_broken)
        text_add(text, _("gives no usable answer."));
    else if (is_same(failure->aspect, "reason"))
        text_add(text, _("gives another reason."));
    else if (failure->question.query == QUERY_WRITE)
        text_format(text, _("writes %s in another way."), move);
    else if (failure->question.query == QUERY_READ)
        text_format(text, _("does not read %s as %s."), failure->question.text, move);
    else if (move != NULL && is_same(failure->answer, "yes"))
        text_format(text, _("allows %s."), move);
    else if (move != NULL)
        text_format(text, _("refuses %s."), move);
    else if (lists_differ(failure))
        text_add(text, _("lists other moves."));
    else
        text_format(text, _("gives another answer to '%s'."), query_names[failure->question.query]);
}
