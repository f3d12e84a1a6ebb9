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
    Text position;
    int depth;
    Branch *branches;
    size_t count;
} Tree;

static void count_branch(size_t index, int worker, void *context)
{
    (void)worker;
    const Tree *tree = context;
    const Game *game = tree->variant->game;
    Match *match = game->match_new(tree->variant, tree->position.chars);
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

static ExitStatus perform(const Options *options, Problem *problem)
{
    const Game *game = options->variant.game;
    uint64_t depth;
    uint64_t jobs = 1;
    if (!read_number(options->operands.items[1], MAX_PERFT_DEPTH, &depth)) {
        problem_set(problem, "DEPTH is a number up to the limit of %d, not '%s'", MAX_PERFT_DEPTH,
                    options->operands.items[1]);
        return EXIT_ERROR;
    }
    if (!option_number(options, FLAG_JOBS, 1, MAX_WORKERS, &jobs, problem))
        return EXIT_ERROR;
    Match *match = operand_new_match(options, problem);
    if (match == NULL)
        return EXIT_ERROR;

    Tree tree = {.variant = &options->variant, .depth = (int)depth};
    game->write_current_position(match, &tree.position);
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
    text_free(&tree.position);
    return EXIT_OK;
}

const Command perft_command = {
    .name = "perft",
    .operands = "POSITION DEPTH",
    .least_operands = 2,
    .most_operands = 2,
    .takes_position = true,
    .flags = VARIANT_FLAGS | WITH(FLAG_JOBS),
    .summary = N_("Count the sequences of legal moves, by first move and in all."),
    .details = N_("POSITION is a FEN or a checkers position in quotes, or start.\n"
                  "For example: qiref perft start 3"),
    .perform = perform,
};
