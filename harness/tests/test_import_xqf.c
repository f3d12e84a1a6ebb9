/* Importing XQF. */
#include "tests/import_samples.h"
#include "tests/xqf_writer.h"

TEST(xqf_is_read_plain_and_scrambled)
{
    static const int versions[] = {10, 11, 12, 18};
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        const XqfFile file = xqf_sample(versions[i]);
        xqf_save(&file, "a.bin");
        assert_exit(0, IMPORT "a.bin && qiref games --db a.db --format json");
        assert_says("left out variations in 1 of its games, and comments in 1");
        assert_says("1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w");
        assert_string_equal(stored_games("a.db"), "<许银川> <吕钦> h2e2 h9g7 h0g2 =red\n");
    }
}

TEST(damaged_xqf_is_reported)
{
    XqfFile file = xqf_sample(18);
    file.length -= 6;
    xqf_save(&file, "a.xqf");
    assert_exit(1, IMPORT "a.xqf");
    assert_says("a.xqf: game 1, ply 3: the file ends in the middle of the moves");
    file.bytes[17] = file.bytes[16];
    xqf_save(&file, "a.xqf");
    assert_exit(1, IMPORT "a.xqf");
    assert_says("two pieces start on one point.");
    assert_says("game 1 is left out: ");
    file.length = 500;
    xqf_save(&file, "a.xqf");
    assert_exit(2, IMPORT "a.xqf");
    assert_says("a.xqf: the file ends in the middle of its XQF header");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(xqf_is_read_plain_and_scrambled),
        cmocka_unit_test(damaged_xqf_is_reported),
    };
    return RUN_TESTS(tests);
}
