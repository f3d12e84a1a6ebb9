/* The globs are kept in a trie of their tokens. A name is read once, while all the nodes that it
 * can have reached are followed together. The trie only finds candidates: fnmatch has the last
 * word. */
#include "base/pattern_set.h"

#include "base/text.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    TOKEN_BYTE, /* with or without a backslash before it */
    TOKEN_ANY_BYTE,
    TOKEN_BRACKET,
    TOKEN_ANY_TEXT /* a star, or all that follows something that only fnmatch can read */
} TokenKind;

typedef struct Node {
    TokenKind kind;
    char byte;
    const char *token;
    struct Node *children;
    struct Node *stars; /* the children of TOKEN_ANY_TEXT */
    struct Node *sibling;
    Pattern *ending; /* the glob that ends here, or NULL */
    size_t step;     /* the last one at which the node was reached */
} Node;

typedef struct {
    Node **nodes;
    size_t count;
} NodeList;

typedef struct GlobTrie {
    Arena arena;
    Node root;
    size_t size;
    size_t step;
    NodeList reached;
    NodeList before;
} GlobTrie;

/* The length of a class such as [:digit:] at the start of the text, or 0. */
static size_t measure_class(const char *text)
{
    static const char *const classes[] = {"[:alnum:]", "[:alpha:]", "[:digit:]", "[:lower:]",
                                          "[:punct:]", "[:space:]", "[:upper:]", "[:xdigit:]"};
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        if (starts_with(text, classes[i]))
            return strlen(classes[i]);
    }
    return 0;
}

/* The length of a bracket expression, or 0 if C libraries may differ on where it ends. */
static size_t measure_bracket(const char *glob)
{
    size_t at = glob[1] == '!' || glob[1] == '^' ? 2 : 1;
    if (glob[at] == ']')
        return 0;
    while (glob[at] != ']') {
        const size_t class = glob[at - 1] != '-' ? measure_class(glob + at) : 0;
        if (class == 0 && strchr("[\\", glob[at]) != NULL)
            return 0;
        at += class > 0 ? class : 1;
    }
    return at + 1;
}

static size_t measure_token(const char *glob, TokenKind *kind)
{
    *kind = *glob == '*'   ? TOKEN_ANY_TEXT
            : *glob == '?' ? TOKEN_ANY_BYTE
            : *glob == '[' ? TOKEN_BRACKET
                           : TOKEN_BYTE;
    size_t length = *glob == '[' ? measure_bracket(glob) : 1;
    if (*glob == '\\')
        length = glob[1] != '\0' ? 2 : 0;
    if (length > 0)
        return length;
    *kind = TOKEN_ANY_TEXT;
    return strlen(glob);
}

/* The globs come sorted, so a token that the node has already is its newest child. */
static void insert_glob(GlobTrie *trie, Pattern *glob)
{
    Node *node = &trie->root;
    for (const char *rest = glob->text; *rest != '\0';) {
        TokenKind kind;
        const size_t length = measure_token(rest, &kind);
        Node **newest = kind == TOKEN_ANY_TEXT ? &node->stars : &node->children;
        if (*newest == NULL || strncmp((*newest)->token, rest, length) != 0 ||
            (*newest)->token[length] != '\0') {
            Node *child = arena_allocate(&trie->arena, sizeof *child + length + 1);
            *child = (Node){.kind = kind,
                            .byte = rest[length - 1],
                            .token = memcpy(child + 1, rest, length),
                            .sibling = *newest};
            *newest = child;
            trie->size++;
        }
        node = *newest;
        rest += length;
    }
    node->ending = glob;
}

void pattern_set_add(PatternSet *set, const char *text, int line)
{
    set->patterns = array_make_room(set->patterns, set->count, sizeof *set->patterns);
    set->patterns[set->count++] = (Pattern){.text = text, .line = line};
}

static int compare_patterns(const void *one, const void *other)
{
    return strcmp(((const Pattern *)one)->text, ((const Pattern *)other)->text);
}

void pattern_set_index(PatternSet *set)
{
    if (set->count == 0)
        return;
    qsort(set->patterns, set->count, sizeof *set->patterns, compare_patterns);
    GlobTrie *trie = set->globs = allocate(1, sizeof *trie);
    size_t kept = 0;
    for (size_t i = 0; i < set->count; i++) {
        if (kept > 0 && is_same(set->patterns[i].text, set->patterns[kept - 1].text))
            continue;
        set->patterns[kept] = set->patterns[i];
        if (strpbrk(set->patterns[kept].text, "*?[\\") != NULL)
            insert_glob(trie, &set->patterns[kept]);
        kept++;
    }
    set->count = kept;
    trie->reached.nodes = allocate(trie->size + 1, sizeof(Node *));
    trie->before.nodes = allocate(trie->size + 1, sizeof(Node *));
}

Pattern *pattern_set_find(const PatternSet *set, const char *text)
{
    return set->count == 0 ? NULL
                           : bsearch(&(Pattern){.text = text}, set->patterns, set->count,
                                     sizeof *set->patterns, compare_patterns);
}

static void reach(GlobTrie *trie, Node *node)
{
    if (node->step != trie->step)
        trie->reached.nodes[trie->reached.count++] = node;
    node->step = trie->step;
}

/* A star may stand for nothing. */
static void reach_stars(GlobTrie *trie)
{
    for (size_t i = 0; i < trie->reached.count; i++) {
        for (Node *star = trie->reached.nodes[i]->stars; star != NULL; star = star->sibling)
            reach(trie, star);
    }
}

static void begin_step(GlobTrie *trie)
{
    const NodeList spare = trie->before;
    trie->before = trie->reached;
    trie->reached = (NodeList){spare.nodes, 0};
    trie->step++;
}

static bool takes_byte(const Node *node, char byte)
{
    if (node->kind == TOKEN_BRACKET)
        return fnmatch(node->token, (const char[]){byte, '\0'}, 0) == 0;
    return node->kind == TOKEN_ANY_BYTE || node->byte == byte;
}

static void read_byte(GlobTrie *trie, char byte)
{
    begin_step(trie);
    for (size_t i = 0; i < trie->before.count; i++) {
        Node *node = trie->before.nodes[i];
        if (node->kind == TOKEN_ANY_TEXT)
            reach(trie, node);
        for (Node *child = node->children; child != NULL; child = child->sibling) {
            if (takes_byte(child, byte))
                reach(trie, child);
        }
    }
    reach_stars(trie);
}

const Pattern *pattern_set_match(PatternSet *set, const char *name)
{
    GlobTrie *trie = set->globs;
    if (trie == NULL)
        return NULL;
    begin_step(trie);
    reach(trie, &trie->root);
    reach_stars(trie);
    for (const char *at = name; *at != '\0' && trie->reached.count > 0; at++)
        read_byte(trie, *at);

    const Pattern *last = NULL;
    for (size_t i = 0; i < trie->reached.count; i++) {
        Pattern *glob = trie->reached.nodes[i]->ending;
        if (glob != NULL && fnmatch(glob->text, name, 0) == 0) {
            glob->has_matched = true;
            last = last == NULL || glob > last ? glob : last;
        }
    }
    Pattern *itself = pattern_set_find(set, name);
    if (itself != NULL)
        itself->has_matched = true;
    return last != NULL ? last : itself;
}

void pattern_set_free(PatternSet *set)
{
    if (set->globs != NULL) {
        arena_free(&set->globs->arena);
        free(set->globs->reached.nodes);
        free(set->globs->before.nodes);
    }
    free(set->globs);
    free(set->patterns);
    *set = (PatternSet){0};
}
