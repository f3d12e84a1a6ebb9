/* What the readers of text share: building one record after another from its moves. */
#ifndef QIREF_RECORDS_BUILDER_H
#define QIREF_RECORDS_BUILDER_H

#include "records/lines.h"
#include "records/numbering.h"
#include "records/pgn_words.h"
#include "records/unused.h"

/* Its owner calls builder_free. */
typedef struct {
    Lines *lines;
    const RecordSink *sink;
    bool is_stopped; /* the sink wants no more */
    Record record;
    Unused unused;
    Numbering numbering;
    Side next_first_side; /* as a remark below the last move says, for the next game */
    bool is_below_variation_heading;
    bool is_past_main_line;
    int variation_depth;
    int variation_line;
    int comment_depth; /* only builder_take_moves keeps these two */
    int comment_line;
} Builder;

Builder builder_of(Lines *lines, const RecordSink *sink);
void builder_free(Builder *builder);

/* Makes the current line the record's first, unless it has one. */
void builder_begin(Builder *builder);

/* A game keeps the first result that it is given. One that differs is a warning. */
void builder_take_result(Builder *builder, const char *result);

/* Takes a bracket that opens or closes a variation, and returns its length; 0 if none is next. */
size_t builder_take_bracket(Builder *builder, const char *text);

/* Takes a word of the main line. */
void builder_take_word(Builder *builder, const char *text, Word word);

/* Takes text that has only numbers, moves, a result, comments and variations. */
void builder_take_moves(Builder *builder, const Game *game, const char *text);

/* Takes from a title, a remark or a comment who begins, if it says so. */
void builder_note_first_side(Builder *builder, const char *text);

/* Looks for the game's result in one line of a comment. */
void builder_note_comment(Builder *builder, const char *text, size_t length);

/* Passes over a line that is no part of the game, and sees that nothing in it is lost unsaid. */
void builder_pass_line(Builder *builder, const Game *game, const char *line);

/* Hands the record to the sink if `is_game`, and makes ready for the next. */
void builder_end(Builder *builder, const Game *game, bool is_game);

#endif
