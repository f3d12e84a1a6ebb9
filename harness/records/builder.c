#include "records/builder.h"

#include "records/position_text.h"
#include "records/result.h"

#include <string.h>

Builder builder_of(Lines *lines, const RecordSink *sink)
{
    return (Builder){.lines = lines, .sink = sink, .unused = {.sink = sink}};
}

void builder_free(Builder *builder)
{
    record_free(&builder->record);
    unused_free(&builder->unused);
}

void builder_begin(Builder *builder)
{
    if (builder->record.line == 0)
        builder->record.line = builder->lines->number;
}

void builder_take_result(Builder *builder, const char *result)
{
    Record *record = &builder->record;
    Text first = {0};
    if (is_same(result, "*"))
        return;
    if (!record_find_tag(text_string(&record->tags), "Result", &first)) {
        record_add_tag(record, "Result", result);
    } else if (!result_is_undecided(result)) {
        const char *scores[] = {result_read(first.chars), result_read(result)};
        if (result_is_undecided(first.chars)) {
            record_remove_tag(record, "Result");
            record_add_tag(record, "Result", result);
        } else if (scores[0] != scores[1] || (scores[0] == NULL && !is_same(first.chars, result))) {
            sink_warn(builder->sink, builder->lines->number,
                      _("the result '%.80s' disagrees with the '%.80s' above it, which is kept"),
                      result, first.chars);
        }
    }
    text_free(&first);
}

static size_t measure_bracket(const char *text, char ascii, const char *wide)
{
    return *text == ascii ? 1 : starts_with(text, wide) ? strlen(wide) : 0;
}

static void note_bracketed_side(Builder *builder, const char *text)
{
    if (builder->record.plies == 0)
        first_side_read(text + pgn_measure_separators(text), &builder->record.first_side);
}

size_t builder_take_bracket(Builder *builder, const char *text)
{
    size_t length = measure_bracket(text, '(', "（");
    if (length == 0) {
        length = measure_bracket(text, ')', "）");
        builder->variation_depth -= length > 0 && builder->variation_depth > 0;
        return length;
    }
    if (builder->variation_depth++ == 0) {
        builder->variation_line = builder->lines->number;
        unused_note_bracketed(&builder->unused, text + length, builder->lines->number);
        note_bracketed_side(builder, text + length);
    }
    builder->record.has_variations = true;
    return length;
}

/* Under a heading such as 变着, a number that goes back begins a variation. Nothing tells where
 * that ends, so the main line ends here. */
static void take_number(Builder *builder, int number)
{
    const Numbering *numbering = &builder->numbering;
    const bool is_round_whole = builder->record.plies - numbering->plies >= 2;
    if (builder->is_below_variation_heading && number < numbering->number + is_round_whole) {
        builder->is_past_main_line = builder->record.has_variations = true;
        sink_warn(builder->sink, builder->lines->number, "%s",
                  _("the moves from here on are taken for a variation, and are not used; if the "
                    "game goes on below it, put it in brackets"));
    } else {
        numbering_take(&builder->numbering, &builder->record, number, builder->lines->number);
    }
    builder->is_below_variation_heading = false;
}

void builder_note_first_side(Builder *builder, const char *text)
{
    const Side side = first_side_find(text);
    if (side != SIDE_UNSAID)
        *(builder->record.plies == 0 ? &builder->record.first_side : &builder->next_first_side) =
            side;
}

/* Black begins after a gap for Red's move, with one move under the first number, or as 黑先胜 says.
 */
static void note_layout(Builder *builder, const char *text, Word word)
{
    Record *record = &builder->record;
    const Numbering *numbering = &builder->numbering;
    const bool has_gap = record->plies == 0 && numbering->number > 0 && pgn_skips_move(text, word);
    const bool has_half_round =
        record->plies == 3 && numbering->plies == 1 && numbering->last_round == 1;
    if (record->plies == 0 && word.side != SIDE_UNSAID)
        record->first_side = word.side;
    else if (has_gap || (has_half_round && record->first_side == SIDE_UNSAID))
        record->first_side = SIDE_BLACK;
    else if (word.kind == WORD_RESULT && record->first_side == SIDE_UNSAID)
        first_side_read(text, &record->first_side);
}

void builder_take_word(Builder *builder, const char *text, Word word)
{
    if (word.kind == WORD_RESULT) {
        builder_take_result(builder, word.result);
    } else if (builder->is_past_main_line) {
        return;
    } else if (word.kind == WORD_NUMBER) {
        take_number(builder, word.number);
    } else if (word.kind != WORD_MARK) {
        builder_begin(builder);
        record_add_move(&builder->record, text, word.length, builder->lines->number);
        builder->next_first_side = SIDE_UNSAID;
    }
    note_layout(builder, text, word);
}

