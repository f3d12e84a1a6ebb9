#include "cases/case_file.h"

#include "base/utf8.h"
#include "cases/dependence.h"
#include "cases/yaml_tree.h"

/* The first four stand at the top of a file too, and there 'cases' follows them. */
enum {
    KEY_GAME,
    KEY_PROFILE,
    KEY_OPTIONS,
    KEY_NOTATION,
    KEY_ID,
    KEY_RULES,
    KEY_ABOUT,
    KEY_COLUMN,
    KEY_POSITION,
    KEY_BOARD,
    KEY_TURN,
    KEY_HISTORY,
    KEY_MOVE,
    KEY_EXPECT,
    KEY_DEPENDS,
    CASE_KEYS,
    KEY_CASES = KEY_NOTATION + 1,
    FILE_KEYS
};

enum {
    FOLDED_BOARD_BYTES = 90 /* a single line this long is a whole board */
};

static const char *const file_keys[] = {"game", "profile", "options", "notation", "cases", NULL};
static const char *const case_keys[] = {
    "game",     "profile", "options", "notation", "id",   "rules",  "about",   "column",
    "position", "board",   "turn",    "history",  "move", "expect", "depends", NULL};

typedef struct {
    YamlReader yaml;
    Draft draft;
    VariantSet variants; /* from the top of the file */
    int notation;        /* the same */
    Text value;          /* scratch */
} CaseFile;

#define FAIL_ON(file, node, ...)                                                                   \
    FAIL_AT((file)->yaml.problem, (file)->yaml.file, (node)->line, __VA_ARGS__)
#define LOCATE_ON(file, node) LOCATE((file)->yaml.problem, (file)->yaml.file, (node)->line)

/* The key that stands in a text with a colon after it, or NULL. */
static const char *find_key_in(const char *text)
{
    for (const char *const *key = case_keys; *key != NULL; key++) {
        for (const char *at = text; (at = strstr(at, *key)) != NULL; at++) {
            const char *after = at + strlen(*key);
            after += *after == ' ';
            if (at > text && (at[-1] == ' ' || at[-1] == '\n') &&
                (*after == ':' || starts_with(after, "：")))
                return *key;
        }
    }
    return NULL;
}

/* A line that is indented too far, and whose colon YAML does not see, joins the text above it. */
static bool check_no_key_is_swallowed(CaseFile *file, const YamlNode *node)
{
    const char *key = node->is_continued ? find_key_in(node->text) : NULL;
    if (key == NULL)
        return true;
    (void)FAIL_ON(
        file, node,
        "'%s' has become part of the text of '%s'; indent it as the other keys are, with an "
        "ASCII colon and a space after it",
        key, node->key);
    if (!node->is_plain)
        suite_warn(file->draft.suite, "%s", file->yaml.problem->message);
    return !node->is_plain;
}

/* Each of these set_ functions takes NULL for a key that is absent. */

static bool set_verbatim(CaseFile *file, const YamlNode *node, DraftSetter *setter)
{
    if (node == NULL)
        return true;
    if (node->kind != NODE_SCALAR)
        return FAIL_ON(file, node, "'%s' takes one value", node->key);
    return check_no_key_is_swallowed(file, node) &&
           (setter(&file->draft, node->text) || LOCATE_ON(file, node));
}

/* Reads a value, or a list of values as words, into the scratch text. */
static bool read_value(CaseFile *file, const YamlNode *node)
{
    text_cut(&file->value, 0);
    if (node->kind == NODE_MAP)
        return FAIL_ON(file, node, "'%.80s' takes a value, not a map", node->key);
    text_add_as_typed(&file->value, node->text);
    for (const YamlNode *item = node->first; item != NULL; item = item->next) {
        /* Within brackets YAML takes a leading '?' for the key of a map. */
        if (item->kind == NODE_MAP && is_same_any_case(node->key, "history"))
            return FAIL_ON(file, item,
                           "'history' takes a list of plain values; in a list, an attempt needs "
                           "quotes, as in \"?b2b9\"");
        if (item->kind != NODE_SCALAR)
            return FAIL_ON(file, item, "'%.80s' takes a list of plain values", node->key);
        if (item != node->first)
            text_add_char(&file->value, ' ');
        text_add_as_typed(&file->value, item->text);
    }
    return true;
}

