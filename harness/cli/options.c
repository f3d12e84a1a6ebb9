#include "cli/options.h"

#include "base/escape.h"
#include "base/memory.h"
#include "base/style.h"
#include "records/position_text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct {
    const char *name;
    const char *value; /* NULL if it takes none */
    const char *help;
} known[FLAGS] = {
    [FLAG_ADAPTER] = {"adapter", "'CMD'", N_("test the program that this command starts")},
    [FLAG_ENGINE] = {"engine", "'CMD'", N_("test a UCCI, UCI or XBoard engine")},
    [FLAG_TIMEOUT] = {"timeout", "SECONDS", N_("the time for one answer; 10 by default")},
    [FLAG_TIME_LIMIT] = {"time-limit", "SECONDS", N_("the time for one person; 300 by default")},
    [FLAG_QUICK] = {"quick", NULL, N_("ask at most 500 well-chosen questions")},
    [FLAG_NO_DIAGNOSIS] = {"no-diagnosis", NULL, N_("say which cases fail, but do not seek why")},
    [FLAG_SHARD] = {"shard", "I/N", N_("only part I of N, counted from 1")},
    [FLAG_KNOWN_FAILURES] = {"known-failures", "FILE",
                             N_("cases that must fail, and do not fail the run")},
    [FLAG_WRITE_KNOWN_FAILURES] = {"write-known-failures", "FILE",
                                   N_("write this run's failures as a new such list")},
    [FLAG_SECONDS] = {"seconds", "N", N_("how long to search; 10 by default")},
    [FLAG_SEED] = {"seed", "N", N_("the same seed makes the same boards; 1 by default")},
    [FLAG_CASES] = {"cases", "PATH...", N_("your case files, tables or folders")},
    [FLAG_MIN] = {"min", "[MEASURE=]PERCENT", N_("exit with 1 below this; may be repeated")},
    [FLAG_OUT] = {"out", "FILE", N_("the file to write")},
    [FLAG_NOTATION] = {"notation", "NAME",
                       N_("how the moves are written, such as wxf or algebraic-1")},
    [FLAG_EVERY_MOVE] = {"every-move", NULL, N_("also write a case for each move")},
    [FLAG_ENCODING] = {"encoding", "NAME", N_("the file's encoding: utf-8, utf-16, gbk, big5")},
    [FLAG_RECORD] = {"record", "ID", N_("a stored game, as 'qiref games' numbers it")},
    [FLAG_RUN] = {"run", "ID", N_("a stored run, as 'qiref runs' numbers it")},
    [FLAG_SCREENSHOT] = {"screenshot", "FILE.png",
                         N_("draw the window into a file, with no display")},
    [FLAG_MOVE_TIME] = {"move-time", "SECONDS", N_("the time limit for a move")},
    [FLAG_FLIP] = {"flip", NULL, N_("turn the board half round")},
    [FLAG_MUTE] = {"mute", NULL, N_("start with the sound off")},
    [FLAG_KEEP] = {"keep", "N", N_("with remove: spare the newest N runs")},
    [FLAG_BEFORE] = {"before", "YYYY-MM-DD", N_("with remove: only runs from before that day")},
    [FLAG_DB] = {"db", "FILE", N_("the store of runs and games")},
    [FLAG_ONLY] = {"only", "GLOB", N_("only cases whose id or rule matches; may be repeated")},
    [FLAG_DEEP] = {"deep", NULL, N_("also check the large perft counts")},
    [FLAG_RULES] = {"rules", NULL, N_("list the rule book instead")},
    [FLAG_WITH_SOURCE] = {"with-source", NULL,
                          N_("in JSON, add each case's file, line and causes")},
    [FLAG_FACTS] = {"facts", NULL, N_("list the facts that a cause can name")},
    [FLAG_JOBS] = {"jobs", "N", N_("work on N threads; also -j N")},
    [FLAG_FORMAT] = {"format", "FORMAT", N_("the output's format; text by default")},
    [FLAG_GAME] = {"game", "NAME", N_("xiangqi, the default, or checkers")},
    [FLAG_PROFILE] = {"profile", "NAME", N_("the rules to follow; standard by default")},
    [FLAG_SET] = {"set", "NAME=VALUE", N_("an option of the profile; may be repeated")},
    [FLAG_LANG] = {"lang", "en|zh", N_("the language; the locale's by default")},
    [FLAG_COLOR] = {"color", "WHEN", N_("auto, always or never")},
    [FLAG_HELP] = {"help", NULL, N_("show this help")},
};

