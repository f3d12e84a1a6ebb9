#include "cli/hand_ins.h"

#include "base/charset.h"
#include "base/escape.h"
#include "base/file.h"
#include "base/system.h"
#include "base/utf8.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LONGEST_EXTENSION = sizeof ".class" - 1
};

/* The bytes of the string's longest character, or 0 if it is not UTF-8. */
static int longest_character(const char *string)
{
    int longest = 1;
    for (int length; *string != '\0'; string += length) {
        uint32_t character;
        if ((length = utf8_read(string, &character)) == 0)
            return 0;
        longest = length > longest ? length : longest;
    }
    return longest;
}

/* The encoding of the names that are not UTF-8, or NULL if all are. One name is too short to tell
 * by, so they are judged together. */
static const char *guess_encoding(struct dirent **entries, int count)
{
    Text names = {0};
    for (int i = 0; i < count; i++) {
        if (longest_character(entries[i]->d_name) == 0)
            text_add_item(&names, "\n", entries[i]->d_name);
    }
    const char *encoding = NULL;
    if (names.length > 0) {
        const CharsetGuess guess = charset_guess(names.chars, names.length);
        encoding = guess.is_sure && is_same(guess.encoding, BIG5) ? BIG5 : GBK;
    }
    text_free(&names);
    return encoding;
}

/* Some names in GBK are valid UTF-8 by chance, but then of two-byte characters alone. */
static const char *decode_name(Arena *arena, const char *name, const char *encoding)
{
    const int longest = longest_character(name);
    Text bytes = {0};
    Text decoded = {0};
    text_add(&bytes, name);
    if (encoding == NULL || (longest != 0 && longest != 2) ||
        !text_add_converted(&decoded, &bytes, encoding, UTF8))
        text_set(&decoded, name);
    text_cut(&bytes, 0);
    text_add_printable(&bytes, text_string(&decoded));
    const char *printable = arena_copy(arena, text_string(&bytes));
    text_free(&bytes);
    text_free(&decoded);
    return printable;
}

static bool is_same_file(const struct stat *one, const struct stat *other)
{
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

static bool is_passed_over(const char *path, const char *const *outputs)
{
    static const char *const litter[] = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini",
                                         NULL};
    const char *name = file_name(path);
    if (*name == '.' || starts_with(name, "~$") || find_name(litter, name) >= 0)
        return true;
    struct stat entry;
    struct stat output;
    if (stat(path, &entry) != 0)
        return false;
    for (; *outputs != NULL; outputs++) {
        if (stat(*outputs, &output) == 0 && is_same_file(&entry, &output))
            return true;
    }
    return fstat(STDOUT_FILENO, &output) == 0 && is_same_file(&entry, &output);
}

/* What follows the dot in "07.张三" or "class.2" is part of the name. */
static const char *name_without_extension(Arena *arena, const HandIn *hand_in)
{
    char *name = arena_copy(arena, hand_in->file);
    char *dot = strrchr(name, '.');
    if (!hand_in->is_folder && dot != NULL && strlen(dot) <= LONGEST_EXTENSION &&
        isalpha((unsigned char)dot[1]) && longest_character(dot) == 1)
        *dot = '\0';
    return name;
}

static bool is_name_taken(const HandIns *hand_ins, const char *name, const HandIn *except)
{
    for (size_t i = 0; i < hand_ins->count; i++) {
        if (&hand_ins->items[i] != except && is_same(hand_ins->items[i].name, name))
            return true;
    }
    return false;
}

/* Hand-ins that share a name keep their extensions. If that is not enough, as with one name in two
 * encodings, the later gets a number. */
static void separate_names(HandIns *hand_ins)
{
    bool *is_shared = allocate(hand_ins->count, sizeof *is_shared);
    for (size_t i = 0; i < hand_ins->count; i++)
        is_shared[i] = is_name_taken(hand_ins, hand_ins->items[i].name, &hand_ins->items[i]);
    for (size_t i = 0; i < hand_ins->count; i++) {
        if (is_shared[i])
            hand_ins->items[i].name = hand_ins->items[i].file;
    }
    for (size_t i = hand_ins->count; i-- > 0;) {
        HandIn *hand_in = &hand_ins->items[i];
        for (int number = 2; is_name_taken(hand_ins, hand_in->name, hand_in); number++)
            hand_in->name = arena_format(&hand_ins->arena, "%s (%d)", hand_in->file, number);
    }
    free(is_shared);
}

