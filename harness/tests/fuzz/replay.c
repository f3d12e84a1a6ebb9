/* replay TARGET FILE...: gives each file to a target, without libFuzzer. */
#include "tests/fuzz/targets.h"

#include <stdio.h>

static void replay(int target, const char *path)
{
    FILE *file = fopen(path, "rb");
    REQUIRE(file != NULL);
    Text bytes = {0};
    char chunk[4096];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, file)) > 0;)
        text_add_bytes(&bytes, chunk, size);
    fclose(file);
    fuzz(target, bytes.chars, bytes.length);
    text_free(&bytes);
}

int main(int count, char **arguments)
{
    const int target = count > 2 ? find_name(target_names, arguments[1]) : -1;
    if (target < 0) {
        fputs("Usage: replay TARGET FILE...\n", stderr);
        return 2;
    }
    for (int i = 2; i < count; i++) {
        fprintf(stderr, "%s\n", arguments[i]);
        replay(target, arguments[i]);
    }
    return 0;
}
