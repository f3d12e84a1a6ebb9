/* Importing records in any encoding. */
#include "tests/import_samples.h"

static void check_encoded(const char *text, const char *encoding, const char *mark,
                          const char *expected)
{
    write_file("utf8", text);
    assert_exit(0, "{ printf '%s'; iconv -f utf-8 -t %s utf8; } >a.pgn; " IMPORT "a.pgn", mark,
                encoding);
    assert_does_not_say("qiref:");
    assert_string_equal(stored_games("a.db"), expected);
}

TEST(the_encoding_is_found_from_the_content)
{
    static const char *const encodings[][2] = {{"utf-8", ""},
                                               {"utf-8", "\\357\\273\\277"},
                                               {"gbk", ""},
                                               {"big5", ""},
                                               {"utf-16le", "\\377\\376"},
                                               {"utf-16be", "\\376\\377"},
                                               {"utf-16le", ""},
                                               {"utf-16be", ""}};
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        const char *const *e = encodings[i];
        check_encoded("[Red \"呂欽\"]\r\n[Black \"胡榮華\"]\r\n" ICCS, e[0], e[1],
                      "<呂欽> <胡榮華> " FOUR "\n");
        check_encoded("炮二平五馬８進７馬二進三車９平８", e[0], e[1], FOUR "\n");
    }
    check_encoded("[Red \"谢靖\"]\n[Black \"洪智\"]\n" ICCS, "gbk", "", "<谢靖> <洪智> " FOUR "\n");
    check_encoded("[Red \"於紅木\"]\n[Black \"呂欽\"]\n" ICCS, "gbk", "",
                  "<於紅木> <呂欽> " FOUR "\n");
    check_encoded("[Red \"Müller\"]\n" ICCS, "cp1252", "", "<Müller> " FOUR "\n");
}

/* The second bytes of these are \ [ ] { and }. */
TEST(a_second_byte_is_never_punctuation)
{
    write_file("a.pgn",
               "[Red \"\x81[\x81]\x81\\\"]\n{\x81{\x81}} 1. \xC5\xDA\xB6\xFE\xC6\xBD\xCE\xE5");
    assert_exit(0, IMPORT "a.pgn");
    assert_string_equal(stored_games("a.db"), "<乕乚乗> h2e2\n");
    write_file("a.pgn",
               "[Red \"\xA5[\xA5]\xA5\\\"]\n{\xA5{\xA5}} 1. \xAC\xB6\xA4G\xA5\xAD\xA4\xAD");
    assert_exit(0, IMPORT "a.pgn");
    assert_string_equal(stored_games("a.db"), "<加包功> h2e2\n");
}

TEST(joined_files_may_differ_in_encoding)
{
    static const char *const texts[] = {"[Red \"呂欽\"]\n[Black \"趙國榮\"]\n\n" ICCS "*\n",
                                        "紅方：呂欽\n黑方：趙國榮\n" TRADITIONAL};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        write_file("utf8", texts[i]);
        assert_exit(0, "printf '\\357\\273\\277' >a.pgn; "
                       "for e in utf-8 gbk big5 utf-8 big5 gbk utf-16 gbk; do "
                       "iconv -f utf-8 -t $e utf8; done >>a.pgn; " IMPORT "a.pgn");
        Text expected = {0};
        for (int n = 0; n < 8; n++)
            text_add(&expected, "<呂欽> <趙國榮> " FOUR "\n");
        assert_string_equal(stored_games("a.db"), expected.chars);
        text_free(&expected);
    }
}

TEST(an_encoding_can_be_chosen)
{
    write_file("utf8", "[Red \"Иван\"]\n" ICCS);
    assert_exit(0, "iconv -f utf-8 -t koi8-r utf8 >a.pgn; " IMPORT "--encoding koi8-r a.pgn");
    assert_string_equal(stored_games("a.db"), "<Иван> " FOUR "\n");
    assert_exit(0, IMPORT "--encoding utf-8 a.pgn");
    assert_says("a.pgn:1: some bytes are not text in the encoding");
    assert_exit(0, "iconv -f utf-8 -t utf-16be utf8 >a.pgn; " IMPORT "--encoding utf-16 a.pgn");
    assert_string_equal(stored_games("a.db"), "<Иван> " FOUR "\n");
    assert_exit(2, IMPORT "--encoding klingon a.pgn");
    assert_says("unknown encoding 'klingon'");
}

TEST(a_letter_that_could_take_an_accent_is_not_held_back)
{
    assert_exit(0, IMPORT "--encoding cp1258 " SAMPLES "cp1258.xqf");
    assert_string_equal(stored_games("a.db"), "<Lê Văn Ba> h2e2\n");
    write_file("a.txt", "Red: L\xEA V\xE3n Ba\nBlack: Nam\n1. h2e2 h9g7\ndraw");
    assert_exit(0, IMPORT "--encoding cp1258 a.txt");
    assert_string_equal(stored_games("a.db"), "<Lê Văn Ba> <Nam> h2e2 h9g7 =draw\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_encoding_is_found_from_the_content),
        cmocka_unit_test(a_second_byte_is_never_punctuation),
        cmocka_unit_test(joined_files_may_differ_in_encoding),
        cmocka_unit_test(an_encoding_can_be_chosen),
        cmocka_unit_test(a_letter_that_could_take_an_accent_is_not_held_back),
    };
    return RUN_TESTS(tests);
}