static int compare_files(const void *one, const void *other)
{
    const HandIn *a = one;
    const HandIn *b = other;
    const int order = strcmp(a->file, b->file);
    return order != 0 ? order : strcmp(a->path, b->path);
}

static int is_in_folder(const struct dirent *entry)
{
    return !is_same(entry->d_name, ".") && !is_same(entry->d_name, "..");
}

bool hand_ins_read(HandIns *hand_ins, const char *folder, const char *const *outputs,
                   Problem *problem)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_in_folder, alphasort);
    if (count < 0)
        return FAIL(problem, "%s: %s", folder, system_error(errno));
    Arena *arena = &hand_ins->arena;
    const char *encoding = guess_encoding(entries, count);
    for (int i = 0; i < count; i++) {
        HandIn hand_in = {.path = arena_format(arena, "%s%s%s%s", *folder == '-' ? "./" : "",
                                               folder, *file_name(folder) == '\0' ? "" : "/",
                                               entries[i]->d_name),
                          .file = decode_name(arena, entries[i]->d_name, encoding)};
        free(entries[i]);
        if (is_passed_over(hand_in.path, outputs)) {
            text_add_item(&hand_ins->passed_over, ", ", hand_in.file);
            continue;
        }
        struct stat status;
        hand_in.is_folder = stat(hand_in.path, &status) == 0 && S_ISDIR(status.st_mode);
        hand_in.name = name_without_extension(arena, &hand_in);
        hand_ins->items = array_make_room(hand_ins->items, hand_ins->count, sizeof hand_in);
        hand_ins->items[hand_ins->count++] = hand_in;
    }
    free(entries);
    if (hand_ins->count == 0)
        return FAIL(problem, "%s: there is no hand-in in it", folder);
    qsort(hand_ins->items, hand_ins->count, sizeof *hand_ins->items, compare_files);
    separate_names(hand_ins);
    return true;
}

bool hand_in_check_kind(const HandIn *hand_in, bool as_cases, Problem *problem)
{
    static const char *const archives[] = {".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", NULL};
    static const char *const documents[] = {".doc", ".docx", ".wps", ".odt", ".rtf",  ".pdf",
                                            ".ppt", ".pptx", ".png", ".jpg", ".jpeg", NULL};
    static const char *const programs[] = {".py",  ".c",  ".cpp", ".java",
                                           ".jar", ".js", ".exe", NULL};
    struct stat status;
    if (stat(hand_in->path, &status) != 0)
        return FAIL(problem, "%s: %s", hand_in->file, system_error(errno));
    if (hand_in->is_folder)
        return true;
    const char *extension = file_extension(hand_in->file);
    if (!S_ISREG(status.st_mode))
        return FAIL(problem, "it is neither a file nor a folder");
    if (find_name(archives, extension) >= 0)
        return FAIL(problem, "it is an archive; unpack it into a folder of that name");
    if (find_name(documents, extension) >= 0)
        return as_cases ? FAIL(problem, "it is a document or a picture; ask for the table as "
                                        ".xlsx or .csv")
                        : FAIL(problem, "it is a document or a picture, not a program");
    return !as_cases || find_name(programs, extension) < 0 ||
           FAIL(problem, "it is a program; programs are graded with --adapter 'CMD {}'");
}

void text_add_hand_in_message(Text *text, const HandIn *hand_in, const char *message)
{
    static const char separators[] = "/: \n"; /* none is ever the second byte of a character */
    Arena arena = {0};
    while (*message != '\0') {
        if (starts_with(message, hand_in->path)) {
            const int folder_length = (int)(file_name(hand_in->path) - hand_in->path);
            text_add_printable(text, arena_format(&arena, "%.*s", folder_length, hand_in->path));
            text_add(text, hand_in->file);
            message += strlen(hand_in->path);
        } else if (strchr(separators, *message) != NULL) {
            text_add_char(text, *message++);
        } else {
            char *word = arena_allocate(&arena, strcspn(message, separators) + 1);
            memcpy(word, message, strcspn(message, separators));
            text_add(text, decode_name(&arena, word, longest_character(word) == 0 ? GBK : NULL));
            message += strlen(word);
        }
    }
    arena_free(&arena);
}

void hand_ins_free(HandIns *hand_ins)
{
    free(hand_ins->items);
    text_free(&hand_ins->passed_over);
    arena_free(&hand_ins->arena);
    *hand_ins = (HandIns){0};
}
