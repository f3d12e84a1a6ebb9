/* PGN and plain lists of moves: which words belong to which game's main line. */
#include "base/words.h"
#include "game/variant.h"
#include "records/pgn_tags.h"
#include "records/pgn_words.h"
#include "records/readers.h"
#include "store/games.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    LONGEST_KEPT_COMMENT = 1 << 20,
    LEAST_SLASHES = 8 /* of a position */
};

typedef struct {
    Source *source;
    const RecordSink *sink;
    const Game *usual_game;
    const Game *game;
    Record record;
    bool is_stopped;
    bool has_pgn_tags;
    bool is_in_moves;

    int depth; /* of variations */
    int variation_line;
    bool is_in_comment;
    int comment_line;
    Text swallowed; /* the comment's lines from one that is a tag on, in case it is never closed */
    int swallowed_line;

    Text name;
    Text value;
} Pgn;

static int line_number(const Pgn *pgn)
{
    return source_line_number(pgn->source);
}

static void end_game(Pgn *pgn)
{
    if (pgn->depth > 0 && pgn->is_in_moves)
        record_break_off(&pgn->record, pgn->variation_line, "a variation is never closed");
    pgn->is_stopped |= !record_hand_over(&pgn->record, pgn->sink);
    pgn->record.line = 0;
    pgn->game = pgn->usual_game;
    pgn->has_pgn_tags = pgn->is_in_moves = false;

    pgn->depth = 0;
}

static void note_content(Pgn *pgn)
{
    if (pgn->record.line == 0)
        pgn->record.line = line_number(pgn);
}

/* A tag after the moves, or one that the game already has, begins the next game. */
static void take_tag(Pgn *pgn, const char *name, const char *value)
{
    Text earlier = {0};
    if (pgn->is_in_moves || find_tag(text_string(&pgn->record.tags), name, &earlier))
        end_game(pgn);
    text_free(&earlier);
    note_content(pgn);
    record_add_tag(&pgn->record, name, value);
    if (is_same_any_case(name, "Game") && game_named(value) != NULL)
        pgn->game = game_named(value);
    else if (is_same_any_case(name, "FEN") && *value != '\0')
        pgn->game = guess_game(value);
}

static void take_result(Pgn *pgn, const char *result)
{
    if (pgn->record.line == 0)
        return;
    if (!find_tag(text_string(&pgn->record.tags), "Result", &pgn->value))
        record_add_tag(&pgn->record, "Result", result);
    end_game(pgn);
}

/* A number may come again after a comment, but to go back to 1 is to begin another game. */
static void take_number(Pgn *pgn, const char *word)
{
    const long number =
        starts_with(word, "１．") || starts_with(word, "１.") ? 1 : strtol(word, NULL, 10);
    if (number == 1 && pgn->record.plies >= 2 && !pgn->has_pgn_tags)
        end_game(pgn);
    pgn->is_in_moves = true;
}

static void take_word(Pgn *pgn, const char *text, Word word)
{
    if (word.kind == WORD_NUMBER) {
        take_number(pgn, text);
    } else if (word.kind == WORD_RESULT) {
        text_set(&pgn->value, "");
        text_add_bytes(&pgn->value, text, word.length);
        take_result(pgn, read_recorded_result(pgn->value.chars));
    } else if (word.kind != WORD_MARK) {
        note_content(pgn);
        pgn->is_in_moves = true;
        record_add_move(&pgn->record, text, word.length, line_number(pgn));
    }
}

static void give_up_on_comment(Pgn *pgn)
{
    if (pgn->record.line != 0)
        record_break_off(&pgn->record, pgn->comment_line, "a comment is never closed");
    pgn->is_in_comment = false;
    if (pgn->swallowed.length > 0) {
        end_game(pgn);
        source_unread(pgn->source, &pgn->swallowed, pgn->swallowed_line);
    }
    text_cut(&pgn->swallowed, 0);
}

/* A comment may quote a tag. But one that meets a tag, and then another comment's start before its
 * own end, was never closed. Returns what is left of the line. */
static const char *pass_comment(Pgn *pgn, const char *text, bool is_line_start)
{
    if (is_line_start &&
        (pgn->swallowed.length > 0 || read_tag(text, &pgn->name, &pgn->value) > 0)) {
        if (pgn->swallowed.length == 0)
            pgn->swallowed_line = line_number(pgn);
        text_format(&pgn->swallowed, "%s\n", text);
        if (text[strcspn(text, "{}")] == '{' || pgn->swallowed.length > LONGEST_KEPT_COMMENT) {
            give_up_on_comment(pgn);
            return "";
        }
    }
    const char *end = strchr(text, '}');
    if (end == NULL)
        return "";
    pgn->is_in_comment = false;
    text_cut(&pgn->swallowed, 0);
    return end + 1;
}

static const char *open_comment(Pgn *pgn, const char *text)
{
    static const char time_out[] = "{" TIME_OUT "}";
    if (pgn->depth == 0 && starts_with(text, time_out)) {
        take_word(pgn, TIME_OUT, (Word){WORD_MOVE, strlen(TIME_OUT)});
        return text + strlen(time_out);
    }
    pgn->record.has_comments = pgn->is_in_comment = true;
    pgn->comment_line = line_number(pgn);
    return pass_comment(pgn, text + 1, false);
}

