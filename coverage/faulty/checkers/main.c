/* faulty-checkers: puts the rules of Chinese checkers behind the protocol. */
#include "faults.h"
#include "game.h"
#include "players.h"
#include "protocol.h"
#include "text.h"
#include "validity.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_DEPTH = 16
};

static const char OPENING[] = "1/11/111/1111/............./............/.........../........../"
                              "........./........../.........../............/............./"
                              "4444/444/44/4 14 1";

static const char LARGE_OPENING[] = "1/11/111/1111/....11111..../............/.........../"
                                    "........../........./........../.........../............/"
                                    "....44444..../4444/444/44/4 14 1";

static Flags flags;
static int first_hole;
static Board loaded; /* as it was sent, before any fault */
static bool is_opening;
static Game game;

static bool load(const char *position)
{
    const char *opening = star.army == LARGE_ARMY ? LARGE_OPENING : OPENING;
    position = position ? position : opening;
    if (!read_position(position, &loaded))
        return false;
    is_opening = strcmp(position, opening) == 0;
    game_begin(&game, &loaded);
    return true;
}

static bool loaded_opening(void)
{
    return is_opening;
}

static PlyOutcome play(const char *text)
{
    Path path;
    if (!read_path(first_hole, text, &path) || (flags.no_paths && path.count > 2))
        return PLY_UNREADABLE;
    return game_play(&game, &path) ? PLY_PLAYED : PLY_REFUSED;
}

static const char *say(const char *word, const char *rule)
{
    printf("@= %s", word);
    if (rule && *rule && flags.reasons)
        printf(" %s", rule);
    return NULL;
}

static const char *answer_moves(char *const *arguments)
{
    (void)arguments;
    static MoveList list;
    list_moves(&game.board, &list);
    fputs("@= ", stdout);
    for (int i = 0; i < list.count; i++) {
        if (i > 0)
            putchar(' ');
        print_move(first_hole, list.moves[i]);
    }
    return NULL;
}

static const char *answer_legal(char *const *arguments)
{
    Path path;
    if (!read_path(first_hole, arguments[0], &path) || (flags.no_paths && path.count > 2))
        return "cannot read the move";
    const char *refusal = refusal_of(&game.board, &path);
    return say(refusal ? "no" : "yes", refusal);
}

static const char *answer_position(char *const *arguments)
{
    (void)arguments;
    fputs("@= ", stdout);
    print_position(&game.board);
    return NULL;
}

static const char *answer_result(char *const *arguments)
{
    (void)arguments;
    static const char *const WORDS[] = {"ongoing", "1", "2", "3", "4", "5", "6", "draw"};
    Result result = result_of(&game.board);
    return say(WORDS[result.winner], result.rule);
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
    return say(is_valid(&game.board) ? "yes" : "no", NULL);
}

static const char *answer_perft(char *const *arguments)
{
    int depth;
    if (!read_number(arguments[0], 0, MAX_DEPTH, &depth))
        return "cannot count to that depth";
    printf("@= %llu", perft(&game.board, depth));
    return NULL;
}

static const Query QUERIES[] = {
    {"moves", true, 0, answer_moves},       {"legal", true, 1, answer_legal},
    {"position", true, 0, answer_position}, {"result", true, 0, answer_result},
    {"undo", true, 1, answer_undo},         {"valid", false, 0, answer_valid},
    {"perft", true, 1, answer_perft},
};

static const char *const PROFILES[] = {"standard", NULL};
static const char *const OPTIONS[] = {"corners=pass",
                                      "corners=closed",
                                      "jumps=long",
                                      "win=filled",
                                      "leave-goal=no",
                                      "finish=all",
                                      "leave-goal=never",
                                      "marbles=15",
                                      "unused-corners=open",
                                      "turn-limit=",
                                      NULL};
static const char *const DIALECTS[] = {"holes=1-121", NULL};

static const Program CHECKERS = {
    .game = "checkers",
    .profiles = PROFILES,
    .options = OPTIONS,
    .dialects = DIALECTS,
    .has_paths = true,
    .faults = FAULTS,
    .fault_is_on = fault_is_on,
    .fault_count = FAULT_COUNT,
    .queries = QUERIES,
    .query_count = COUNT(QUERIES),
    .load = load,
    .loaded_opening = loaded_opening,
    .play = play,
};

int main(int argc, char **argv)
{
    if (!flags_read(&flags, &CHECKERS, argc, argv))
        return 2;
    bool passes = words_contain(&flags.options, "corners=pass");
    bool is_closed = words_contain(&flags.options, "corners=closed");
    if (passes && is_closed) {
        fputs("--corners takes one value\n", stderr);
        return 2;
    }
    bool is_held = words_contain(&flags.options, "leave-goal=never");
    loaded.options = (Options){
        .no_resting = passes || is_closed,
        .no_landing = is_closed,
        .long_jumps = words_contain(&flags.options, "jumps=long"),
        .filled_wins = words_contain(&flags.options, "win=filled"),
        .stays_in_goal = is_held || words_contain(&flags.options, "leave-goal=no"),
        .plays_on = words_contain(&flags.options, "finish=all"),
        .unused_corners_open = words_contain(&flags.options, "unused-corners=open"),
        .held_by_goal = is_held,
        .turn_limit = flags_number(&flags, "turn-limit=", 0),
    };
    first_hole = words_contain(&flags.dialect, "holes=1-121");
    draw_star(words_contain(&flags.options, "marbles=15") ? LARGE_ARMY : SMALL_ARMY);
    return protocol_run(&CHECKERS, &flags);
}