static bool set_value(CaseFile *file, const YamlNode *node, DraftSetter *setter)
{
    return node == NULL ||
           (read_value(file, node) &&
            (setter(&file->draft, text_string(&file->value)) || LOCATE_ON(file, node)));
}

static bool check_key_is_new(CaseFile *file, const YamlNode *map, const YamlNode *entry)
{
    for (const YamlNode *earlier = map->first; earlier != entry; earlier = earlier->next) {
        if (is_same_any_case(earlier->key, entry->key))
            return FAIL_ON(file, entry, "duplicate key '%s'", entry->key);
    }
    return true;
}

static bool set_entries(CaseFile *file, const YamlNode *map, DraftEntrySetter *setter)
{
    if (map == NULL)
        return true;
    if (map->kind != NODE_MAP)
        return FAIL_ON(file, map, "'%s' must be a map, written {key: value}", map->key);
    for (const YamlNode *entry = map->first; entry != NULL; entry = entry->next) {
        if (!check_key_is_new(file, map, entry))
            return false;
        if (entry->kind == NODE_SCALAR && *entry->text == '\0')
            return FAIL_ON(
                file, entry,
                "'%.80s' has no value; a colon needs a space after it, and a number may have no commas",
                entry->key);
        if (!read_value(file, entry))
            return false;
        if (!setter(&file->draft, entry->key, text_string(&file->value)))
            return LOCATE_ON(file, entry);
    }
    return true;
}

/* Texts are taken as they stand, since their width and script may be the point. */
static bool set_texts(CaseFile *file, const YamlNode *map)
{
    if (map != NULL && map->kind != NODE_MAP)
        return FAIL_ON(file, map, "'text' must be a map, such as {chinese: 炮二平五, wxf: C2=5}");
    for (const YamlNode *entry = map != NULL ? map->first : NULL; entry != NULL;
         entry = entry->next) {
        if (!check_key_is_new(file, map, entry))
            return false;
        const bool is_list = entry->kind == NODE_LIST && entry->first != NULL;
        for (const YamlNode *item = is_list ? entry->first : entry; item != NULL;
             item = is_list ? item->next : NULL) {
            if (item->kind != NODE_SCALAR)
                return FAIL_ON(file, item, "'%.80s' takes a text or a list of texts", entry->key);
            if (!draft_expect_text(&file->draft, entry->key, item->text))
                return LOCATE_ON(file, item);
        }
    }
    return true;
}

static bool set_variants(CaseFile *file, const YamlNode *const *fields)
{
    return set_value(file, fields[KEY_GAME], draft_set_game) &&
           set_value(file, fields[KEY_PROFILE], draft_set_profiles) &&
           set_entries(file, fields[KEY_OPTIONS], draft_set_option) &&
           set_value(file, fields[KEY_NOTATION], draft_set_notation);
}

