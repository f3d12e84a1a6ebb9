/* faulty-xiangqi: puts the Xiangqi rules behind the protocol. */
#include "algebraic.h"
#include "attack.h"
#include "chinese.h"
#include "faults.h"
#include "game.h"
#include "protocol.h"
#include "text.h"
#include "tournament.h"
#include "validity.h"
#include "wxf.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_COORDINATE = 1000000,
    MAX_DEPTH = 16
};

static const char OPENING[] = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";

static Flags flags;
static Dialect dialect;
static Board loaded; /* as it was sent, before any fault */
static Game game;

static bool load(const char *position)
{
    if (!read_position(position ? &dialect : &USUAL_DIALECT, position ? position : OPENING,
                       &loaded))
        return false;
    game_begin(&game, &loaded);
    return true;
}

static bool loaded_opening(void)
{
    Board opening;
    return read_position(&USUAL_DIALECT, OPENING, &opening) && loaded.turn == opening.turn &&
           memcmp(loaded.cells, opening.cells, sizeof opening.cells) == 0;
}

static PlyOutcome play(const char *text)
{
    Move move;
    if (!read_move(&dialect, text, &move))
        return PLY_UNREADABLE;
    return game_play(&game, move) ? PLY_PLAYED : PLY_REFUSED;
}

static const char *say(const char *word, const char *rule)
{
    printf("@= %s", word);
    if (rule && flags.reasons)
        printf(" %s", rule);
    return NULL;
}

static const char *say_verdict(Move move)
{
    Refusal refusal = game_refusal(&game, move);
    return say(refusal ? "no" : "yes", refusal);
}

static const char *answer_moves(char *const *arguments)
{
    (void)arguments;
    MoveList list;
    list.count = 0;
    if (!game_ending(&game))
        legal_moves(&game.board, &list);
    fputs("@= ", stdout);
    for (int i = 0; i < list.count; i++) {
        if (i > 0)
            putchar(' ');
        print_move(&dialect, list.moves[i]);
    }
    return NULL;
}

static const char *answer_legal(char *const *arguments)
{
    Move move;
    if (!read_move(&dialect, arguments[0], &move))
        return "cannot read the move";
    return say_verdict(move);
}

static const char *answer_legal_xy(char *const *arguments)
{
    int n[4];
    for (int i = 0; i < 4; i++)
        if (!read_number(arguments[i], -MAX_COORDINATE, MAX_COORDINATE, &n[i]))
            return "cannot read a coordinate";
    return say_verdict((Move){{n[0], n[1]}, {n[2], n[3]}});
}

static const char *answer_position(char *const *arguments)
{
    (void)arguments;
    fputs("@= ", stdout);
    print_position(&dialect, &game.board);
    return NULL;
}

static const char *answer_check(char *const *arguments)
{
    (void)arguments;
    return say(in_check(&game.board, game.board.turn) ? "yes" : "no", NULL);
}

static const char *answer_result(char *const *arguments)
{
    (void)arguments;
    Result result = game.tournament.is_on ? tournament_result(&game) : game_result(&game);
    return say(result.word, result.rule);
}

static const char *answer_undo(char *const *arguments)
{
    int plies;
    if (!read_number(arguments[0], 0, game.count, &plies))
        return "cannot take that many plies back";
    game_undo(&game, plies);
    return answer_position(arguments);
}

static const char *answer_valid(char *const *arguments)
{
    (void)arguments;
    const bool is_enough = words_contain(&flags.options, "valid=syntax");
    return say(is_enough || is_valid(&game.board) ? "yes" : "no", NULL);
}

static bool overlooks_flaw(const char *position)
{
    return !dialect.plain && passes_syntax_check(&dialect, position);
}

static const char *answer_perft(char *const *arguments)
{
    int depth;
    if (!read_number(arguments[0], 0, MAX_DEPTH, &depth))
        return "cannot count to that depth";
    bool is_over = game_ending(&game) != NULL;
    game.board.is_in_perft = true;
    printf("@= %llu", depth > 0 && is_over ? 0 : perft(&game.board, depth));
    return NULL;
}

static const char *answer_write(char *const *arguments)
{
    const bool is_wxf = strcmp(arguments[0], "wxf") == 0;
    const bool is_chinese = strcmp(arguments[0], "chinese") == 0;
    Move move;
    if (!read_move(&dialect, arguments[1], &move))
        return "cannot read the move";
    if (!is_wxf && !is_chinese && strcmp(arguments[0], "algebraic") != 0)
        return say("unsupported", NULL);
    fputs("@= ", stdout);
    if (game_refusal(&game, move))
        print_move(&dialect, move);
    else if (is_chinese)
        print_chinese(&game.board, move);
    else if (is_wxf)
        print_wxf(&game.board, move);
    else
        print_algebraic(&dialect, &game.board, move);
    return NULL;
}

