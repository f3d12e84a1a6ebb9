/* What a game supplies to the flags and the protocol loop, which know no rules. */
#ifndef FAULTY_PROGRAM_H
#define FAULTY_PROGRAM_H

#include <stdbool.h>
#include <stddef.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

typedef struct {
    const char *name;
    /* The id of the rule that it breaks, or several with commas between; or "crash" or "unstable".
     */
    const char *rules;
    const char *about;
    const char *needs; /* each --FLAG, profile=NAME or OPTION=VALUE that it switches on; or NULL */
} FaultInfo;

typedef struct {
    const char *name;
    bool has_history;
    size_t arguments; /* the fields after the position and the history */
    /* Prints the whole "@= ..." answer but for its newline and returns NULL, or prints nothing
     * and returns a complaint about the arguments. */
    const char *(*answer)(char *const *arguments);
} Query;

typedef enum {
    PLY_PLAYED,
    PLY_REFUSED,
    PLY_UNREADABLE
} PlyOutcome;

/* A game with one current position. Each list of strings ends with NULL. */
typedef struct {
    const char *game;
    const char *const *profiles; /* the default first */
    const char *const *options;  /* each NAME=VALUE, chosen as --NAME VALUE; NAME= takes a number */
    const char *const *dialects;
    bool has_paths; /* whether a move may be written with its whole path */
    const FaultInfo *faults;
    bool *fault_is_on; /* one for each fault */
    size_t fault_count;
    const Query *queries;
    size_t query_count;

    /* Makes the position current, or the opening for NULL. False if it is not written in the chosen
     * dialect. */
    bool (*load)(const char *position);
    /* Whether its validator lets a text pass that `load` cannot read. May be NULL. */
    bool (*overlooks_flaw)(const char *position);
    /* Whether the position last loaded was the opening one. */
    bool (*loaded_opening)(void);
    /* A move that is refused changes nothing, unless a fault says so. */
    PlyOutcome (*play)(const char *move);
} Program;

#endif
