#include "records/unused.h"

#include "records/foreign_notation.h"
#include "records/position_text.h"
#include "records/result.h"
#include "records/word_counts.h"

#include <string.h>

enum {
    LONGEST_BRACKETED_RESULT = 24
};

static void hold(Finding *finding, const char *text, size_t length, int line)
{
    if (finding->line > 0)
        return;
    finding->line = line;
    text_set(&finding->text, "");
    text_add_bytes(&finding->text, text, length);
}

static void warn_of_position(const RecordSink *sink, const char *board, int length, int line)
{
    sink_warn(sink, line,
              _("'%.*s' looks like a position, but is not used; to start from it, put it in a FEN "
                "tag, or on a line of its own above the moves"),
              length, board);
}

static void warn_of_moves(const Unused *unused, const char *text, int line)
{
    sink_warn(unused->sink, line, _("'%.80s' seems to hold moves, but they are not used"), text);
}

void unused_note_line(Unused *unused, const Game *game, const Record *record, const char *text,
                      int line)
{
    size_t length = 0;
    const char *board = position_text_find_board(text, &length);
    if (board != NULL && unused->position.line > 0)
        warn_of_position(unused->sink, board, (int)length, line);
    else if (board != NULL)
        hold(&unused->position, board, length, line);
    if (position_text_is_diagram_row(text))
        hold(&unused->diagram, "", 0, line);
    const char *result = result_find_in_title(text);
    if (result != NULL)
        unused_note_result(unused, result, line);

    const bool is_digits = foreign_is_line_of_digits(text);
    if (is_digits && record->plies == 0)
        hold(&unused->digits, text, strlen(text), line);
    else if (is_digits || word_counts_has_moves(game, text))
        warn_of_moves(unused, text, line);
}

void unused_note_position(Unused *unused, const char *text, int line)
{
    size_t length = 0;
    const char *board = position_text_find_board(text, &length);
    if (board != NULL)
        hold(&unused->position, board, length, line);
}

void unused_note_comment(Unused *unused, const Game *game, const char *text, int line)
{
    if (unused->moves.line == 0 && word_counts_has_moves(game, text))
        hold(&unused->moves, text, strlen(text), line);
}

void unused_note_closing_comment(Unused *unused, const Record *record, const char *text,
                                 size_t length, int line)
{
    Text value = {0};
    record_find_tag(text_string(&record->tags), "Result", &value);
    if (record->plies > 0 && result_is_undecided(value.chars)) {
        text_set(&value, "");
        text_add_bytes(&value, text, length);
        const char *result = result_find(value.chars);
        if (result != NULL) {
            unused->closing_result.line = 0;
            unused->closing_plies = record->plies;
            hold(&unused->closing_result, result, strlen(result), line);
        }
    }
    text_free(&value);
}

void unused_note_bracketed(Unused *unused, const char *text, int line)
{
    char inside[LONGEST_BRACKETED_RESULT + 1] = "";
    for (size_t at = 0; at < LONGEST_BRACKETED_RESULT && text[at] != '\0'; at++) {
        if (text[at] == ')' || text[at] == '}' || starts_with(text + at, "）")) {
            const char *result = result_of_word(inside);
            if (result != NULL && !result_is_undecided(result))
                unused_note_result(unused, result, line);
            return;
        }
        inside[at] = text[at];
    }
}

void unused_note_result(Unused *unused, const char *result, int line)
{
    hold(&unused->result, result, strlen(result), line);
}

/* Other programs have tags of their own for the position, the result and the moves. */
static void note_tags(Unused *unused, const Game *game, const Record *record)
{
    if (!record_has_tag(record, "FEN"))
        unused_note_position(unused, text_string(&record->tags), record->line);
    Text value = {0};
    const char *tags = text_string(&record->tags);
    record_find_tag(tags, "Result", &value);
    if (result_is_undecided(value.chars) &&
        (record_find_tag(tags, "Termination", &value) || record_find_tag(tags, "Title", &value)) &&
        result_find_in_title(value.chars) != NULL)
        unused_note_result(unused, result_find_in_title(value.chars), record->line);
    const bool lacks_moves = record->plies == 0 && record->flaw.length == 0;
    for (const char *tag = tags; lacks_moves && (tag = strchr(tag, '\t')) != NULL; tag++) {
        text_set(&value, "");
        text_add_bytes(&value, tag + 1, strcspn(tag + 1, "\n"));
        if (word_counts_of(game, value.chars).moves > 1 || foreign_is_line_of_digits(value.chars))
            hold(&unused->moves, value.chars, value.length, record->line);
    }
    text_free(&value);
}

