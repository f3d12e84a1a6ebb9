/* PGN and plain lists of moves: which words belong to which game's main line. */
#include "game/non_move.h"
#include "records/bare_list.h"
#include "records/builder.h"
#include "records/foreign_notation.h"
#include "records/headings.h"
#include "records/pgn_comment.h"
#include "records/pgn_tags.h"
#include "records/position_text.h"
#include "records/readers.h"
#include "records/result.h"
#include "records/word_counts.h"

#include <string.h>

enum {
    LEAST_PLIES_OF_A_LINE = 4 /* that begins a game of a bare list with no gap before it */
};

/* What is known of the game that is being read. */
typedef struct {
    const Game *game;
    unsigned known_tags; /* a bit for each that it has had */
    bool is_pgn;         /* it has a known tag in brackets */
    bool has_position;
    bool has_moves; /* and not only words where moves should be */
    bool is_in_moves;
    bool has_labels; /* its first line of moves began with one, such as ① */
    BareList bare_list;
} GameState;

typedef struct {
    Builder builder;
    const Game *usual_game;
    GameState current;
    Comment comment;
    bool is_after_gap; /* the last line was empty, a title or a remark */
    int result_line;   /* of the result that ended the last game, or 0 */
    Text name;
    Text value;
} Pgn;

static bool has_game(const Pgn *pgn)
{
    return pgn->current.is_pgn || pgn->current.has_position || pgn->current.has_moves;
}

/* Programs that come from chess call Red White. */
static void rename_white(Pgn *pgn)
{
    Record *record = &pgn->builder.record;
    Text name = {0};
    if (pgn->current.game->sides[2] == NULL && !record_has_tag(record, "Red") &&
        record_find_tag(text_string(&record->tags), "White", &name)) {
        record_remove_tag(record, "White");
        record_add_tag(record, "Red", name.chars);
    }
    text_free(&name);
}

static void end_game(Pgn *pgn)
{
    rename_white(pgn);
    builder_end(&pgn->builder, pgn->current.game, has_game(pgn));
    bare_list_end(&pgn->current.bare_list);
    pgn->current = (GameState){.game = pgn->usual_game};
}

/* A tag after the moves, or one that a game cannot have twice, begins the next game. */
static void take_tag(Pgn *pgn, const char *name, const char *value)
{
    GameState *current = &pgn->current;
    Record *record = &pgn->builder.record;
    const unsigned bit = pgn_tag_bit(name);
    if (current->is_in_moves || current->known_tags & bit & SINGLE_TAGS)
        end_game(pgn);
    builder_begin(&pgn->builder);
    if (is_same_any_case(name, "Result") && (current->known_tags & bit || is_same(value, "*"))) {
        builder_take_result(&pgn->builder, value);
        return;
    }
    if (current->known_tags & bit)
        return;
    current->known_tags |= bit;
    if (bit != 0 || record->tags.length < MAX_TAG_BYTES)
        record_add_tag(record, name, value);
    else
        record->has_comments = true;
    if (is_same_any_case(name, "Game") && pgn_game_named(value) != NULL)
        current->game = pgn_game_named(value);
    if (is_same_any_case(name, "FEN") && *value != '\0') {
        current->game = game_guess(value);
        current->has_position = true;
    }
}

/* Whether a result stands just below the one that ended a game, with nothing between. */
static bool is_below_result(const Pgn *pgn)
{
    return pgn->result_line > 0 && pgn->builder.lines->number <= pgn->result_line + 1 &&
           pgn->builder.record.line == 0;
}

/* A result ends its game, but for a problem's 红先胜 between its position and its moves. Where
 * there is no game, nothing tells whose it is. */
static void take_result(Pgn *pgn, const char *result)
{
    Builder *builder = &pgn->builder;
    const int line = builder->lines->number;
    if (has_game(pgn)) {
        builder_take_result(builder, result);
        if (!pgn->current.is_pgn && !pgn->current.is_in_moves)
            return;
        end_game(pgn);
        pgn->result_line = line;
    } else if (!result_is_undecided(result)) {
        unused_note_result(&builder->unused, result, line);
        if (is_below_result(pgn) || pgn->current.is_in_moves)
            end_game(pgn);
    }
}

