#include "records/record.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Returns what is over the limit, from a character's start. */
static const char *write_tidy_value(Text *tidy, const char *value)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    for (; *value != '\0' && (tidy->length < MAX_VALUE_BYTES || (*value & 0xC0) == 0x80); value++) {
        if (starts_with(value, byte_order_mark))
            value += strlen(byte_order_mark) - 1;
        else if (strchr(" \t\r\n", *value) == NULL)
            text_add_char(tidy, *value);
        else if (tidy->length > 0)
            text_add_char(tidy, ' ');
    }
    while (tidy->length > 0 && tidy->chars[tidy->length - 1] == ' ')
        text_cut(tidy, tidy->length - 1);
    return value;
}

void record_add_tag(Record *record, const char *name, const char *value)
{
    Text tidy = {0};
    record->has_comments |= *write_tidy_value(&tidy, value) != '\0';
    if (tidy.length > 0)
        text_format(&record->tags, "%s\t%s\n", name, tidy.chars);
    text_free(&tidy);
}

bool record_find_tag(const char *tags, const char *name, Text *value)
{
    const size_t length = strlen(name);
    text_set(value, "");
    for (const char *line = tags; *line != '\0'; line += *line == '\n') {
        const size_t line_length = strcspn(line, "\n");
        if (strncasecmp(line, name, length) == 0 && line[length] == '\t') {
            text_add_bytes(value, line + length + 1, line_length - length - 1);
            return true;
        }
        line += line_length;
    }
    return false;
}

void record_add_move(Record *record, const char *move, size_t length, int line)
{
    if (record->plies == MAX_PLIES)
        record_break_off(record, line, N_("the game is over the limit of 10,000 plies"));
    if (record->flaw.length > 0)
        return;
    if (record->lines == NULL)
        record->lines = allocate(MAX_PLIES, sizeof *record->lines);
    record->lines[record->plies++] = line;
    if (record->moves.length > 0)
        text_add_char(&record->moves, ' ');
    for (size_t at = 0; at < length; at++)
        text_add_bytes(&record->moves, move + at, move[at] != ' ');
}

void record_break_off(Record *record, int line, const char *format, ...)
{
    if (record->flaw.length > 0)
        return;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&record->flaw, format, arguments);
    va_end(arguments);
    record->flaw_line = line;
}

void record_refuse_start(Record *record, int line, const char *reason)
{
    text_set(&record->flaw, reason);
    record->flaw_line = line;
    record->flaw_is_of_start = true;
}

void record_take_back(Record *record, int plies)
{
    size_t length = record->moves.length;
    for (; record->plies > plies; record->plies--) {
        while (length > 0 && record->moves.chars[--length] != ' ')
            continue;
    }
    text_cut(&record->moves, length);
}

void record_clear(Record *record)
{
    *record = (Record){
        .tags = record->tags, .moves = record->moves, .lines = record->lines, .flaw = record->flaw};
    text_cut(&record->tags, 0);
    text_cut(&record->moves, 0);
    text_cut(&record->flaw, 0);
}

void record_free(Record *record)
{
    text_free(&record->tags);
    text_free(&record->moves);
    text_free(&record->flaw);
    free(record->lines);
}

const char *record_read_result(const char *text)
{
    static const char *const spellings[][24] = {
        {"1-0",  "1–0",  "１－０", "1：0",     "1:0",      "2-0",    "2:0",
         "红胜", "紅勝", "红先胜", "紅先勝",   "红方胜",   "紅方勝", "先胜",
         "先勝", "黑负", "黑負",   "黑方认输", "黑方認輸", NULL},
        {"0-1",  "0–1",  "０－１", "0：1",     "0:1",      "0-2",    "0:2",
         "黑胜", "黑勝", "红先负", "紅先負",   "黑方胜",   "黑方勝", "先负",
         "先負", "红负", "紅負",   "红方认输", "紅方認輸", NULL},
        {"1/2-1/2", "1/2–1/2", "½–½", "1/2", "½-½", "0.5-0.5", "1-1", "1:1", "和", "和棋", "和局",
         "红先和", "紅先和", "先和", "draw", NULL},
        {"*", NULL}};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (find_name(spellings[i], text) >= 0)
            return spellings[i][0];
    }
    return NULL;
}
