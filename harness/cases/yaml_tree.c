#include "cases/yaml_tree.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

#define FAIL_HERE(reader, ...)                                                                     \
    FAIL_AT((reader)->problem, (reader)->file, yaml_next_line(reader), __VA_ARGS__)

/* As qiref prints them: "9  r n b", "a b c", "(10-22)" or "[11-23]" first. */
static bool is_printed_board_line(const char *line)
{
    const bool is_bracketed = *line == '(' || *line == '[';
    return (isdigit((unsigned char)line[is_bracketed]) && (is_bracketed || line[1] == ' ')) ||
           starts_with(line, "a b c d") || starts_with(line, "a  b  c");
}

/* A printed board has its own margin, which is uneven, and may be less than that of its key. */
static void indent_pasted_boards(Text *source)
{
    if (strstr(text_string(source), "board: |") == NULL)
        return;
    Text tidy = {0};
    size_t margin = 0; /* 0 outside a board */
    for (const char *line = source->chars; *line != '\0';) {
        const size_t length = strcspn(line, "\n");
        const char *end = line + length + (line[length] == '\n');
        const char *first = line + strspn(line, " ");
        const char *key = line + strspn(line, " -");
        if (margin > 0 && is_printed_board_line(first)) {
            text_format(&tidy, "%*s", (int)margin, "");
            line = first;
        } else if (*first != '\n') {
            margin =
                starts_with(key, "board: |") && !isdigit((unsigned char)key[8]) && key - line < 80
                    ? (size_t)(key - line) + 1
                    : 0;
        }
        text_add_bytes(&tidy, line, (size_t)(end - line));
        line = end;
    }
    text_free(source);
    *source = tidy;
}

void yaml_tidy_pasted(Text *source)
{
    size_t kept = 0;
    for (size_t at = 0; at < source->length; at++) {
        char c = source->chars[at];
        if (c == '\xC2' && source->chars[at + 1] == '\xA0') {
            c = ' ';
            at++;
        } else if (c == '`' && (kept == 0 || source->chars[kept - 1] == '\n') &&
                   starts_with(&source->chars[at], "```")) {
            c = '#';
        }
        source->chars[kept++] = c;
    }
    text_cut(source, kept);
    indent_pasted_boards(source);
}

/* The typo in a line that is given without its indentation, or "". */
static const char *typo_in(const char *line)
{
    static const char *const typos[][2] = {
        {"#*", ""},
        {"\t*", N_(" (YAML is indented with spaces, not tabs)")},
        {"　*", N_(" (YAML is indented with ASCII spaces, not full-width ones)")},
        {"*[a-z]：*", N_(" (a key needs an ASCII colon and a space, not the full-width colon ：)")},
        {"*[[{]*，*",
         N_(" (within brackets, items need an ASCII comma, not the full-width comma ，)")},
        {"*[a-z]:[! ]*", N_(" (a key's colon needs a space after it)")},
        {"*history: [?] *", N_(" (an attempt has no space after its '?', as in ?b2b9)")},
        {"*{*history: [!\"']*[?]*", N_(" (within brackets, a history with '?' needs quotes)")},
        {"*{*history: [?]*", N_(" (within brackets, a history with '?' needs quotes)")},
        {"-[a-z{]*", N_(" (a list's dash needs a space after it)")},
        {"about: [!\"'|>]*: *", N_(" (text with a colon in it needs quotes)")}};
    for (size_t i = 0; i < COUNT_OF(typos); i++) {
        if (fnmatch(typos[i][0], line, 0) == 0)
            return _(typos[i][1]);
    }
    return "";
}

const char *yaml_likely_typo(const YamlReader *reader, int line)
{
    const char *source = text_string(reader->source);
    const char *typo = "";
    for (int at = 1; at <= line && *source != '\0'; at++) {
        source += strspn(source, " ");
        size_t length = strcspn(source, "\n");
        if (at >= line - 1) {
            char start[256] = {0};
            memcpy(start, source, length < sizeof start ? length : sizeof start - 1);
            typo = *typo_in(start) != '\0' ? typo_in(start) : typo;
        }
        source += length + (source[length] != '\0');
    }
    return typo;
}

