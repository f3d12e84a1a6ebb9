/* DhtmlXQ: fields [DhtmlXQ_name]value[/DhtmlXQ_name], often inside a web page. Closing tags can be
 * misspelt or missing, so a value ends at any tag. The pages of dpxq.com leave movelist empty, and
 * give the moves in a script: var DhtmlXQ_movelist = '[0_1_0]7747[/0_1_0]'. */
#include "base/encoding.h"
#include "base/memory.h"
#include "records/builder.h"
#include "records/piece_list.h"
#include "records/position_text.h"
#include "records/readers.h"
#include "records/word_counts.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    LONGEST_VALUE = 1 << 17,
    LONGEST_NAME = 40
};

typedef struct {
    Builder builder;
    unsigned fields_met;  /* a bit for each of `fields` */
    bool is_closed;       /* by [/DhtmlXQ], after which only a script can add to the game */
    bool is_in_script;    /* in the quotes of its movelist */
    bool has_only_script; /* so the game's fields are yet to come */
    bool began_with_script;
    bool warns_of_text; /* about the first line of moves outside the fields */
    Text moves;         /* the digits of the main line */
    Text fen;
    Text name; /* of the open field; empty outside one */
    Text value;
    int value_line;
} Page;

static const char OPENING[] = "[DhtmlXQ";
static const char VARIABLE[] = "DhtmlXQ_movelist";

/* Passes over an entity such as &amp; or &#21608; and adds its character. False if it is none. */
static bool take_entity(const char **at, Text *text)
{
    static const char *const named[][2] = {
        {"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&nbsp;", " "}};
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        if (starts_with(*at, named[i][0])) {
            text_add(text, named[i][1]);
            *at += strlen(named[i][0]);
            return true;
        }
    }
    if (!starts_with(*at, "&#"))
        return false;
    char *end = NULL;
    const bool is_hex = tolower((unsigned char)(*at)[2]) == 'x';
    const unsigned long code = strtoul(*at + 2 + is_hex, &end, is_hex ? 16 : 10);
    const Text wide = {(char[]){(char)code, (char)(code >> 8), (char)(code >> 16), 0}, 4, 4};
    if (*end != ';' || code < ' ' || code > 0x10FFFF ||
        !text_add_converted(text, &wide, "UTF-32LE", "UTF-8"))
        return false;
    *at = end + 1;
    return true;
}

static void read_text_field(Page *page, const char *tag)
{
    static const char *const letters[] = {"W", "L", "D", NULL}; /* for Red */
    static const char *const scores[] = {"1-0", "0-1", "1/2-1/2"};
    if (is_same(tag, "Result") && find_name(letters, page->value.chars) >= 0)
        text_set(&page->value, scores[find_name(letters, page->value.chars)]);
    Text text = {0};
    if (!record_find_tag(text_string(&page->builder.record.tags), tag, &text)) {
        for (const char *at = page->value.chars; *at != '\0';) {
            if (*at != '&' || !take_entity(&at, &text))
                text_add_char(&text, *at++);
        }
        record_add_tag(&page->builder.record, tag, text.chars);
    }
    text_free(&text);
}

/* Keeps the value's digits alone. False if it has anything else but white space. */
static bool keep_digits(Text *value)
{
    size_t kept = 0;
    for (size_t at = 0; at < value->length; at++) {
        if (!isspace((unsigned char)value->chars[at]))
            value->chars[kept++] = value->chars[at];
    }
    const size_t digits = strspn(value->chars, "0123456789");
    text_cut(value, digits < kept ? digits : kept);
    return digits >= kept;
}

/* The file from the left, and the row from the top. */
static XqPoint point_of(const char *digits)
{
    return (XqPoint){digits[0] - '0', XQ_RANKS - 1 - (digits[1] - '0')};
}

static void read_piece_list(Page *page)
{
    const bool is_digits = keep_digits(&page->value);
    if (!is_digits || page->value.length != (size_t)2 * PIECE_LIST_SIZE) {
        record_refuse_start(&page->builder.record, page->value_line, _("binit is not 64 digits"));
        return;
    }
    XqPoint points[PIECE_LIST_SIZE];
    for (size_t i = 0; i < PIECE_LIST_SIZE; i++)
        points[i] = point_of(page->value.chars + 2 * i);
    record_add_piece_list(&page->builder.record, points, XQ_RED);
}

