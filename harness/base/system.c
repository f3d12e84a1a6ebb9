#include "base/system.h"

#include "base/language.h"
#include "base/memory.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

/* C libraries word these differently, so the catalogue cannot be searched by strerror's text. */
static const struct {
    int number;
    const char *message;
} errors[] = {
    {EACCES, N_("Permission denied")},
    {EAGAIN, N_("Resource temporarily unavailable")},
    {EBADF, N_("Bad file descriptor")},
    {EBUSY, N_("Device or resource busy")},
    {EDQUOT, N_("Disk quota exceeded")},
    {EEXIST, N_("File exists")},
    {EFBIG, N_("File too large")},
    {EINTR, N_("Interrupted system call")},
    {EINVAL, N_("Invalid argument")},
    {EIO, N_("Input/output error")},
    {EISDIR, N_("Is a directory")},
    {ELOOP, N_("Too many levels of symbolic links")},
    {EMFILE, N_("Too many open files")},
    {ENAMETOOLONG, N_("File name too long")},
    {ENFILE, N_("Too many open files in system")},
    {ENODEV, N_("No such device")},
    {ENOENT, N_("No such file or directory")},
    {ENOEXEC, N_("Exec format error")},
    {ENOMEM, N_("Cannot allocate memory")},
    {ENOSPC, N_("No space left on device")},
    {ENOTDIR, N_("Not a directory")},
    {ENXIO, N_("No such device or address")},
    {EPERM, N_("Operation not permitted")},
    {EPIPE, N_("Broken pipe")},
    {EROFS, N_("Read-only file system")},
    {ETXTBSY, N_("Text file busy")},
    {E2BIG, N_("Argument list too long")},
};

const char *system_error(int number)
{
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        if (errors[i].number == number)
            return _(errors[i].message);
    }
    static _Thread_local char other[128];
    snprintf(other, sizeof other, _("%s (system error %d)"), strerror(number), number);
    return other;
}

/* The caller frees it. NULL if the system does not tell. */
static char *program_path(void)
{
#ifdef __APPLE__
    char path[PATH_MAX];
    uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? realpath(path, NULL) : NULL;
#else
    return realpath("/proc/self/exe", NULL);
#endif
}

void text_add_program_folder(Text *path)
{
    char *program = program_path();
    if (program != NULL)
        text_add_bytes(path, program, (size_t)(strrchr(program, '/') + 1 - program));
    free(program);
}
