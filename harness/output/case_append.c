#include "output/case_append.h"

#include "base/encoding.h"
#include "base/file.h"
#include "base/output_file.h"
#include "base/utf8.h"
#include "cases/case_file.h"
#include "cases/yaml_tree.h"
#include "output/case_writer.h"

#include <string.h>
#include <sys/stat.h>

typedef struct {
    const char *path;
    Text bytes;
    const char *encoding;
    Text text;   /* the bytes as UTF-8, with their byte order mark and their line ends */
    Text source; /* as a run reads them */
    Suite suite;
    const Game *game; /* of its cases that name none */
    size_t end;       /* of its list, in `text` */
    CaseStyle style;
} UserFile;

static bool decode(const char *path, const Text *bytes, Text *source, Problem *problem)
{
    int line = 0;
    text_add_bytes(source, text_string(bytes), bytes->length);
    if (!encoding_decode_text(source, &line))
        return FAIL_AT(problem, path, line, "this is not text in UTF-8, UTF-16, GBK or Big5");
    yaml_tidy_pasted(source);
    return true;
}

static bool has_same_bytes(const Text *one, const Text *other)
{
    return one->length == other->length &&
           memcmp(text_string(one), text_string(other), one->length) == 0;
}

/* The encoding must give the same bytes back. */
static bool find_encoding(UserFile *file)
{
    const char *bytes = text_string(&file->bytes);
    const char *const likely[] = {charset_from_mark_or_utf16(bytes, file->bytes.length),
                                  charset_guess(bytes, file->bytes.length).encoding, UTF8, GBK,
                                  BIG5};
    for (size_t i = 0; file->encoding == NULL && i < COUNT_OF(likely); i++) {
        Text again = {0};
        text_cut(&file->text, 0);
        if (likely[i] != NULL && text_add_converted(&file->text, &file->bytes, likely[i], UTF8) &&
            text_add_converted(&again, &file->text, UTF8, likely[i]) &&
            has_same_bytes(&again, &file->bytes))
            file->encoding = likely[i];
        text_free(&again);
    }
    return file->encoding != NULL;
}

/* If the file is of no game, the problem is the one that it has as the likely game. */
static bool read_cases(UserFile *file, const Game *likely, Problem *problem)
{
    file->game = likely;
    bool read = case_file_read(&file->suite, file->path, &file->source, likely, problem);
    for (const Game *const *game = games; !read && *game != NULL; game++) {
        file->suite.count = 0;
        read = case_file_read(&file->suite, file->path, &file->source, *game, &(Problem){0});
        file->game = read ? *game : likely;
    }
    if (!read)
        file->suite.count = 0;
    return read;
}

static size_t offset_of(const Text *text, size_t line, size_t column)
{
    const char *start = text_string(text);
    const char *at = start + (starts_with(start, "\xEF\xBB\xBF") ? 3 : 0);
    for (; line > 0 && *at != '\0'; line--) {
        at += strcspn(at, "\r\n");
        at += starts_with(at, "\r\n") ? 2 : *at != '\0';
    }
    for (; column > 0 && *at != '\0'; column--)
        at += utf8_read(at, &(uint32_t){0});
    return (size_t)(at - start);
}

/* Moves the reader on to the value of the key 'cases'. */
static bool seek_list(YamlReader *yaml, Arena *arena)
{
    YamlNode *key = NULL;
    YamlNode *value = NULL;
    bool read = yaml_enter(yaml) && yaml_read_node(yaml, arena, &key);
    while (read && !is_same_any_case(key->text, "cases"))
        read = yaml_read_node(yaml, arena, &value) && yaml_read_node(yaml, arena, &key);
    return read;
}

/* The file must be one that can be read. */
static void find_end_of_list(UserFile *file)
{
    YamlReader yaml;
    Problem problem;
    Arena arena = {0};
    bool read = yaml_open(&yaml, file->path, &file->source, &problem) && seek_list(&yaml, &arena);
    if (read) {
        file->style.is_in_braces = yaml.event.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
        file->style.indent = (int)yaml.event.start_mark.column;
        read = yaml_enter(&yaml);
    }
    for (YamlNode *node = NULL; read && !yaml_is_at_end(&yaml);)
        read = yaml_read_node(&yaml, &arena, &node);
    const yaml_mark_t end = yaml.event.start_mark;
    if (read)
        file->end = offset_of(&file->text, end.line, file->style.is_in_braces ? end.column : 0);
    yaml_close(&yaml);
    arena_free(&arena);
}

