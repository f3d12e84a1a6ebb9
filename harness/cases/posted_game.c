#include "cases/posted_game.h"

#include "base/utf8.h"
#include "base/words.h"
#include "cases/rule_book.h"
#include "cases/typed_moves.h"
#include "game/notation.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    PLAIN_NOTATION = 0 /* under which two points have the game's own ranks */
};

/* ---- Where the position ends ---- */

/* Passes over the word, and a colon and spaces after it, if the text starts with it. */
static const char *pass_keyword(const char *text, const char *keyword)
{
    const size_t length = strlen(keyword);
    if (strncasecmp(text, keyword, length) != 0 || strchr(" :", text[length]) == NULL)
        return text;
    return text + length + strspn(text + length, " :");
}

static const char *pass_word(const char *text)
{
    text += strcspn(text, " ");
    return text + strspn(text, " ");
}

/* Where the word `moves` stands, or else the end of the line. */
static const char *find_moves_keyword(const char *line)
{
    while (*line != '\0' && pass_keyword(line, "moves") == line)
        line = pass_word(line);
    return line;
}

/* What follows a board in a position is single letters, dashes and numbers. */
static bool starts_with_field(const char *text)
{
    const size_t length = strcspn(text, " ");
    return length == 1 || (length > 0 && strspn(text, "0123456789") == length);
}

/* Whether the first word is a move or its number, under any way to count ranks. */
static bool starts_with_move(const Game *game, const char *text, Problem *problem)
{
    Text word = {0};
    Text move = {0};
    words_next(&text, &word);
    bool is_move = typed_moves_read(game, text_string(&word), &move, &(bool){false}, problem);
    for (int i = 0; !is_move && game->notation != NULL && game->notation->numberings[i] >= 0; i++)
        is_move = typed_moves_read_as(game, text_string(&word), game->notation->numberings[i],
                                      &move, &(bool){false}, &(Problem){0});
    text_free(&word);
    text_free(&move);
    return is_move;
}

static bool names_opening(const char *text)
{
    return pass_keyword(text, "start") != text || pass_keyword(text, "startpos") != text;
}

/* For a line without the word `moves`. What came in one text with the board, up to `quoted_end`,
 * belongs to the position unless it is moves. */
static const char *find_position_end(const Game *game, const char *board, const char *quoted_end)
{
    const char *end = pass_word(board);
    while (!names_opening(board) && starts_with_field(end))
        end = pass_word(end);
    return end < quoted_end && !names_opening(board) && !starts_with_move(game, end, &(Problem){0})
               ? quoted_end
               : end;
}

/* Returns the length of the line after the first text. */
static size_t join_texts(Text *line, const char *const *texts, size_t count)
{
    size_t first_length = 0;
    for (size_t i = 0; i < count; i++) {
        Text typed = {0};
        text_add_as_typed(&typed, texts[i]);
        text_add_item(line, " ", text_string(&typed));
        text_free(&typed);
        first_length = i == 0 ? line->length : first_length;
    }
    for (size_t i = 0; i < line->length; i++) {
        if (isspace((unsigned char)line->chars[i]))
            line->chars[i] = ' ';
    }
    return first_length;
}

static bool read_start(PostedGame *posted, const Variant *variant, const char *board,
                       const char *end, Problem *problem)
{
    Text position = {0};
    while (end > board && end[-1] == ' ')
        end--;
    text_add_bytes(&position, board, (size_t)(end - board));
    const char *typed = text_string(&position);
    posted->lacks_last_field = words_count(typed) + 1 == words_count(variant_opening(variant));
    const bool read = variant_read_position(variant, typed, &posted->start, problem);
    text_free(&position);
    return read;
}

/* ---- The moves ---- */

static bool play_words(PostedGame *posted, const Game *game, Match *match, const char *words,
                       int notation, Problem *problem)
{
    Text *move = &posted->refused;
    while (posted->rule == NULL && words_next(&words, &posted->typed)) {
        if (!notation_read_move_as(game, match, posted->typed.chars, notation, move, problem))
            return posted->posted_plies > 1 && FAIL_WITHIN(problem, "ply %d: ", posted->plies + 1);
        if (game->play(match, move->chars)) {
            text_add_item(&posted->moves, " ", move->chars);
            text_cut(move, 0);
            posted->plies++;
        } else {
            posted->rule = game->move_refusal(match, move->chars);
        }
    }
    game->write_current_position(match, &posted->end);
    return true;
}