/* Reads a command line as GNU programs do, on every system: flags and operands in any order,
 * --flag=value, any unambiguous beginning of a flag's name, -hj4, and -- before operands. */
typedef struct {
    Options *options;
    FlagSet allowed;
    const char *command;
    char **next; /* the argument to read; the list ends with NULL */
    Problem *problem;
} Parser;

static void arguments_append(Arguments *arguments, const char *argument)
{
    arguments->items =
        array_make_room(arguments->items, arguments->count, sizeof *arguments->items);
    arguments->items[arguments->count++] = argument;
}

/* The flag that has that name, or else the only one that begins so. FLAGS if there is none. */
static Flag find_flag(FlagSet allowed, const char *name, size_t length)
{
    Flag found = FLAGS;
    int count = 0;
    for (Flag flag = 0; flag < FLAGS; flag++) {
        if (!(allowed & WITH(flag)) || strncmp(known[flag].name, name, length) != 0)
            continue;
        if (known[flag].name[length] == '\0')
            return flag;
        found = flag;
        count++;
    }
    return count == 1 ? found : FLAGS;
}

/* With `value` NULL, the value is the next argument. */
static bool take_flag(Parser *parser, Flag flag, const char *word, const char *value)
{
    if (known[flag].value == NULL)
        value = "";
    else if (value == NULL && *parser->next == NULL)
        return FAIL(parser->problem, "%s needs a value", word);
    arguments_append(&parser->options->flags[flag], value != NULL ? value : *parser->next++);
    return true;
}

static bool refuse_flag(const Parser *parser, const char *word)
{
    return FAIL(parser->problem, "unknown flag '%s'; see 'qiref %s --help'", word, parser->command);
}

static bool read_long_flag(Parser *parser, const char *word)
{
    const char *equals = strchr(word, '=');
    const Flag flag = find_flag(parser->allowed, word + 2, strcspn(word + 2, "="));
    if (flag == FLAGS || (equals != NULL && known[flag].value == NULL))
        return refuse_flag(parser, word);
    return take_flag(parser, flag, word, equals != NULL ? equals + 1 : NULL);
}

static bool read_short_flags(Parser *parser, const char *word)
{
    const char *letter = word + 1;
    for (; *letter == 'h'; letter++)
        take_flag(parser, FLAG_HELP, word, NULL);
    if (*letter == 'j' && (parser->allowed & WITH(FLAG_JOBS)))
        return take_flag(parser, FLAG_JOBS, word, letter[1] != '\0' ? letter + 1 : NULL);
    const char alone[] = {'-', *letter, '\0'};
    return *letter == '\0' || refuse_flag(parser, (unsigned char)*letter < 0x80 ? alone : word);
}

/* Reads one operand, or one flag with its value, or all that follows --. */
static bool read_next(Parser *parser)
{
    const char *word = *parser->next++;
    if (is_same(word, "--")) {
        while (*parser->next != NULL)
            arguments_append(&parser->options->operands, *parser->next++);
    } else if (word[0] == '-' && word[1] != '\0') {
        return word[1] == '-' ? read_long_flag(parser, word) : read_short_flags(parser, word);
    } else {
        arguments_append(&parser->options->operands, word);
    }
    return true;
}

bool options_apply_language(char **arguments, Problem *problem)
{
    Options options = {0};
    Problem ignored;
    Parser parser = {&options, ~(FlagSet)0, "", arguments, &ignored};
    while (*parser.next != NULL)
        read_next(&parser);
    const char *language = option(&options, FLAG_LANG);
    const bool applied = language == NULL || style_set_language(language, problem);
    options_free(&options);
    return applied;
}

static bool has_option(const Game *game, const char *setting)
{
    for (int i = 0; i < game->option_count; i++) {
        const size_t length = strlen(game->options[i].name);
        if (strncasecmp(setting, game->options[i].name, length) == 0 && setting[length] == '=')
            return true;
    }
    return false;
}

/* Without --game, an option or a position tells which game is meant. */
static const Game *implied_game(const Options *options)
{
    const char *setting = option(options, FLAG_SET);
    for (const Game *const *game = games; setting != NULL && *game != NULL; game++) {
        if (has_option(*game, setting))
            return *game;
    }
    /* The board may follow the words "position fen". */
    for (size_t i = 0; options->takes_position && i < options->operands.count; i++) {
        if (strchr(options->operands.items[i], '/') != NULL)
            return position_text_guess_game(options->operands.items[i]);
    }
    return games[0];
}

