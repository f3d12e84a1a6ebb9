#include "cases/file_list.h"

#include "base/file.h"
#include "base/system.h"

#include <dirent.h>
#include <errno.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    uint64_t device;
    uint64_t inode;
} FileIdentity;

/* In a folder, a .txt is more likely a note than a table. */
static bool is_taken_from_folders(const char *path)
{
    static const char *const extensions[] = {".yaml", ".yml", ".csv", ".tsv", ".xlsx", NULL};
    return find_name(extensions, file_extension(path)) >= 0;
}

/* Hidden files, and the lock files of office programs. */
static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && !starts_with(entry->d_name, "~$");
}

static int compare_identities(const void *one, const void *other)
{
    return memcmp(one, other, sizeof(FileIdentity));
}

static bool is_new(FileList *list, const struct stat *status)
{
    FileIdentity *identity = arena_allocate(&list->arena, sizeof *identity);
    *identity = (FileIdentity){status->st_dev, status->st_ino};
    void *node = allocated(tsearch(identity, &list->seen, compare_identities));
    return *(FileIdentity **)node == identity;
}

static void append_file(FileList *list, const char *path)
{
    list->files = array_make_room(list->files, list->count, sizeof *list->files);
    list->files[list->count++] = arena_copy(&list->arena, path);
}

static void append_other(FileList *list, const char *path)
{
    list->others = array_make_room(list->others, list->other_count, sizeof *list->others);
    list->others[list->other_count++] = path;
}

static bool append_folder(FileList *list, const char *folder, Problem *problem)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, alphasort);
    if (count < 0)
        return FAIL(problem, "%s: %s", folder, system_error(errno));

    bool added = true;
    for (int i = 0; i < count; i++) {
        const char *path = arena_format(&list->arena, "%s%s%s", folder,
                                        *file_name(folder) == '\0' ? "" : "/", entries[i]->d_name);
        struct stat status;
        bool is_folder = stat(path, &status) == 0 && S_ISDIR(status.st_mode);
        if (added && (is_folder || is_taken_from_folders(path)))
            added = file_list_append(list, path, problem);
        else if (added)
            append_other(list, path);
        free(entries[i]);
    }
    free(entries);
    return added;
}

bool file_list_append(FileList *list, const char *path, Problem *problem)
{
    if (is_same(path, "-")) {
        append_file(list, path);
        return true;
    }
    struct stat status;
    if (stat(path, &status) != 0)
        return FAIL(problem, "%s: %s", path, system_error(errno));
    if (!is_new(list, &status))
        return true;
    if (S_ISDIR(status.st_mode))
        return append_folder(list, path, problem);
    append_file(list, path);
    return true;
}

void file_list_free(FileList *list)
{
    while (list->seen != NULL)
        tdelete(*(FileIdentity **)list->seen, &list->seen, compare_identities);
    free(list->files);
    free(list->others);
    arena_free(&list->arena);
    *list = (FileList){0};
}
