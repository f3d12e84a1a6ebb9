/* Chinese, WXF, ICCS and algebraic notation: in the reference, in case files, and through adapters.
 */
#include "base/random.h"
#include "game/diagnosis_hooks.h"
#include "game/game.h"
#include "game/xiangqi/spelling.h"
#include "game/xiangqi/xiangqi.h"
#include "tests/support.h"

#include <string.h>

#define TWO_CANNONS "3k5/9/9/9/9/4C4/9/4C4/9/4K4 w"

static const XqProfile standard = {0};

static void assert_reading(const char *fen, const char *text, XqReading reading, const char *iccs)
{
    const XqPosition position = position_of(fen);
    XqMove move = {0};
    char written[XQ_MOVE_SIZE];
    assert_int_equal(xq_notation_read(&standard, &position, text, &move), reading);
    xq_move_write(move, written);
    if (iccs != NULL)
        assert_string_equal(written, iccs);
}

TEST(malformed_illegal_and_ambiguous_are_different_readings)
{
    assert_reading(XQ_OPENING_FEN, "炮二 平五", XQ_READING_LEGAL, "h2e2");
    assert_reading(XQ_OPENING_FEN, "Ｈ２－Ｅ２", XQ_READING_LEGAL, "h2e2");
    assert_reading(XQ_OPENING_FEN, "马八进六", XQ_READING_ILLEGAL, "b0d1");
    assert_reading(XQ_OPENING_FEN, "车九退一", XQ_READING_ILLEGAL, "a0(0,-1)");
    assert_reading(XQ_OPENING_FEN, "炮五进一", XQ_READING_NO_PIECE, NULL);
    assert_reading(XQ_OPENING_FEN, "前炮进一", XQ_READING_NO_PIECE, NULL);
    assert_reading(TWO_CANNONS, "炮五平六", XQ_READING_AMBIGUOUS, NULL);
    assert_reading(TWO_CANNONS, "中炮平六", XQ_READING_NO_PIECE, NULL);
    static const char *const malformed[] = {"",         "炮二平",   "炮二平十", "炮炮平五",
                                            "炮二五五", "进二平五", "C2=0",     "炮二平五五",
                                            "\xE7\x82", "前进进一", "+C2C=5"};
    for (size_t i = 0; i < COUNT_OF(malformed); i++) {
        assert_reading(XQ_OPENING_FEN, malformed[i], XQ_READING_MALFORMED, NULL);
        assert_false(xq_notation_is_well_formed(malformed[i]));
    }
}

TEST(texts_are_compared_whatever_their_script_or_width)
{
    assert_true(xq_notation_is_same("后车进８", "後俥進8"));
    assert_true(xq_notation_is_same("车一进一", "硨一進一"));
    assert_true(xq_notation_is_same("马８进７", "碼８進７"));
    assert_true(xq_notation_is_same("C+.5", "+c=5"));
    assert_true(xq_notation_is_same("h2e2", "H2-E2"));
    assert_false(xq_notation_is_same("马８进７", "马八进七"));
    assert_false(xq_notation_is_same("马８进７", "H8+7"));
    assert_false(xq_notation_is_same("前炮平五", "炮五平五"));
    assert_false(xq_notation_is_same("?", "?"));
}

/* Up to five of the mover's pawns on two neighbouring files, beside whatever else is there. */
static XqPosition crowded_with_pawns(Random *random, XqPosition position)
{
    const int first_file = random_below(random, XQ_FILES - 1);
    for (int tries = 0; tries < 12; tries++) {
        XqPosition more = position;
        XqPiece *point = &more.board.points[random_below(random, XQ_RANKS)]
                                           [first_file + (random_below(random, 3) == 0)];
        *point = (XqPiece){XQ_PAWN, (uint8_t)position.turn};
        if (xq_position_refusal(&standard, &more) == XQ_RULE_NONE)
            position = more;
    }
    return position;
}

static XqPosition random_position(Random *random, bool is_crowded)
{
    Text fen = {0};
    xiangqi_hooks.write_random_position(&(Variant){.game = games[0]}, random, &fen);
    const XqPosition position = position_of(fen.chars);
    text_free(&fen);
    return is_crowded ? crowded_with_pawns(random, position) : position;
}

