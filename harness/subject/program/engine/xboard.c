#include "subject/program/engine/xboard.h"

#include "base/words.h"
#include "subject/program/engine/perft.h"
#include "subject/program/engine/setup.h"
#include "subject/reference.h"

#include <string.h>

/* The protocol's own words, which are not translated. */
static const char SEARCH[] = "sd 1\ngo", OLD_MOVE[] = "my move is";

/* What the engine has said of the game so far. */
typedef struct {
    const char *result; /* the last that it claimed, or NULL */
    bool has_house_draw;

} Claims;

static void note_claim(const Game *game, const char *line, Claims *claims)
{
    const char *result = starts_with(line, "1-0")       ? game->sides[0]
                         : starts_with(line, "0-1")     ? game->sides[1]
                         : starts_with(line, "1/2-1/2") ? "draw"
                                                        : NULL;
    /* A resignation is no ruling. */
    if (result != NULL && !engine_line_has(line, "resign")) {
        claims->result = result;
        claims->has_house_draw |= is_same(result, "draw") && !engine_line_has(line, "stalemate");
    }
}

/* Reads up to the next marker's reply. False if the engine complained meanwhile. */
static bool await_step(Dialogue *dialogue, bool is_move, Claims *claims)
{
    bool is_accepted = true;
    for (const char *line;
         (line = dialogue_read(dialogue)) != NULL && !dialogue_take_marker(dialogue, line);) {
        note_claim(dialogue->game, line, claims);
        /* Some draw without a word, and say so only here, in words that are not translated. */
        claims->has_house_draw |=
            dialogue_is_complaint(dialogue, line) && engine_line_has(line, "game over");
        /* It may not know a command that comes with the position, such as variant. */
        if (dialogue_is_complaint(dialogue, line) &&
            (is_move || starts_with(line, "tellusererror") || engine_line_has(line, "position") ||
             engine_line_has(line, "fen") || engine_line_has(line, "setboard")))
            is_accepted = false;
    }
    if (!is_accepted && dialogue->status == READ_ENDED && dialogue->route->exits_on_refusal) {
        dialogue->status = READ_LINE;
        dialogue->needs_restart = true;
    }
    return is_accepted;
}

/* Sets the position up and plays the history, all in one batch. False, with the answer given, if
 * the engine objects. */
static bool play_history(Dialogue *dialogue, const Question *question, Claims *claims,
                         Answer *answer)
{
    Text ply = {0};
    setup_say_position(dialogue, question);
    dialogue_mark(dialogue);
    for (const char *rest = question->history; words_next(&rest, &ply);) {
        const char *attempted = ply_attempted_move(ply.chars);
        setup_say_move(dialogue, attempted != NULL ? attempted : ply.chars);
        dialogue_mark(dialogue);
    }
    dialogue_send(dialogue);

    bool is_played = await_step(dialogue, false, claims);
    if (!is_played)
        answer_set(answer, ANSWER_UNSUPPORTED, ENGINE_SKIP_REFUSED, NULL);
    const char *rest = question->history;
    for (int number = 1; !dialogue->needs_restart && words_next(&rest, &ply); number++) {
        if (!await_step(dialogue, true, claims) && is_played &&
            ply_attempted_move(ply.chars) == NULL) {
            is_played = false;
            answer_set(answer, ANSWER_REFUSED, "", NULL);
            answer->ply = number;
        }
    }
    text_free(&ply);
    return is_played;
}

static bool tells_move(const Dialogue *dialogue, const char *line)
{
    const char *last = strrchr(line, ' ');
    Text move = {0};
    const bool tells = (starts_with(line, "move ") || engine_line_has(line, OLD_MOVE)) &&
                       dialogue_read_move(dialogue, last + 1, &move);
    text_free(&move);
    return tells;
}

/* Many engines rule only when it is their turn. A result after the engine's own move is another
 * position's. The protocol has the marker answered after the move; an engine that has said nothing
 * by then may be thinking, or may keep silent in a game that is over. */
static void ask_by_search(Dialogue *dialogue, Claims *claims, Answer *answer)
{
    dialogue->has_searched = true;
    dialogue_say(dialogue, SEARCH);
    dialogue_mark(dialogue);
    dialogue_send(dialogue);
    bool has_moved = false;
    for (const char *line;
         (line = dialogue_read(dialogue)) != NULL && !dialogue_take_marker(dialogue, line);) {
        has_moved |= claims->result == NULL && tells_move(dialogue, line);
        if (!has_moved)
            note_claim(dialogue->game, line, claims);
    }
    dialogue_say(dialogue, "force");
    dialogue_send(dialogue);
    if (has_moved || claims->result != NULL) {
        answer_set(answer, ANSWER_GIVEN, has_moved ? "ongoing" : claims->result, NULL);
    } else {
        answer_set(answer, ANSWER_UNSUPPORTED, ENGINE_SKIP_UNCLEAR, NULL);
        dialogue->needs_restart = true;
    }
}

static bool goes_on(const Question *question)
{
    Match *match = match_reached(question);
    const bool is_ongoing = question->variant.game->outcome(match).reason == NULL;
    question->variant.game->match_free(match);
    return is_ongoing;
}

/* Silence means that the game goes on, if the engine is one that claims results unasked. Before
 * that is held against it, it has its turn. */
static void ask_result(Dialogue *dialogue, const Question *question, Claims *claims, Answer *answer)
{
    const EngineRoute *route = dialogue->route;
    const bool is_telling =
        route->claims_when_forced && history_count_played(question->history) > 0;
    if (claims->result != NULL)
        answer_set(answer, ANSWER_GIVEN, claims->result, NULL);
    else if (is_telling && (!route->searches || goes_on(question)))
        answer_set(answer, ANSWER_GIVEN, "ongoing", NULL);
    else if (route->searches)
        ask_by_search(dialogue, claims, answer);
    else
        answer_set(answer, ANSWER_UNSUPPORTED, ENGINE_SKIP_UNCLEAR, NULL);
}

bool xboard_ask(Dialogue *dialogue, const Question *question, Answer *answer)
{
    Claims claims = {0};
    if (!play_history(dialogue, question, &claims, answer))
        return claims.has_house_draw;
    if (question->query == QUERY_LEGAL) {
        setup_say_move(dialogue, question->move);
        dialogue_mark(dialogue);
        dialogue_send(dialogue);
        answer_set(answer, ANSWER_GIVEN, await_step(dialogue, true, &claims) ? "yes" : "no", NULL);
    } else if (question->query == QUERY_RESULT) {
        ask_result(dialogue, question, &claims, answer);
    } else {
        perft_ask(dialogue, question, answer);
    }
    return claims.has_house_draw;
}
