#include "cases/draft.h"

#include "base/escape.h"
#include "base/words.h"
#include "cases/typed_moves.h"
#include "game/notation.h"
#include "game/wire_format.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <string.h>

enum {
    MAX_ID_BYTES = 400,
    MAX_TEXTS = 100
};

/* The English word for a Chinese one; any other text as it is. */
static const char *in_english(const char *text)
{
    static const char *const words[][12] = {
        {"red", "红", "紅", "红方", "紅方", "红先", "红棋", "红胜", "紅勝", "红方胜", "红方获胜"},
        {"black", "黑", "黑方", "黑先", "黑棋", "黑胜", "黑勝", "黑方胜", "黑方获胜"},
        {"draw", "和", "和棋", "和局", "平局"},
        {"ongoing", "未结束", "未結束", "进行中", "進行中", "继续", "繼續"},
        {"xiangqi", "象棋", "中国象棋", "中國象棋"},
        {"checkers", "跳棋", "中国跳棋", "中國跳棋"},
        {"start", "开局", "開局", "初始局面", "初始", "起始局面"}};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (find_name(words[i], text) > 0)
            return words[i][0];
    }
    return text;
}

/* The scratch text, emptied. */
static Text *scratch(Draft *draft)
{
    text_cut(&draft->spelled, 0);
    return &draft->spelled;
}

/* Keeps the scratch text as one of the case's strings. Always true. */
static bool keep(Draft *draft, const char **string)
{
    *string = arena_copy(&draft->suite->arena, text_string(&draft->spelled));
    return true;
}

void draft_begin(Draft *draft, const VariantSet *variants, const char *file, int line)
{
    draft->c = (Case){.file = file, .line = line, .variants = *variants, .history = ""};
}

bool draft_set_id(Draft *draft, const char *text)
{
    if (*text == '\0' || strlen(text) > MAX_ID_BYTES || !is_printable(text))
        return FAIL(draft->problem, "an id is 1 to %d bytes of printable text, not '%.80s'",
                    MAX_ID_BYTES, text);
    draft->c.id = arena_copy(&draft->suite->arena, text);
    return true;
}

bool draft_set_about(Draft *draft, const char *text)
{
    text_set(scratch(draft), text);
    for (char *c = draft->spelled.chars; (c = strchr(c, '\n')) != NULL;)
        *c = c[1] == '\0' ? '\0' : ' ';
    return keep(draft, &draft->c.about);
}

bool draft_set_column(Draft *draft, const char *text)
{
    draft->c.column = arena_copy(&draft->suite->arena, text);
    return true;
}

bool draft_set_rules(Draft *draft, const char *text)
{
    Case *c = &draft->c;
    c->rule_count = 0;
    c->rules = arena_allocate(&draft->suite->arena, (size_t)words_count(text) * sizeof(Rule *));
    while (words_next(&text, &draft->spelled)) {
        if (!rule_read(case_game(c), draft->spelled.chars, &c->rules[c->rule_count++],
                       draft->problem))
            return false;
    }
    return true;
}

bool draft_set_game(Draft *draft, const char *text)
{
    const Game *game = NULL;
    if (!game_find(in_english(text), &game, draft->problem))
        return false;
    if (game != case_game(&draft->c))
        draft->c.variants = variant_set_default(game);
    return true;
}

bool draft_set_profiles(Draft *draft, const char *text)
{
    return variant_set_read_profiles(&draft->c.variants, text, draft->problem);
}

bool draft_set_options(Draft *draft, const char *text)
{
    return variant_set_read_options(&draft->c.variants, text, draft->problem);
}

bool draft_set_option(Draft *draft, const char *key, const char *text)
{
    return variant_set_read_option(&draft->c.variants, key, text, draft->problem);
}

bool draft_set_position(Draft *draft, const char *text)
{
    return variant_read_position(&draft->c.variants.base, in_english(text), scratch(draft),
                                 draft->problem) &&
           keep(draft, &draft->c.position);
}

bool draft_set_board(Draft *draft, const char *diagram, const char *turn)
{
    *draft->problem->message = '\0';
    if (!case_game(&draft->c)->read_diagram(diagram, in_english(turn), scratch(draft),
                                            draft->problem))
        return false;
    if (*draft->problem->message != '\0')
        suite_warn(draft->suite, "%s:%d: %s", draft->c.file, draft->c.line,
                   draft->problem->message);
    return keep(draft, &draft->c.position);
}

