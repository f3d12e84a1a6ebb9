/* PGN and plain lists of moves: which words belong to which game's main line. */
#include "game/non_move.h"
#include "records/bare_list.h"
#include "records/numbering.h"
#include "records/pgn_comment.h"
#include "records/pgn_tags.h"
#include "records/pgn_words.h"
#include "records/readers.h"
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
    int depth; /* of variations */
    int variation_line;
    Numbering numbering;
    BareList bare_list;
} GameState;

typedef struct {
    Lines *lines;
    const RecordSink *sink;
    const Game *usual_game;
    Record record;
    GameState current;
    Comment comment;
    bool is_after_gap; /* the last line was empty, a title or a remark */
    bool is_stopped;
    Text name;
    Text value;
} Pgn;

static void end_game(Pgn *pgn)
{
    GameState *current = &pgn->current;
    numbering_end(&current->numbering, &pgn->record);
    if (current->depth > 0)
        record_break_off(&pgn->record, current->variation_line, N_("a variation is never closed"));
    if (current->is_pgn || current->has_position || current->has_moves)
        pgn->is_stopped |= !pgn->sink->take(&pgn->record, pgn->sink->context);
    record_clear(&pgn->record);
    bare_list_end(&current->bare_list);
    *current = (GameState){.game = pgn->usual_game};
}

static void note_content(Pgn *pgn)
{
    if (pgn->record.line == 0)
        pgn->record.line = pgn->lines->number;
}

/* A tag after the moves, or one that a game cannot have twice, begins the next game. */
static void take_tag(Pgn *pgn, const char *name, const char *value)
{
    GameState *current = &pgn->current;
    const unsigned bit = pgn_tag_bit(name);
    const bool is_result = is_same_any_case(name, "Result");
    if (current->is_in_moves || current->known_tags & bit & SINGLE_TAGS)
        end_game(pgn);
    note_content(pgn);
    if (current->known_tags & bit || (is_result && is_same(value, "*")))
        return;
    current->known_tags |= bit;
    if (bit != 0 || pgn->record.tags.length < MAX_TAG_BYTES)
        record_add_tag(&pgn->record, name, value);
    else
        pgn->record.has_comments = true;
    if (is_same_any_case(name, "Game") && pgn_game_named(value) != NULL)
        current->game = pgn_game_named(value);
    if (is_same_any_case(name, "FEN") && *value != '\0') {
        current->game = game_guess(value);
        current->has_position = true;
    }
}

static void take_result(Pgn *pgn, const char *result)
{
    if (!is_same(result, "*") &&
        !record_find_tag(text_string(&pgn->record.tags), "Result", &pgn->name))
        record_add_tag(&pgn->record, "Result", result);
    end_game(pgn);
}

/* A number may come again after a comment, but to go back to 1 is to begin another game. */
static bool is_new_count(const Pgn *pgn, Word word)
{
    const GameState *current = &pgn->current;
    return word.kind == WORD_NUMBER && word.number == 1 &&
           (current->numbering.number > 1 ||
            (pgn->record.plies >= 2 && !current->is_pgn && current->depth == 0));
}

static void take_word(Pgn *pgn, const char *text, Word word)
{
    GameState *current = &pgn->current;
    if (word.kind == WORD_NUMBER) {
        if (is_new_count(pgn, word))
            end_game(pgn);
        numbering_take(&current->numbering, &pgn->record, word.number, pgn->lines->number);
        current->is_in_moves = true;
    } else if (word.kind == WORD_RESULT) {
        /* In a typed list a star marks a move that has a note. */
        if (current->is_pgn || *text != '*')
            take_result(pgn, word.result);
    } else if (word.kind != WORD_MARK) {
        note_content(pgn);
        current->is_in_moves = true;
        current->has_moves |= word.kind == WORD_MOVE;
        record_add_move(&pgn->record, text, word.length, pgn->lines->number);
    }
}

static void give_up_on_comment(Pgn *pgn)
{
    Comment *comment = &pgn->comment;
    record_break_off(&pgn->record, comment->line, N_("a comment is never closed"));
    end_game(pgn);
    if (comment->held.length > 0)
        lines_unread(pgn->lines, &comment->held, comment->held_line);
    text_cut(&comment->held, 0);
    comment->depth = 0;
}

/* Whether a line within a comment or a variation could be the first of the next plain list. */
static bool could_begin_list(Pgn *pgn, const char *line)
{
    return !pgn->current.is_pgn && *line != '\0' &&
           (pgn_read_heading(line, &pgn->name, &pgn->value) > 0 ||
            is_new_count(pgn, pgn_first_word(pgn->current.game, line)));
}

/* A comment may quote a tag, so what looks like the next game is held until the comment ends. */
static const char *continue_comment(Pgn *pgn, const char *line)
{
    const char *start = line + pgn_measure_separators(line);
    const size_t tag = pgn_read_tag(start, &pgn->name, &pgn->value);
    const char *rest = tag > 0 && start[tag - 1] == ']' ? start + tag : start;
    if ((pgn->comment.held.length > 0 || tag > 0 || could_begin_list(pgn, start)) &&
        !comment_hold(&pgn->comment, line, rest, pgn->lines->number)) {
        give_up_on_comment(pgn);
        return "";
    }
    return comment_pass(&pgn->comment, rest);
}