TEST(every_legal_move_has_its_own_text_and_reads_back)
{
    Random random = {1};
    int in_tandem = 0;
    for (int round = 0; round < 1500; round++) {
        const XqPosition position = random_position(&random, round % 2 == 0);
        XqMoveList list;
        xq_legal_moves(&standard, &position, &list);
        for (int i = 0; i < list.count * XQ_ICCS; i++) {
            const XqMove move = list.moves[i / XQ_ICCS];
            char text[XQ_MOVE_SIZE];
            XqMove read;
            xq_notation_write(&standard, &position, move, (XqNotation)(i % XQ_ICCS), text);
            assert_false(xq_move_read(text, &read));
            assert_int_equal(xq_notation_read(&standard, &position, text, &read), XQ_READING_LEGAL);
            assert_memory_equal(&read, &move, sizeof move);
            in_tandem += starts_with(text, "中") || starts_with(text, "五兵");
        }
    }
    assert_true(in_tandem > 100);
}

TEST(what_a_notation_cannot_tell_apart_is_written_in_iccs)
{
    assert_exit(0, "qiref explain '3k5/9/9/9/9/R1R6/9/R1R6/9/4K4 w' a4a5");
    assert_says("written:  a4a5\n");
}

TEST(a_rook_with_the_stone_radical_is_of_the_side_that_the_other_rook_is_not)
{
    static const char *const boards[][3] = {{"硨俥", "rR7", NULL},
                                            {"硨車", "Rr7", NULL},
                                            {"红硨.", "R8", NULL},
                                            {"硨.", "r8", "Black's"}};
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        Text diagram = {0};
        Text fen = {0};
        Problem problem = {""};
        text_format(&diagram, "...將.....\n%s.......\n", boards[i][0]);
        for (int rank = 7; rank > 0; rank--)
            text_add(&diagram, ".........\n");
        text_add(&diagram, "....帥....");
        assert_true(games[0]->read_diagram(diagram.chars, "red", &fen, &problem));
        assert_true(starts_with(fen.chars + strlen("3k5/"), boards[i][1]));
        assert_int_equal(strstr(problem.message, "硨") != NULL, boards[i][2] != NULL);
        text_free(&diagram);
        text_free(&fen);
    }
}

TEST(explain_case_files_and_tables_take_any_notation)
{
    assert_exit(0, "qiref explain start 炮二平五");
    assert_says("written:  炮二平五  C2=5  h2e2");
    assert_exit(0, "qiref explain start H8+6");
    assert_says("horse.leg");
    assert_exit(2, "qiref explain '" TWO_CANNONS "' 炮五平六");
    assert_says("ambiguous");

    write_file("a.yaml", "cases:\n"
                         "- id: a\n  history: 1. 炮二平五 馬８進７ 2.H2+3 i9h9\n  move: 车一平二\n"
                         "  expect: {effect: move, undo: {5: start}}\n"
                         "- {id: b, position: 3k5/9/9/9/9/9/9/9/9/4K4 w, move: 帅五进一, "
                         "expect: {moves: [将４进１]}}\n");
    write_file(
        "b.csv",
        "行,说明,1,2\nE1,不动,,1\nE2,移动,1,\nhistory,炮二平五,,\nmove,,马８进７,马８进６\n");
    assert_exit(0, "iconv -f UTF-8 -t GBK b.csv >gbk.csv; qiref run a.yaml gbk.csv");
    assert_says("4 passed");

    write_file("c.yaml",
               "cases:\n- {id: a, history: 马八进六, move: 马８进７, expect: {check: no}}\n");
    assert_exit(2, "qiref run c.yaml");
    assert_says("c.yaml:2: '马八进六' cannot be played: it breaks the rule horse.leg");
}