static bool is_same_case(const Case *one, const Case *other)
{
    Case plain[] = {*one, *other};
    variant_set_next(&one->variants, &(int){0}, &plain[0].variants.base);
    variant_set_next(&other->variants, &(int){0}, &plain[1].variants.base);
    return case_game(one) == case_game(other) && case_digest(&plain[0]) == case_digest(&plain[1]);
}

/* Whether the bytes hold the file's cases, unchanged, and then the new one. */
static bool reads_as_meant(const UserFile *file, const Text *bytes, const Case *c)
{
    Problem problem;
    Text source = {0};
    Suite suite = {0};
    bool is_right = decode(file->path, bytes, &source, &problem) &&
                    case_file_read(&suite, file->path, &source, file->game, &problem) &&
                    suite.count == file->suite.count + 1;
    for (size_t i = 0; is_right && i < suite.count; i++)
        is_right = is_same_case(&suite.cases[i], i < file->suite.count ? &file->suite.cases[i] : c);
    text_free(&source);
    suite_free(&suite);
    return is_right;
}

/* `lead` goes before the case: a comma within brackets, and otherwise a line. */
static bool write_with_case(Text *bytes, const UserFile *file, const Case *c, const char *lead)
{
    const char *old = text_string(&file->text);
    Text text = {0};
    text_add_bytes(&text, old, file->end);
    if (!file->style.is_in_braces && file->end > 0 && strchr("\r\n", old[file->end - 1]) == NULL)
        text_add(&text, file->style.line_end);
    text_add(&text, lead);
    if (!file->style.is_in_braces && *lead != '\0')
        text_add(&text, file->style.line_end);
    text_add_styled_case_yaml(&text, c, &file->style);
    text_add(&text, old + file->end);
    text_cut(bytes, 0);
    const bool is_right =
        text_add_converted(bytes, &text, UTF8, file->encoding) && reads_as_meant(file, bytes, c);
    text_free(&text);
    return is_right;
}

/* YAML can be laid out in too many ways to tell what a file needs, so each way is read back. */
static bool write_any_way(Text *bytes, UserFile *file, const Case *c)
{
    const char *const leads[] = {"", file->style.is_in_braces ? ", " : "cases:"};
    for (int attempt = 0; attempt < 4; attempt++) {
        file->style.states_defaults = attempt >= 2;
        if (write_with_case(bytes, file, c, leads[attempt % 2]))
            return true;
    }
    return false;
}

/* Gives the case an id that no other has. True if the case itself is there. */
static bool choose_id(const Suite *suite, Case *c, Text *id)
{
    const size_t length = id->length;
    for (int number = 2;; number++) {
        const Case *holder = NULL;
        c->id = id->chars;
        for (size_t i = 0; i < suite->count; i++)
            holder = is_same(suite->cases[i].id, c->id) ? &suite->cases[i] : holder;
        if (holder == NULL || is_same_case(holder, c))
            return holder != NULL;
        text_cut(id, length);
        text_format(id, "-%d", number);
    }
}

static bool append_to(UserFile *file, bool exists, Case *c, Text *id, Problem *problem)
{
    if (!decode(file->path, &file->bytes, &file->source, problem))
        return false;
    const bool is_encodable = find_encoding(file);
    const char *line_end = strpbrk(text_string(&file->text), "\r\n");
    file->style = (CaseStyle){.indent = 2, .line_end = "\n"};
    if (line_end != NULL && *line_end == '\r')
        file->style.line_end = line_end[1] == '\n' ? "\r\n" : "\r";
    file->end = file->text.length;

    /* A file that cannot be read may only lack its first case. */
    const bool is_read = read_cases(file, case_game(c), problem);
    if (is_read)
        find_end_of_list(file);
    if (choose_id(&file->suite, c, id))
        return true;
    Text bytes = {0};
    bool added = is_encodable && write_any_way(&bytes, file, c);
    if (added)
        added = output_file_write(file->path, &bytes, exists, problem);
    else if (is_read || !exists)
        problem_set(problem, "the case would not be read back from %s as it is meant", file->path);
    text_free(&bytes);
    return added;
}

bool case_append(const char *path, const Case *c, Text *id, Problem *problem)
{
    static const char *const endings[] = {".yaml", ".yml", NULL};
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    if (find_name(endings, file_extension(path)) < 0 || (exists && !S_ISREG(status.st_mode)))
        return FAIL(problem, "%s is not a case file, whose name ends in .yaml", path);
    UserFile file = {.path = path};
    Case named = *c;
    const bool added = (!exists || file_read_bytes(path, &file.bytes, problem)) &&
                       append_to(&file, exists, &named, id, problem);
    text_free(&file.bytes);
    text_free(&file.text);
    text_free(&file.source);
    suite_free(&file.suite);
    return added;
}