static void read_move_list(Page *page)
{
    const bool is_digits = keep_digits(&page->value);
    const char *digits = page->value.chars;
    if (page->moves.length > 0) {
        if (!is_same(page->moves.chars, digits))
            sink_warn(page->builder.sink, page->value_line, "%s",
                      _("these moves differ from the game's movelist, and are not used"));
        return;
    }
    text_set(&page->moves, digits);
    for (size_t at = 0; at + 4 <= page->value.length; at += 4)
        record_add_points(&page->builder.record,
                          (XqMove){point_of(digits + at), point_of(digits + at + 2)},
                          page->value_line);
    if (!is_digits || page->value.length % 4 != 0)
        record_break_off(&page->builder.record, page->value_line,
                         N_("movelist does not have four digits for this move"));
}

/* Some boards take a FEN in place of binit. */
static void take_fen(Page *page)
{
    size_t length = 0;
    const char *fen = position_text_find_board(text_string(&page->fen), &length);
    if (strstr(text_string(&page->fen), " moves ") != NULL)
        sink_warn(page->builder.sink, page->builder.record.line,
                  _("'%.80s' seems to hold moves, but they are not used"),
                  strstr(page->fen.chars, "moves "));
    if (fen == NULL || record_has_tag(&page->builder.record, "FEN") ||
        strncmp(fen, games[0]->opening, length) == 0)
        return;
    const char *moves = strstr(fen, " moves");
    text_cut(&page->fen, moves != NULL ? (size_t)(moves - page->fen.chars) : page->fen.length);
    record_add_tag(&page->builder.record, "FEN", fen);
    page->builder.record.turn_is_unsure = true;
}

static void end_game(Page *page)
{
    Record *record = &page->builder.record;
    take_fen(page);
    if (page->fields_met != 0 && record->plies == 0 && record->flaw.length == 0) {
        if (record_has_tag(record, "FEN"))
            sink_warn(page->builder.sink, record->line, "%s",
                      _("found a position but no moves; if the page loads them later, copy its "
                        "UBB code or its text instead"));
        else
            record_refuse_start(record, record->line, _("it has neither moves nor a position"));
    }
    builder_end(&page->builder, games[0], page->fields_met != 0);
    text_cut(&page->moves, 0);
    text_cut(&page->fen, 0);
    page->fields_met = 0;
    page->is_closed = false;
    page->has_only_script = false;
}

/* A field that comes again begins the next game. */
static void take_field(Page *page, const char *name)
{
    static const char *const fields[][2] = {{"binit", NULL},        {"movelist", NULL},
                                            {"move_0_1_0", NULL},   {"title", "Title"},
                                            {"event", "Event"},     {"date", "Date"},
                                            {"place", "Site"},      {"round", "Round"},
                                            {"result", "Result"},   {"open", "Opening"},
                                            {"red", "Red"},         {"black", "Black"},
                                            {"redname", "Red"},     {"blackname", "Black"},
                                            {"redteam", "RedTeam"}, {"blackteam", "BlackTeam"},
                                            {"fen", NULL}};
    size_t field = 0;
    while (field < COUNT_OF(fields) && !is_same_any_case(name, fields[field][0]))
        field++;
    if (field == COUNT_OF(fields)) {
        page->builder.record.has_variations |= strncasecmp(name, "move_", strlen("move_")) == 0;
        page->builder.record.has_comments |= strncasecmp(name, "comment", strlen("comment")) == 0;
        return;
    }
    const bool is_moves = strncasecmp(name, "move", strlen("move")) == 0;
    const bool is_again = (page->fields_met & 1U << field) != 0;
    if (page->is_in_script ? page->began_with_script
                           : page->is_closed || (is_again && !(is_moves && page->has_only_script)))
        end_game(page);
    if (page->fields_met == 0) {
        page->builder.record.line = page->value_line;
        page->began_with_script = page->is_in_script;
    }
    page->has_only_script = page->is_in_script && page->fields_met == 0;
    page->fields_met |= 1U << field;
    if (fields[field][1] != NULL)
        read_text_field(page, fields[field][1]);
    else if (is_moves)
        read_move_list(page);
    else if (is_same_any_case(name, "binit"))
        read_piece_list(page);
    else
        text_set(&page->fen, page->value.chars);
}

/* A value whose closing tag is missing runs on into the page's markup. */
static void end_field(Page *page)
{
    const char *value = page->value.chars;
    for (const char *at = value; (at = strchr(at, '<')) != NULL; at++) {
        if (at[1] == '/' || strncasecmp(at, "<br", strlen("<br")) == 0) {
            text_cut(&page->value, (size_t)(at - value));
            break;
        }
    }
    if (value[strspn(value, " \t")] != '\0')
        take_field(page, page->name.chars);
    text_set(&page->name, "");
    text_set(&page->value, "");
}

