#include "base/output_file.h"

#include "base/file.h"
#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_LINKS = 40,
    MOST_TEMPORARY_NAMES = 1000
};

/* The static functions that return an int give 0 or an error's number. */

typedef struct {
    const char *bytes; /* NULL if they are in the file */
    int file;
    off_t size;
} Contents;

/* Writes the bytes from `start` up to `end` where the descriptor stands. */
static int write_part(int descriptor, const Contents *contents, off_t start, off_t end)
{
    char chunk[1 << 14];
    while (start < end) {
        ssize_t count = end - start < (off_t)sizeof chunk ? end - start : (off_t)sizeof chunk;
        if (contents->bytes == NULL)
            count = pread(contents->file, chunk, (size_t)count, start);
        if (count > 0)
            count = write(descriptor, contents->bytes != NULL ? contents->bytes + start : chunk,
                          (size_t)count);
        if (count > 0)
            start += count;
        else if (count == 0 || errno != EINTR)
            return count == 0 ? EIO : errno;
    }
    return 0;
}

/* Gives `error` if there was one, and otherwise that of closing. */
static int close_after(int descriptor, int error)
{
    return close(descriptor) != 0 && error == 0 ? errno : error;
}

/* Some file systems report a full disk only now, and some cannot synchronise at all. */
static int synchronise(int descriptor)
{
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP ? 0 : errno;
}

/* What lies past the old end is written first, so a lack of room shows before any old byte is
 * lost. */
static int write_in_place(const char *path, const Contents *contents, off_t old_size)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && (rlim_t)contents->size > limit.rlim_cur)
        return EFBIG;
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0)
        return errno;
    const off_t overlap = old_size < contents->size ? old_size : contents->size;
    lseek(file, overlap, SEEK_SET);
    int error = write_part(file, contents, overlap, contents->size);
    if (error == 0)
        error = synchronise(file);
    lseek(file, 0, SEEK_SET);
    if (error == 0)
        error = write_part(file, contents, 0, overlap);
    if (ftruncate(file, error == 0 ? contents->size : old_size) != 0 && error == 0)
        error = errno;
    return close_after(file, error);
}

static void cut_to_folder(Text *path)
{
    text_cut(path, (size_t)(file_name(text_string(path)) - text_string(path)));
}

