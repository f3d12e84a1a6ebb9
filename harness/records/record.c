#include "records/record.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

void sink_warn(const RecordSink *sink, int line, const char *format, ...)
{
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&message, format, arguments);
    va_end(arguments);
    sink->warn(line, message.chars, sink->context);
    text_free(&message);
}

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

/* The tag's line, or NULL. */
static const char *find_tag(const char *tags, const char *name)
{
    const size_t length = strlen(name);
    for (const char *line = tags; *line != '\0'; line += *line == '\n') {
        if (strncasecmp(line, name, length) == 0 && line[length] == '\t')
            return line;
        line += strcspn(line, "\n");
    }
    return NULL;
}

bool record_find_tag(const char *tags, const char *name, Text *value)
{
    const char *line = find_tag(tags, name);
    text_set(value, "");
    if (line != NULL)
        text_add_bytes(value, line + strlen(name) + 1, strcspn(line, "\n") - strlen(name) - 1);
    return line != NULL;
}

bool record_has_tag(const Record *record, const char *name)
{
    return find_tag(text_string(&record->tags), name) != NULL;
}

void record_remove_tag(Record *record, const char *name)
{
    Text *tags = &record->tags;
    const char *line = find_tag(text_string(tags), name);
    if (line == NULL)
        return;
    const size_t length = strcspn(line, "\n") + 1;
    memmove(tags->chars + (line - tags->chars), line + length, strlen(line + length));
    text_cut(tags, tags->length - length);
}

Side record_first_side(const Record *record)
{
    return record->first_side != SIDE_UNSAID ? record->first_side
                                             : first_side_find(text_string(&record->tags));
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
    for (const char *space; (space = memchr(move, ' ', length)) != NULL; move = space + 1) {
        text_add_with_hyphens(&record->moves, move, (size_t)(space - move));
        length -= (size_t)(space - move) + 1;
    }
    text_add_with_hyphens(&record->moves, move, length);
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
