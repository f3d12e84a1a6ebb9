#include "records/posted_text.h"

#include "base/words.h"
#include "cases/typed_moves.h"
#include "game/notation.h"
#include "records/pgn_words.h"
#include "records/position_text.h"
#include "records/word_counts.h"

#include <string.h>

static void blank(char *from, const char *to)
{
    memset(from, ' ', (size_t)(to - from));
}

static void blank_around_board(char *line, PostedRemarks *remarks)
{
    size_t length = 0;
    char *board = (char *)position_text_find_board(line, &length);
    if (board == NULL)
        return;
    const char *scheme = strstr(line, "://");
    const bool is_address = scheme != NULL && scheme < board;
    Text label = {0};
    text_add_bytes(&label, line, (size_t)(board - line));
    if (is_address ||
        (board > line && strchr(" :=\"'`", board[-1]) != NULL && strchr(label.chars, '/') == NULL &&
         !word_counts_has_moves(games[0], label.chars)))
        blank(line, board);
    text_free(&label);
    for (char *at = board + length; *at != '\0'; at++) {
        if (starts_with(at, "%20"))
            blank(at, at + strlen("%20"));
        else if (strchr("\"'`]_", *at) != NULL || (is_address && strchr("+&=", *at) != NULL))
            *at = ' ';
    }
    char *field = board + length + strspn(board + length, " ");
    Text name = {0};
    text_add_bytes(&name, field, strcspn(field, " "));
    if (name.length > 1 && side_named(name.chars) != SIDE_UNSAID) {
        remarks->first_side = side_named(name.chars);
        blank(field, field + name.length);
    }
    text_free(&name);
}

void posted_text_blank_remarks(Text *line, PostedRemarks *remarks)
{
    if (line->length == 0)
        return;
    remarks->first_side = first_side_find(line->chars);
    for (char *at = line->chars, *end;
         (at = strchr(at, '{')) != NULL && (end = strchr(at, '}')) != NULL;)
        blank(at, end + 1);
    for (char *at = line->chars; *at != '\0'; at++) {
        const bool is_bracketed = *at == '(';
        const size_t length =
            at == line->chars || at[-1] == ' ' ? first_side_read(at + is_bracketed, &(Side){0}) : 0;
        if (length > 0 && strchr(is_bracketed ? ")" : " ,.:", at[is_bracketed + length]) != NULL)
            blank(at, at + is_bracketed + length + (at[is_bracketed + length] != '\0'));
    }
    blank_around_board(line->chars, remarks);
    static const char *const labels[] = {"着法:", "著法:", "走法:", "招法:"};
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        char *label = strstr(line->chars, labels[i]);
        if (label != NULL)
            blank(label, label + strlen(labels[i]));
    }
    char *go = strstr(line->chars, " go ");
    if (go != NULL)
        blank(go, line->chars + line->length);
}

bool posted_text_starts_with_move(const Game *game, const char *text, Problem *problem)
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

static bool is_at_end(const char *text)
{
    return text[pgn_measure_separators(text)] == '\0';
}

/* Takes one word as a record's reader does, and returns its length; 0 if it has a part that means
 * nothing. A bare number may be a field or a depth that is out of place. */
static size_t take_parts(const Game *game, const char *text, Text *moves, PostedRemarks *remarks)
{
    const char *at = text;
    do {
        const Word word = pgn_first_word(game, at);
        const bool is_bare = word.kind == WORD_NUMBER && word.length == strspn(at, "0123456789") &&
                             strchr(" ", at[word.length]) != NULL;
        if (word.kind == WORD_UNKNOWN || is_bare ||
            (word.kind == WORD_RESULT && !is_at_end(at + word.length)))
            return 0;
        if (word.kind == WORD_RESULT && *word.result != '*')
            remarks->result = word.result;
        if (moves->length == 0 && (word.side != SIDE_UNSAID || pgn_skips_move(at, word)))
            remarks->first_side = word.side != SIDE_UNSAID ? word.side : SIDE_BLACK;
        text_add(moves, word.kind == WORD_MOVE && moves->length > 0 ? " " : "");
        for (size_t i = 0; word.kind == WORD_MOVE && i < word.length; i++)
            text_add_bytes(moves, at + i, at[i] != ' ');
        at += word.length;
    } while (*at != '\0' && *at != ';' && pgn_measure_separators(at) == 0);
    return (size_t)(at - text);
}

void posted_text_read_moves(const Game *game, const char *text, Text *moves, PostedRemarks *remarks)
{
    Text word = {0};
    for (const char *rest; *(text += strspn(text, " ,;")) != '\0'; text = rest) {
        rest = text + pgn_measure_separators(text);
        if (rest > text)
            continue;
        const size_t kept = moves->length;
        const size_t length =
            *text != ATTEMPT_MARK || text[1] == '!' ? take_parts(game, text, moves, remarks) : 0;
        rest = text + length;
        if (length == 0) {
            text_cut(moves, kept);
            if (!words_next(&rest, &word))
                break;
            text_add_item(moves, " ", word.chars);
        }
    }
    text_free(&word);
}