static const char *open_comment(Pgn *pgn, const char *text)
{
    for (const char *const *ply = non_moves; pgn->current.depth == 0 && *ply != NULL; ply++) {
        const size_t length = strlen(*ply);
        if (starts_with(text + 1, *ply) && text[1 + length] == '}') {
            take_word(pgn, *ply, (Word){.kind = WORD_MOVE, .length = length});
            return text + length + strlen("{}");
        }
    }
    pgn->record.has_comments = true;
    pgn->comment = (Comment){.depth = 1, .line = pgn->lines->number, .held = pgn->comment.held};
    return comment_pass(&pgn->comment, text + 1);
}

static size_t measure_bracket(const char *text, char ascii, const char *wide)
{
    return *text == ascii ? 1 : starts_with(text, wide) ? strlen(wide) : 0;
}

/* Takes what comes next in the line, and returns what is left. */
static const char *take_token(Pgn *pgn, const char *text)
{
    GameState *current = &pgn->current;
    size_t length = pgn_read_tag(text, &pgn->name, &pgn->value);
    if (length > 0) {
        take_tag(pgn, pgn->name.chars, pgn->value.chars);
        current->is_pgn |= pgn_tag_bit(pgn->name.chars) != 0;
        return text + length;
    }
    if (*text == '{')
        return open_comment(pgn, text);
    if (*text == ';' && current->is_pgn) {
        pgn->record.has_comments = true;
        return "";
    }
    if ((length = measure_bracket(text, '(', "（")) > 0) {
        if (current->depth++ == 0)
            current->variation_line = pgn->lines->number;
        pgn->record.has_variations = true;
        return text + length;
    }
    if ((length = measure_bracket(text, ')', "）")) > 0) {
        current->depth -= current->depth > 0;
        return text + length;
    }
    if (*text == ';' || *text == '}')
        return text + 1;
    const Word word = pgn_first_word(current->game, text);
    if (current->depth == 0)
        take_word(pgn, text, word);
    return text + word.length;
}

/* Returns whether the line is of headings. A result may stand below its game, and a move after
 * its side's name. */
static bool take_headings(Pgn *pgn, const char *line)
{
    const char *rest = line;
    for (size_t length; (length = pgn_read_heading(rest, &pgn->name, &pgn->value)) > 0;
         rest += length) {
        if (pgn_is_move(pgn->current.game, pgn->value.chars) && !is_same(pgn->name.chars, "Result"))
            return false;
        if (is_same(pgn->name.chars, "Result") && pgn->current.is_in_moves)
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
    const int step = first.number - current->numbering.number;
    if (first.kind == WORD_RESULT || (first.kind == WORD_NUMBER && (step == 0 || step == 1) &&
                                      (current->has_moves || current->is_pgn)))
        return false;
    const WordCounts counts = word_counts_of(current->game, line);
    if (first.kind == WORD_NUMBER || (first.kind == WORD_MOVE && current->is_in_moves)) {
        if (counts.moves > 0)
            return false;
    }
    const int moves = counts.moves + counts.mistyped;
    return moves < counts.others || (moves == 0 && !counts.is_bracketed);
}

static bool is_next_bare_list(Pgn *pgn, const char *line)
{
    GameState *current = &pgn->current;
    return current->has_moves && !current->is_pgn && !current->has_position &&
           current->numbering.number == 0 &&
           bare_list_begins_anew(&current->bare_list, current->game, &pgn->record, line,
                                 pgn->is_after_gap ? 2 : LEAST_PLIES_OF_A_LINE);
}

/* Takes headings, positions and remarks, which are known only at the start of a line. Returns the
 * rest. */
static const char *begin_line(Pgn *pgn, const char *line)
{
    if (pgn->comment.depth > 0)
        return continue_comment(pgn, line);
    line += pgn_measure_separators(line);
    if (pgn->current.depth > 0 && could_begin_list(pgn, line))
        end_game(pgn);
    if (*line == '\0' || pgn->current.depth > 0 || pgn_read_tag(line, &pgn->name, &pgn->value) > 0)
        return line;
    if (!pgn->current.is_pgn && take_headings(pgn, line))
        return "";
    const size_t position = pgn_read_position_line(line, &pgn->value);
    if (position > 0) {
        if (pgn->value.length > 0)
            take_tag(pgn, "FEN", pgn->value.chars);
        return line + position;
    }
    if (*line == '%' || is_remark(pgn, line)) {
        pgn->record.has_comments |= pgn->current.is_in_moves;
        return "";
    }
    if (is_next_bare_list(pgn, line))
        end_game(pgn);
    return line;
}

static void read_line(Pgn *pgn, const char *line)
{
    const char *rest = begin_line(pgn, line);
    pgn->is_after_gap = *rest == '\0';
    while (!pgn->is_stopped && *(rest += pgn_measure_separators(rest)) != '\0')
        rest = take_token(pgn, rest);
}

void pgn_read(Lines *lines, const Game *game, const RecordSink *sink)
{
    Pgn pgn = {.lines = lines, .sink = sink, .usual_game = game, .current = {.game = game}};
    Text line = {0};
    while (!pgn.is_stopped) {
        if (lines_next(lines, &line)) {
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
    record_free(&pgn.record);
}
