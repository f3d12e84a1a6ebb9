/* The files of a folder that were not opened, counted by their endings. */
#ifndef QIREF_RECORDS_PASSED_OVER_H
#define QIREF_RECORDS_PASSED_OVER_H

#include "base/text.h"

enum {
    MAX_ENDINGS = 20 /* that are told apart, beside those of record formats */
};

typedef struct {
    Text ending; /* in lower case; or what stands for hidden files and the like */
    size_t files;
    Text names; /* of the first few */
} EndingCount;

/* All zero is empty, and passed_over_clear makes it so again. */
typedef struct {
    EndingCount *endings;
    size_t count;
} PassedOver;

void passed_over_add(PassedOver *passed, const char *path);

/* Adds a message about the files with one ending. Returns whether they are game records. */
bool passed_over_describe(const PassedOver *passed, size_t index, Text *message);

void passed_over_clear(PassedOver *passed);

#endif
