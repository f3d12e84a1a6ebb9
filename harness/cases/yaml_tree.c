#include "cases/yaml_tree.h"

#include <string.h>

#define FAIL_HERE(reader, ...)                                                                     \
    FAIL_AT((reader)->problem, (reader)->file, yaml_next_line(reader), __VA_ARGS__)

/* A guess at the slip behind a syntax error, from the lines `first` to `last`, or "". */
static const char *likely_slip(const char *source, int first, int last)
{
    for (int line = 1; line <= last && *source != '\0'; line++) {
        size_t length = strcspn(source, "\n");
        if (line >= first && source[strspn(source, " ")] == '\t')
            return " (YAML is indented with spaces, not tabs)";
        if (line >= first && memmem(source, length, "：", strlen("：")) != NULL)
            return " (a key needs an ASCII colon and a space, not the full-width colon ：)";
        source += length + (source[length] != '\0');
    }
    return "";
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
    const char *cause = parser->problem != NULL ? parser->problem : "out of memory";
    if (parser->context == NULL)
        return FAIL_AT(reader->problem, reader->file, line, "not valid YAML: %s%s", cause,
                       likely_slip(source, line - 1, line));
    int start = (int)parser->context_mark.line + 1;
    return FAIL_AT(reader->problem, reader->file, line, "not valid YAML: %s %s from line %d%s",
                   cause, parser->context, start, likely_slip(source, line - 1, line));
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

NodeKind yaml_next_kind(const YamlReader *reader)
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

static bool read_children(YamlReader *reader, Arena *arena, Node *parent)
{
    for (Node **link = &parent->first; !yaml_is_at_end(reader); link = &(*link)->next) {
        Node *key = NULL;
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

bool yaml_read_node(YamlReader *reader, Arena *arena, Node **node)
{
    *node = arena_allocate(arena, sizeof **node);
    **node = (Node){.kind = yaml_next_kind(reader), .line = yaml_next_line(reader), .text = ""};
    if ((*node)->kind != NODE_SCALAR)
        return yaml_enter(reader) && read_children(reader, arena, *node) && yaml_leave(reader);

    const char *text = (const char *)reader->event.data.scalar.value;
    if (strlen(text) != reader->event.data.scalar.length)
        return FAIL_HERE(reader, "a value may not hold a NUL character");
    (*node)->text = arena_copy(arena, text);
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

bool yaml_take_field(YamlReader *reader, const Node *child, const char *const *keys,
                     const Node **fields)
{
    int index = find_name(keys, child->key);
    if (index < 0) {
        problem_set_unknown(reader->problem, "key", child->key, keys);
        if (strchr(child->key, ')') != NULL)
            problem_prefix(reader->problem, "within braces, a move with a comma needs quotes: ");
        return LOCATE(reader->problem, reader->file, child->line);
    }
    if (fields[index] != NULL)
        return FAIL_AT(reader->problem, reader->file, child->line,
                       "duplicate key '%s'; it is on line %d too", keys[index],
                       fields[index]->line);
    fields[index] = child;
    return true;
}

bool yaml_take_fields(YamlReader *reader, const Node *map, const char *what,
                      const char *const *keys, const Node **fields)
{
    if (map->kind != NODE_MAP)
        return FAIL_AT(reader->problem, reader->file, map->line,
                       "%s must be a map, written 'key: value'%s", what,
                       likely_slip(text_string(reader->source), map->line, map->line));
    for (const Node *child = map->first; child != NULL; child = child->next) {
        if (!yaml_take_field(reader, child, keys, fields))
            return false;
    }
    return true;
}
