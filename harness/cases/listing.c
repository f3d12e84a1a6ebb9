#include "cases/listing.h"

#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    uint64_t device;
    uint64_t inode;
} Identity;

static bool is_graph_or_rule_book(const char *path)
{
    static const char *const names[] = {"graph.yaml", "rules.yaml", NULL};
    return find_name(names, file_name(path)) >= 0;
}

/* In a folder, a .txt is more likely a note than a table. */
static bool is_taken_from_folders(const char *path)
{
    static const char *const extensions[] = {".yaml", ".yml", ".csv", ".tsv", NULL};
    return find_name(extensions, file_extension(path)) >= 0;
}

/* Hidden files, and the lock files of office programs. */
static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && !starts_with(entry->d_name, "~$");
}

static int compare_identities(const void *one, const void *other)
{
    return memcmp(one, other, sizeof(Identity));
}

static bool is_new(Listing *listing, const struct stat *status)
{
    Identity *identity = allocate(1, sizeof *identity);
    *identity = (Identity){status->st_dev, status->st_ino};
    if (*(Identity **)allocated(tsearch(identity, &listing->seen, compare_identities)) == identity)
        return true;
    free(identity);
    return false;
}

static void add_file(Listing *listing, const char *path)
{
    listing->files = make_room(listing->files, listing->count, sizeof *listing->files);
    listing->files[listing->count++] = arena_copy(&listing->arena, path);
}

static bool add_folder(Listing *listing, const char *folder, Problem *problem)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, alphasort);
    if (count < 0)
        return FAIL(problem, "%s: %s", folder, strerror(errno));

    bool added = true;
    for (int i = 0; i < count; i++) {
        Text path = {0};
        text_format(&path, "%s%s%s", folder, *file_name(folder) == '\0' ? "" : "/",
                    entries[i]->d_name);
        struct stat status;
        bool is_folder = stat(path.chars, &status) == 0 && S_ISDIR(status.st_mode);
        if (added && (is_folder || is_taken_from_folders(path.chars)))
            added = listing_add(listing, path.chars, problem);
        text_free(&path);
        free(entries[i]);
    }
    free(entries);
    return added;
}

bool listing_add(Listing *listing, const char *path, Problem *problem)
{
    if (is_same(path, "-")) {
        add_file(listing, path);
        return true;
    }
    struct stat status;
    if (stat(path, &status) != 0)
        return FAIL(problem, "%s: %s", path, strerror(errno));
    if (is_graph_or_rule_book(path) || !is_new(listing, &status))
        return true;
    if (S_ISDIR(status.st_mode))
        return add_folder(listing, path, problem);
    add_file(listing, path);
    return true;
}

void listing_free(Listing *listing)
{
    tdestroy(listing->seen, free);
    free(listing->files);
    arena_free(&listing->arena);
    *listing = (Listing){0};
}