static bool set_position(CaseFile *file, const YamlNode *const *fields)
{
    const YamlNode *board = fields[KEY_BOARD];
    const YamlNode *turn = fields[KEY_TURN];
    if (board == NULL && turn != NULL)
        return FAIL_ON(file, turn, "'turn' goes with 'board'; a position states its own");
    if (board == NULL)
        return set_value(file, fields[KEY_POSITION], draft_set_position);
    if (fields[KEY_POSITION] != NULL)
        return FAIL_ON(file, board, "a case has 'position' or 'board', not both");
    if (turn == NULL)
        return FAIL_ON(file, board, "'board' needs 'turn', the side to move");

    if (board->kind == NODE_SCALAR && strpbrk(board->text, "\n/") == NULL &&
        strlen(board->text) >= FOLDED_BOARD_BYTES)
        return FAIL_ON(file, board,
                       "YAML has joined the board's lines; write 'board: |' above them");

    Text side = {0};
    text_add_as_typed(&side, turn->text);
    text_cut(&file->value, 0);
    text_add_as_typed(&file->value, board->text);
    for (const YamlNode *row = board->first; row != NULL; row = row->next) {
        text_add_char(&file->value, '\n');
        text_add_as_typed(&file->value, row->text);
    }
    bool set = draft_set_board(&file->draft, text_string(&file->value), text_string(&side));
    text_free(&side);
    return set || LOCATE_ON(file, board);
}

static bool set_expectation(CaseFile *file, const YamlNode *expect)
{
    static const char *const keys[] = {"effect", "reason", "position",  "moves",
                                       "check",  "result", "valid",     "perft",
                                       "undo",   "text",   "malformed", NULL};
    static DraftSetter *const setters[] = {
        draft_expect_effect, draft_expect_reason, draft_expect_position, draft_expect_moves,
        draft_expect_check,  draft_expect_result, draft_expect_valid};
    const YamlNode *fields[COUNT_OF(keys)] = {0};
    if (expect == NULL)
        return true;
    if (!yaml_take_fields(&file->yaml, expect, "'expect'", keys, fields))
        return false;
    for (size_t i = 0; i < COUNT_OF(setters); i++) {
        if (!set_value(file, fields[i], setters[i]))
            return false;
    }
    return set_entries(file, fields[COUNT_OF(setters)], draft_expect_perft) &&
           set_entries(file, fields[COUNT_OF(setters) + 1], draft_expect_undo) &&
           set_texts(file, fields[COUNT_OF(setters) + 2]) &&
           set_verbatim(file, fields[COUNT_OF(setters) + 3], draft_expect_malformed);
}

static bool read_case(CaseFile *file, const YamlNode *node)
{
    const YamlNode *fields[CASE_KEYS] = {0};
    draft_begin(&file->draft, &file->variants, file->yaml.file, node->line);
    file->draft.c.notation = file->notation;
    return yaml_take_fields(&file->yaml, node, N_("a case"), case_keys, fields) &&
           set_variants(file, fields) && set_verbatim(file, fields[KEY_ID], draft_set_id) &&
           set_value(file, fields[KEY_RULES], draft_set_rules) &&
           set_verbatim(file, fields[KEY_ABOUT], draft_set_about) &&
           set_verbatim(file, fields[KEY_COLUMN], draft_set_column) && set_position(file, fields) &&
           set_value(file, fields[KEY_HISTORY], draft_set_history) &&
           set_value(file, fields[KEY_MOVE], draft_set_move) &&
           set_expectation(file, fields[KEY_EXPECT]) &&
           set_entries(file, fields[KEY_DEPENDS], draft_set_dependence) &&
           (draft_finish(&file->draft) || LOCATE_ON(file, node));
}

/* Returns false only for bad YAML. A faulty case clears *cases_are_valid, and those after it are
 * skipped: a 'game' or 'profile' below the list may yet make it right. */
static bool walk_cases(CaseFile *file, bool *cases_are_valid)
{
    if (yaml_next_kind(&file->yaml) != NODE_LIST)
        return FAIL_AT(file->yaml.problem, file->yaml.file, yaml_next_line(&file->yaml),
                       "'cases' must be a list, each case starting with '- '%s",
                       yaml_likely_typo(&file->yaml, yaml_next_line(&file->yaml)));
    bool walked = yaml_enter(&file->yaml);
    while (walked && !yaml_is_at_end(&file->yaml)) {
        Arena arena = {0};
        YamlNode *node = NULL;
        walked = yaml_read_node(&file->yaml, &arena, &node);
        *cases_are_valid = *cases_are_valid && walked && read_case(file, node);
        arena_free(&arena);
    }
    return walked && yaml_leave(&file->yaml);
}

