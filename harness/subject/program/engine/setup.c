#include "subject/program/engine/setup.h"

#include "base/words.h"
#include "subject/reference.h"

bool setup_needs_counters(const Question *question)
{
    const EngineFormat *format = question->variant.game->wire_format->engine_format;
    return question->query == QUERY_RESULT && format->has_draws(&question->variant) &&
           format->count_quiet_plies(question->position) > 0;
}

/* The move number is the least that fits the other counter. */
static void write_fen(const Dialogue *dialogue, const char *position, int quiet_plies, Text *fen)
{
    Text whole = {0};
    dialogue->game->wire_format->write_position(dialogue->link->greeting.dialect, position, &whole);
    text_add_first_words(fen, whole.chars, dialogue->route->setup == SETUP_SHORT_FEN ? 2 : 4);
    text_format(fen, " %d %d", quiet_plies, 1 + (quiet_plies + 1) / 2);
    text_free(&whole);
}

void setup_say_position_reached(Dialogue *dialogue, const Question *question)
{
    Text text = {0};
    Text other = {0};
    if (dialogue->route->setup == SETUP_OPENING) {
        /* These words are not translated. */
        text_add(&text, *question->history != '\0' ? "startpos moves" : "startpos");
        for (const char *rest = question->history; words_next(&rest, &other);) {
            text_add_char(&text, ' ');
            dialogue->game->wire_format->write_move(dialogue->link->greeting.dialect, other.chars,
                                                    &text);
        }
    } else {
        text_add_position_reached(&other, question);
        write_fen(dialogue, other.chars, 0, &text);
    }
    dialogue_say(dialogue, "position %s%s", dialogue->route->setup == SETUP_OPENING ? "" : "fen ",
                 text.chars);
    text_free(&text);
    text_free(&other);
}

void setup_say_move(Dialogue *dialogue, const char *move)
{
    Text text = {0};
    dialogue->game->wire_format->write_move(dialogue->link->greeting.dialect, move, &text);
    dialogue_say(dialogue, "%s%s", dialogue->route->wants_usermove ? "usermove " : "", text.chars);
    text_free(&text);
}

void setup_say_position(Dialogue *dialogue, const Question *question)
{
    const Game *game = dialogue->game;
    const EngineRoute *route = dialogue->route;
    Text text = {0};
    if (route->needs_new)
        dialogue_say(dialogue, "new\nvariant %s\nforce", game->name);
    if (route->setup != SETUP_OPENING) {
        const int quiet_plies = dialogue->format->count_quiet_plies(question->position);
        write_fen(dialogue, question->position,
                  route->rules_on_repetition && setup_needs_counters(question) ? quiet_plies : 0,
                  &text);
        dialogue_say(dialogue, "setboard %s", text.chars);
    }
    text_free(&text);
}
