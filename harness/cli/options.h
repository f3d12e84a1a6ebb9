/* The command line's flags and operands. */
#ifndef QIREF_CLI_OPTIONS_H
#define QIREF_CLI_OPTIONS_H

#include "game/variant.h"
#include "records/posted_game.h"

#include <stdio.h>

typedef enum {
    FLAG_ADAPTER,
    FLAG_ENGINE,
    FLAG_TIMEOUT,
    FLAG_TIME_LIMIT,
    FLAG_ONLY,
    FLAG_QUICK,
    FLAG_DEEP,
    FLAG_NO_DIAGNOSIS,
    FLAG_SHARD,
    FLAG_KNOWN_FAILURES,
    FLAG_WRITE_KNOWN_FAILURES,
    FLAG_SECONDS,
    FLAG_SEED,
    FLAG_CASES,
    FLAG_MIN,
    FLAG_OUT,
    FLAG_NOTATION,
    FLAG_EVERY_MOVE,
    FLAG_ENCODING,
    FLAG_RECORD,
    FLAG_RUN,
    FLAG_SCREENSHOT,
    FLAG_MOVE_TIME,
    FLAG_FLIP,
    FLAG_MUTE,
    FLAG_KEEP,
    FLAG_BEFORE,
    FLAG_DB,
    FLAG_RULES,
    FLAG_FACTS,
    FLAG_WITH_SOURCE,
    FLAG_JOBS,
    FLAG_FORMAT,
    FLAG_GAME,
    FLAG_PROFILE,
    FLAG_SET,
    FLAG_LANG,
    FLAG_COLOR,
    FLAG_HELP,
    FLAGS
} Flag;

/* A bit for each. */
typedef uint64_t FlagSet;
#define WITH(flag) ((FlagSet)1 << (flag))
#define VARIANT_FLAGS (WITH(FLAG_GAME) | WITH(FLAG_PROFILE) | WITH(FLAG_SET))
#define PROGRAM_FLAGS (WITH(FLAG_ADAPTER) | WITH(FLAG_ENGINE) | WITH(FLAG_TIMEOUT))
#define COMMON_FLAGS (WITH(FLAG_LANG) | WITH(FLAG_COLOR) | WITH(FLAG_HELP))

typedef struct {
    const char **items;
    size_t count;
} Arguments;

/* Points into argv. Its owner calls options_free. */
typedef struct {
    const char *program;
    char **whole_line;      /* argv */
    bool takes_position;    /* in its first operands */
    Arguments flags[FLAGS]; /* every value that each was given; "" for one that takes none */
    Arguments operands;
    Variant variant; /* from --game, --profile and --set */
} Options;

/* Applies the last --lang among the arguments, whatever else is wrong with them, so that every
 * error comes in that language. The list ends with NULL. */
bool options_apply_language(char **arguments, Problem *problem);

/* Reads the arguments after the command's name, arguments[0], and applies --color. */
bool options_read(Options *options, FlagSet allowed, char **arguments, Problem *problem);
void options_free(Options *options);

/* The flag's last value, or NULL if it was not given. */
const char *option(const Options *options, Flag flag);

/* Leaves *number as it is if the flag was not given. */
bool option_number(const Options *options, Flag flag, uint64_t least, uint64_t most,
                   uint64_t *number, Problem *problem);

/* The same for a time in seconds, which may have a fraction. */
bool option_seconds(const Options *options, Flag flag, double *seconds, Problem *problem);

/* The index of --format's value in a list that ends with NULL; 0 if it was not given. */
bool option_format(const Options *options, const char *const *choices, int *index,
                   Problem *problem);

/* For a command whose --format is text or json. */
bool option_wants_json(const Options *options, bool *as_json, Problem *problem);

/* Reads the first operands as a position and its moves, and says how it counted their ranks. The
 * caller frees the game whether or not this succeeds. */
bool operands_read_game(const Options *options, size_t count, PostedGame *posted, Problem *problem);

/* Whether --profile or --set was given. */
bool options_choose_rules(const Options *options);

/* Adds those of the flags that were given, as words of a shell command. */
void text_add_given_flags(Text *command, const Options *options, FlagSet flags);

void options_print_help(FlagSet flags, FILE *out);

#endif