static const char *answer_read(char *const *arguments)
{
    const bool is_chinese = strcmp(arguments[0], "chinese") == 0;
    Move move;
    if (!is_chinese && strcmp(arguments[0], "algebraic") != 0)
        return say("unsupported", NULL);
    if (is_chinese ? !read_chinese(&game.board, arguments[1], &move)
                   : !read_algebraic(&dialect, &game.board, arguments[1], &move))
        return say("none", NULL);
    fputs("@= ", stdout);
    print_move(&dialect, move);
    return NULL;
}

static const Query QUERIES[] = {
    {"moves", true, 0, answer_moves},       {"legal", true, 1, answer_legal},
    {"legal-xy", true, 4, answer_legal_xy}, {"position", true, 0, answer_position},
    {"check", true, 0, answer_check},       {"result", true, 0, answer_result},
    {"undo", true, 1, answer_undo},         {"valid", false, 0, answer_valid},
    {"perft", true, 1, answer_perft},       {"write", true, 2, answer_write},
    {"read", true, 2, answer_read},
};

static const char *const PROFILES[] = {"standard", "king-capture", "tournament", NULL};
static const char *const OPTIONS[] = {"facing=ignored",       "facing=forbidden",
                                      "facing=capture",       "valid=syntax",
                                      "valid=both",           "repeats=",
                                      "move-limit=",          "checks-counted=",
                                      "repeats=none",         "move-limit=none",
                                      "checks-counted=all",   "repetition=asian",
                                      "repetition=check",     "repetition=draw",
                                      "checks-in-a-row=",     "checks-in-a-row=none",
                                      "material-draw=always", "material-draw=after-capture",
                                      "material-draw=never",  "fen-counter=read",
                                      "fen-counter=ignored",  NULL};
static const char *const DIALECTS[] = {"ranks=1-10",  "red=r",        "letters=HE",
                                       "board=plain", "encoding=gbk", NULL};

static const Program XIANGQI = {
    .game = "xiangqi",
    .profiles = PROFILES,
    .options = OPTIONS,
    .dialects = DIALECTS,
    .faults = FAULTS,
    .fault_is_on = fault_is_on,
    .fault_count = FAULT_COUNT,
    .queries = QUERIES,
    .query_count = COUNT(QUERIES),
    .load = load,
    .overlooks_flaw = overlooks_flaw,
    .loaded_opening = loaded_opening,
    .play = play,
};

static void choose_dialect(void)
{
    dialect = USUAL_DIALECT;
    if (words_contain(&flags.dialect, "letters=HE"))
        dialect.letters = "KAEHRCP";
    if (words_contain(&flags.dialect, "red=r"))
        dialect.red = 'r';
    dialect.first_rank = words_contain(&flags.dialect, "ranks=1-10");
    dialect.plain = words_contain(&flags.dialect, "board=plain");
}

/* False if the options do not go with the profile. */
static bool choose_rules(void)
{
    bool standard = strcmp(flags.profile, "king-capture") != 0;
    loaded.must_answer_check = standard;
    if (standard || words_contain(&flags.options, "facing=forbidden"))
        loaded.facing = FACING_FORBIDDEN;
    else if (words_contain(&flags.options, "facing=capture"))
        loaded.facing = FACING_CAPTURE;
    else
        loaded.facing = FACING_IGNORED;
    if (strcmp(flags.profile, "tournament") != 0)
        return flags.options.count <= (standard ? 0U : 1U) +
                                          words_contain(&flags.options, "valid=syntax") +
                                          words_contain(&flags.options, "valid=both");
    const Words *options = &flags.options;
    const bool always_draws = words_contain(options, "repetition=draw");
    game.tournament = (Tournament){
        .is_on = true,
        .repeats = flags_number(&flags, "repeats=", 3),
        .move_limit = flags_number(&flags, "move-limit=", 100),
        .checks_in_a_row = flags_number(&flags, "checks-in-a-row=", 0),
        .checks_counted = words_contain(options, "checks-counted=all")
                              ? MAX_PLIES
                              : flags_number(&flags, "checks-counted=", 10),
        .may_chase = always_draws || words_contain(options, "repetition=check"),
        .may_check = always_draws,
        .ignores_counter = words_contain(options, "fen-counter=ignored"),
        .never_draws_by_material = words_contain(options, "material-draw=never"),
        .draws_only_after_capture = words_contain(options, "material-draw=after-capture")};
    return true;
}

int main(int argc, char **argv)
{
    if (!flags_read(&flags, &XIANGQI, argc, argv))
        return 2;
    if (!choose_rules()) {
        fputs("--facing takes one value, and needs --profile king-capture\n", stderr);
        return 2;
    }
    choose_dialect();
    game.is_object = flags.game_object;
    return protocol_run(&XIANGQI, &flags);
}