void builder_note_comment(Builder *builder, const char *text, size_t length)
{
    if (builder->variation_depth == 0)
        unused_note_closing_comment(&builder->unused, &builder->record, text, length,
                                    builder->lines->number);
}

/* Returns the length of what it took. */
static size_t take_token(Builder *builder, const Game *game, const char *text)
{
    if (*text == '{' && builder->comment_depth++ == 0) {
        builder->comment_line = builder->lines->number;
        builder->record.has_comments = true;
        unused_note_bracketed(&builder->unused, text + 1, builder->lines->number);
        note_bracketed_side(builder, text + 1);
        builder_note_comment(builder, text, strcspn(text, "}"));
    }
    builder->comment_depth -= *text == '}' && builder->comment_depth > 0;
    if (builder->comment_depth > 0 || *text == '}' || *text == ';')
        return 1;
    const size_t bracket = builder_take_bracket(builder, text);
    if (bracket > 0)
        return bracket;
    const Word word = pgn_first_word(game, text);
    if (builder->variation_depth == 0)
        builder_take_word(builder, text, word);
    return word.length;
}

void builder_take_moves(Builder *builder, const Game *game, const char *text)
{
    if (builder->comment_depth > 0)
        builder_note_comment(builder, text, strcspn(text, "}"));
    while (*(text += pgn_measure_separators(text)) != '\0')
        text += take_token(builder, game, text);
}

void builder_pass_line(Builder *builder, const Game *game, const char *line)
{
    static const char *const headings[] = {"变着", "變著", "變着", "变例", "變例",
                                           "变化", "變化", "变招", "變招", "Variation"};
    for (size_t i = 0; i < COUNT_OF(headings) && builder->record.plies > 0; i++)
        builder->is_below_variation_heading |= strstr(line, headings[i]) != NULL;
    builder_note_first_side(builder, line);
    unused_note_line(&builder->unused, game, &builder->record, line, builder->lines->number);
}

/* Drops a remark after the FEN, as EPD has after a semicolon. Where the side to move is missing, it
 * is settled as the moves are played; with no moves it must have been said. */
static void complete_position(Record *record, const Game *game)
{
    Text fen = {0};
    size_t board = 0;
    record_find_tag(text_string(&record->tags), "FEN", &fen);
    if (position_text_find_board(fen.chars, &board) == fen.chars) {
        const size_t whole = fen.length;
        text_cut(&fen, strcspn(fen.chars, ";"));
        const char *rest = fen.chars + board + strspn(fen.chars + board, " ");
        Side side = strlen(rest) > 1 ? side_named(rest) : SIDE_UNSAID;
        first_side_read(rest, &side);
        const bool lacks_side = game->notation != NULL && (*rest == '\0' || side != SIDE_UNSAID);
        record->first_side = side != SIDE_UNSAID ? side : record->first_side;
        side = !lacks_side ? SIDE_UNSAID : record->plies > 0 ? SIDE_RED : record_first_side(record);
        if (side != SIDE_UNSAID) {
            text_cut(&fen, board);
            text_add(&fen, side == SIDE_RED ? " w" : " b");
            record->turn_is_unsure = true;
        }
        if (side != SIDE_UNSAID || fen.length < whole) {
            record_remove_tag(record, "FEN");
            record_add_tag(record, "FEN", fen.chars);
        }
    }
    text_free(&fen);
}

void builder_end(Builder *builder, const Game *game, bool is_game)
{
    Record *record = &builder->record;
    complete_position(record, game);
    numbering_end(&builder->numbering, record);
    if (builder->comment_depth > 0)
        record_break_off(record, builder->comment_line, N_("a comment is never closed"));
    if (builder->variation_depth > 0)
        record_break_off(record, builder->variation_line, N_("a variation is never closed"));
    is_game = unused_end_game(&builder->unused, game, record, is_game);
    if (is_game && !builder->is_stopped)
        builder->is_stopped = !builder->sink->take(record, builder->sink->context);
    const Side next = is_game ? builder->next_first_side : record->first_side;
    record_clear(record);
    record->first_side = next;
    builder->next_first_side = SIDE_UNSAID;
    builder->numbering = (Numbering){0};
    builder->variation_depth = 0;
    builder->comment_depth = 0;
    builder->is_below_variation_heading = builder->is_past_main_line = false;
}
