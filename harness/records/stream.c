#include "records/stream.h"

#include "base/system.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

enum {
    BLOCK = 1 << 16,
    MAX_BYTES = MAX_RECORD_FILE_GIB << 30
};

Stream stream_of(FILE *file, const char *name)
{
    Stream stream = {.file = file, .name = name};
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode))
        stream.size = (size_t)status.st_size;
    if (stream.size > MAX_BYTES)
        stream.error = EFBIG;
    text_set(&stream.window, "");
    return stream;
}

bool stream_open(Stream *stream, const char *path, Problem *problem)
{
    FILE *file = is_same(path, "-") ? stdin : fopen(path, "rb");
    if (file == NULL)
        return FAIL(problem, "%s: %s", path, system_error(errno));
    *stream = stream_of(file, path);
    return true;
}

bool stream_close(Stream *stream, Problem *problem)
{
    if (stream->file != stdin)
        fclose(stream->file);
    text_free(&stream->window);
    if (stream->error == EFBIG)
        return FAIL(problem, "%s: the file is over the limit of %d GiB", stream->name,
                    MAX_RECORD_FILE_GIB);
    return stream->error == 0 || FAIL(problem, "%s: %s", stream->name, system_error(stream->error));
}

static void read_block(Stream *stream)
{
    Text *window = &stream->window;
    memmove(window->chars, stream_next(stream), window->length - stream->at);
    text_cut(window, window->length - stream->at);
    stream->at = 0;

    char block[BLOCK];
    const size_t length = fread(block, 1, sizeof block, stream->file);
    if (ferror(stream->file))
        stream->error = errno;
    if ((stream->bytes_read += length) > MAX_BYTES)
        stream->error = EFBIG;
    text_add_bytes(window, block, length);
}

size_t stream_look_ahead(Stream *stream, size_t count)
{
    while (stream->window.length - stream->at < count && !feof(stream->file) && stream->error == 0)
        read_block(stream);
    const size_t ready = stream->window.length - stream->at;
    return ready < count ? ready : count;
}

bool stream_read(Stream *stream, unsigned char *bytes, size_t count)
{
    while (count > 0) {
        const size_t taken = stream_look_ahead(stream, count < BLOCK ? count : BLOCK);
        if (taken == 0)
            return false;
        if (bytes != NULL) {
            memcpy(bytes, stream_next(stream), taken);
            bytes += taken;
        }
        stream->at += taken;
        count -= taken;
    }
    return true;
}

double stream_progress(const Stream *stream)
{
    const size_t taken = stream->bytes_read - (stream->window.length - stream->at);
    return stream->size > 0 ? (double)taken / (double)stream->size : 0;
}