/* A number may come again after a comment, but to go back to 1 is to begin another game. */
static bool is_new_count(const Pgn *pgn, Word word)
{
    const GameState *current = &pgn->current;
    return word.kind == WORD_NUMBER && word.number == 1 &&
           (pgn->builder.numbering.number > 1 ||
            (pgn->builder.record.plies >= 2 && !current->is_pgn &&
             pgn->builder.variation_depth == 0));
}

static void take_word(Pgn *pgn, const char *text, Word word)
{
    GameState *current = &pgn->current;
    if (word.kind == WORD_RESULT) {
        if (pgn->builder.record.first_side == SIDE_UNSAID && !is_below_result(pgn))
            first_side_read(text, &pgn->builder.record.first_side);
        /* In a typed list a star marks a move that has a note. */
        if (current->is_pgn || *text != '*')
            take_result(pgn, word.result);
    } else if (word.kind == WORD_MARK) {
        builder_take_word(&pgn->builder, text, word);
    } else {
        if (is_new_count(pgn, word))
            end_game(pgn);
        current->is_in_moves = true;
        current->has_moves |= word.kind == WORD_MOVE;
        builder_take_word(&pgn->builder, text, word);
    }
}

static void give_up_on_comment(Pgn *pgn)
{
    Comment *comment = &pgn->comment;
    record_break_off(&pgn->builder.record, comment->line, N_("a comment is never closed"));
    end_game(pgn);
    if (comment->held.length > 0)
        lines_unread(pgn->builder.lines, &comment->held, comment->held_line);
    text_cut(&comment->held, 0);
    comment->depth = 0;
}

/* Whether a line within a comment or a variation could be the first of the next plain list. */
static bool could_begin_list(Pgn *pgn, const char *line)
{
    return !pgn->current.is_pgn && *line != '\0' &&
           (heading_read(line, &pgn->name, &pgn->value) > 0 ||
            is_new_count(pgn, pgn_first_word(pgn->current.game, line)));
}

/* Text that is passed over may tell how the game starts, unless it ends the game above. */
static void note_start(Pgn *pgn, const char *text)
{
    if (pgn->builder.record.plies > 0 || is_below_result(pgn))
        return;
    builder_note_first_side(&pgn->builder, text);
    if (!pgn->current.has_position)
        unused_note_position(&pgn->builder.unused, text, pgn->builder.lines->number);
}

/* A comment before the first move may hold what the game lacks. */
static const char *pass_comment(Pgn *pgn, const char *text)
{
    Builder *builder = &pgn->builder;
    const char *rest = comment_pass(&pgn->comment, text);
    builder_note_comment(builder, text, (size_t)(rest - text));
    if (builder->record.plies == 0) {
        text_set(&pgn->value, "");
        text_add_bytes(&pgn->value, text, (size_t)(rest - text));
        note_start(pgn, pgn->value.chars);
        if (pgn->current.is_pgn && !pgn->current.has_position)
            unused_note_comment(&builder->unused, pgn->current.game, pgn->value.chars,
                                builder->lines->number);
    }
    return rest;
}

/* A comment may quote a tag, so what looks like the next game is held until the comment ends. */
static const char *continue_comment(Pgn *pgn, const char *line)
{
    const char *start = line + pgn_measure_separators(line);
    const size_t tag = pgn_read_tag(start, &pgn->name, &pgn->value);
    const char *rest = tag > 0 && start[tag - 1] == ']' ? start + tag : start;
    if ((pgn->comment.held.length > 0 || tag > 0 || could_begin_list(pgn, start)) &&
        !comment_hold(&pgn->comment, line, rest, pgn->builder.lines->number)) {
        give_up_on_comment(pgn);
        return "";
    }
    return pass_comment(pgn, rest);
}

