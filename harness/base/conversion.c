#include "base/conversion.h"

#include <errno.h>
#include <iconv.h>

bool text_add_converted(Text *text, const Text *bytes, const char *from, const char *to)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return false;
    char *in = bytes->chars;
    size_t in_left = bytes->length;
    bool valid = true;
    while (valid && in_left > 0) {
        char chunk[4096];
        char *out = chunk;
        size_t out_left = sizeof chunk;
        valid = iconv(converter, &in, &in_left, &out, &out_left) != (size_t)-1 || errno == E2BIG;
        text_add_bytes(text, chunk, sizeof chunk - out_left);
    }
    iconv_close(converter);
    return valid;
}
