#include "base/file.h"

#include "base/encoding.h"
#include "base/system.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static bool read_bytes(FILE *file, Text *text, Problem *problem)
{
    const size_t limit = (size_t)MAX_FILE_MIB << 20;
    struct stat status;
    bool too_large = fstat(fileno(file), &status) == 0 && (uintmax_t)status.st_size > limit;
    char chunk[1 << 16];
    for (size_t length; !too_large && (length = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        text_add_bytes(text, chunk, length);
        too_large = text->length > limit;
    }
    if (too_large)
        return FAIL(problem, "the file is over the limit of %d MiB", MAX_FILE_MIB);
    return !ferror(file) || FAIL(problem, "%s", system_error(errno));
}

bool file_is_zip(const Text *bytes)
{
    return starts_with(text_string(bytes), "PK\3\4");
}

bool file_read_bytes(const char *path, Text *bytes, Problem *problem)
{
    FILE *file = is_same(path, "-") ? stdin : fopen(path, "r");
    if (file == NULL)
        return FAIL(problem, "%s: %s", path, system_error(errno));
    bool read = read_bytes(file, bytes, problem);
    if (file != stdin)
        fclose(file);
    return read || FAIL_WITHIN(problem, "%s: ", path);
}

bool file_read_text_or_zip(const char *path, Text *text, Problem *problem)
{
    if (!file_read_bytes(path, text, problem))
        return false;
    if (file_is_zip(text))
        return true;
    if (starts_with(text_string(text), "\xD0\xCF\x11\xE0"))
        return FAIL_AT(
            problem, path, 1,
            "this is an old .xls or .et workbook, or one with a password; save it as .xlsx with no password, or as CSV");
    int line = 0;
    return encoding_decode_text(text, &line) ||
           FAIL_AT(problem, path, line, "this is not text in UTF-8, UTF-16, GBK or Big5");
}

bool file_read_text(const char *path, Text *text, Problem *problem)
{
    return file_read_text_or_zip(path, text, problem) &&
           (!file_is_zip(text) ||
            FAIL_AT(problem, path, 1, "this is a workbook or an archive, not text"));
}

const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash == NULL ? path : slash + 1;
}

const char *file_extension(const char *path)
{
    const char *dot = strrchr(file_name(path), '.');
    return dot == NULL ? path + strlen(path) : dot;
}
