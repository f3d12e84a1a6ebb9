/* YAML read through libyaml a node at a time, so that a long file is never held as one tree. */
#ifndef QIREF_CASES_YAML_TREE_H
#define QIREF_CASES_YAML_TREE_H

#include "base/memory.h"
#include "base/problem.h"

#include <yaml.h>

enum {
    MAX_NESTING = 32
};

typedef enum {
    NODE_SCALAR,
    NODE_LIST,
    NODE_MAP
} YamlNodeKind;

typedef struct YamlNode {
    YamlNodeKind kind;
    int line;               /* of its key, if it has one */
    const char *key;        /* for a map's child */
    const char *text;       /* of a scalar; "" otherwise */
    bool is_continued;      /* a scalar that goes on below its first line */
    bool is_plain;          /* a scalar with no quotes and no '|' or '>' */
    struct YamlNode *first; /* child */
    struct YamlNode *next;  /* sibling */
} YamlNode;

/* Every function that fails leaves file, line and cause in `problem`. */
typedef struct {
    const char *file;
    const Text *source;
    Problem *problem;
    yaml_parser_t parser;
    yaml_event_t event; /* the next one to be used */
    int depth;
} YamlReader;

/* Undoes what copying from a web page or a chat does: no-break spaces become spaces, a
 * Markdown code fence becomes a comment, and a printed board is indented under its key. Lines keep
 * their numbers. */
void yaml_tidy_pasted(Text *source);

/* Stands before the document's root. The caller closes the reader whether or not this succeeds. */
bool yaml_open(YamlReader *reader, const char *file, const Text *source, Problem *problem);
void yaml_close(YamlReader *reader);

/* The kind and line of the node that comes next. */
YamlNodeKind yaml_next_kind(const YamlReader *reader);
int yaml_next_line(const YamlReader *reader);

/* Steps into the list or map that comes next, tells when it has no more, and steps out of it. */
bool yaml_enter(YamlReader *reader);
bool yaml_is_at_end(const YamlReader *reader);
bool yaml_leave(YamlReader *reader);

/* Reads the next node whole, into the arena. In a map, keys and values come in turn. */
bool yaml_read_node(YamlReader *reader, Arena *arena, YamlNode **node);

/* A guess, in brackets after a space, at the typo on this line or the one before; or "". */
const char *yaml_likely_typo(const YamlReader *reader, int line);

/* After the root: checks that nothing else follows. */
bool yaml_finish(YamlReader *reader);

/* Puts `child` into `fields` at the index of its key among `keys`, which end with NULL. An unknown
 * or duplicate key is an error. */
bool yaml_take_field(YamlReader *reader, const YamlNode *child, const char *const *keys,
                     const YamlNode **fields);

/* The same for each child of a node, which must be a map; `what` is its name in the catalogue. */
bool yaml_take_fields(YamlReader *reader, const YamlNode *map, const char *what,
                      const char *const *keys, const YamlNode **fields);

#endif
