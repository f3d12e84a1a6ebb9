#include "judge/failure.h"

#include "base/memory.h"

#include <string.h>

Failure *failure_copy(const Failure *failure)
{
    Failure copy = *failure;
    const char **strings[] = {&copy.question.position, &copy.question.history, &copy.question.move,
                              &copy.question.text,     &copy.aspect,           &copy.answer,
                              &copy.expected,          &copy.actual,           &copy.expected_rule,
                              &copy.actual_rule};
    size_t size = sizeof copy;
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        size += *strings[i] != NULL ? strlen(*strings[i]) + 1 : 0;

    Failure *block = allocate(1, size);
    char *next = (char *)(block + 1);
    for (size_t i = 0; i < COUNT_OF(strings); i++) {
        if (*strings[i] != NULL) {
            size_t length = strlen(*strings[i]) + 1;
            *strings[i] = memcpy(next, *strings[i], length);
            next += length;
        }
    }
    *block = copy;
    return block;
}