static void end_position(Unused *unused, const Game *game, Record *record)
{
    const Finding *found = &unused->position;
    Text start = {0};
    if (!record_find_tag(text_string(&record->tags), "FEN", &start)) {
        text_set(&start, game->opening);
        if (unused->diagram.line > 0)
            sink_warn(unused->sink, unused->diagram.line, "%s",
                      _("this looks like a diagram, which is not read; unless the game starts "
                        "from the opening, give its FEN"));
    }
    const bool is_unused = found->line > 0 && !starts_with(start.chars, found->text.chars);
    if (is_unused && record->plies > 0) {
        record->unused_board = found->text.chars;
        record->unused_board_line = found->line;
    } else if (is_unused) {
        warn_of_position(unused->sink, found->text.chars, (int)found->text.length, found->line);
    }
    text_free(&start);
}

void unused_check_board(const Record *record, const char *last_position, const RecordSink *sink)
{
    const char *board = record->unused_board;
    if (board != NULL && !starts_with(last_position, board))
        warn_of_position(sink, board, (int)strlen(board), record->unused_board_line);
}

/* A game that has a result may mention others. One that is repeated below its game is no loss. */
static void end_result(Unused *unused, const Record *record, bool is_game)
{
    Text value = {0};
    record_find_tag(text_string(&record->tags), "Result", &value);
    const bool has_result = !result_is_undecided(value.chars);
    if (has_result && !is_game)
        unused_note_result(unused, value.chars, record->line);
    const Finding *closing = &unused->closing_result;
    if (closing->line > 0 && unused->closing_plies == record->plies)
        unused_note_result(unused, closing->text.chars, closing->line);
    Finding *found = &unused->result;
    /* A file that has no game at all is an error already. */
    const bool can_wait = !is_game && !has_result && !unused->has_had_game;
    if (found->line > 0 && !can_wait &&
        (is_game ? !has_result
                 : unused->last_result == NULL ||
                       result_read(found->text.chars) != unused->last_result))
        sink_warn(unused->sink, found->line,
                  _("the result %.80s seems to be given here, but is not used; put it after the "
                    "game's last move"),
                  found->text.chars);
    found->line = can_wait ? found->line : 0;
    unused->has_had_game |= is_game;
    if (is_game)
        unused->last_result = result_read(value.chars);
    text_free(&value);
}

/* For a record with no moves. One that has a position may be a problem to solve. */
static void end_moves(const Unused *unused, const Record *record, bool is_game)
{
    if (unused->moves.line > 0)
        warn_of_moves(unused, unused->moves.text.chars, unused->moves.line);
    else if (is_game && !record_has_tag(record, "FEN") && !record_has_tag(record, "Flaw"))
        sink_warn(unused->sink, record->line, "%s",
                  _("the game that begins here has neither moves nor a position"));
    else if (is_game && unused->last_lacked_position &&
             starts_with(text_string(&record->tags), "FEN\t") &&
             strchr(record->tags.chars, '\n')[1] == '\0')
        sink_warn(unused->sink, record->line, "%s",
                  _("this position is stored as a game of no moves; if the game above starts from "
                    "it, put it above that game's moves"));
}

bool unused_end_game(Unused *unused, const Game *game, Record *record, bool is_game)
{
    if (unused->digits.line > 0 && record->plies == 0) {
        record_refuse_start(record, unused->digits.line,
                            _("its moves seem to be four-digit coordinates such as 7747, which "
                              "qiref reads only in a DhtmlXQ movelist"));
        is_game = true;
        unused->result.line = 0;
    } else {
        note_tags(unused, game, record);
        end_position(unused, game, record);
        end_result(unused, record, is_game);
        if (record->plies == 0 && record->flaw.length == 0)
            end_moves(unused, record, is_game);
    }
    if (is_game)
        unused->last_lacked_position = !record_has_tag(record, "FEN");
    unused->position.line = unused->diagram.line = 0;
    unused->moves.line = unused->digits.line = unused->closing_result.line = 0;
    return is_game;
}

void unused_free(Unused *unused)
{
    text_free(&unused->position.text);
    text_free(&unused->diagram.text);
    text_free(&unused->result.text);
    text_free(&unused->closing_result.text);
    text_free(&unused->moves.text);
    text_free(&unused->digits.text);
}