/* libyaml's common messages are in the catalogue. The others stay in English. */
static const char *translated(const char *message)
{
    static const char *const common[] = {
        N_("could not find expected ':'"),
        N_("did not find expected key"),
        N_("did not find expected '-' indicator"),
        N_("did not find expected ',' or ']'"),
        N_("did not find expected ',' or '}'"),
        N_("did not find expected <document start>"),
        N_("did not find expected node content"),
        N_("did not find expected comment or line break"),
        N_("did not find expected alphabetic or numeric character"),
        N_("did not find expected hexdecimal number"),
        N_("did not find expected whitespace or line break"),
        N_("found character that cannot start any token"),
        N_("found a tab character that violates indentation"),
        N_("found a tab character where an indentation space is expected"),
        N_("found unexpected ':'"),
        N_("found unexpected document indicator"),
        N_("found unexpected end of stream"),
        N_("found unknown escape character"),
        N_("block sequence entries are not allowed in this context"),
        N_("mapping keys are not allowed in this context"),
        N_("mapping values are not allowed in this context"),
        N_("control characters are not allowed"),
        N_("while parsing a block collection"),
        N_("while parsing a block mapping"),
        N_("while parsing a block node"),
        N_("while parsing a flow mapping"),
        N_("while parsing a flow node"),
        N_("while parsing a flow sequence"),
        N_("while parsing a quoted scalar"),
        N_("while scanning a block scalar"),
        N_("while scanning a plain scalar"),
        N_("while scanning a quoted scalar"),
        N_("while scanning a simple key"),
        N_("while scanning a tag"),
        N_("while scanning an alias"),
        N_("while scanning an anchor"),
        N_("while scanning for the next token"),
        NULL};
    return find_name(common, message) >= 0 ? _(message) : message;
}

static bool fail_syntax(const YamlReader *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    const char *source = text_string(reader->source);
    int line = (int)parser->problem_mark.line + 1;
    if (parser->error == YAML_READER_ERROR) {
        line = 1;
        for (size_t i = 0; i < parser->problem_offset && source[i] != '\0'; i++)
            line += source[i] == '\n';
    }
    const char *cause = parser->problem != NULL ? parser->problem : _("out of memory");
    const char *typo = yaml_likely_typo(reader, line);
    if (*typo == '\0' && /* libyaml's own words, not translated */
        (starts_with(cause, "mapping values") || starts_with(cause, "did not find expected key")))
        typo = _(" (is this line or the one before indented wrongly?)");
    if (parser->context == NULL)
        return FAIL_AT(reader->problem, reader->file, line, "not valid YAML: %s%s",
                       translated(cause), typo);
    int start = (int)parser->context_mark.line + 1;
    return FAIL_AT(reader->problem, reader->file, line, "not valid YAML: %s %s from line %d%s",
                   translated(cause), translated(parser->context), start, typo);
}

static bool advance(YamlReader *reader)
{
    yaml_event_delete(&reader->event);
    if (!yaml_parser_parse(&reader->parser, &reader->event))
        return fail_syntax(reader);
    if (reader->event.type == YAML_ALIAS_EVENT)
        return FAIL_HERE(reader, "YAML aliases are not allowed; write the value out");
    return true;
}

bool yaml_open(YamlReader *reader, const char *file, const Text *source, Problem *problem)
{
    *reader = (YamlReader){.file = file, .source = source, .problem = problem};
    if (!yaml_parser_initialize(&reader->parser))
        return FAIL(problem, "out of memory");
    yaml_parser_set_input_string(&reader->parser, (const unsigned char *)text_string(source),
                                 source->length);
    while (reader->event.type != YAML_DOCUMENT_START_EVENT) {
        if (!advance(reader))
            return false;
        if (reader->event.type == YAML_STREAM_END_EVENT)
            return FAIL_AT(problem, file, 1, "the file is empty");
    }
    return advance(reader);
}

void yaml_close(YamlReader *reader)
{
    yaml_event_delete(&reader->event);
    yaml_parser_delete(&reader->parser);
}

