/* Holds Xiangqi's fast move generator to the plain rules. An argument is the number of random
 * positions. */
#include "base/random.h"
#include "base/words.h"
#include "cases/suite.h"
#include "game/diagnosis_hooks.h"
#include "game/xiangqi/spelling.h"
#include "game/xiangqi/xiangqi.h"
#include "tests/support.h"

#include <stdlib.h>

enum {
    POINTS = XQ_FILES * XQ_RANKS,
    PLIES_FROM_A_START = 30
};

static const XqProfile profiles[] = {{.name = XQ_STANDARD},
                                     {.name = XQ_KING_CAPTURE},
                                     {.name = XQ_KING_CAPTURE, .facing = XQ_FACING_FORBIDDEN},
                                     {.name = XQ_KING_CAPTURE, .facing = XQ_FACING_CAPTURE}};

static long positions_wanted = 20000;

static int number_of(XqMove move)
{
    return (move.from.rank * XQ_FILES + move.from.file) * POINTS + move.to.rank * XQ_FILES +
           move.to.file;
}

static void fail_on(const XqProfile *profile, const XqPosition *position)
{
    char fen[XQ_FEN_SIZE];
    xq_fen_write(position, fen);
    fail_msg("the generators differ on %s under profile %d", fen, (int)(profile - profiles));
}

static void compare(const XqProfile *profile, const XqPosition *position, XqMoveList *plain)
{
    XqMoveList fast;
    bool is_legal[POINTS * POINTS] = {false};
    xq_legal_moves(profile, position, plain);
    xq_legal_moves_fast(profile, position, &fast);
    for (int i = 0; i < plain->count; i++)
        is_legal[number_of(plain->moves[i])] = true;
    bool agrees = fast.count == plain->count;
    for (int i = 0; i < fast.count; i++) {
        agrees &= is_legal[number_of(fast.moves[i])];
        is_legal[number_of(fast.moves[i])] = false;
    }

    if (!agrees)
        fail_on(profile, position);
}

/* The last ply of a perft is counted without being listed, which is another way through the code.
 */
static void compare_counts(const XqProfile *profile, const XqPosition *position,
                           const XqMoveList *moves)
{
    uint64_t replies = 0;
    for (int i = 0; i < moves->count; i++) {
        XqPosition after = *position;
        xq_position_play(&after, moves->moves[i]);
        replies += xq_perft(profile, &after, 1);
    }
    if (xq_perft(profile, position, 2) != replies)
        fail_on(profile, position);
}

TEST(they_agree_on_every_position_of_the_suite)
{
    Suite suite = {0};
    Problem problem;
    Text history = {0};
    Text move = {0};
    XqMoveList list;
    assert_true(suite_load(&suite, NULL, 0, &xiangqi, &problem));
    for (const Case *c = suite.cases; c != suite.cases + suite.count; c++) {
        if (case_game(c) != &xiangqi)
            continue;
        XqPosition position = position_of(c->position);
        text_cut(&history, 0);
        case_write_played(c, &history);
        for (const char *rest = text_string(&history);;) {
            compare(&profiles[0], &position, &list);
            compare_counts(&profiles[0], &position, &list);
            if (c->variants.profiles & 1U << XQ_KING_CAPTURE)
                compare(&profiles[1 + c->variants.base.options[0]], &position, &list);
            if (!words_next(&rest, &move))
                break;
            if (ply_attempted_move(move.chars) == NULL)
                xq_position_play(&position, move_of(move.chars));
        }
    }
    text_free(&history);
    text_free(&move);
    suite_free(&suite);
}

/* Mostly a valid one. The others have a few pieces more, anywhere. */
static XqPosition random_start(Random *random)
{
    Text fen = {0};
    xiangqi_hooks.write_random_position(&(Variant){.game = games[0]}, random, &fen);
    XqPosition position = position_of(random_below(random, 20) == 0 ? XQ_OPENING_FEN : fen.chars);
    text_free(&fen);
    for (int extra = random_below(random, 32) - 28; extra > 0; extra--)
        position.board.points[random_below(random, XQ_RANKS)][random_below(random, XQ_FILES)] =
            (XqPiece){(uint8_t)(XQ_ADVISOR + random_below(random, 6)),
                      (uint8_t)random_below(random, 2)};
    return position;
}

TEST(they_agree_on_random_positions)
{
    Random random = {8};
    XqMoveList list;
    for (long compared = 0; compared < positions_wanted;) {
        const XqProfile *profile =
            &profiles[random_below(&random, 3) > 0 ? 0 : 1 + random_below(&random, 3)];
        XqPosition position = random_start(&random);
        for (int ply = 0; ply < PLIES_FROM_A_START; ply++) {
            compare(profile, &position, &list);
            if (compared++ % 4 == 0)
                compare_counts(profile, &position, &list);
            if (list.count == 0)
                break;
            xq_position_play(&position, list.moves[random_below(&random, list.count)]);
        }
    }
}

int main(int argc, char **argv)
{
    if (argc > 1)
        positions_wanted = strtol(argv[1], NULL, 10);
    const struct CMUnitTest fast_generator[] = {
        cmocka_unit_test(they_agree_on_every_position_of_the_suite),
        cmocka_unit_test(they_agree_on_random_positions),
    };
    return RUN_TESTS(fast_generator);
}
