#include "records/playing.h"

#include "base/words.h"
#include "game/notation.h"

#include <ctype.h>
#include <string.h>

/* Sets `move`, or else the problem and perhaps the rule. */
static bool read_text(Playing *playing, const Match *match, const char *text)
{
    const Game *game = playing->variant->game;
    const Notation *notation = game->notation;
    text_cut(&playing->move, 0);
    if (notation == NULL)
        return game->read_move(text, &playing->move, &playing->problem);
    playing->rule =
        playing->notation == UNSTATED
            ? notation->read(match, text, &playing->move, &playing->problem)
            : notation->read_as(match, text, playing->notation, &playing->move, &playing->problem);
    return playing->rule == NULL;
}

static bool is_legal_text(Playing *playing, const char *position, const char *text)
{
    const Game *game = playing->variant->game;
    Match *match = game->match_new(playing->variant, position);
    const bool is_legal =
        read_text(playing, match, text) && game->move_refusal(match, playing->move.chars) == NULL;
    game->match_free(match);
    return is_legal;
}

static bool is_wxf(const Text *word)
{
    return word->length == strlen("h8+7") && strchr("+-=.", word->chars[2]) != NULL;
}

/* A move in WXF suits either side, unless dots stand before it or it alone is in lower case. */
static bool is_marked_as_blacks(const Record *record, const Text words[2])
{
    return record->black_begins || (is_wxf(&words[0]) && islower((unsigned char)*words[0].chars) &&
                                    is_wxf(&words[1]) && isupper((unsigned char)*words[1].chars));
}

/* Unless a FEN says whose turn it is, the first moves do. */
static void infer_turn(Playing *playing)
{
    const Game *game = playing->variant->game;
    const Notation *notation = game->notation;
    const Record *record = playing->record;
    const char *rest = text_string(&record->moves);
    Text words[2] = {0};
    Text turned = {0};
    if (notation != NULL && words_next(&rest, &words[0])) {
        words_next(&rest, &words[1]);
        const char *first = notation->side_of(words[0].chars);
        const char *second = notation->side_of(text_string(&words[1]));
        playing->names_sides = first != NULL && second != NULL && !is_same(first, second);
        notation->write_other_side_to_move(playing->start.chars, &turned);
        const bool is_other = playing->names_sides
                                  ? !is_same(first, game->side_to_move(playing->start.chars))
                                  : !is_legal_text(playing, playing->start.chars, words[0].chars);
        const bool is_marked = !is_other && first == NULL && is_marked_as_blacks(record, words) &&
                               is_same(game->side_to_move(playing->start.chars), game->sides[0]);
        if ((is_other || is_marked) && (record->turn_is_unsure || !record_has_tag(record, "FEN")) &&
            is_legal_text(playing, turned.chars, words[0].chars)) {
            text_set(&playing->start, turned.chars);
            playing->is_turned_by_marks = is_marked;
        }
    }
    text_free(&words[0]);
    text_free(&words[1]);
    text_free(&turned);
}

static bool play_non_move(Playing *playing, const char *ply)
{
    const Game *game = playing->variant->game;
    text_set(&playing->move, ply);
    if (non_move_play(game, playing->match, ply, &playing->ending))
        return true;
    return is_same(game->outcome(playing->match).result, "ongoing")
               ? FAIL(&playing->problem, "this player cannot drop out")
               : FAIL(&playing->problem, "the game has already ended");
}

static bool play_move(Playing *playing, const char *text)
{
    const Game *game = playing->variant->game;
    const char *writer = playing->names_sides ? game->notation->side_of(text) : NULL;
    if (writer != NULL && !is_same(writer, game->side_to_move(playing->position.chars)) &&
        game->notation->is_well_formed(text)) {
        playing->rule = "turn.order";
        return FAIL(&playing->problem, "'%.80s' is written as the other side's move", text);
    }
    if (!read_text(playing, playing->match, text))
        return false;
    if (!game->play(playing->match, playing->move.chars)) {
        playing->rule = game->move_refusal(playing->match, playing->move.chars);
        return FAIL(&playing->problem, "'%.80s' is illegal", text);
    }
    return true;
}

static bool play_ply(Playing *playing, const char *text)
{
    const Game *game = playing->variant->game;
    playing->rule = NULL;
    if (playing->ending.result != NULL)
        return is_same(playing->ending.reason, TIME_OUT)
                   ? FAIL(&playing->problem, "the game has ended on time")
                   : FAIL(&playing->problem, "the game has already ended");
    const bool is_move = !ply_is_non_move(text);
    if (!(is_move ? play_move(playing, text) : play_non_move(playing, text)))
        return false;
    if (playing->plies != NULL) {
        StoredPly *ply = &playing->plies[playing->played];
        *ply = (StoredPly){.move = arena_copy(playing->arena, playing->move.chars)};
        if (is_move)
            ply->parts = game->board_view->split_move(playing->position.chars, ply->move);
    }
    text_cut(&playing->position, 0);
    game->write_current_position(playing->match, &playing->position);
    return true;
}

int playing_run(Playing *playing, int notation, int most_plies)
{
    const Game *game = playing->variant->game;
    const Language users = language_set(LANGUAGE_ENGLISH);
    if (playing->match != NULL)
        game->match_free(playing->match);
    playing->notation = notation;
    playing->ending = (Outcome){0};
    text_set(&playing->start, playing->recorded_start);
    playing->is_turned_by_marks = false;
    infer_turn(playing);
    playing->rule = NULL;
    text_set(&playing->position, playing->start.chars);
    playing->match = game->match_new(playing->variant, playing->start.chars);

    Text word = {0};
    const char *rest = text_string(&playing->record->moves);
    for (playing->played = 0; playing->played < most_plies; playing->played++) {
        text_cut(&word, 0);
        text_add_bytes(&word, rest, strcspn(rest, " "));
        rest += word.length + (rest[word.length] == ' ');
        if (!play_ply(playing, word.chars))
            break;
    }
    text_free(&word);
    language_set(users);
    return playing->played;
}

void playing_free(Playing *playing)
{
    if (playing->match != NULL)
        playing->variant->game->match_free(playing->match);
    text_free(&playing->start);
    text_free(&playing->position);
    text_free(&playing->move);
}
