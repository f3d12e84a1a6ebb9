#include "records/builder.h"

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
    }
    builder->record.has_variations = true;
    return length;
}

void builder_take_word(Builder *builder, const char *text, Word word)
{
    const int line = builder->lines->number;
    if (word.kind == WORD_NUMBER) {
        numbering_take(&builder->numbering, &builder->record, word.number, line);
    } else if (word.kind == WORD_RESULT) {
        builder_take_result(builder, word.result);
    } else if (word.kind != WORD_MARK) {
        builder_begin(builder);
        record_add_move(&builder->record, text, word.length, line);
    }
}

/* Returns the length of what it took. */
static size_t take_token(Builder *builder, const Game *game, const char *text)
{
    if (*text == '{' && builder->comment_depth++ == 0) {
        builder->comment_line = builder->lines->number;
        builder->record.has_comments = true;
        unused_note_bracketed(&builder->unused, text + 1, builder->lines->number);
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
    while (*(text += pgn_measure_separators(text)) != '\0')
        text += take_token(builder, game, text);
}

void builder_pass_line(Builder *builder, const Game *game, const char *line)
{
    unused_note_line(&builder->unused, game, &builder->record, line, builder->lines->number);
}

void builder_end(Builder *builder, const Game *game, bool is_game)
{
    Record *record = &builder->record;
    numbering_end(&builder->numbering, record);
    if (builder->comment_depth > 0)
        record_break_off(record, builder->comment_line, N_("a comment is never closed"));
    if (builder->variation_depth > 0)
        record_break_off(record, builder->variation_line, N_("a variation is never closed"));
    is_game = unused_end_game(&builder->unused, game, record, is_game);
    if (is_game && !builder->is_stopped)
        builder->is_stopped = !builder->sink->take(record, builder->sink->context);
    record_clear(record);
    builder->numbering = (Numbering){0};
    builder->variation_depth = 0;
    builder->comment_depth = 0;
}
