#include "base/memory.h"
#include "base/parallel.h"
#include "base/words.h"
#include "cli/command.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    char *move;
    uint64_t nodes;
} Branch;

typedef struct {
    const Variant *variant;
    PostedGame posted;
    int depth;
    Branch *branches;
    size_t count;
} Tree;

static Match *match_at_root(const Tree *tree)
{
    const Game *game = tree->variant->game;
    Match *match = game->match_new(tree->variant, tree->posted.start.chars);
    game_play_history(game, match, text_string(&tree->posted.moves));
    return match;
}

static void count_branch(size_t index, int worker, void *context)
{
    (void)worker;
    const Tree *tree = context;
    const Game *game = tree->variant->game;
    Match *match = match_at_root(tree);
    game->play(match, tree->branches[index].move);
    tree->branches[index].nodes = game->perft(match, tree->depth - 1);
    game->match_free(match);
}

static void branches_append(Tree *tree, const Match *match)
{
    Text moves = {0};
    Text move = {0};
    tree->variant->game->write_legal_moves(match, &moves);
    words_sort(&moves);
    for (const char *rest = text_string(&moves); words_next(&rest, &move);) {
        tree->branches = array_make_room(tree->branches, tree->count, sizeof *tree->branches);
        tree->branches[tree->count++] = (Branch){.move = copy_string(move.chars)};
    }
    text_free(&moves);
    text_free(&move);
}

static bool read_root(const Options *options, PostedGame *posted, Problem *problem)
{
    const size_t count = options->operands.count - 1;
    if (!operands_read_game(options, count, posted, problem) ||
        !posted_game_check_legal(posted, options->variant.game, problem))
        return false;
    return count == 1 || posted->plies > 0 || !posted->lacks_last_field ||
           FAIL(problem, "'%s' would be the position's last field; give DEPTH after it",
                options->operands.items[count]);
}

static ExitStatus perform(const Options *options, Problem *problem)
{
    const Game *game = options->variant.game;
    const char *depth_text = options->operands.items[options->operands.count - 1];
    uint64_t depth;
    uint64_t jobs = 1;
    if (!read_number(depth_text, MAX_PERFT_DEPTH, &depth)) {
        problem_set(problem, "DEPTH is a number up to the limit of %d, not '%s'", MAX_PERFT_DEPTH,
                    depth_text);
        return EXIT_ERROR;
    }
    if (!option_number(options, FLAG_JOBS, 1, MAX_WORKERS, &jobs, problem))
        return EXIT_ERROR;
    Tree tree = {.variant = &options->variant, .depth = (int)depth};
    if (!read_root(options, &tree.posted, problem)) {
        posted_game_free(&tree.posted);
        return EXIT_ERROR;
    }

    Match *match = match_at_root(&tree);
    if (depth > 0)
        branches_append(&tree, match);
    game->match_free(match);
    parallel_for(tree.count, (int)jobs, count_branch, &tree);

    uint64_t total = depth == 0;
    for (size_t i = 0; i < tree.count; i++) {
        printf("%s: %" PRIu64 "\n", tree.branches[i].move, tree.branches[i].nodes);
        total += tree.branches[i].nodes;
        free(tree.branches[i].move);
    }
    printf("total: %" PRIu64 "\n", total);
    free(tree.branches);
    posted_game_free(&tree.posted);
    return EXIT_OK;
}

const Command perft_command = {
    .name = "perft",
    .operands = "POSITION [moves MOVE...] DEPTH",
    .least_operands = 2,
    .most_operands = SIZE_MAX,
    .takes_position = true,
    .flags = VARIANT_FLAGS | WITH(FLAG_JOBS) | WITH(FLAG_NOTATION),
    .summary = N_("Count the sequences of legal moves, by first move and in all."),
    .details =
        N_("POSITION is a FEN, a checkers position or start, and may follow 'position fen'.\n"
           "For example: qiref perft start 3, or qiref perft startpos moves h2e2 h9g7 3"),
    .perform = perform,
};
