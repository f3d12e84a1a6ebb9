/* The command line of a faulty adapter. */
#ifndef FAULTY_FLAGS_H
#define FAULTY_FLAGS_H

#include "program.h"

enum {
    MAX_WORDS = 16,
    MAX_OPTION = 64
};

typedef struct {
    const char *items[MAX_WORDS];
    size_t count;
} Words;

typedef struct {
    const char *queries; /* separated by commas; NULL for all */
    const char *profile;
    const char *claim; /* said in hello in place of the profile and options, or NULL */
    const char *log;   /* a path, or NULL */
    Words options;
    char option_texts[MAX_WORDS][MAX_OPTION]; /* of those options that take a number */
    Words dialect;
    bool list;
    bool no_history;
    bool no_attempts;
    bool no_paths;
    bool start_only;
    bool ignore_position;
    bool game_object;
    bool reasons;
    bool notations; /* it has write and read, which it otherwise does not list */
} Flags;

/* Reads the command line and switches on the faults that it names. On a mistake, says what it is
 * on standard error and returns false. */
bool flags_read(Flags *flags, const Program *program, int argc, char **argv);

/* The value of the option that begins with "NAME=", or `usual` if it was not given. */
int flags_number(const Flags *flags, const char *prefix, int usual);

bool flags_list_query(const Flags *flags, const char *name);
bool words_contain(const Words *words, const char *word);

#endif