/* Fills in a game that has only its start. */
static bool read_moves_as(PostedGame *posted, const Variant *variant, const char *typed,
                          int notation, Problem *problem)
{
    const Game *game = variant->game;
    Text words = {0};
    bool read = typed_moves_read_as(game, typed, notation, &words, &(bool){false}, problem);
    posted->posted_plies = words_count(text_string(&words));
    if (posted->posted_plies > MAX_PLIES)
        read = FAIL(problem, "the moves are over the limit of 10,000 plies");
    Match *match = game->match_new(variant, posted->start.chars);
    read = read && play_words(posted, game, match, text_string(&words), notation, problem);
    game->match_free(match);
    text_free(&words);
    return read;
}

/* Two for each legal move, and one more if the first illegal one moves a piece of the mover's. */
static int measure_progress(const Variant *variant, const char *start, const char *typed,
                            int notation)
{
    PostedGame tried = {0};
    text_add(&tried.start, start);
    read_moves_as(&tried, variant, typed, notation, &(Problem){0});
    const int progress =
        2 * tried.plies + (tried.rule != NULL && !is_same(tried.rule, "turn.order"));
    posted_game_free(&tried);
    return progress;
}

/* For moves such as h3e3, which can be read as they stand. An illegal move of the mover's own piece
 * may be the very one in dispute, so it is not read otherwise just to make it legal. */
static int choose_numbering(const Variant *variant, const char *start, const char *typed)
{
    const int plain = measure_progress(variant, start, typed, PLAIN_NOTATION);
    const int margin = plain % 2 == 1 ? 2 : 0;
    for (const int *other = variant->game->notation->numberings; *other >= 0; other++) {
        if (measure_progress(variant, start, typed, *other) > plain + margin)
            return *other;
    }
    return PLAIN_NOTATION;
}

/* Moves that could be meant as they stand are tried with other ranks only if `is_posted`. */
static bool read_moves_as_they_work(PostedGame *posted, const Variant *variant, const char *typed,
                                    bool is_posted, Problem *problem)
{
    const Game *game = variant->game;
    for (const char *word = typed; *word != '\0'; word = pass_word(word)) {
        if (!starts_with_move(game, word, problem))
            return false;
    }
    int notation = PLAIN_NOTATION;
    Match *match = game->match_new(variant, posted->start.chars);
    const bool is_found = typed_moves_find_notation(game, match, typed, &notation, problem);
    game->match_free(match);
    if (is_found && is_posted && game->notation != NULL && notation == PLAIN_NOTATION)
        notation = choose_numbering(variant, posted->start.chars, typed);
    if (is_found && notation_is_algebraic(game, notation))
        text_format(
            &posted->note,
            _("Ranks in the moves were taken to count from %d, as with --notation %s. Below they "
              "count from 0.\n"),
            game->notation->first_rank(notation), game->notation->names[notation]);
    return is_found && read_moves_as(posted, variant, typed, notation, problem);
}

bool posted_game_read(PostedGame *posted, const Variant *variant, const char *const *texts,
                      size_t count, const char *notation_name, Problem *problem)
{
    Text joined = {0};
    const size_t first_length = join_texts(&joined, texts, count);
    const char *line = text_string(&joined);
    const char *board = pass_keyword(pass_keyword(line, "position"), "fen");
    const char *keyword = find_moves_keyword(board);
    const bool is_posted = *keyword != '\0';
    const char *end =
        is_posted ? keyword : find_position_end(variant->game, board, line + first_length);
    const char *typed = pass_keyword(end + strspn(end, " "), "moves");
    int notation = PLAIN_NOTATION;
    bool read = is_posted && end == board
                    ? variant_read_position(variant, "start", &posted->start, problem)
                    : read_start(posted, variant, board, end, problem);
    if (read && notation_name != NULL)
        read = notation_find(variant->game, notation_name, &notation, problem) &&
               read_moves_as(posted, variant, typed, notation, problem);
    else if (read)
        read = read_moves_as_they_work(posted, variant, typed, is_posted, problem);
    text_free(&joined);
    return read;
}

bool posted_game_check_legal(const PostedGame *posted, const Game *game, Problem *problem)
{
    if (posted->rule == NULL)
        return true;
    const Rule *rule = rule_books_load(problem) ? rule_find(game, posted->rule) : NULL;
    return FAIL(problem, "ply %d, '%.80s', is illegal (%s). %s", posted->plies + 1,
                posted->typed.chars, posted->rule, rule != NULL ? rule_text(rule) : "");
}

void posted_game_free(PostedGame *posted)
{
    text_free(&posted->start);
    text_free(&posted->moves);
    text_free(&posted->end);
    text_free(&posted->note);
    text_free(&posted->refused);
    text_free(&posted->typed);
    *posted = (PostedGame){0};
}