YamlNodeKind yaml_next_kind(const YamlReader *reader)
{
    if (reader->event.type == YAML_MAPPING_START_EVENT)
        return NODE_MAP;
    return reader->event.type == YAML_SEQUENCE_START_EVENT ? NODE_LIST : NODE_SCALAR;
}

int yaml_next_line(const YamlReader *reader)
{
    return (int)reader->event.start_mark.line + 1;
}

bool yaml_enter(YamlReader *reader)
{
    if (++reader->depth > MAX_NESTING)
        return FAIL_HERE(reader, "nesting is over the limit of %d levels", MAX_NESTING);
    return advance(reader);
}

bool yaml_is_at_end(const YamlReader *reader)
{
    return reader->event.type == YAML_MAPPING_END_EVENT ||
           reader->event.type == YAML_SEQUENCE_END_EVENT;
}

bool yaml_leave(YamlReader *reader)
{
    reader->depth--;
    return advance(reader);
}

static bool read_children(YamlReader *reader, Arena *arena, YamlNode *parent)
{
    for (YamlNode **link = &parent->first; !yaml_is_at_end(reader); link = &(*link)->next) {
        YamlNode *key = NULL;
        if (parent->kind == NODE_MAP && !yaml_read_node(reader, arena, &key))
            return false;
        if (!yaml_read_node(reader, arena, link))
            return false;
        if (key != NULL) {
            (*link)->key = key->text;
            (*link)->line = key->line;
        }
    }
    return true;
}

bool yaml_read_node(YamlReader *reader, Arena *arena, YamlNode **node)
{
    *node = arena_allocate(arena, sizeof **node);
    **node = (YamlNode){.kind = yaml_next_kind(reader), .line = yaml_next_line(reader), .text = ""};
    if ((*node)->kind != NODE_SCALAR)
        return yaml_enter(reader) && read_children(reader, arena, *node) && yaml_leave(reader);

    const char *text = (const char *)reader->event.data.scalar.value;
    if (strlen(text) != reader->event.data.scalar.length)
        return FAIL_HERE(reader, "a value may not hold a NUL character");
    (*node)->text = arena_copy(arena, text);
    (*node)->is_continued = reader->event.end_mark.line > reader->event.start_mark.line;
    (*node)->is_plain = reader->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    return advance(reader);
}

bool yaml_finish(YamlReader *reader)
{
    /* A last "---" starts a document that is one empty scalar, and is harmless. */
    while (reader->event.type != YAML_STREAM_END_EVENT) {
        if (yaml_next_kind(reader) != NODE_SCALAR ||
            (reader->event.type == YAML_SCALAR_EVENT && reader->event.data.scalar.length > 0))
            return FAIL_HERE(reader, "a file may hold only one YAML document");
        if (!advance(reader))
            return false;
    }
    return true;
}

bool yaml_take_field(YamlReader *reader, const YamlNode *child, const char *const *keys,
                     const YamlNode **fields)
{
    int index = find_name(keys, child->key);
    if (index < 0) {
        problem_set_unknown(reader->problem, N_("key"), child->key, keys);
        if (strchr(child->key, ')') != NULL)
            problem_prefix(reader->problem, "within braces, a move with a comma needs quotes: ");
        else if (strchr(child->key, ':') != NULL)
            problem_prefix(reader->problem, "a key's colon needs a space after it: ");
        return LOCATE(reader->problem, reader->file, child->line);
    }
    if (fields[index] != NULL)
        return FAIL_AT(reader->problem, reader->file, child->line,
                       "duplicate key '%s'; it is on line %d too%s", keys[index],
                       fields[index]->line,
                       is_same(keys[index], "id") ? _(" (each entry starts with '- ')") : "");
    fields[index] = child;
    return true;
}

bool yaml_take_fields(YamlReader *reader, const YamlNode *map, const char *what,
                      const char *const *keys, const YamlNode **fields)
{
    if (map->kind != NODE_MAP)
        return FAIL_AT(reader->problem, reader->file, map->line,
                       "%s must be a map, written 'key: value'%s", _(what),
                       yaml_likely_typo(reader, map->line));
    for (const YamlNode *child = map->first; child != NULL; child = child->next) {
        if (!yaml_take_field(reader, child, keys, fields))
            return false;
    }
    return true;
}
