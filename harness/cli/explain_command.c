#include "base/style.h"
#include "base/utf8.h"
#include "base/words.h"
#include "cases/case.h"
#include "cases/typed_moves.h"
#include "cli/command.h"
#include "game/notation.h"
#include "output/wording.h"

#include <string.h>

/* Ends a sentence's line, and gives the rule behind it on the next, if there is one. */
static void write_reason(Text *text, const Game *game, const char *id)
{
    text_add_char(text, '\n');
    const Rule *rule = rule_find(game, id);
    if (rule != NULL) {
        text_add(text, "  ");
        text_add_rule_heading(text, rule);
    }
}

/* Says how the game has ended, or else whether there is check. True if it goes on. */
static bool write_state(Text *text, const Game *game, const Match *match, const char *side)
{
    Outcome outcome = game->outcome(match);
    if (outcome.reason != NULL) {
        if (is_same(outcome.result, "draw"))
            text_add(text, _("  The game is drawn."));
        else
            text_format(text, _("  %s has won."), game->side_name(outcome.result));
        write_reason(text, game, outcome.reason);
    } else if (game->is_in_check(match)) {
        text_format(text, _("  %s is in check.\n"), game->side_name(side));
    }
    Text remarks = {0};
    game->write_outcome_remarks(match, &remarks);
    for (const char *line = text_string(&remarks); *line != '\0'; line = strchr(line, '\n') + 1)
        text_format(text, "  %.*s\n", (int)strcspn(line, "\n"), line);
    text_free(&remarks);
    return outcome.reason == NULL;
}

static void explain_position(Text *text, const Game *game, const Match *match, const char *position)
{
    if (!write_state(text, game, match, game->side_to_move(position)))
        return;
    Text moves = {0};
    game->write_legal_moves(match, &moves);
    words_sort(&moves);
    text_format(text, _("  Legal moves (%d): %s\n"), words_count(text_string(&moves)),
                text_string(&moves));
    text_free(&moves);
}

/* The move in each notation that has a text of its own for it, but for the algebraic ones. */
static void write_notations(Text *texts, const Game *game, const Match *match, const char *move)
{
    Text text = {0};
    for (int i = 0; game->notation != NULL && game->notation->names[i] != NULL; i++) {
        text_cut(&text, 0);
        game->notation->write(match, move, i, &text);
        if (!notation_is_algebraic(game, i) && !has_word(text_string(texts), text.chars))
            text_add_item(texts, "  ", text.chars);
    }
    text_free(&text);
}

/* The move under each way to count ranks, which its text does not show. */
static void write_algebraic(Text *texts, const Game *game, const Match *match, const char *move)
{
    if (game->notation == NULL)
        return;
    Text text = {0};
    for (const int *each = game->notation->numberings; *each >= 0; each++) {
        text_cut(&text, 0);
        game->notation->write(match, move, *each, &text);
        text_format(texts, "%s%s (%s)", texts->length > 0 ? "  " : "", text.chars,
                    game->notation->names[*each]);
    }
    text_free(&text);
}

static void explain_move(Text *text, const Game *game, Match *match, const char *move)
{
    const char *refusal = game->move_refusal(match, move);
    if (refusal != NULL) {
        text_format(text, _("  %s%s is illegal%s: the piece stays."), ink(INK_RED), move,
                    ink(INK_PLAIN));
        write_reason(text, game, refusal);
        return;
    }
    const Effect effect = effect_of(game, match, move);
    Text after = {0};
    Text texts = {0};
    Text algebraic = {0};
    write_notations(&texts, game, match, move);
    write_algebraic(&algebraic, game, match, move);
    game->play(match, move);
    game->write_current_position(match, &after);
    text_format(text,
                effect == EFFECT_WIN       ? _("  %s%s is legal%s: it moves and wins.\n")
                : effect == EFFECT_CAPTURE ? _("  %s%s is legal%s: it moves and captures.\n")
                                           : _("  %s%s is legal%s: the piece moves.\n"),
                ink(INK_GREEN), move, ink(INK_PLAIN));
    write_state(text, game, match, game->side_to_move(after.chars));
    if (texts.length > 0)
        text_add_labelled(text, _("written:"), texts.chars);
    if (algebraic.length > 0)
        text_add_labelled(text, "", algebraic.chars);
    text_free(&texts);
    text_free(&algebraic);
    text_add_labelled(text, _("after:"), after.chars);
    text_free(&after);
}