TEST(a_wrong_text_is_blamed_on_its_rule)
{
    assert_exit(1, "qiref run --only 'notation.*' --db runs.db --adapter "
                   "'qiref serve | sed -u s/^@=.后/@=\\ 前/' --format json");
    const json_t *causes = json_object_get(output_json(), "diagnosis");
    assert_int_equal(json_array_size(causes), 1);
    assert_string_equal(member(json_array_get(causes, 0), "rule"), "notation.tandem");
    assert_string_equal(member(json_object_get(json_array_get(causes, 0), "example"), "query"),
                        "write");

    write_file("narrow.sh", "sed -u '/^read/s/８/?/' | qiref serve | sed -u s/８/8/\n");
    assert_exit(1, "qiref run --only 'notation.*' --adapter 'sh narrow.sh' --format json");
    assert_says("answer hello with digits=half-width");

    /* It leaves out the file of a pawn in tandem, which only the text of five characters has. */
    assert_exit(1, "qiref run --only two-files-of-doubled-pawns-get-distinct-texts --format json "
                   "--adapter \"qiref serve | sed -u 's/^@= ..*进一$/@= 前兵进一/'\"");
    causes = json_object_get(output_json(), "diagnosis");
    assert_string_equal(member(json_array_get(causes, 0), "rule"), "notation.tandem");

    /* It writes a character that no word of hello would have it sent. */
    write_file("narrow.sh", "sed -u '/^read/s/炮/?/' | qiref serve | sed -u s/炮/砲/\n");
    assert_exit(1, "qiref run --only 'notation.*' --adapter 'sh narrow.sh' --format json");
    causes = json_object_get(output_json(), "diagnosis");
    assert_string_equal(member(json_array_get(causes, 0), "rule"), "notation.script");

    write_file("a.yaml", "cases:\n- {id: a, move: h2e2, expect: {text: {wxf: [C2=5, C8=5]}}}\n");
    assert_exit(1, "qiref list a.yaml --format json | sed '1s/^/cases: /' | qiref run -");
    assert_says("does not read C8=5 as the move h2e2");
}

TEST(a_program_in_gbk_is_sent_texts_in_gbk)
{
    write_file("gbk.sh", "while IFS= read -r line; do\n"
                         "  printf '%s\\n' \"$line\" | iconv -f GBK -t UTF-8 | qiref serve |\n"
                         "    sed 's/name=/encoding=gbk &/' | iconv -f UTF-8 -t GBK\n"
                         "done\n");
    assert_exit(0, "qiref run \"$SOURCE\"/cases/xiangqi/field/notation.yaml --adapter 'sh gbk.sh'");
    assert_says("2 passed");
}

static void assert_read_as(const char *fen, const char *text, XqNotation notation,
                           XqReading reading, const char *iccs)
{
    const XqPosition position = position_of(fen);
    XqMove move = {0};
    char written[XQ_MOVE_SIZE];
    assert_int_equal(xq_notation_read_as(&standard, &position, text, notation, &move), reading);
    xq_move_write(move, written);
    if (iccs != NULL)
        assert_string_equal(written, iccs);
}

static void assert_written(const char *fen, const char *move, XqNotation notation,
                           const char *expected)
{
    const XqPosition position = position_of(fen);
    char text[XQ_MOVE_SIZE];
    xq_notation_write(&standard, &position, move_of(move), notation, text);
    assert_string_equal(text, expected);
    assert_read_as(fen, text, notation, XQ_READING_LEGAL, move);
}

TEST(algebraic_is_read_only_under_a_stated_numbering)
{
    static const char *const cannons[] = {"Che2", "Ch2e2", "Ch2-e2", "Chxe2+",
                                          "h2e2", "H2-E2", "C2=5",   "炮二平五"};
    for (size_t i = 0; i < COUNT_OF(cannons); i++)
        assert_read_as(XQ_OPENING_FEN, cannons[i], XQ_ALGEBRAIC, XQ_READING_LEGAL, "h2e2");
    assert_read_as(XQ_OPENING_FEN, "h3e3", XQ_ALGEBRAIC_FROM_1, XQ_READING_LEGAL, "h2e2");
    assert_read_as(XQ_OPENING_FEN, "B3-B10", XQ_ALGEBRAIC_FROM_1, XQ_READING_LEGAL, "b2b9");
    assert_read_as(XQ_OPENING_FEN, "Nhg3", XQ_ALGEBRAIC_FROM_1, XQ_READING_LEGAL, "h0g2");
    assert_read_as(XQ_OPENING_FEN, "Ce2", XQ_ALGEBRAIC, XQ_READING_AMBIGUOUS, NULL);
    assert_read_as(XQ_OPENING_FEN, "Cae2", XQ_ALGEBRAIC, XQ_READING_NO_PIECE, NULL);
    assert_read_as(XQ_OPENING_FEN, "Hf1", XQ_ALGEBRAIC, XQ_READING_ILLEGAL, "h0f1");
    assert_read_as(XQ_OPENING_FEN, "g5", XQ_ALGEBRAIC, XQ_READING_ILLEGAL, "g3g5");
    assert_read_as(XQ_OPENING_FEN, "Ra0", XQ_ALGEBRAIC_FROM_1, XQ_READING_MALFORMED, NULL);
    static const char *const malformed[] = {"",    "C",    "Ce",  "Ra10", "Cj2",   "xc4",
                                            "3c4", "che2", "Qe2", "C2",   "Che2x", "Che22"};
    for (size_t i = 0; i < COUNT_OF(malformed); i++)
        assert_read_as(XQ_OPENING_FEN, malformed[i], XQ_ALGEBRAIC, XQ_READING_MALFORMED, NULL);

    /* The same text is two points until algebraic is stated. */
    assert_reading(XQ_OPENING_FEN, "E0e2", XQ_READING_ILLEGAL, "e0e2");
    assert_read_as(XQ_OPENING_FEN, "E0e2", XQ_ALGEBRAIC, XQ_READING_AMBIGUOUS, NULL);
    assert_reading(XQ_OPENING_FEN, "c4", XQ_READING_MALFORMED, NULL);
}

