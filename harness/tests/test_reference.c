/* What data cases cannot say about the reference: its text formats, limits and invariants. */
#include "base/random.h"
#include "game/xiangqi/spelling.h"
#include "tests/support.h"

#include <string.h>

static const XqProfile profiles[] = {{.name = XQ_STANDARD},
                                     {.name = XQ_KING_CAPTURE, .facing = XQ_FACING_IGNORED},
                                     {.name = XQ_KING_CAPTURE, .facing = XQ_FACING_FORBIDDEN},
                                     {.name = XQ_KING_CAPTURE, .facing = XQ_FACING_CAPTURE}};

static void assert_fen(const XqPosition *position, const char *expected)
{
    char fen[XQ_FEN_SIZE];
    xq_fen_write(position, fen);
    assert_string_equal(fen, expected);
}

TEST(every_spelling_of_a_fen_is_written_one_way)
{
    const char *spellings[] = {
        XQ_OPENING_FEN, "rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR r",
        " rnbakabnr/9/1c5c1/p1p1p1p1p/45/9/P1P1P1P1P/1C5C1/9/RNBAKABNR  W - -\r\n"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        XqPosition position;
        assert_int_equal(xq_fen_read(spellings[i], &position), XQ_FEN_OK);
        assert_fen(&position, XQ_OPENING_FEN);
    }
}

TEST(a_malformed_fen_names_its_fault_and_changes_nothing)
{
    const struct {
        const char *fen;
        XqFenError error;
    } samples[] = {{"", XQ_FEN_BAD_RANK_LENGTH},
                   {"4q4/9/9/9/9/9/9/9/9/3K5 w", XQ_FEN_BAD_LETTER},
                   {"4k40/9/9/9/9/9/9/9/9/3K5 w", XQ_FEN_BAD_LETTER},
                   {"4k5/9/9/9/9/9/9/9/9/3K5 w", XQ_FEN_BAD_RANK_LENGTH},
                   {"9k/9/9/9/9/9/9/9/9/3K5 w", XQ_FEN_BAD_RANK_LENGTH},
                   {"4k3/9/9/9/9/9/9/9/9/3K5 w", XQ_FEN_BAD_RANK_LENGTH},
                   {"4k4/9/9/9/9/9/9/9/3K5 w", XQ_FEN_BAD_RANK_COUNT},
                   {"4k4/9/9/9/9/9/9/9/9/9/3K5 w", XQ_FEN_BAD_RANK_COUNT},
                   {"4k4/9/9/9/9/9/9/9/9/3K5", XQ_FEN_BAD_SIDE},
                   {"4k4/9/9/9/9/9/9/9/9/3K5 wb", XQ_FEN_BAD_SIDE},
                   {"4k4/9/9/9/9/9/9/9/9/3K5 w - - -1 1", XQ_FEN_BAD_TAIL},
                   {"4k4/9/9/9/9/9/9/9/9/3K5 w - - 0 99999999999", XQ_FEN_BAD_TAIL},
                   {"4k4/9/9/9/9/9/9/9/9/3K5 w - - 0 1 moves", XQ_FEN_BAD_TAIL}};
    XqPosition position = position_of(XQ_OPENING_FEN);
    for (size_t i = 0; i < COUNT_OF(samples); i++)
        assert_int_equal(xq_fen_read(samples[i].fen, &position), samples[i].error);
    assert_fen(&position, XQ_OPENING_FEN);
}

TEST(moves_are_read_as_typed_and_written_one_way)
{
    const char *pairs[][2] = {{"B0-C2", "b0c2"},
                              {"b0(-1, 1)", "b0(-1,1)"},
                              {"(1,0)(2,2)", "b0c2"},
                              {"(-999,-999)(-999,-999)", "(-999,-999)(-999,-999)"}};
    XqMove move;
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        char text[XQ_MOVE_SIZE];
        assert_true(xq_move_read(pairs[i][0], &move));
        xq_move_write(move, text);
        assert_string_equal(text, pairs[i][1]);
    }
    const char *malformed[] = {"", "b0", "j0a0", "b0c10", "b0c2x", "b0(1)", "b0(1000,1)"};
    for (size_t i = 0; i < COUNT_OF(malformed); i++)
        assert_false(xq_move_read(malformed[i], &move));
}

TEST(the_counters_follow_captures_and_blacks_moves)
{
    XqPosition position = position_of("r3k4/9/9/9/9/9/9/9/9/R2K5 b - - 7 20");
    xq_position_play(&position, move_of("a9a5"));
    assert_fen(&position, "4k4/9/9/9/r8/9/9/9/9/R2K5 w - - 8 21");
    xq_position_play(&position, move_of("a0a5"));
    assert_fen(&position, "4k4/9/9/9/R8/9/9/9/9/3K5 b - - 0 21");
}

