#include "base/escape.h"
#include "base/style.h"
#include "base/words.h"
#include "cases/case.h"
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

/* Explains the first illegal move, or else the last. */
static void explain_game(const Variant *variant, const PostedGame *posted)
{
    const Game *game = variant->game;
    Text history = {0};
    Text move = {0};
    if (posted->rule != NULL) {
        text_add(&history, text_string(&posted->moves));
        text_add(&move, posted->refused.chars);
    } else {
        history_split(text_string(&posted->moves), posted->plies, &history, &move);
    }
    Match *match = game->match_new(variant, posted->start.chars);
    game_play_history(game, match, text_string(&history));
    explain(variant, match, move.length > 0 ? move.chars : NULL);
    if (posted->rule != NULL && posted->posted_plies > 1) {
        text_cut(&move, 0);
        text_format(&move, _("  That is ply %d of %d, written '%.80s'."), posted->plies + 1,
                    posted->posted_plies, posted->typed.chars);
        text_print_line(&move, stdout);
    }
    game->match_free(match);
    text_free(&history);
    text_free(&move);
}

static ExitStatus perform(const Options *options, Problem *problem)
{
    PostedGame posted = {0};
    const bool read = rule_books_load(problem) &&
                      operands_read_game(options, options->operands.count, &posted, problem);
    if (read)
        explain_game(&options->variant, &posted);
    posted_game_free(&posted);
    return read ? EXIT_OK : EXIT_ERROR;
}

const Command explain_command = {
    .name = "explain",
    .operands = "POSITION [[moves] MOVE...]",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .takes_position = true,
    .flags = VARIANT_FLAGS | WITH(FLAG_NOTATION),
    .summary = N_("Show a board, and the verdict on a move with its rule."),
    .details =
        N_("POSITION is a FEN, a checkers position or start, and may follow 'position fen'.\n"
           "Of several moves it explains the last, or the first that is illegal.\n"
           "For example: qiref explain start b0d1"),
    .perform = perform,
};