/* Such a name stands for a file that some process has open, and would go on using. */
static bool names_descriptor(const char *path)
{
    return starts_with(path, "/dev/fd/") || starts_with(path, "/proc/");
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static void follow_links(Text *path)
{
    char link[PATH_MAX];
    for (int i = 0; i < MOST_LINKS && !names_descriptor(path->chars); i++) {
        const ssize_t length = readlink(path->chars, link, sizeof link);
        if (length <= 0)
            return;
        cut_to_folder(path);
        if (*link == '/')
            text_cut(path, 0);
        text_add_bytes(path, link, (size_t)length);
    }
}

/* Not mkstemp, because a new file's mode is for the umask to decide. */
static int create_beside(const char *target, mode_t mode, Text *name)
{
    int file = -1;
    for (int i = 0; i < MOST_TEMPORARY_NAMES && file < 0 && (i == 0 || errno == EEXIST); i++) {
        text_set(name, target);
        cut_to_folder(name);
        text_format(name, ".qiref-%ld-%d", (long)getpid(), i);
        file = open(name->chars, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    }
    return file;
}

static int copy_owner_and_mode(int file, const struct stat *old)
{
    struct stat made;
    if (fstat(file, &made) != 0)
        return errno;
    if ((made.st_uid != old->st_uid || made.st_gid != old->st_gid) &&
        fchown(file, old->st_uid, old->st_gid) != 0)
        return EPERM;
    return made.st_mode == old->st_mode || fchmod(file, old->st_mode & 07777) == 0 ? 0 : EPERM;
}

/* A link, where the file system has them, refuses a file that has appeared in the meantime. */
static int give_name(const char *temporary, const char *target, bool may_replace)
{
    if (!may_replace && link(temporary, target) == 0)
        return unlink(temporary) == 0 ? 0 : errno;
    if (!may_replace && errno == EEXIST)
        return EEXIST;
    return rename(temporary, target) == 0 ? 0 : errno;
}

/* `old` is NULL if there is no such file yet. */
static int write_and_rename(const char *target, const Contents *contents, const struct stat *old,
                            bool may_replace)
{
    Text temporary = {0};
    const int file = create_beside(target, old != NULL ? 0600 : 0666, &temporary);
    int error = file < 0 ? errno : 0;
    if (file >= 0) {
        error = old != NULL ? copy_owner_and_mode(file, old) : 0;
        if (error == 0)
            error = write_part(file, contents, 0, contents->size);
        error = close_after(file, error != 0 ? error : synchronise(file));
        if (error == 0)
            error = give_name(temporary.chars, target, may_replace);
        if (error != 0)
            unlink(temporary.chars);
    }
    text_free(&temporary);
    return error;
}

/* The folder is not ours to change, the file is another's, or it is mounted by itself. */
static bool forbids_only_rename(int error)
{
    return error == EACCES || error == EPERM || error == EROFS || error == EBUSY;
}

/* Signals wait until this is over, so that Ctrl-C leaves neither a fragment nor a temporary file.
 */
static int write_regular(const char *path, const Contents *contents, const struct stat *old,
                         bool may_replace)
{
    if (old != NULL && faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) != 0)
        return errno;
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    Text target = {0};
    text_add(&target, path);
    follow_links(&target);
    const bool has_other_names =
        old != NULL && (old->st_nlink != 1 || names_descriptor(target.chars));
    int error = has_other_names ? 0 : write_and_rename(target.chars, contents, old, may_replace);
    if (has_other_names || (old != NULL && forbids_only_rename(error)))
        error = write_in_place(path, contents, old->st_size);
    text_free(&target);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return error;
}

static bool is_open_as(int descriptor, const struct stat *file)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 && status.st_dev == file->st_dev &&
           status.st_ino == file->st_ino;
}

static int write_contents(const char *path, const Contents *contents, bool may_replace)
{
    struct stat old;
    if (!may_replace && lstat(path, &old) == 0)
        return EEXIST;
    if (stat(path, &old) != 0)
        return errno == ENOENT && *path != '\0' ? write_regular(path, contents, NULL, may_replace)
                                                : errno;
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        if (is_open_as(stream, &old))
            return fflush(stdout) != 0 ? errno : write_part(stream, contents, 0, contents->size);
    }
    if (S_ISREG(old.st_mode))
        return write_regular(path, contents, &old, may_replace);
    const int device = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
    return device < 0 ? errno
                      : close_after(device, write_part(device, contents, 0, contents->size));
}

static bool check_written(const char *path, int error, Problem *problem)
{
    return error == 0 || FAIL(problem, "cannot write %s: %s", path, system_error(error));
}

bool output_file_write(const char *path, const Text *bytes, bool may_replace, Problem *problem)
{
    const Contents contents = {.bytes = text_string(bytes), .size = (off_t)bytes->length};
    return check_written(path, write_contents(path, &contents, may_replace), problem);
}

bool output_file_copy(const char *path, FILE *from, Problem *problem)
{
    const Contents contents = {.file = fileno(from), .size = ftello(from)};
    return check_written(path, contents.size < 0 ? errno : write_contents(path, &contents, true),
                         problem);
}

static void do_nothing(int number)
{
    (void)number;
}

/* A handler and not SIG_IGN, which other programs would inherit. */
void output_survive_size_limit(void)
{
    const struct sigaction action = {.sa_handler = do_nothing, .sa_flags = SA_RESTART};
    sigaction(SIGXFSZ, &action, NULL);
}

bool output_flush_standard(Problem *problem)
{
    const bool is_flushed = fflush(stdout) == 0;
    if (is_flushed && !ferror(stdout))
        return true;
    /* The number of an earlier error is long gone, so one more write asks for it again. */
    const int error = !is_flushed || write(STDOUT_FILENO, "\n", 1) < 0 ? errno : EIO;
    return FAIL(problem, "cannot write the output: %s", system_error(error));
}