static size_t measure_bracket(const char *text, char ascii, const char *wide)
{
    return *text == ascii ? 1 : starts_with(text, wide) ? strlen(wide) : 0;
}

/* Takes what comes next in the line, and returns what is left. */
static const char *take_token(Pgn *pgn, const char *text)
{
    size_t length;
    if (*text == '{')
        return open_comment(pgn, text);
    if (*text == ';' && pgn->has_pgn_tags) {
        pgn->record.has_comments = true;
        return "";
    }
    if ((length = measure_bracket(text, '(', "（")) > 0) {
        pgn->variation_line = pgn->depth++ == 0 ? line_number(pgn) : pgn->variation_line;
        pgn->record.has_variations = true;
        return text + length;
    }
    if ((length = measure_bracket(text, ')', "）")) > 0 || *text == ';' || *text == '}') {
        pgn->depth -= length > 0 && pgn->depth > 0;
        return text + (length > 0 ? length : 1);
    }
    if (*text == '[' && (length = read_tag(text, &pgn->name, &pgn->value)) > 0) {
        take_tag(pgn, pgn->name.chars, pgn->value.chars);
        pgn->has_pgn_tags = true;
        return text + length;
    }
    const Word word = first_word(pgn->game, text);
    if (pgn->depth == 0)
        take_word(pgn, text, word);
    return text + word.length;
}

/* A line such as "position fen … moves …", "startpos moves …" or a bare FEN begins a game. Returns
 * what follows the position, or the line if it has none. */
static const char *take_position(Pgn *pgn, const char *line)
{
    static const char *const leads[] = {"position ", "fen "};
    const char *at = line;
    for (size_t i = 0; i < sizeof leads / sizeof *leads; i++)
        at += strncasecmp(at, leads[i], strlen(leads[i])) == 0 ? strlen(leads[i]) : 0;
    int slashes = 0;
    for (const char *c = at; *c > ' '; c++)
        slashes += *c == '/';
    if (slashes < LEAST_SLASHES && !starts_with(at, "startpos"))
        return starts_with(line, "moves ") ? line + strlen("moves ") : line;
    const char *moves = strstr(at, " moves");
    Text position = {0};
    text_add_bytes(&position, at, moves != NULL ? (size_t)(moves - at) : strlen(at));
    take_tag(pgn, "FEN", slashes > 0 ? position.chars : pgn->usual_game->opening);
    text_free(&position);
    return moves != NULL ? moves + strlen(" moves") : "";
}

static bool is_wide(const char *text)
{
    return (unsigned char)*text >= 0x80;
}

/* A title or a remark has no move, unless a slip has made a line's only move unreadable. */
static bool is_prose(const Pgn *pgn, const char *line)
{
    const Word first = first_word(pgn->game, line);
    if (first.kind == WORD_MOVE || first.kind == WORD_RESULT || *line == '{' || *line == '(' ||
        (first.kind == WORD_NUMBER &&
         (pgn->is_in_moves || strtol(line, NULL, 10) == 1 || is_wide(line))))
        return false;
    int words = 0;
    int moves = 0;
    for (const char *at = line; *at != '\0' && *at != '{'; at += measure_separators(at)) {
        const Word word = first_word(pgn->game, at);
        words += word.kind == WORD_UNKNOWN;
        moves += word.kind == WORD_MOVE;
        at += word.length;
    }
    if (moves >= words)
        return moves == 0 && !pgn->is_in_moves;
    const bool is_move_sized =
        words == 1 && first.length <= (is_wide(line) ? strlen("前兵九平八") : strlen("H2-E2"));
    return !(pgn->is_in_moves && is_move_sized &&
             (is_wide(line) || strpbrk(line, "0123456789") != NULL));
}

/* What only a whole line can be. Returns what is left of it. */
static const char *begin_line(Pgn *pgn, const char *line)
{
    if (pgn->is_in_comment)
        return pass_comment(pgn, line, true);
    line += measure_separators(line);
    if (*line == '\0' || read_tag(line, &pgn->name, &pgn->value) > 0 || pgn->depth > 0)
        return line;
    if (!pgn->has_pgn_tags && read_heading(line, &pgn->name, &pgn->value)) {
        if (is_same(pgn->name.chars, "Result") && pgn->is_in_moves)
            record_add_tag(&pgn->record, "Result", pgn->value.chars);
        else
            take_tag(pgn, pgn->name.chars, pgn->value.chars);
        return "";
    }
    const char *rest = take_position(pgn, line);
    if (rest == line && (*line == '%' || is_prose(pgn, line))) {
        pgn->record.has_comments |= pgn->is_in_moves;
        return "";
    }
    return rest;
}

void read_pgn(Source *source, const Game *game, const RecordSink *sink)
{
    Pgn pgn = {.source = source, .sink = sink, .usual_game = game, .game = game};
    Text line = {0};
    while (!pgn.is_stopped) {
        if (source_next_line(source, &line)) {
            const char *rest = begin_line(&pgn, line.chars);
            while (!pgn.is_stopped && *(rest += measure_separators(rest)) != '\0')
                rest = take_token(&pgn, rest);
        } else if (pgn.is_in_comment) {
            give_up_on_comment(&pgn);
        } else {
            end_game(&pgn);
            break;
        }
    }
    text_free(&line);
    text_free(&pgn.swallowed);
    text_free(&pgn.name);
    text_free(&pgn.value);
    record_free(&pgn.record);
}
