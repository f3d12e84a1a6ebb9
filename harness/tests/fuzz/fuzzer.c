/* What libFuzzer calls. The flag --target=NAME, which libFuzzer passes over, chooses the reader. */
#include "tests/fuzz/targets.h"

#include <string.h>

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static int target = -1;

int LLVMFuzzerInitialize(const int *count, char ***arguments)
{
    static const char flag[] = "--target=";
    for (int i = 1; i < *count; i++) {
        if (starts_with((*arguments)[i], flag))
            target = find_name(target_names, (*arguments)[i] + strlen(flag));
    }
    REQUIRE(target >= 0);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    fuzz(target, bytes, length);
    return 0;
}