/* What one pass over the file's top level finds. */
typedef struct {
    Arena arena;
    const YamlNode *fields[FILE_KEYS];
    bool has_late_key; /* one that stands after the cases, which were read without it */
    bool cases_are_valid;
} TopLevel;

static bool read_entry(CaseFile *file, TopLevel *top, bool variants_known)
{
    YamlNode *key = NULL;
    YamlNode *value = NULL;
    if (!yaml_read_node(&file->yaml, &top->arena, &key))
        return false;
    key->key = key->text;
    if (!is_same_any_case(key->key, file_keys[KEY_CASES])) {
        top->has_late_key = top->fields[KEY_CASES] != NULL;
        if (!yaml_read_node(&file->yaml, &top->arena, &value))
            return false;
        value->key = key->key;
        value->line = key->line;
        return yaml_take_field(&file->yaml, value, file_keys, top->fields);
    }

    if (!yaml_take_field(&file->yaml, key, file_keys, top->fields))
        return false;
    if (!variants_known) {
        top->cases_are_valid = set_variants(file, top->fields);
        file->variants = file->draft.c.variants;
        file->notation = file->draft.c.notation;
    }
    return walk_cases(file, &top->cases_are_valid);
}

static bool read_top_level(CaseFile *file, TopLevel *top, bool variants_known)
{
    YamlReader *yaml = &file->yaml;
    int line = yaml_next_line(yaml);
    if (yaml_next_kind(yaml) == NODE_LIST)
        return FAIL_AT(yaml->problem, yaml->file, line,
                       "the list of cases needs the line 'cases:' above it");
    if (yaml_next_kind(yaml) != NODE_MAP) {
        YamlNode *root = NULL;
        return yaml_read_node(yaml, &top->arena, &root) &&
               yaml_take_fields(yaml, root, N_("a case file"), file_keys, top->fields);
    }
    bool read = yaml_enter(yaml);
    while (read && !yaml_is_at_end(yaml))
        read = read_entry(file, top, variants_known);
    return read && yaml_leave(yaml) && yaml_finish(yaml) &&
           (top->fields[KEY_CASES] != NULL ||
            FAIL_AT(yaml->problem, yaml->file, line, "the file has no 'cases'"));
}

static bool read_pass(CaseFile *file, const char *path, const Text *source, TopLevel *top,
                      bool variants_known)
{
    bool read = yaml_open(&file->yaml, path, source, file->draft.problem) &&
                read_top_level(file, top, variants_known);
    yaml_close(&file->yaml);
    return read;
}

bool case_file_read(Suite *suite, const char *file, const Text *source, const Game *game,
                    Problem *problem)
{
    const VariantSet defaults = variant_set_default(game);
    const size_t count_before = suite->count;
    const size_t warned_before = suite->warnings.length;
    CaseFile reading = {.draft = {.c.variants = defaults, .suite = suite, .problem = problem}};
    TopLevel first = {.cases_are_valid = true};
    TopLevel second = {.cases_are_valid = true};
    bool read = read_pass(&reading, file, source, &first, false);

    /* YAML's keys have no order, and some tools sort them, which puts 'cases' first. */
    if (read && first.has_late_key) {
        suite->count = count_before;
        text_cut(&suite->warnings, warned_before);
        reading.draft.c = (Case){.variants = defaults};
        read = set_variants(&reading, first.fields);
        reading.variants = reading.draft.c.variants;
        reading.notation = reading.draft.c.notation;
        read = read && read_pass(&reading, file, source, &second, true) && second.cases_are_valid;
    } else {
        read = read && first.cases_are_valid;
    }

    arena_free(&first.arena);
    arena_free(&second.arena);
    text_free(&reading.value);
    text_free(&reading.draft.spelled);
    return read;
}