/* Returns what follows the tag. One that repeats the open field's name has lost its slash. */
static const char *take_tag(Page *page, const char *tag)
{
    const char *end = memchr(tag, ']', strnlen(tag, LONGEST_NAME));
    const char *name = end != NULL && tag[1] != '/' ? memchr(tag, '_', (size_t)(end - tag)) : NULL;
    const size_t length = name != NULL ? (size_t)(end - ++name) : 0;
    const bool opens = name != NULL && (length != page->name.length || page->is_in_script ||
                                        strncasecmp(name, page->name.chars, length) != 0);
    end_field(page);
    if (end == NULL)
        return tag + 1;
    if (opens)
        text_add_bytes(&page->name, name, length);
    else if (end - tag <= (ptrdiff_t)strlen(OPENING) + 1 && strncasecmp(end - 2, "XQ", 2) == 0)
        page->is_closed = page->fields_met != 0 && !page->has_only_script;
    page->value_line = page->builder.lines->number;
    return end + 1;
}

/* Opens a line of play such as [0_1_0], and returns what follows; NULL if the text has none. */
static const char *take_line_tag(Page *page, const char *text)
{
    const size_t length = *text == '[' ? strspn(text + 1, "0123456789_") : 0;
    if (length < strlen("0_1_0") || length > LONGEST_NAME || text[1 + length] != ']' ||
        !(page->is_in_script || is_same_any_case(page->name.chars, "movelist")))
        return NULL;
    end_field(page);
    text_format(&page->name, "move_%.*s", (int)length, text + 1);
    page->value_line = page->builder.lines->number;
    return text + length + strlen("[]");
}

/* The same for the start of the script's variable, or the quote at its end. */
static const char *take_script_mark(Page *page, const char *text)
{
    const char *quote = text;
    if (!page->is_in_script) {
        if (!starts_with(text, VARIABLE))
            return NULL;
        quote += strlen(VARIABLE) + strspn(text + strlen(VARIABLE), " \t");
        if (*quote != '=')
            return NULL;
        quote += 1 + strspn(quote + 1, " \t");
    }
    if (*quote != '\'' && *quote != '"')
        return NULL;
    end_field(page);
    page->is_in_script = !page->is_in_script;
    text_set(&page->name, page->is_in_script ? "movelist" : "");
    page->value_line = page->builder.lines->number;
    return quote + 1;
}

/* A script could also join its moves from parts, or have a variable for the position. */
static void note_script(const Page *page, const char *text)
{
    static const char position[] = "DhtmlXQ_binit";
    const bool is_joined = page->is_in_script && (*text == '\'' || *text == '"') &&
                           text[1 + strspn(text + 1, " ")] == '+';
    const char *value = starts_with(text, position) ? text + strlen(position) : "";
    if (is_joined ||
        (value[strspn(value, " ")] == '=' && isdigit((unsigned char)value[strspn(value, " ='\"")])))
        sink_warn(page->builder.sink, page->builder.lines->number, "%s",
                  _("this script has a position or moves that are not used; copy the game's UBB "
                    "code or its text instead"));
}

static void read_line(Page *page, const char *line)
{
    while (*line != '\0' && !page->builder.is_stopped) {
        note_script(page, line);
        const char *rest = take_script_mark(page, line);
        rest = rest != NULL ? rest : take_line_tag(page, line);
        if (rest == NULL &&
            (starts_with(line, "[/") || strncasecmp(line, OPENING, strlen(OPENING)) == 0))
            rest = take_tag(page, line);
        if (rest == NULL) {
            const size_t length = 1 + strcspn(line + 1, "[D'\"");
            const size_t room = page->name.length > 0 ? LONGEST_VALUE - page->value.length : 0;
            text_add_bytes(&page->value, line, length < room ? length : room);
            rest = line + length;
        }
        line = rest;
    }
}

/* A page shows its game as text too, but in any other file such text may be another game. */
static void note_text(Page *page, const char *line)
{
    if (!page->warns_of_text || page->name.length > 0 || strchr(line, '[') != NULL ||
        !word_counts_has_moves(games[0], line))
        return;
    sink_warn(page->builder.sink, page->builder.lines->number, "%s",
              _("moves outside DhtmlXQ's fields, here and below, are not used"));
    page->warns_of_text = false;
}

void dhtmlxq_read(Lines *lines, bool is_page, const RecordSink *sink)
{
    Page page = {.builder = builder_of(lines, sink), .warns_of_text = !is_page};
    Text line = {0};
    text_set(&page.name, "");
    text_set(&page.value, "");
    while (!page.builder.is_stopped && lines_next(lines, &line) &&
           (is_page || page.name.length > 0 || !records_leave_line(lines, &line, FORMAT_DHTMLXQ))) {
        note_text(&page, line.chars);
        read_line(&page, line.chars);
    }
    end_field(&page);
    end_game(&page);
    text_free(&line);
    text_free(&page.name);
    text_free(&page.value);
    text_free(&page.moves);
    text_free(&page.fen);
    builder_free(&page.builder);
}
