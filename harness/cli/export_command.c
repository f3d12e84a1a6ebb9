#include "base/encoding.h"
#include "cases/rule_book.h"
#include "cli/command.h"
#include "game/notation.h"
#include "records/export.h"
#include "store/store.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int64_t first;
    int64_t last;
} IdRange;

typedef struct {
    const Options *options;
    Store *store;
    bool as_cases;
    FILE *out; /* NULL until there is something to write */
    Text text;
} Export;

static bool read_range(const char *operand, IdRange *range, Problem *problem)
{
    *range = (IdRange){1, INT64_MAX};
    if (is_same_any_case(operand, "all"))
        return true;
    char *copy = copy_string(operand);
    char *last = copy;
    const char *first = strsep(&last, "-");
    uint64_t ends[2] = {0, 0};
    bool read = read_number(first, INT64_MAX - 1, &ends[0]) &&
                read_number(last != NULL ? last : first, INT64_MAX - 1, &ends[1]);
    free(copy);
    *range = (IdRange){(int64_t)ends[0], (int64_t)ends[1]};
    return read ||
           FAIL(problem, "'%.80s' is not a game's number, a range such as 3-10, or all", operand);
}

static bool write_text(Export *export, Problem *problem)
{
    const char *path = option(export->options, FLAG_OUT);
    const char *encoding = option(export->options, FLAG_ENCODING);
    Text encoded = {0};
    bool written =
        encoding == NULL || add_converted(&encoded, &export->text, "UTF-8", encoding) ||
        FAIL(
            problem,
            "'%.80s' is no encoding, or lacks a character of the game; big5 needs --notation traditional",
            encoding);
    if (written && export->out == NULL &&
        (export->out = path != NULL ? fopen(path, "we") : stdout) == NULL)
        written = FAIL(problem, "%s: %s", path, strerror(errno));
    const Text *bytes = encoding != NULL ? &encoded : &export->text;
    if (written)
        fwrite(bytes->chars, 1, bytes->length, export->out);
    text_free(&encoded);
    text_cut(&export->text, 0);
    return written;
}

/* Other rules may refuse a move that was legal where the game was stored. */
static bool choose_rules(const Options *options, StoredGame *game, Problem *problem)
{
    if (!options_choose_rules(options) || options->variant.game != game->variant.game)
        return true;
    game->variant = options->variant;
    const int refused = first_refused_ply(game);
    return refused == 0 || FAIL(problem, "ply %d of game %" PRId64 " is illegal under those rules",
                                refused, game->id);
}

static bool export_game(Export *export, int64_t id, Problem *problem)
{
    const Options *options = export->options;
    const char *notation_name = option(options, FLAG_NOTATION);
    Arena arena = {0};
    StoredGame game;
    int notation = 0;
    bool ready = store_read_game(export->store, id, &arena, &game, problem) &&
                 choose_rules(options, &game, problem) &&
                 (notation_name == NULL || game.variant.game->notation == NULL ||
                  find_notation(game.variant.game, notation_name, &notation, problem));
    if (ready && export->as_cases) {
        if (export->out == NULL)
            text_add(
                &export->text,
                "# Made by qiref export. The moves are the record's, and the expected values the reference's.\ncases:\n");
        add_game_cases(&export->text, &game, option(options, FLAG_EVERY_MOVE) != NULL);
    } else if (ready) {
        add_game_pgn(&export->text, &game, notation);
    }
    arena_free(&arena);
    return ready && write_text(export, problem);
}

static bool export_range(Export *export, IdRange range, Problem *problem)
{
    int64_t id = range.first;
    if (range.first != range.last && !store_next_game(export->store, &id, problem))
        return false;
    if (id == 0 || id > range.last)
        return FAIL(problem, "there is no such game; 'qiref games' lists them");
    bool exported = true;
    while (exported && id != 0 && id <= range.last)
        exported =
            export_game(export, id++, problem) && store_next_game(export->store, &id, problem);
    return exported;
}

static bool read_format(const Options *options, bool *as_cases, Problem *problem)
{
    static const char *const formats[] = {"pgn", "yaml", "case", "cases", NULL};
    const char *path = option(options, FLAG_OUT);
    const char *extension = path != NULL && strrchr(path, '.') != NULL ? strrchr(path, '.') : "";
    int format = 0;
    bool read = option_choice(options, FLAG_FORMAT, formats, &format, problem);
    *as_cases = format > 0 ||
                (option(options, FLAG_FORMAT) == NULL &&
                 (is_same_any_case(extension, ".yaml") || is_same_any_case(extension, ".yml") ||
                  option(options, FLAG_EVERY_MOVE) != NULL));
    return read;
}

static ExitStatus perform(const Options *options, Problem *problem)
{
    Export export = {.options = options};
    IdRange range;
    bool exported =
        read_format(options, &export.as_cases, problem) && rule_books_load(problem) &&
        (export.store = store_open(option(options, FLAG_DB), STORE_READ, problem)) != NULL;
    for (size_t i = 0; exported && i < options->operands.count; i++)
        exported = read_range(options->operands.items[i], &range, problem) &&
                   export_range(&export, range, problem);
    if (export.out != NULL && export.out != stdout &&
        (ferror(export.out) | fclose(export.out)) != 0)
        exported = FAIL(problem, "%s: %s", option(options, FLAG_OUT), strerror(errno));
    store_close(export.store);
    text_free(&export.text);
    return exported ? EXIT_WELL : EXIT_UNABLE;
}

const Command export_command = {
    .name = "export",
    .operands = "ID...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .flags = VARIANT_FLAGS | WITH(FLAG_FORMAT) | WITH(FLAG_NOTATION) | WITH(FLAG_EVERY_MOVE) |
             WITH(FLAG_ENCODING) | WITH(FLAG_OUT) | WITH(FLAG_DB),
    .summary = {"Write stored games as PGN, or as a case file.",
                "把已保存的对局导出为 PGN 或用例文件。"},
    .details =
        {"ID is a number from 'qiref games', a range such as 3-10, or all. FORMAT is pgn, the\n"
         "default, or yaml. --profile and --set put the games under other rules.",
         "ID 为 qiref games 列出的编号、3-10 这样的范围，或 all。FORMAT 为 pgn（默认）或 yaml。\n"
         "用 --profile 和 --set 可改用别的规则。"},
    .perform = perform,
};