static bool read_variant(Options *options, Problem *problem)
{
    const Game *game = implied_game(options);
    if (option(options, FLAG_GAME) != NULL &&
        !game_find(option(options, FLAG_GAME), &game, problem))
        return false;
    VariantSet set = variant_set_default(game);
    const char *profile = option(options, FLAG_PROFILE);
    if (profile != NULL && !variant_set_read_profiles(&set, profile, problem))
        return false;
    /* The profile will come from the adapter's hello, and the options are held to it then. */
    const bool is_profile_open = profile == NULL && option(options, FLAG_ADAPTER) != NULL;
    if (is_profile_open)
        set.profiles = ~0U;
    const Arguments *settings = &options->flags[FLAG_SET];
    for (size_t i = 0; i < settings->count; i++) {
        if (!variant_set_read_options(&set, settings->items[i], problem))
            return false;
    }
    int cursor = 0;
    Variant second;
    variant_set_next(&set, &cursor, &options->variant);
    return is_profile_open || !variant_set_next(&set, &cursor, &second) ||
           FAIL(problem, "--profile takes one name");
}

bool options_read(Options *options, FlagSet allowed, char **arguments, Problem *problem)
{
    Parser parser = {options, allowed, arguments[0], arguments + 1, problem};
    while (*parser.next != NULL) {
        if (!read_next(&parser))
            return false;
    }
    const char *colour = option(options, FLAG_COLOR);
    return (colour == NULL || style_set_colour(colour, problem)) && read_variant(options, problem);
}

void options_free(Options *options)
{
    for (Flag flag = 0; flag < FLAGS; flag++)
        free(options->flags[flag].items);
    free(options->operands.items);
}

const char *option(const Options *options, Flag flag)
{
    const Arguments *values = &options->flags[flag];
    return values->count > 0 ? values->items[values->count - 1] : NULL;
}

bool option_number(const Options *options, Flag flag, uint64_t least, uint64_t most,
                   uint64_t *number, Problem *problem)
{
    const char *value = option(options, flag);
    return value == NULL || (read_number(value, most, number) && *number >= least) ||
           FAIL(problem, "--%s takes a number from %llu to %llu, not '%s'", known[flag].name,
                (unsigned long long)least, (unsigned long long)most, value);
}

bool option_seconds(const Options *options, Flag flag, double *seconds, Problem *problem)
{
    const char *value = option(options, flag);
    if (value == NULL)
        return true;
    char *end = NULL;
    *seconds = strtod(value, &end);
    return (*end == '\0' && *seconds > 0 && *seconds <= 1e6) ||
           FAIL(problem, "--%s takes a number of seconds above 0, not '%s'", known[flag].name,
                value);
}

bool option_format(const Options *options, const char *const *choices, int *index, Problem *problem)
{
    const char *value = option(options, FLAG_FORMAT);
    *index = value == NULL ? 0 : find_name(choices, value);
    return *index >= 0 || FAIL_UNKNOWN(problem, "format", value, choices);
}

bool option_wants_json(const Options *options, bool *as_json, Problem *problem)
{
    static const char *const formats[] = {"text", "json", NULL};
    int format = 0;
    bool is_known = option_format(options, formats, &format, problem);
    *as_json = format == 1;
    return is_known;
}

bool operands_read_game(const Options *options, size_t count, PostedGame *posted, Problem *problem)
{
    const bool read = posted_game_read(posted, &options->variant, options->operands.items, count,
                                       option(options, FLAG_NOTATION), problem);
    fputs(text_string(&posted->note), stderr);
    return read;
}

bool options_choose_rules(const Options *options)
{
    return option(options, FLAG_PROFILE) != NULL || option(options, FLAG_SET) != NULL;
}

void text_add_given_flags(Text *command, const Options *options, FlagSet flags)
{
    for (Flag flag = 0; flag < FLAGS; flag++) {
        for (size_t i = 0; (flags & WITH(flag)) && i < options->flags[flag].count; i++) {
            text_format(command, " --%s", known[flag].name);
            if (known[flag].value != NULL)
                text_add_shell_word(command, options->flags[flag].items[i]);
        }
    }
}

void options_print_help(FlagSet flags, FILE *out)
{
    for (Flag flag = 0; flag < FLAGS; flag++) {
        char usage[40];
        snprintf(usage, sizeof usage, "--%s %s", known[flag].name,
                 known[flag].value != NULL ? known[flag].value : "");
        if (flags & WITH(flag))
            fprintf(out, "  %-27s %s\n", usage, _(known[flag].help));
    }
}