static const char *open_comment(Pgn *pgn, const char *text)
{
    for (const char *const *ply = non_moves; pgn->builder.variation_depth == 0 && *ply != NULL;
         ply++) {
        const size_t length = strlen(*ply);
        if (starts_with(text + 1, *ply) && text[1 + length] == '}') {
            take_word(pgn, *ply, (Word){.kind = WORD_MOVE, .length = length});
            return text + length + strlen("{}");
        }
    }
    pgn->builder.record.has_comments = true;
    pgn->comment =
        (Comment){.depth = 1, .line = pgn->builder.lines->number, .held = pgn->comment.held};
    if (has_game(pgn) && pgn->builder.variation_depth == 0)
        unused_note_bracketed(&pgn->builder.unused, text + 1, pgn->builder.lines->number);
    return pass_comment(pgn, text + 1);
}

/* Takes what comes next in the line, and returns what is left. */
static const char *take_token(Pgn *pgn, const char *text)
{
    GameState *current = &pgn->current;
    size_t length = pgn_read_tag(text, &pgn->name, &pgn->value);
    if (length > 0) {
        take_tag(pgn, pgn->name.chars, pgn->value.chars);
        current->is_pgn |= pgn_tag_bit(pgn->name.chars) != 0 || is_same(pgn->name.chars, "Variant");
        return text + length;
    }
    if (*text == '{')
        return open_comment(pgn, text);
    if (*text == ';' && current->is_pgn) {
        const char *result = result_of_word(text + 1 + pgn_measure_separators(text + 1));
        if (result != NULL && !result_is_undecided(result))
            unused_note_result(&pgn->builder.unused, result, pgn->builder.lines->number);
        builder_note_comment(&pgn->builder, text, strlen(text));
        note_start(pgn, text);
        pgn->builder.record.has_comments = true;
        return "";
    }
    if ((length = builder_take_bracket(&pgn->builder, text)) > 0)
        return text + length;
    if (*text == ';' || *text == '}')
        return text + 1;
    const Word word = pgn_first_word(current->game, text);
    if (pgn->builder.variation_depth == 0) {
        take_word(pgn, text, word);
    } else if (word.kind == WORD_UNKNOWN && memchr(text, '/', word.length) != NULL) {
        text_set(&pgn->value, "");
        text_add_bytes(&pgn->value, text, word.length);
        note_start(pgn, pgn->value.chars);
    }
    return text + word.length;
}

/* A result may stand below its game, unless that has one and a gap shows it to be the next's. */
static bool is_closing_result(const Pgn *pgn)
{
    if (!pgn->current.is_in_moves)
        return is_below_result(pgn);
    return !pgn->is_after_gap || !record_has_tag(&pgn->builder.record, "Result");
}

static bool has_more_than_position(const char *value)
{
    Text position = {0};
    const size_t length = position_text_read(value, &position);
    text_free(&position);
    return length > 0 ? value[length] != '\0'
                      : position_text_find_board(value, &(size_t){0}) != NULL;
}

/* Returns whether the line is of headings. A move may stand after its side's name. */
static bool take_headings(Pgn *pgn, const char *line)
{
    const char *rest = line;
    for (size_t length; (length = heading_read(rest, &pgn->name, &pgn->value)) > 0;
         rest += length) {
        const bool is_result = is_same(pgn->name.chars, "Result");
        if (is_same(pgn->name.chars, "FEN") && has_more_than_position(pgn->value.chars))
            return false;
        if (!is_result && pgn_is_move(pgn->current.game, pgn->value.chars))
            return false;
        if (!is_result && side_named(pgn->value.chars) != SIDE_UNSAID &&
            first_side_read(rest, &(Side){0}) > 0)
            builder_note_first_side(&pgn->builder, rest); /* 先手：黑 names no player */
        else if (is_result && is_closing_result(pgn))
            take_result(pgn, pgn->value.chars);
        else
            take_tag(pgn, pgn->name.chars, pgn->value.chars);
    }
    return rest != line;
}

/* A title or a remark is mostly not moves. But under the game's next number stand its moves,
 * whatever they look like. */