/* A spreadsheet takes 3-15 for the fifteenth of March, and 3-15-27 for that day in 2027. */
static bool check_is_no_date(const Draft *draft, const char *text)
{
    static const char *const dates[] = {"*[0-9]月*[0-9]日",
                                        "*[0-9]年*[0-9]月",
                                        "[12][09][0-9][0-9][-/.][0-9]*",
                                        "[0-9]*/[0-9]*",
                                        "[0-9]*-[ADFJMNOS][aceopu][bcglnprtvy]*",
                                        "[ADFJMNOS][aceopu][bcglnprtvy]-[0-9]*",
                                        "[0-9]*-[0-9]*月",
                                        "[0-9]*月-[0-9]*",
                                        "[34][0-9][0-9][0-9][0-9]"};
    for (size_t i = 0; strlen(text) < 24 && i < COUNT_OF(dates); i++) {
        if (fnmatch(dates[i], text, 0) == 0)
            return FAIL(
                draft->problem,
                "'%s' is a date, which a spreadsheet makes of a move such as 3-15; format the "
                "cells as text and type the move again, or type an apostrophe first: '3-15",
                text);
    }
    return true;
}

/* Outside a spreadsheet, the apostrophe that keeps a move from becoming a date stays in the file.
 */
static const char *without_apostrophe(const char *text)
{
    return text + (*text == '\'');
}

static bool read_moves_of(Draft *draft, const char *text, const char **moves)
{
    text = without_apostrophe(text);
    return check_is_no_date(draft, text) &&
           typed_moves_read_as(case_game(&draft->c), text, draft->c.notation, scratch(draft),
                               &draft->c.has_notation, draft->problem) &&
           keep(draft, moves);
}

bool draft_set_history(Draft *draft, const char *text)
{
    return read_moves_of(draft, text, &draft->c.history) &&
           (words_count(draft->c.history) <= MAX_PLIES ||
            FAIL(draft->problem, "the history is over the limit of 10,000 plies"));
}

bool draft_set_move(Draft *draft, const char *text)
{
    Case *c = &draft->c;
    text = without_apostrophe(text);
    return check_is_no_date(draft, text) &&
           typed_move_read(case_game(c), text, c->notation, scratch(draft), &c->has_notation,
                           draft->problem) &&
           keep(draft, &c->move);
}

bool draft_set_notation(Draft *draft, const char *text)
{
    Case *c = &draft->c;
    if (!notation_find(case_game(c), text, &c->notation, draft->problem))
        return false;
    /* Moves that a table's columns share have been read already, and must count ranks its way. */
    c->has_notation |= notation_is_algebraic(case_game(c), c->notation);
    return true;
}

bool draft_expect_effect(Draft *draft, const char *text)
{
    draft->c.expect.effect = effect_read(text);
    return draft->c.expect.effect != EFFECT_UNSTATED ||
           FAIL_UNKNOWN(draft->problem, N_("effect"), text, &effect_names[EFFECT_STAY]);
}

bool draft_expect_reason(Draft *draft, const char *text)
{
    return rule_read(case_game(&draft->c), text, &draft->c.expect.reason, draft->problem);
}

static bool read_placement(Draft *draft, const char *text, const char **placement)
{
    const Game *game = case_game(&draft->c);
    Text position = {0};
    bool read =
        variant_read_position(&draft->c.variants.base, in_english(text), &position, draft->problem);
    if (read)
        game->write_placement(position.chars, scratch(draft));
    text_free(&position);
    return read && keep(draft, placement);
}

bool draft_expect_position(Draft *draft, const char *text)
{
    return read_placement(draft, text, &draft->c.expect.position);
}

/* Brings the expected moves into the form of a subject's answer. */
static bool normalize_moves(Draft *draft)
{
    game_write_listed_moves(case_game(&draft->c), draft->c.expect.moves, scratch(draft));
    words_sort(&draft->spelled);
    keep(draft, &draft->c.expect.moves);

    for (const char *rest = draft->c.expect.moves; words_next(&rest, &draft->spelled);) {
        const Text *move = &draft->spelled;
        if (*rest == ' ' && strcspn(rest + 1, " ") == move->length &&
            starts_with(rest + 1, move->chars))
            return FAIL(draft->problem, "the move %s is listed twice", move->chars);
    }
    return true;
}

