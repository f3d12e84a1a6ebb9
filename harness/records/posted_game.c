#include "records/posted_game.h"

#include "base/utf8.h"
#include "base/words.h"
#include "cases/rule_book.h"
#include "cases/typed_moves.h"
#include "game/notation.h"
#include "records/foreign_notation.h"
#include "records/position_text.h"
#include "records/posted_text.h"
#include "records/ranks.h"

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
    return (length == 1 && *text != '*') || (length > 0 && strspn(text, "0123456789") == length);
}

static bool names_opening(const char *text)
{
    return pass_keyword(text, "start") != text || pass_keyword(text, "startpos") != text;
}

/* For a line without the word `moves`. What came in one text with the board, up to `quoted_end`,
 * belongs to the position unless it is moves or a result. */
static const char *find_position_end(const Game *game, const char *board, const char *quoted_end)
{
    if (*board != '\0' && posted_text_starts_with_move(game, board, &(Problem){0}))
        return board;
    const char *end = pass_word(board);
    while (!names_opening(board) && starts_with_field(end))
        end = pass_word(end);
    Text moves = {0};
    posted_text_read_moves(game, end, &moves, &(PostedRemarks){0});
    const bool is_moves = posted_text_starts_with_move(game, text_string(&moves), &(Problem){0});
    text_free(&moves);
    return end < quoted_end && !names_opening(board) && !is_moves ? quoted_end : end;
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

/* A Xiangqi board may have no side to move. Then *lacks_side is set, and the start is Red's. */
static bool read_start(PostedGame *posted, const Variant *variant, const char *board,
                       const char *end, bool *lacks_side, Problem *problem)
{
    Text position = {0};
    while (end > board && end[-1] == ' ')
        end--;
    text_add_bytes(&position, board, (size_t)(end - board));
    const char *typed = text_string(&position);
    size_t length = 0;
    posted->lacks_last_field = words_count(typed) + 1 == words_count(variant_opening(variant));
    *lacks_side = variant->game->notation != NULL &&
                  position_text_find_board(typed, &length) == typed && length == position.length;
    text_add(&position, *lacks_side ? " w" : "");
    const bool read = variant_read_position(variant, position.chars, &posted->start, problem);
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
        if (!posted_text_starts_with_move(game, word, problem))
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

/* ---- Who begins ---- */

/* For a start that was given to Red for want of a side. It is settled as a record's is. */
static void settle_turn(PostedGame *posted, const Variant *variant, const char *typed, Side said,
                        const char *notation_name)
{
    const Game *game = variant->game;
    Record record = {.turn_is_unsure = true, .side_is_missing = true, .first_side = said};
    Text word = {0};
    while (words_next(&typed, &word))
        record_add_move(&record, word.chars, word.length, 0);
    Playing playing = {
        .record = &record, .variant = variant, .recorded_start = posted->start.chars};
    const int stated = notation_name != NULL ? find_name(game->notation->names, notation_name) : -1;
    if (stated >= 0)
        playing_run(&playing, stated, 0);
    else
        ranks_play(&playing);
    if (playing.turn_doubt == TURN_IS_UNSAID)
        text_add(&posted->note, _("Nothing shows whose turn it is, so Red begins; for Black, put b "
                                  "after the board.\n"));
    else
        text_format(&posted->note, _("The FEN has no side to move; %s is taken to begin.\n"),
                    game->side_name(game->side_to_move(playing.start.chars)));
    text_set(&posted->start, playing.start.chars);
    playing_free(&playing);
    record_free(&record);
    text_free(&word);
}

/* ---- The whole ---- */

/* Vietnamese notation has WXF's form, so it is known by making every move legal. One move alone may
 * be the very one in dispute. */
static bool is_vietnamese(const Variant *variant, const char *start, const char *typed)
{
    bool is = false;
    for (int is_english = 0; is_english < 2; is_english++) {
        Text wxf = {0};
        foreign_write_vietnamese_as_wxf(typed, is_english, &wxf);
        is |= words_count(typed) > 1 && !is_same(text_string(&wxf), typed) &&
              measure_progress(variant, start, text_string(&wxf), PLAIN_NOTATION) ==
                  2 * words_count(typed);
        text_free(&wxf);
    }
    return is;
}

static bool read_posted_moves(PostedGame *posted, const Variant *variant, const char *typed,
                              bool is_posted, const char *notation_name, Problem *problem)
{
    int notation = PLAIN_NOTATION;
    if (notation_name != NULL)
        return notation_find(variant->game, notation_name, &notation, problem) &&
               read_moves_as(posted, variant, typed, notation, problem);
    const bool read = read_moves_as_they_work(posted, variant, typed, is_posted, problem);
    if ((read && posted->rule == NULL) || !is_vietnamese(variant, posted->start.chars, typed))
        return read;
    text_cut(&posted->note, 0);
    return FAIL(problem, "the moves seem to be in Vietnamese notation (. forward, - sideways, / "
                         "back), which qiref does not read; if they are WXF, give --notation wxf");
}

bool posted_game_read(PostedGame *posted, const Variant *variant, const char *const *texts,
                      size_t count, const char *notation_name, Problem *problem)
{
    const Game *game = variant->game;
    Text joined = {0};
    Text moves = {0};
    PostedRemarks remarks = {0};
    const size_t first_length = join_texts(&joined, texts, count);
    posted_text_blank_remarks(&joined, &remarks);
    const char *line = text_string(&joined);
    const char *board = pass_keyword(pass_keyword(line + strspn(line, " "), "position"), "fen");
    const char *keyword = find_moves_keyword(board);
    const bool is_posted = *keyword != '\0';
    const char *end = is_posted ? keyword : find_position_end(game, board, line + first_length);
    posted_text_read_moves(game, pass_keyword(end + strspn(end, " "), "moves"), &moves, &remarks);
    bool lacks_side = false;
    bool read = end == board && *board != '\0'
                    ? variant_read_position(variant, "start", &posted->start, problem)
                    : read_start(posted, variant, board, end, &lacks_side, problem);
    if (read && lacks_side)
        settle_turn(posted, variant, text_string(&moves), remarks.first_side, notation_name);
    else if (read && remarks.first_side != SIDE_UNSAID && game->notation != NULL &&
             remarks.first_side != side_named(game->side_to_move(posted->start.chars)))
        text_format(&posted->note,
                    _("%s begins, as the position says, though the text names the other side.\n"),
                    game->side_name(game->side_to_move(posted->start.chars)));
    if (read && remarks.result != NULL)
        text_format(&posted->note, _("The posted result %s is not used.\n"), remarks.result);
    read = read && read_posted_moves(posted, variant, text_string(&moves), is_posted, notation_name,
                                     problem);
    text_free(&joined);
    text_free(&moves);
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
