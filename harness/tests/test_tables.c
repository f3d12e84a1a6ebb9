/* Decision tables, as spreadsheets save them and as people get them wrong. */
#include "base/random.h"
#include "cases/overlap.h"
#include "cases/table_layout.h"
#include "tests/support.h"

#define TEXTBOOK "\"$SOURCE/harness/tests/samples/textbook.csv\""

/* Turns the separators, but not the comma in "b0(-1,1)", into the given one. */
#define SEPARATED_BY(separator) "sed 's/,/" separator "/g; s/-1" separator "1)/-1,1)/'"

TEST(the_textbook_table_runs_a_case_for_each_column)
{
    assert_exit(0, "qiref run " TEXTBOOK);
    assert_string_equal(output(), "7 passed, 0 failed, 0 skipped\n");
    assert_exit(0, "qiref list --format json " TEXTBOOK);
    json_t *cases = output_json();
    json_t *third = json_array_get(cases, 2);
    assert_string_equal(member(third, "id"), "textbook-3");
    assert_string_equal(member(json_object_get(third, "expect"), "reason"), "horse.leg");
    assert_string_equal(member(third, "profile"), "standard");
    assert_string_equal(member(json_array_get(cases, 6), "profile"), "king-capture");
}

TEST(a_table_reads_the_same_however_it_was_saved)
{
    const char *filters[] = {
        "iconv -f UTF-8 -t GBK",
        "iconv -f UTF-8 -t UTF-16",
        "iconv -f UTF-8 -t UTF-16BE",
        "{ printf '\\357\\273\\277'; cat; }",
        "sed 's/$/\\r/'",
        "tr '\\n' '\\r'",
        SEPARATED_BY(";"),
        SEPARATED_BY("\t") " | iconv -f UTF-8 -t UTF-16LE",
        "{ echo '马的判定表,,,'; echo 'Made by, me, 2024'; echo; cat; }",
        "{ echo 'sep=,'; cat; echo 'A note below'; }",
        "sed 's/$/\\n,,,,\\n/'",
        "sed 's/^/,/; s/$/,,/'",
        "sed 's/,/ , /g'",
        "awk '/^position/ {print; next} {print toupper($0)}'",
        "awk '/^position/ {print; next} {print tolower($0)}'",
        "sed 's/b0c2/B0-C2/g; s/d7e9/ｄ７ｅ９/; s/\"//g'",
        ("sed '/^[CN]/{s/,1/,是/g; s/,0/,否/g; s/,-/,/g}; /^E/{s/,1/,√/g; s/,0/,/g}' | "
         "iconv -f UTF-8 -t GBK"),
        "sed '/^[CN]/{s/,1/,是/g; s/,0/,否/g}' | iconv -c -f UTF-8 -t BIG5",
        "sed '/^[CN]/{s/,1/,TRUE/g; s/,0/,f/g; s/,-/,—/g}; /^E/s/,1/,x/g'",
        "sed 's/\"//g; s/,/，/g' | iconv -f UTF-8 -t GBK",
        "sed 's/The leg/马腿，即马前一点/; s/\"b0/“b0/; s/)\"/)”/'",
        "sed '/^[CNE]/{s/,1/,✔️/g; s/,0/,×/g; s|,-|,/|g}'",
        "sed 's/^/,/; s/^,C1/条件桩&/; s/^,E1/动作桩&/'",
        "sed 's/^row,text/规则,/; s/^rule/規則/; s/^position/FEN/; s/^profile/规则档/'",
        "sed 's/^E1/&：/; s/^E2/& 移动/; s/^move/&:/; s/^C1/,条件\\n&/'",
        "sed '1s/$/,备注/; /^C3/s/$/,见课本/; $s/$/\\n注：1 为真,0 为假\\nnote,,a,b/'",
        "sed '/^position/{s|,4k4/9/9/9/9/9/9/9/9/1N1K5 w|,|g; s|,|,4k4/9/9/9/9/9/9/9/9/1N1K5 w|}'",
        "sed 's/^position,/&局面/; s/^rule,/&horse.step/; s/^profile,/&which rules/'",
    };
    assert_exit(0, "qiref list --format json " TEXTBOOK " >clean.json");
    for (size_t i = 0; i < COUNT_OF(filters); i++)
        assert_exit(0,
                    "cat " TEXTBOOK " | %s >textbook.csv; "
                    "qiref list --format json textbook.csv | diff clean.json -",
                    filters[i]);
}

