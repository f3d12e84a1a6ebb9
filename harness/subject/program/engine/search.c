#include "subject/program/engine/search.h"

#include "base/words.h"
#include "subject/program/engine/setup.h"
#include "subject/reference.h"

#include <stdlib.h>
#include <string.h>

/* The protocols' own words, which are not translated. */
static const char SEARCH[] = "go depth 1", MATE[] = "score mate ", CENTIPAWNS[] = "score cp ";

static Score read_score(const char *line)
{
    const char *mate = strstr(line, MATE);
    const char *centipawns = strstr(line, CENTIPAWNS);
    if (mate != NULL) {
        const long moves = strtol(mate + strlen(MATE), NULL, 10);
        return moves == 0 ? SCORE_MATED : moves < 0 ? SCORE_MATED_SOON : SCORE_OTHER;
    }
    return centipawns != NULL && strtol(centipawns + strlen(CENTIPAWNS), NULL, 10) == 0
               ? SCORE_ZERO
               : SCORE_OTHER;
}

static void read_best_move(const Dialogue *dialogue, const char *line, Text *move)
{
    Text word = {0};
    words_next(&line, &word);
    if (words_next(&line, &word))
        dialogue_read_move(dialogue, word.chars, move);
    text_free(&word);
}

Score search_best_move(Dialogue *dialogue, Text *move)
{
    Score score = SCORE_OTHER;
    text_cut(move, 0);
    dialogue->has_searched = true;
    dialogue_say(dialogue, SEARCH);
    dialogue_send(dialogue);
    for (const char *line;
         (line = dialogue_read(dialogue)) != NULL && !starts_with(line, "nobestmove");) {
        if (starts_with(line, "bestmove")) {
            read_best_move(dialogue, line, move);
            break;
        }
        if (has_word(line, "score"))
            score = read_score(line);
    }
    return score;
}

/* Engines also give no move when they resign or call the game drawn. So where the game goes on,
 * only "mate 0" is a ruling; and a stalemate needs a score to tell a loss from a draw. */
void search_ask_result(Dialogue *dialogue, const Question *question, Answer *answer)
{
    const Game *game = dialogue->game;
    Text move = {0};
    Text position = {0};
    setup_say_position_reached(dialogue, question);
    const Score score = search_best_move(dialogue, &move);

    Match *match = match_reached(question);
    const bool is_over = game->outcome(match).reason != NULL;
    const bool is_lost = score == SCORE_MATED ||
                         (is_over && (score == SCORE_MATED_SOON || game->is_in_check(match)));
    game->write_current_position(match, &position);
    game->match_free(match);
    const char *opponent = game->sides[is_same(game->side_to_move(position.chars), game->sides[0])];
    if (move.length > 0)
        answer_set(answer, ANSWER_GIVEN, "ongoing", NULL);
    else if (is_over && score == SCORE_ZERO && dialogue->route->scores_endings)
        answer_set(answer, ANSWER_GIVEN, "draw", NULL);
    else if (is_lost)
        answer_set(answer, ANSWER_GIVEN, opponent, NULL);
    else
        answer_set(answer, ANSWER_UNSUPPORTED, ENGINE_SKIP_UNCLEAR, NULL);
    text_free(&move);
    text_free(&position);
}
