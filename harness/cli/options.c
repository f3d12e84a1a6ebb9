#include "cli/options.h"

#include "base/escape.h"
#include "base/memory.h"
#include "base/style.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    FIRST_CODE = 256 /* getopt's code for the first flag, clear of all letters */
};

static const struct {
    const char *name;
    const char *value; /* NULL if it takes none */
    const char *english;
    const char *chinese;
} known[FLAGS] = {
    [FLAG_ADAPTER] = {"adapter", "'CMD'", "test the program that this command starts",
                      "测试该命令启动的适配器"},
    [FLAG_ENGINE] = {"engine", "'CMD'", "test a UCI or UCCI engine, through go perft",
                     "通过 go perft 测试 UCI 或 UCCI 引擎"},
    [FLAG_TIMEOUT] = {"timeout", "SECONDS", "the time for one answer; 10 by default",
                      "每个回答的时限，默认 10 秒"},
    [FLAG_QUICK] = {"quick", NULL, "ask at most 500 well-chosen questions",
                    "只问精选的问题，至多 500 个"},
    [FLAG_SHARD] = {"shard", "I/N", "only part I of N, counted from 1",
                    "只运行 N 份中的第 I 份，从 1 算起"},
    [FLAG_KNOWN_FAILURES] = {"known-failures", "FILE",
                             "cases that must fail, and do not fail the run",
                             "已知会失败的用例清单，它们不算失败"},
    [FLAG_WRITE_KNOWN_FAILURES] = {"write-known-failures", "FILE",
                                   "write this run's failures as a new such list",
                                   "把本次失败的用例写成新的清单"},
    [FLAG_SECONDS] = {"seconds", "N", "how long to search; 10 by default", "搜索时长，默认 10 秒"},
    [FLAG_SEED] = {"seed", "N", "the same seed makes the same boards; 1 by default",
                   "随机种子，默认为 1；种子相同则局面相同"},
    [FLAG_OUT] = {"out", "FILE", "the file to write", "要写入的文件"},
    [FLAG_NOTATION] = {"notation", "NAME", "chinese, the default, traditional, wxf or iccs",
                       "记谱方式：chinese（默认）、traditional、wxf 或 iccs"},
    [FLAG_EVERY_MOVE] = {"every-move", NULL, "also write a case for each move",
                         "另为每一着棋各写一个用例"},
    [FLAG_ENCODING] = {"encoding", "NAME", "the file's encoding: utf-8, utf-16, gbk, big5",
                       "文件的编码：utf-8、utf-16、gbk、big5"},
    [FLAG_RECORD] = {"record", "ID", "a stored game, as 'qiref games' numbers it",
                     "已保存的对局，编号见 qiref games"},
    [FLAG_RUN] = {"run", "ID", "a stored run, as 'qiref runs' numbers it",
                  "已保存的运行，编号见 qiref runs"},
    [FLAG_SCREENSHOT] = {"screenshot", "FILE.png", "draw the window into a file, with no display",
                         "把窗口画到文件里，不需要显示器"},
    [FLAG_MOVE_TIME] = {"move-time", "SECONDS", "the time limit for a move", "每着的限时"},
    [FLAG_FLIP] = {"flip", NULL, "turn the board half round", "翻转棋盘"},
    [FLAG_MUTE] = {"mute", NULL, "start with the sound off", "启动时静音"},
    [FLAG_DB] = {"db", "FILE", "the store of runs and games", "保存运行和对局的数据库"},
    [FLAG_ONLY] = {"only", "GLOB", "only cases whose id or rule matches; may be repeated",
                   "只取编号或规则与之匹配的用例，可重复"},
    [FLAG_DEEP] = {"deep", NULL, "also check the large perft counts", "连较大的 perft 计数也检查"},
    [FLAG_RULES] = {"rules", NULL, "list the rule book instead", "改为列出规则"},
    [FLAG_JOBS] = {"jobs", "N", "work on N threads; also -j N", "用 N 个线程，也可写作 -j N"},
    [FLAG_FORMAT] = {"format", "FORMAT", "the output's format; text by default",
                     "输出格式，默认为 text"},
    [FLAG_GAME] = {"game", "NAME", "xiangqi, the default, or checkers",
                   "棋种：xiangqi（象棋，默认）或 checkers（跳棋）"},
    [FLAG_PROFILE] = {"profile", "NAME", "the rules to follow; standard by default",
                      "采用的规则档，默认为 standard"},
    [FLAG_SET] = {"set", "NAME=VALUE", "an option of the profile; may be repeated",
                  "规则档的选项，可重复"},
    [FLAG_LANG] = {"lang", "en|zh", "the language; the locale's by default", "语言，默认随系统"},
    [FLAG_COLOR] = {"color", "WHEN", "auto, always or never", "颜色：auto、always 或 never"},
    [FLAG_HELP] = {"help", NULL, "show this help", "显示本帮助"},
};