TEST(algebraic_has_its_marks_and_at_need_a_whole_origin)
{
    assert_written("3k5/R8/9/9/9/9/9/9/9/4K3R w", "i0i9", XQ_ALGEBRAIC, "Ri9#");
    assert_written("3k5/9/9/9/9/9/9/9/9/4K3R w", "i0i9", XQ_ALGEBRAIC_FROM_1, "Ri10+");
    assert_written("3k5/9/9/9/9/9/9/9/9/4K3R w", "i0i8", XQ_ALGEBRAIC, "Ri8"); /* a stalemate */
    assert_written("3k5/9/9/2p6/2P6/9/9/9/9/4K4 w", "c5c6", XQ_ALGEBRAIC, "cxc6");
    assert_written("3k5/9/9/2p6/2P6/9/9/9/9/4K4 w", "c5d5", XQ_ALGEBRAIC_NB, "cd5");
    assert_written("3k5/9/9/2p6/2P6/9/9/9/9/4K4 w", "c5c6", XQ_ALGEBRAIC_FROM_1_NB, "Pxc7");
    assert_written("3k5/9/9/2N6/9/2N1N4/9/9/9/4K4 w", "c4d6", XQ_ALGEBRAIC, "Hcd6");
    assert_written("3k5/2N6/9/9/9/2N1N4/9/9/9/4K4 w", "c4d6", XQ_ALGEBRAIC_NB, "Nc4d6");
}

TEST(every_legal_move_reads_back_from_each_algebraic_notation)
{
    Random random = {2};
    int with_rank = 0;
    for (int round = 0; round < 400; round++) {
        const XqPosition position = random_position(&random, round % 2 == 0);
        XqMoveList list;
        xq_legal_moves(&standard, &position, &list);
        for (int i = 0; i < list.count; i++) {
            const XqNotation notation = (XqNotation)(XQ_ALGEBRAIC + random_below(&random, 4));
            char text[XQ_MOVE_SIZE];
            XqMove read;
            XqAlgebraic said;
            xq_notation_write(&standard, &position, list.moves[i], notation, text);
            assert_int_equal(xq_notation_read_as(&standard, &position, text, notation, &read),
                             XQ_READING_LEGAL);
            assert_memory_equal(&read, &list.moves[i], sizeof read);
            assert_true(xq_algebraic_read(text, notation, &said));
            with_rank += said.from.rank != XQ_UNSAID;
        }
    }
    assert_true(with_rank > 20);
}

TEST(explain_says_how_it_counted_ranks_and_does_not_guess)
{
    assert_exit(0, "qiref explain start Che3 Hg8");
    assert_says("taken to count from 1, as with --notation algebraic-1");
    assert_says("Hg7 (algebraic)  Hg8 (algebraic-1)");
    assert_exit(2, "qiref explain start Cb5");
    assert_says("'Cb5' does not show whether its ranks count from 0 or from 1");
    assert_exit(0, "qiref explain start --notation algebraic Hd1");
    assert_says("b0d1 is illegal");
}

TEST(case_files_and_tables_state_their_algebraic_notation)
{
    write_file("a.yaml",
               "cases:\n"
               "- {id: a, history: 1. Che3 h10g8, move: Hg3, expect: {text: {iccs: h0g2}}}\n"
               "- {id: b, notation: algebraic, move: c4, expect: {text: {iccs: c3c4}}}\n"
               "notation: algebraic-1\n");
    write_file("b.csv", "row,text,1,2\nE1,stays,,1\nE2,moves,1,\nnotation,algebraic-1\n"
                        "move,,Pc5,Hd2\nalgebraic,,c4 Pc4,\n");
    assert_exit(0, "qiref run a.yaml b.csv");
    assert_says("4 passed");
    write_file("c.yaml", "cases:\n- {id: a, move: c4, expect: {effect: move}}\n");
    assert_exit(2, "qiref run c.yaml");
    assert_says("if it is algebraic, state 'notation'");
    write_file("d.yaml", "cases:\n- {id: a, move: h2e2, expect: {text: {algebraic: Cbe2}}}\n");
    assert_exit(1, "qiref run d.yaml");
}