TEST(ten_thousand_plies_are_played_and_taken_back)
{
    const char *cycle[] = {"b0c2", "b9c7", "c2b0", "c7b9"};
    XqPosition start = position_of(XQ_OPENING_FEN);
    XqGame *game = xq_game_new(&profiles[0], &start);
    assert_false(xq_game_play(game, move_of("b0b2")));
    for (int ply = 0; ply < 10000; ply++)
        assert_true(xq_game_play(game, move_of(cycle[ply % 4])));
    assert_false(xq_game_play(game, move_of(cycle[0])));
    assert_int_equal(xq_game_plies(game), 10000);
    for (int ply = 0; ply < 10000; ply++)
        assert_true(xq_game_undo(game));
    assert_false(xq_game_undo(game));
    assert_fen(xq_game_position(game), XQ_OPENING_FEN);
    xq_game_free(game);
}

TEST(random_games_stay_valid_and_undo_retraces_them)
{
    Random random = {1};
    for (size_t round = 0; round < 60; round++) {
        const XqProfile *profile = &profiles[round % COUNT_OF(profiles)];
        static char fens[200][XQ_FEN_SIZE];
        XqPosition start = position_of(XQ_OPENING_FEN);
        XqGame *game = xq_game_new(profile, &start);
        const XqPosition *position = xq_game_position(game);
        size_t plies = 0;
        for (; plies < COUNT_OF(fens) && xq_game_outcome(game).result == XQ_ONGOING; plies++) {
            assert_int_equal(xq_position_refusal(profile, position), XQ_RULE_NONE);
            xq_fen_write(position, fens[plies]);
            XqPosition read = position_of(fens[plies]);
            assert_memory_equal(&read.board, &position->board, sizeof read.board);
            XqMoveList list;
            xq_legal_moves(profile, position, &list);
            assert_true(xq_game_play(game, list.moves[random_below(&random, list.count)]));
        }
        while (xq_game_undo(game))
            assert_fen(position, fens[--plies]);
        assert_int_equal(plies, 0);
        xq_game_free(game);
    }
}

static XqPoint turned(XqPoint point)
{
    return (XqPoint){XQ_FILES - 1 - point.file, XQ_RANKS - 1 - point.rank};
}

TEST(the_rules_are_the_same_for_both_sides_on_any_board)
{
    Random random = {2};
    for (size_t round = 0; round < 400; round++) {
        const XqProfile *profile = &profiles[round % COUNT_OF(profiles)];
        XqPosition red = {.turn = XQ_RED};
        XqPosition black = {.turn = XQ_BLACK};
        for (int n = random_below(&random, 60) + 2; n > 0; n--) {
            XqPoint at = {random_below(&random, XQ_FILES), random_below(&random, XQ_RANKS)};
            uint8_t kind = (uint8_t)(n <= 2 ? XQ_GENERAL : XQ_ADVISOR + random_below(&random, 6));
            red.board.points[at.rank][at.file] = (XqPiece){kind, (uint8_t)(n % 2)};
            black.board.points[turned(at).rank][turned(at).file] = (XqPiece){kind, n % 2 == 0};
        }
        for (int tries = 0; tries < 500; tries++) {
            XqMove move = {{random_below(&random, 9), random_below(&random, 10)},
                           {random_below(&random, 11) - 1, random_below(&random, 12) - 1}};
            assert_int_equal(
                xq_move_refusal(profile, &red, move),
                xq_move_refusal(profile, &black, (XqMove){turned(move.from), turned(move.to)}));
        }
        assert_int_equal(xq_perft(profile, &red, 1), xq_perft(profile, &black, 1));
    }
}

int main(void)
{
    const struct CMUnitTest reference[] = {
        cmocka_unit_test(every_spelling_of_a_fen_is_written_one_way),
        cmocka_unit_test(a_malformed_fen_names_its_fault_and_changes_nothing),
        cmocka_unit_test(moves_are_read_as_typed_and_written_one_way),
        cmocka_unit_test(the_counters_follow_captures_and_blacks_moves),
        cmocka_unit_test(ten_thousand_plies_are_played_and_taken_back),
        cmocka_unit_test(random_games_stay_valid_and_undo_retraces_them),
        cmocka_unit_test(the_rules_are_the_same_for_both_sides_on_any_board),
    };
    return RUN_TESTS(reference);
}