static void add_argument(Arguments *arguments, const char *argument)
{
    arguments->items = make_room(arguments->items, arguments->count, sizeof *arguments->items);
    arguments->items[arguments->count++] = argument;
}

static bool read_arguments(Options *options, FlagSet allowed, int argc, char **argv,
                           Problem *problem)
{
    struct option longs[FLAGS + 1] = {0};
    int count = 0;
    for (Flag flag = 0; flag < FLAGS; flag++) {
        int takes = known[flag].value != NULL ? required_argument : no_argument;
        if (allowed & WITH(flag))
            longs[count++] = (struct option){known[flag].name, takes, NULL, FIRST_CODE + (int)flag};
    }

    const char *shorts = allowed & WITH(FLAG_JOBS) ? "-:hj:" : "-:h";
    for (int code; (code = getopt_long(argc, argv, shorts, longs, NULL)) != -1;) {
        if (code == ':')
            return FAIL(problem, "%s needs a value", argv[optind - 1]);
        if (code == '?' && optopt > 0 && optopt < FIRST_CODE)
            return FAIL(problem, "unknown flag '-%c'; see 'qiref %s --help'", optopt, argv[0]);
        if (code == '?')
            return FAIL(problem, "unknown flag '%s'; see 'qiref %s --help'", argv[optind - 1],
                        argv[0]);
        if (code == 'h' || code == 'j')
            code = FIRST_CODE + (code == 'h' ? FLAG_HELP : FLAG_JOBS);
        add_argument(code == 1 ? &options->operands : &options->flags[code - FIRST_CODE],
                     optarg != NULL ? optarg : "");
    }
    while (optind < argc)
        add_argument(&options->operands, argv[optind++]);
    return true;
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
    return options->takes_position && options->operands.count > 0
               ? guess_game(options->operands.items[0])
               : games[0];
}

static bool read_variant(Options *options, Problem *problem)
{
    const Game *game = implied_game(options);
    if (option(options, FLAG_GAME) != NULL &&
        !find_game(option(options, FLAG_GAME), &game, problem))
        return false;
    VariantSet set = variant_set_default(game);
    const char *profile = option(options, FLAG_PROFILE);
    if (profile != NULL && !variant_set_read_profiles(&set, profile, problem))
        return false;
    const Arguments *settings = &options->flags[FLAG_SET];
    for (size_t i = 0; i < settings->count; i++) {
        if (!variant_set_read_options(&set, settings->items[i], problem))
            return false;
    }
    int cursor = 0;
    Variant second;
    variant_set_next(&set, &cursor, &options->variant);
    return !variant_set_next(&set, &cursor, &second) || FAIL(problem, "--profile takes one name");
}

bool options_read(Options *options, FlagSet allowed, int argc, char **argv, Problem *problem)
{
    if (!read_arguments(options, allowed, argc, argv, problem))
        return false;
    const char *language = option(options, FLAG_LANG);
    const char *colour = option(options, FLAG_COLOR);
    return (language == NULL || style_set_language(language, problem)) &&
           (colour == NULL || style_set_colour(colour, problem)) && read_variant(options, problem);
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
           FAIL(problem, "--%s takes a number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                known[flag].name, least, most, value);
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

bool option_choice(const Options *options, Flag flag, const char *const *choices, int *index,
                   Problem *problem)
{
    const char *value = option(options, flag);
    *index = value == NULL ? 0 : find_name(choices, value);
    return *index >= 0 || FAIL_UNKNOWN(problem, known[flag].name, value, choices);
}

bool option_wants_json(const Options *options, bool *as_json, Problem *problem)
{
    static const char *const formats[] = {"text", "json", NULL};
    int format = 0;
    bool is_known = option_choice(options, FLAG_FORMAT, formats, &format, problem);
    *as_json = format == 1;
    return is_known;
}

bool options_choose_rules(const Options *options)
{
    return option(options, FLAG_PROFILE) != NULL || option(options, FLAG_SET) != NULL;
}

void add_flags_again(Text *command, const Options *options, FlagSet flags)
{
    for (Flag flag = 0; flag < FLAGS; flag++) {
        for (size_t i = 0; (flags & WITH(flag)) && i < options->flags[flag].count; i++) {
            text_format(command, " --%s", known[flag].name);
            if (known[flag].value != NULL)
                add_shell_word(command, options->flags[flag].items[i]);
        }
    }
}

void print_flag_help(FlagSet flags, FILE *out)
{
    for (Flag flag = 0; flag < FLAGS; flag++) {
        char usage[40];
        snprintf(usage, sizeof usage, "--%s %s", known[flag].name,
                 known[flag].value != NULL ? known[flag].value : "");
        if (flags & WITH(flag))
            fprintf(out, "  %-27s %s\n", usage, SAY(known[flag].english, known[flag].chinese));
    }
}
