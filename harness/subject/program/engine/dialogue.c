#include "subject/program/engine/dialogue.h"

#include "base/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char UNKNOWN_WORD[] = "qiref";

Dialogue dialogue_begin(Link *link, double seconds)
{
    const Game *game = link->greeting.variant.game;
    return (Dialogue){.link = link,
                      .route = &link->greeting.route,
                      .game = game,
                      .format = game->wire_format->engine_format,
                      .seconds = seconds,
                      .awaited = link->greeting.route.markers_sent};
}

void dialogue_free(Dialogue *dialogue)
{
    text_free(&dialogue->unsent);
    text_free(&dialogue->sent);
}

void dialogue_say(Dialogue *dialogue, const char *format, ...)
{
    const size_t start = dialogue->unsent.length;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&dialogue->unsent, format, arguments);
    va_end(arguments);
    text_add_item(&dialogue->sent, "\n", text_string(&dialogue->unsent) + start);
    text_add_char(&dialogue->unsent, '\n');
}

void dialogue_mark(Dialogue *dialogue)
{
    const unsigned number = dialogue->route->markers_sent++;
    switch (dialogue->route->marker) {
    case MARKER_NONE:
        break;
    case MARKER_ISREADY:
        text_add(&dialogue->unsent, "isready\n");
        break;
    case MARKER_PING:
        text_format(&dialogue->unsent, "ping %u\n", number);
        break;
    case MARKER_UNKNOWN_WORD:
        text_format(&dialogue->unsent, "%s%u\n", UNKNOWN_WORD, number);
    }
}

void dialogue_send(Dialogue *dialogue)
{
    if (dialogue->unsent.length > 0 && dialogue->status == READ_LINE) {
        text_cut(&dialogue->unsent, dialogue->unsent.length - 1);
        process_send(dialogue->link->process, dialogue->unsent.chars);
    }
    text_cut(&dialogue->unsent, 0);
    dialogue->deadline = now() + dialogue->seconds;
}

const char *dialogue_read(Dialogue *dialogue)
{
    char *line = NULL;
    if (dialogue->status == READ_LINE)
        dialogue->status = process_read_line(dialogue->link->process, dialogue->deadline, &line);
    if (dialogue->status != READ_LINE)
        return NULL;
    process_log(dialogue->link->process, line);
    return line + strspn(line, " \t");
}

bool engine_line_has(const char *line, const char *part)
{
    for (const size_t length = strlen(part); *line != '\0'; line++) {
        if (strncasecmp(line, part, length) == 0)
            return true;
    }
    return false;
}

static bool complains(const char *line)
{
    static const char *const openings[] = {"illegal", "error", "invalid", "unknown",
                                           "tellusererror"};
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        if (strncasecmp(line, openings[i], strlen(openings[i])) == 0)
            return true;
    }
    return false;
}

bool dialogue_is_complaint(const Dialogue *dialogue, const char *line)
{
    return complains(line) &&
           (dialogue->route->marker != MARKER_UNKNOWN_WORD || strstr(line, UNKNOWN_WORD) == NULL);
}

bool dialogue_take_marker(Dialogue *dialogue, const char *line)
{
    const char *word = NULL;
    bool is_reply = false;
    switch (dialogue->route->marker) {
    case MARKER_NONE:
        break;
    case MARKER_ISREADY:
        is_reply = strstr(line, "readyok") != NULL;
        break;
    case MARKER_PING:
        is_reply = strstr(line, "pong ") != NULL && *line != '#';
        break;
    case MARKER_UNKNOWN_WORD: /* The number tells a second complaint about one word from a reply. */
        word = complains(line) ? strstr(line, UNKNOWN_WORD) : NULL;
        is_reply =
            word != NULL && strtoul(word + strlen(UNKNOWN_WORD), NULL, 10) == dialogue->awaited;
    }
    dialogue->awaited += is_reply;
    return is_reply;
}

bool dialogue_settle(Dialogue *dialogue)
{
    dialogue_mark(dialogue);
    dialogue_send(dialogue);
    const char *line = "";
    while (dialogue->route->marker != MARKER_NONE && (line = dialogue_read(dialogue)) != NULL &&
           !dialogue_take_marker(dialogue, line))
        continue;
    return line != NULL;
}

bool dialogue_read_move(const Dialogue *dialogue, const char *word, Text *move)
{
    const size_t half = strlen(word) / 2;
    return strncmp(word, word + half, half) != 0 &&
           dialogue->game->wire_format->read_move(dialogue->link->greeting.dialect, word, move);
}