bool draft_expect_moves(Draft *draft, const char *text)
{
    return read_moves_of(draft, text, &draft->c.expect.moves) &&
           (history_count_attempts(draft->c.expect.moves) == 0 ||
            FAIL(draft->problem, "only a history can hold an attempt, a move with '?'")) &&
           (draft->c.has_notation || normalize_moves(draft));
}

bool draft_expect_text(Draft *draft, const char *key, const char *text)
{
    const Game *game = case_game(&draft->c);
    int notation;
    if (!notation_find(game, key, &notation, draft->problem))
        return false;
    if (!is_printable(text) ||
        !(notation_is_algebraic(game, notation) ? game->notation->is_algebraic_text(text, notation)
                                                : game->notation->is_well_formed(text)))
        return notation_could_be_move(game, text)
                   ? FAIL(draft->problem, "'%.80s' is not a move in the notation %s", text, key)
                   : FAIL(draft->problem, "'%.80s' is not a move in any notation", text);
    MoveText **end = &draft->c.expect.texts;
    for (int count = 1; *end != NULL; end = &(*end)->next) {
        if (++count > MAX_TEXTS)
            return FAIL(draft->problem, "the case is over the limit of %d texts", MAX_TEXTS);
    }
    *end = arena_allocate(&draft->suite->arena, sizeof **end);
    **end = (MoveText){notation, arena_copy(&draft->suite->arena, text), NULL};
    return true;
}

bool draft_expect_texts(Draft *draft, const char *key, const char *text)
{
    const Game *game = case_game(&draft->c);
    const MoveText *earlier = draft->c.expect.texts; /* which other cases may share */
    Text word = {0};
    bool read = true;
    for (draft->c.expect.texts = NULL; read && earlier != NULL; earlier = earlier->next) {
        const char *name = game->notation->names[earlier->notation];
        read = is_same(name, key) || draft_expect_text(draft, name, earlier->text);
    }
    while (read && words_next(&text, &word))
        read = draft_expect_text(draft, key, word.chars);
    text_free(&word);
    return read;
}

static bool read_yes_or_no(Draft *draft, const char *text, const char **value)
{
    static const char *const pairs[] = {"yes", "no", "true", "false", "y", "n", "是", "否", NULL};
    int found = find_name(pairs, text);
    if (found < 0)
        return FAIL(draft->problem, "expected yes or no, not '%.80s'", text);
    *value = pairs[found % 2];
    return true;
}

bool draft_expect_check(Draft *draft, const char *text)
{
    return read_yes_or_no(draft, text, &draft->c.expect.check);
}

bool draft_expect_valid(Draft *draft, const char *text)
{
    return read_yes_or_no(draft, text, &draft->c.expect.valid);
}

bool draft_expect_malformed(Draft *draft, const char *text)
{
    const Game *game = case_game(&draft->c);
    if (game->wire_format->write_malformed == NULL)
        return FAIL(draft->problem, "no program of %s is asked about malformed positions",
                    game->name);
    bool is_plain = *text != '\0';
    for (const char *c = text; *c != '\0'; c++)
        is_plain &= *c >= ' ' && *c <= '~';
    if (!is_plain)
        return FAIL(draft->problem, "'malformed' takes one line of printable ASCII");
    if (read_position(game, text, scratch(draft), &(Problem){0}))
        return FAIL(draft->problem, "'%.170s' is a well-formed position", text);
    text_set(scratch(draft), text);
    return keep(draft, &draft->c.expect.malformed);
}

bool draft_expect_result(Draft *draft, const char *text)
{
    return game_read_result(case_game(&draft->c), in_english(text), &draft->c.expect.result,
                            draft->problem);
}