TEST(a_broken_table_gets_file_line_and_cause)
{
    const char *samples[][3] = {
        {"/^E2/s/,0,1,0,0$/,0,0,0,0/", "t.csv:12: column 5: no effect", "t.csv:12: 列 5：没有效果"},
        {"/^E3/s/,0,1,0$/,1,1,0/", "t.csv:14: column 5: two effects, E2 and E3",
         "列 5：有 E2 和 E3 两个效果"},
        {"/^C5/s/,1,0,0$/,-,0,0/; /^C6/s/,0,1,0$/,-,1,0/", "t.csv:1: columns 5 and 6 overlap",
         "列 5 与列 6 重叠且矛盾"},
        {"/^C3/s/,0,1,/,maybe,1,/", "t.csv:6: column 3: 'maybe' in row C3",
         "列 3：C3 行的“maybe”不是真"},
        {"/^C3/s/,0,1,/,X,1,/", "t.csv:6: column 3: 'X' in row C3", "C3 行的“X”不是真"},
        {"s/^position/postion/", "t.csv:17: unknown row 'postion'", "未知的行“postion”"},
        {"s/^C4/c3/", "t.csv:7: duplicate row 'c3'", "行“c3”重复"},
        {"s/,b0b2,/,b0z2,/", "t.csv:18: column 2: 'b0z2' is not a move", "列 2：“b0z2”不是着法"},
        {"s/,b0b2,/,,/", "t.csv:18: column 2: an effect needs a move", "列 2：写了效果"},
        {"s/1R7/1R8/", "t.csv:17: column 3: ", "不是局面：每一行必须有 9 个点"},
        {"s/horse.leg/horse.legs/", "t.csv:16: column 3: unknown rule 'horse.legs'",
         "列 3：未知的规则"},
        {"s/The leg is/The leg, which is/", "t.csv:6: cell 10, '1', is in a column",
         "第 10 格“1”所在的列"},
        {"s/)\"/)/", "t.csv:18: a quote in this row is never closed", "有引号没有闭合"},
        {"s/,[^,]*//", "second cell describes it", "第二格是该行的说明"},
        {"1s/,7$/,6/", "duplicate id 't-6'", "id“t-6”重复"},
        {"/^move/d", "t.csv:1: the table has no row 'move'", "缺少“move”行"},
        {"s/empty,-,-,0,1/empty，-,-,0,1/",
         "t.csv:6: the row is shorter than the header and has a full-width",
         "比表头短，且含有全角逗号"},
        {"s/horse.leg,/horse.leg，/", "t.csv:16: the row is shorter", "比表头短"},
        {"/^E1/s/,1/,?/", "save as CSV UTF-8", "√、X）、假（0、N、F、否）或任意（-）；电子表格"},
        {"$ahistory,the moves before", "t.csv:19: a lone second cell holds for every column",
         "它适用于所有列，但这一格有误：“the”不是着法"},
        {"$aprofle,king-capture", "t.csv:19: unknown row 'profle'", "未知的行“profle”"},
        {"1!d; c case,C1,E1,E2,move", "t.csv:1: there is no case below the header",
         "表头下面没有用例"},
        {"d", "t.csv:1: no header", "没有表头"},
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        assert_exit(2, "sed '%s' " TEXTBOOK " >t.csv; qiref run t.csv", samples[i][0]);
        assert_says(samples[i][1]);
        assert_exit(2, "qiref run --lang zh t.csv");
        assert_says(samples[i][2]);
    }
}

TEST(a_wrong_column_fails_by_name)
{
    assert_exit(1, "sed 's/1R7/9/' " TEXTBOOK " >t.csv; qiref run t.csv");
    assert_says("t-3  t.csv:18");
    assert_says("6 passed, 1 failed, 0 skipped");
}

TEST(ids_come_from_the_name_that_was_meant)
{
    assert_exit(0, "name=$(echo 帅 | iconv -f UTF-8 -t GBK).csv.txt; cp " TEXTBOOK
                   " \"$name\"; qiref list \"$name\"");
    assert_says("帅-1\t");
}

/* Both the shared text and the dashes would make the work grow with the square of the columns. */
TEST(a_wide_table_is_read_in_step_with_its_size)
{
    assert_exit(
        0,
        "awk 'function row(name, kind,  i) { printf \"%%s,\", name; for (i = 0; i < 100000; i++) "
        "printf \",%%s\", kind == 0 ? i : kind < 3 ? (i + kind) %% 2 : substr(\"------01\", 1 + int(rand() * 8), 1); print \"\" } "
        "BEGIN { row(\"row\", 0); row(\"C0\", 1); for (c = 1; c < 30; c++) row(\"C\" c, 3); row(\"E1\", 1); row(\"E2\", 2); "
        "print \"move,b0c2\"; printf \"about,\"; for (c = 0; c < 20000; c++) printf \"words\" }' >t.csv; "
        "timeout 90 qiref list t.csv --only t-99999");
}

static bool conflict(const TableColumn *one, const TableColumn *other, size_t causes)
{
    for (size_t i = 0; i < causes; i++) {
        if (one->causes[i] != TRUTH_EITHER && other->causes[i] != TRUTH_EITHER &&
            one->causes[i] != other->causes[i])
            return false;
    }
    return one->effect != other->effect;
}

TEST(overlaps_are_found_as_by_trying_every_pair)
{
    enum {
        COLUMNS = 6,
        CAUSES = 8,
        ROUNDS = 2000
    };
    Random random = {3};
    int overlapping = 0;
    for (int round = 0; round < ROUNDS; round++) {
        uint8_t causes[COLUMNS][CAUSES];
        TableColumn columns[COLUMNS];
        bool expected = false;
        for (int i = 0; i < COLUMNS; i++) {
            for (int cause = 0; cause < CAUSES; cause++)
                causes[i][cause] = (uint8_t)random_below(&random, 3);
            columns[i] = (TableColumn){"", (Effect)(1 + random_below(&random, 4)), causes[i]};
            for (int j = 0; j < i; j++)
                expected |= conflict(&columns[i], &columns[j], CAUSES);
        }
        const TableColumn *pair[2];
        assert_int_equal(overlap_find(columns, COLUMNS, CAUSES, pair), expected);
        assert_true(!expected || (pair[0] < pair[1] && conflict(pair[0], pair[1], CAUSES)));
        overlapping += expected;
    }
    assert_between(overlapping, 100, ROUNDS - 100);
}

int main(void)
{
    const struct CMUnitTest tables[] = {
        cmocka_unit_test(the_textbook_table_runs_a_case_for_each_column),
        cmocka_unit_test(a_table_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_broken_table_gets_file_line_and_cause),
        cmocka_unit_test(a_wrong_column_fails_by_name),
        cmocka_unit_test(ids_come_from_the_name_that_was_meant),
        cmocka_unit_test(a_wide_table_is_read_in_step_with_its_size),
        cmocka_unit_test(overlaps_are_found_as_by_trying_every_pair),
    };
    return RUN_TESTS(tables);
}
