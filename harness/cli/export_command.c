#include "base/charset.h"
#include "base/encoder.h"
#include "base/escape.h"
#include "base/file.h"
#include "base/output_file.h"
#include "base/system.h"
#include "base/utf8.h"
#include "cases/rule_book.h"
#include "cli/command.h"
#include "records/export.h"
#include "store/store.h"

#include <errno.h>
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
    Encoder encoder;
    const char *path; /* NULL for standard output */
    FILE *out;        /* standard output, or a temporary file until all has gone well */
    size_t games;
    Text text;
} Export;

static bool read_range(const char *operand, IdRange *range, Problem *problem)
{
    *range = (IdRange){1, INT64_MAX};
    if (is_same_any_case(operand, "all"))
        return true;
    char *copy = copy_string(operand);
    char *last = copy;
    const char *first = split_field(&last, '-');
    uint64_t ends[2] = {0, 0};
    bool read = read_number(first, INT64_MAX - 1, &ends[0]) &&
                read_number(last != NULL ? last : first, INT64_MAX - 1, &ends[1]);
    free(copy);
    *range = (IdRange){(int64_t)ends[0], (int64_t)ends[1]};
    return read ||
           FAIL(problem, "'%.80s' is not a game's number, a range such as 3-10, or all", operand);
}

/* Errors of standard output are for main to report. */
static bool check_temporary_file(const Export *export, bool is_written, Problem *problem)
{
    return is_written || export->path == NULL ||
           FAIL(problem, "cannot write a temporary file for %s: %s", export->path,
                system_error(errno));
}

static bool refuse_character(const Export *export, int64_t id, const char *character,
                             Problem *problem)
{
    uint32_t code = 0;
    utf8_read(character, &code);
    Text shown = {0};
    text_add_printable(&shown, character);
    problem_set(problem, "game %lld has a character that %s lacks, '%s' (U+%04X); use utf-8",
                (long long)id, export->encoder.written, text_string(&shown), (unsigned)code);
    text_free(&shown);
    return false;
}

static bool write_text(Export *export, int64_t id, Problem *problem)
{
    Text bytes = {0};
    Text lacking = {0};
    const bool written =
        encoder_encode(&export->encoder, &export->text, &bytes, &lacking)
            ? check_temporary_file(
                  export, fwrite(bytes.chars, 1, bytes.length, export->out) == bytes.length,
                  problem)
            : refuse_character(export, id, text_string(&lacking), problem);
    text_free(&bytes);
    text_free(&lacking);
    text_cut(&export->text, 0);
    export->games++;
    return written;
}

/* Other rules may refuse a move that was legal where the game was stored. */
static bool choose_rules(const Options *options, StoredGame *game, Problem *problem)
{
    if (!options_choose_rules(options) || options->variant.game != game->variant.game)
        return true;
    game->variant = options->variant;
    const int refused = stored_game_first_refused_ply(game);
    return refused == 0 || FAIL(problem, "ply %d of game %lld is illegal under those rules",
                                refused, (long long)game->id);
}

static bool export_game(Export *export, int64_t id, Problem *problem)
{
    const Options *options = export->options;
    const char *notation_name = option(options, FLAG_NOTATION);
    if (notation_name == NULL && is_same(export->encoder.written, BIG5))
        notation_name = "traditional";
    Arena arena = {0};
    StoredGame game;
    PgnStyle style = {0};
    bool ready = store_read_game(export->store, id, &arena, &game, problem) &&
                 choose_rules(options, &game, problem) &&
                 (notation_name == NULL ||
                  pgn_style_find(game.variant.game, notation_name, &style, problem));
    if (ready && export->as_cases) {
        /* Case files are not translated. */
        if (export->games == 0)
            text_add(
                &export->text,
                "# Made by qiref export. The moves are the record's, and the expected values the reference's.\ncases:\n");
        text_add_game_cases(&export->text, &game, option(options, FLAG_EVERY_MOVE) != NULL);
    } else if (ready) {
        text_add_game_pgn(&export->text, &game, style);
    }
    arena_free(&arena);
    return ready && write_text(export, id, problem);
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
    const char *extension = file_extension(path != NULL ? path : "");
    int format = 0;
    bool read = option_format(options, formats, &format, problem);
    *as_cases = format > 0 ||
                (option(options, FLAG_FORMAT) == NULL &&
                 (is_same_any_case(extension, ".yaml") || is_same_any_case(extension, ".yml") ||
                  option(options, FLAG_EVERY_MOVE) != NULL));
    return read;
}

static ExitStatus perform(const Options *options, Problem *problem)
{
    const char *path = option(options, FLAG_OUT);
    path = path != NULL && is_same(path, "-") ? NULL : path;
    const char *encoding = option(options, FLAG_ENCODING);
    Export export = {.options = options, .path = path, .out = path != NULL ? tmpfile() : stdout};
    IdRange range;
    bool exported =
        check_temporary_file(&export, export.out != NULL, problem) &&
        encoder_start(&export.encoder, encoding != NULL ? encoding : UTF8, problem) &&
        read_format(options, &export.as_cases, problem) && rule_books_load(problem) &&
        (export.store = store_open(option(options, FLAG_DB), STORE_READ, problem)) != NULL;
    for (size_t i = 0; exported && i < options->operands.count; i++)
        exported = read_range(options->operands.items[i], &range, problem) &&
                   export_range(&export, range, problem);
    if (path != NULL && export.out != NULL) {
        exported = exported && check_temporary_file(&export, fflush(export.out) == 0, problem) &&
                   output_file_copy(path, export.out, problem);
        fclose(export.out);
    }
    store_close(export.store);
    text_free(&export.text);
    return exported ? EXIT_OK : EXIT_ERROR;
}

const Command export_command = {
    .name = "export",
    .operands = "ID...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .flags = VARIANT_FLAGS | WITH(FLAG_FORMAT) | WITH(FLAG_NOTATION) | WITH(FLAG_EVERY_MOVE) |
             WITH(FLAG_ENCODING) | WITH(FLAG_OUT) | WITH(FLAG_DB),
    .summary = N_("Write stored games as PGN, or as a case file."),
    .details = N_(
        "ID is a number from 'qiref games', a range such as 3-10, or all. FORMAT is pgn, the\n"
        "default, or yaml. --profile and --set put the games under other rules.\n"
        "The notations are chinese (default), traditional, wxf, iccs (h2e2), iccs-upper (H2-E2, for\n"
        "ElephantEye), iccs-r (for xiangqi.js), algebraic (for WinBoard), algebraic-1 (for\n"
        "pychess), algebraic-nb and algebraic-1-nb. ElephantEye reads Chinese only in gbk or big5."),
    .perform = perform,
};