/* Inserts an entry in the order of its number, which runs from 0 to `most`. NULL on a problem. */
static Numbered *insert_entry(Draft *draft, Numbered **list, const char *key, const char *what,
                              int most)
{
    uint64_t number;
    if (!read_number(key, (uint64_t)most, &number)) {
        problem_set(draft->problem, "%s is a number up to the limit of %d, not '%.80s'", what, most,
                    key);
        return NULL;
    }
    while (*list != NULL && (*list)->number < (int)number)
        list = &(*list)->next;
    if (*list != NULL && (*list)->number == (int)number) {
        problem_set(draft->problem, "duplicate key '%s'", key);
        return NULL;
    }
    Numbered *entry = arena_allocate(&draft->suite->arena, sizeof *entry);
    *entry = (Numbered){.number = (int)number, .next = *list};
    *list = entry;
    return entry;
}

bool draft_expect_perft(Draft *draft, const char *key, const char *text)
{
    Numbered *entry =
        insert_entry(draft, &draft->c.expect.perft, key, _("a depth"), MAX_PERFT_DEPTH);
    uint64_t count;
    if (entry == NULL)
        return false;
    if (!read_number(text, UINT64_MAX, &count))
        return FAIL(draft->problem, "a perft count is written in digits alone, not '%.80s'", text);
    text_format(scratch(draft), "%" PRIu64, count);
    return keep(draft, &entry->value);
}

bool draft_expect_undo(Draft *draft, const char *key, const char *text)
{
    Numbered *entry =
        insert_entry(draft, &draft->c.expect.undo, key, _("a count of plies"), MAX_PLIES);
    return entry != NULL && read_placement(draft, text, &entry->value);
}

/* A reason that stands alone implies the expectation that it is the reason for. */
static bool apply_reason(Case *c, Problem *problem)
{
    Expectation *expect = &c->expect;
    ReasonUse use = case_reason_use(c);
    if (use == REASON_FOR_REFUSAL) {
        if (c->move == NULL || expect->effect > EFFECT_STAY)
            return FAIL(problem, "the reason %s needs a move whose effect is stay",
                        expect->reason->id);
        expect->effect = EFFECT_STAY;
    } else if (use == REASON_FOR_INVALIDITY) {
        if (expect->valid != NULL && is_same(expect->valid, "yes"))
            return FAIL(problem, "the reason %s needs 'valid: no'", expect->reason->id);
        expect->valid = "no";
    }
    return true;
}

static bool check_plies(const Case *c, Problem *problem)
{
    int plies = words_count(c->history) + (c->move != NULL && c->expect.effect != EFFECT_STAY);
    if (plies > MAX_PLIES)
        return FAIL(problem, "the history and the move are over the limit of 10,000 plies");
    plies -= history_count_attempts(c->history);
    for (const Numbered *undo = c->expect.undo; undo != NULL; undo = undo->next) {
        if (undo->number > plies)
            return FAIL(problem, "undo takes back %d plies, but the case plays %d", undo->number,
                        plies);
    }
    return true;
}

static bool expects_something(const Expectation *e)
{
    return e->effect != EFFECT_UNSTATED || e->reason != NULL || e->position != NULL ||
           e->moves != NULL || e->check != NULL || e->result != NULL || e->valid != NULL ||
           e->perft != NULL || e->undo != NULL || e->texts != NULL || e->malformed != NULL;
}

bool draft_finish(Draft *draft)
{
    Case *c = &draft->c;
    if (c->id == NULL)
        return FAIL(draft->problem, "the case has no 'id'");
    if (!expects_something(&c->expect))
        return FAIL(draft->problem, "the case has nothing under 'expect'");
    if (c->expect.effect != EFFECT_UNSTATED && c->move == NULL)
        return FAIL(draft->problem, "an effect needs a move to try");
    if (!apply_reason(c, draft->problem) || !check_plies(c, draft->problem))
        return false;
    if (c->position == NULL)
        c->position = variant_opening(&c->variants.base);

    if (c->expect.texts != NULL && (c->move == NULL || c->expect.effect == EFFECT_STAY))
        return FAIL(draft->problem, "a text needs a legal move to be the text of");
    Suite *suite = draft->suite;
    if (c->has_notation && !(typed_moves_resolve(c, &suite->arena, draft->problem) &&
                             (c->expect.moves == NULL || normalize_moves(draft))))
        return false;
    suite->cases = array_make_room(suite->cases, suite->count, sizeof *suite->cases);
    suite->cases[suite->count++] = *c;
    return true;
}