static void explain(const Variant *variant, Match *match, const char *move)
{
    const Game *game = variant->game;
    Text position = {0};
    Text text = {0};
    game->write_current_position(match, &position);
    text_add_board(&text, variant, position.chars, move);
    const char *invalidity = game->position_refusal(match);
    if (invalidity != NULL) {
        text_add(&text, _("  This position is invalid: it could not occur in a game."));
        write_reason(&text, game, invalidity);
    }
    if (move != NULL)
        explain_move(&text, game, match, move);
    else
        explain_position(&text, game, match, position.chars);
    fputs(text.chars, stdout);
    text_free(&text);
    text_free(&position);
}

/* The one that --notation names, or else the one that the moves show, which is then said. */
static bool choose_notation(const Options *options, Match *match, const char *typed, int *notation,
                            Problem *problem)
{
    const Game *game = options->variant.game;
    const char *name = option(options, FLAG_NOTATION);
    if (name != NULL)
        return notation_find(game, name, notation, problem);
    if (!typed_moves_find_notation(game, match, typed, notation, problem))
        return false;
    if (notation_is_algebraic(game, *notation))
        printf(
            _("Ranks in the moves were taken to count from %d, as with --notation %s. Below they "
              "count from 0.\n"),
            game->notation->first_rank(*notation), game->notation->names[*notation]);
    return true;
}

/* Plays the moves after the position but for the last, or else for the first that is illegal, and
 * leaves that one in `move`. */
static bool play_up_to_last(const Options *options, Match *match, Text *move, Problem *problem)
{
    const Game *game = options->variant.game;
    Text typed = {0};
    Text moves = {0};
    Text word = {0};
    for (size_t i = 1; i < options->operands.count; i++) {
        text_add(&typed, i > 1 ? " " : "");
        text_add_as_typed(&typed, options->operands.items[i]);
    }
    int notation = 0;
    bool read =
        choose_notation(options, match, text_string(&typed), &notation, problem) &&
        typed_moves_read_as(game, text_string(&typed), notation, &moves, &(bool){false}, problem);
    if (words_count(text_string(&moves)) > MAX_PLIES)
        read = FAIL(problem, "the moves are over the limit of 10,000 plies");
    for (const char *rest = text_string(&moves);
         read && words_next(&rest, &word) &&
         (move->length == 0 || game->play(match, move->chars));) {
        text_cut(move, 0);
        read = notation_read_move_as(game, match, word.chars, notation, move, problem);
    }
    text_free(&typed);
    text_free(&moves);
    text_free(&word);
    return read;
}

static ExitStatus perform(const Options *options, Problem *problem)
{
    const Game *game = options->variant.game;
    Match *match = rule_books_load(problem) ? operand_new_match(options, problem) : NULL;
    if (match == NULL)
        return EXIT_ERROR;

    Text move = {0};
    bool read = play_up_to_last(options, match, &move, problem);
    if (read)
        explain(&options->variant, match, move.chars);
    text_free(&move);
    game->match_free(match);
    return read ? EXIT_OK : EXIT_ERROR;
}

const Command explain_command = {
    .name = "explain",
    .operands = "POSITION [MOVE...]",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .takes_position = true,
    .flags = VARIANT_FLAGS | WITH(FLAG_NOTATION),
    .summary = N_("Show a board, and the verdict on a move with its rule."),
    .details = N_("POSITION is a FEN or a checkers position in quotes, or start.\n"
                  "Of several moves it explains the last, or the first that is illegal.\n"
                  "For example: qiref explain start b0d1"),
    .perform = perform,
};