#define RUN_ALGEBRAIC "qiref run \"$SOURCE\"/cases/xiangqi/algebraic --adapter "

TEST(only_a_program_that_declares_algebraic_is_asked_for_it)
{
    assert_exit(2, RUN_ALGEBRAIC "'qiref serve | sed -u s/notations=algebraic//'");
    assert_says("notations=algebraic in the answer to hello would unlock them");
    assert_says("0 passed, 0 failed");
    assert_exit(0, RUN_ALGEBRAIC "'faulty-xiangqi --notations algebraic --dialect ranks=1-10'");
    assert_says(" 0 failed, 0 skipped");
}

/* Each is the reference with one habit that real programs have. */
TEST(the_habits_of_algebraic_programs_are_no_faults)
{
    static const char *const habits[] = {
        "qiref serve | sed -uE '/^@= [A-Za-z0-9]{2,6}[+#]?$/s/[x+#]//g'\n",
        "sed -uE '/^read/s/\\t[NB]([^\\t]*)$/\\t?/' | qiref serve\n",
        "sed -uE '/^read/s/\\t[a-i][^\\t]*$/\\t?/' | qiref serve\n",
        /* It writes the piece's letter and both points, whatever the move. */
        "while IFS= read -r line; do case $line in\n"
        "  write*) printf '%s\\n' \"$line\" | qiref serve |\n"
        "    sed -E \"s/^@= [a-i]/@= P/; s/^(@= .).*/\\1${line##*\t}/\" ;;\n"
        "  *) printf '%s\\n' \"$line\" | qiref serve ;;\n"
        "esac; done\n"};
    for (size_t i = 0; i < COUNT_OF(habits); i++) {
        write_file("habit.sh", habits[i]);
        assert_exit(0, "qiref run \"$SOURCE\"/cases/xiangqi/algebraic/opening.yaml "
                       "--adapter 'sh habit.sh'");
        assert_says(" 0 failed, 0 skipped");
    }
}

TEST(each_fault_in_algebraic_is_blamed_on_its_own_rule_alone)
{
    assert_exit(0,
                "faulty-xiangqi --list | grep ^algebraic- | cut -f 1,2 >faults; test -s faults && "
                "while read -r fault rule; do " RUN_ALGEBRAIC
                "\"faulty-xiangqi --fault $fault\" </dev/null | grep -o '^algebraic[.][a-z]*' | "
                "xargs echo $fault; done <faults | tr ' ' '\\t' | diff faults -");
}

int main(void)
{
    const struct CMUnitTest notation[] = {
        cmocka_unit_test(malformed_illegal_and_ambiguous_are_different_readings),
        cmocka_unit_test(texts_are_compared_whatever_their_script_or_width),
        cmocka_unit_test(every_legal_move_has_its_own_text_and_reads_back),
        cmocka_unit_test(what_a_notation_cannot_tell_apart_is_written_in_iccs),
        cmocka_unit_test(a_rook_with_the_stone_radical_is_of_the_side_that_the_other_rook_is_not),
        cmocka_unit_test(explain_case_files_and_tables_take_any_notation),
        cmocka_unit_test(a_wrong_text_is_blamed_on_its_rule),
        cmocka_unit_test(a_program_in_gbk_is_sent_texts_in_gbk),
        cmocka_unit_test(algebraic_is_read_only_under_a_stated_numbering),
        cmocka_unit_test(algebraic_has_its_marks_and_at_need_a_whole_origin),
        cmocka_unit_test(every_legal_move_reads_back_from_each_algebraic_notation),
        cmocka_unit_test(explain_says_how_it_counted_ranks_and_does_not_guess),
        cmocka_unit_test(case_files_and_tables_state_their_algebraic_notation),
        cmocka_unit_test(only_a_program_that_declares_algebraic_is_asked_for_it),
        cmocka_unit_test(the_habits_of_algebraic_programs_are_no_faults),
        cmocka_unit_test(each_fault_in_algebraic_is_blamed_on_its_own_rule_alone),
    };
    return RUN_TESTS(notation);
}