static bool is_remark(Pgn *pgn, const char *line)
{
    GameState *current = &pgn->current;
    const Word first = pgn_first_word(current->game, line);
    const int step = first.number - pgn->builder.numbering.number;
    /* Below moves that have no labels, a label heads a note. */
    if (current->has_moves && !current->has_labels && pgn_measure_label(line, &(bool){false}) > 0)
        return true;
    /* In a game of numbered holes, 14-27 is a move and no foreign notation. */
    if (current->game->notation != NULL && foreign_is_line_of_digits(line))
        return true;
    if (first.kind == WORD_RESULT || (first.kind == WORD_NUMBER && (step == 0 || step == 1) &&
                                      (current->has_moves || current->is_pgn)))
        return false;
    const WordCounts counts = word_counts_of(current->game, line);
    if (first.kind == WORD_NUMBER ||
        (first.kind == WORD_MOVE && (current->is_in_moves || current->is_pgn))) {
        if (counts.moves > 0)
            return false;
    }
    /* In a title such as "Table a1", a point is no pawn's move. */
    const bool is_title = first.kind == WORD_UNKNOWN && !current->is_pgn;
    const int moves = counts.moves + counts.mistyped - (is_title ? counts.points : 0);
    return moves < counts.others || (moves == 0 && !counts.is_bracketed);
}

static bool is_next_bare_list(Pgn *pgn, const char *line)
{
    GameState *current = &pgn->current;
    return current->has_moves && !current->is_pgn && !current->has_position &&
           pgn->builder.numbering.number == 0 &&
           bare_list_begins_anew(&current->bare_list, current->game, &pgn->builder.record, line,
                                 pgn->is_after_gap ? 2 : LEAST_PLIES_OF_A_LINE);
}

/* Takes headings, positions and remarks, which are known only at the start of a line. Returns the
 * rest. */
static const char *begin_line(Pgn *pgn, const char *line)
{
    if (pgn->comment.depth > 0)
        return continue_comment(pgn, line);
    line += pgn_measure_separators(line);
    if (pgn->builder.variation_depth > 0 && could_begin_list(pgn, line))
        end_game(pgn);
    if (*line == '\0' || pgn->builder.variation_depth > 0 ||
        pgn_read_tag(line, &pgn->name, &pgn->value) > 0)
        return line;
    if (!pgn->current.is_pgn && take_headings(pgn, line))
        return "";
    const size_t lead = heading_read_position_or_moves(line, &pgn->value);
    const bool has_position = pgn->value.length > 0;
    if (has_position)
        take_tag(pgn, "FEN", pgn->value.chars);
    const char *keyword = has_position ? strstr(line, " moves") : NULL;
    const bool has_moves = keyword != NULL && keyword < line + lead;
    line += lead + pgn_measure_separators(line + lead);
    if (has_position && side_named(line) != SIDE_UNSAID)
        pgn->builder.record.first_side = side_named(line);
    if (*line == '\0' || has_moves)
        return line;
    if (*line == '%' || is_remark(pgn, line)) {
        pgn->builder.record.has_comments |= pgn->current.is_in_moves;
        if (*line == '%')
            note_start(pgn, line);
        else
            builder_pass_line(&pgn->builder, pgn->current.game, line);
        return "";
    }
    bool is_first_label = false;
    const bool has_label = pgn_measure_label(line, &is_first_label) > 0;
    if ((is_first_label && pgn->builder.record.plies >= 2) || is_next_bare_list(pgn, line))
        end_game(pgn);
    pgn->current.has_labels |= has_label;
    return line;
}

static void read_line(Pgn *pgn, const char *line)
{
    const char *rest = begin_line(pgn, line);
    pgn->is_after_gap = *rest == '\0';
    while (!pgn->builder.is_stopped && *(rest += pgn_measure_separators(rest)) != '\0')
        rest = take_token(pgn, rest);
}

void pgn_read(Lines *lines, const Game *game, const RecordSink *sink)
{
    Pgn pgn = {.builder = builder_of(lines, sink), .usual_game = game, .current = {.game = game}};
    Text line = {0};
    while (!pgn.builder.is_stopped) {
        if (lines_next(lines, &line) &&
            (pgn.comment.depth > 0 || !records_leave_line(lines, &line, FORMAT_PGN))) {
            read_line(&pgn, line.chars);
        } else if (pgn.comment.depth > 0) {
            give_up_on_comment(&pgn);
        } else {
            end_game(&pgn);
            break;
        }
    }
    text_free(&line);
    text_free(&pgn.comment.held);
    text_free(&pgn.name);
    text_free(&pgn.value);
    bare_list_end(&pgn.current.bare_list);
    builder_free(&pgn.builder);
}
