/* Workbooks. Those in samples/workbooks/ were saved by LibreOffice 7.4; the rest are packed here.
 */
#include "tests/support.h"

#include <string.h>

#define SAVED "\"$SOURCE\"/harness/tests/samples/workbooks/"

#define TEXT(text) "<x:c t='inlineStr'><x:is><x:t>" text "</x:t></x:is></x:c>"
#define ROW(cells) "<x:row>" cells "</x:row>"
#define HEAD ROW(TEXT("move") TEXT("effect"))

/* Makes w.xlsx of one sheet, with the rows as often as `times` says. Its XML has the prefix x. */
static void pack(const char *rows, int times, const char *merges)
{
    write_file("rows.xml", rows);
    write_file(
        "pack.py",
        "import sys, zipfile\n"
        "z = zipfile.ZipFile('w.xlsx', 'w', zipfile.ZIP_DEFLATED)\n"
        "def link(kind, to): return f'<Relationship Id=\"{kind}\" Type=\"a/{kind}\" Target=\"{to}\"/>'\n"
        "z.writestr('_rels/.rels', '<R>' + link('officeDocument', '/xl/workbook.xml') + '</R>')\n"
        "z.writestr('xl/_rels/workbook.xml.rels', '<R>' + link('worksheet', '/xl/a/b.xml')\n"
        "    + link('sharedStrings', 'SharedStrings.xml') + link('styles', 'styles.xml') + '</R>')\n"
        "z.writestr('xl/workbook.xml', '<x:workbook><x:sheet name=\"S\" r:id=\"worksheet\"/></x:workbook>')\n"
        "z.writestr('xl/styles.xml', '<s><cellStyleXfs><xf numFmtId=\"14\"/></cellStyleXfs><cellXfs>'\n"
        "    '<xf numFmtId=\"0\"/><xf numFmtId=\"58\"/></cellXfs></s>')\n"
        "z.writestr('xl/sharedStrings.xml', '<sst><si/><si><r><t>b0</t></r> <r><rPr/><t>c2_x000D_</t></r>'\n"
        "    '<rPh><t>ma</t></rPh></si></sst>')\n"
        "z.writestr('xl/a/b.xml', '<x:worksheet>' + open('rows.xml').read() * int(sys.argv[1])\n"
        "    + sys.argv[2] + '</x:worksheet>')\n"
        "z.close()\n");
    assert_exit(0, "\"$PYTHON\" pack.py %d \"%s\"", times, merges);
}

TEST(each_sheet_with_a_table_is_run_and_the_others_are_named)
{
    assert_exit(0, "cp " SAVED "pieces.xlsx .; qiref run pieces.xlsx");
    assert_string_equal(
        output(),
        "qiref: warning: pieces.xlsx: passed over the sheet '说明', which has no row or column 'move' with examples\n"
        "qiref: warning: pieces.xlsx: passed over the sheet '草稿', which is hidden\n"
        "7 passed, 0 failed, 0 skipped\n");
}

TEST(merged_cells_and_formulas_give_their_values)
{
    const char *const expected[][4] = {
        {"pieces-马-1", "b0a1", "stay", "1R7"},
        {"pieces-马-2", "b0c2", "stay", "1R7"},
        {"pieces-马-3", "b0d1", "move", "1R7"},
        {"pieces-马-4", "b0c2", "move", "RNBAKABNR"},
        {"pieces-车-直行", "b1b5", "move", "1R7"},
        {"pieces-车-斜行", "b1c2", "stay", "1R7"},
        {"pieces-车-横行", "b1a1", "move", "4k4/9/9/9/9/9/9/9/1R7/1N1K5 w"}};
    assert_exit(0, "qiref list --format json " SAVED "pieces.xlsx 2>/dev/null");
    assert_int_equal(json_array_size(output_json()), COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        json_t *c = json_array_get(output_json(), i);
        assert_string_equal(member(c, "id"), expected[i][0]);
        assert_string_equal(member(c, "move"), expected[i][1]);
        assert_string_equal(member(json_object_get(c, "expect"), "effect"), expected[i][2]);
        assert_non_null(strstr(member(c, "position"), expected[i][3]));
    }
}

TEST(a_date_is_refused_by_sheet_and_cell)
{
    assert_exit(2, "qiref run " SAVED "date.xlsx");
    assert_says("date.xlsx:4: sheet '跳棋', cell D4: column 2: '2025-03-15' is a date");
    assert_exit(2, "qiref run --lang zh " SAVED "date.xlsx");
    assert_says("工作表“跳棋”，单元格 D4：列 2：“2025-03-15”是日期");
    pack(HEAD "<x:row r='9'><x:c s='1'><x:v>45731</x:v></x:c>" TEXT("move") "</x:row>", 1, "");
    assert_exit(2, "qiref run w.xlsx");
    assert_says("w.xlsx:9: sheet 'S', cell A9: case 1: '2025-03-15' is a date");
}

TEST(rich_text_is_read_without_its_phonetic_runs)
{
    pack(HEAD ROW("<x:c t='s'><x:v>1</x:v></x:c>" TEXT("move")), 1, "");
    assert_exit(0, "qiref run w.xlsx");
    assert_string_equal(output(), "1 passed, 0 failed, 0 skipped\n");
}

TEST(a_formula_with_no_saved_value_is_no_empty_cell)
{
    pack(ROW(TEXT("move") TEXT("effect") TEXT("history"))
             ROW(TEXT("b0c2") TEXT("move") "<x:c><x:f>A9</x:f><x:v/></x:c>"),
         1, "");
    assert_exit(2, "qiref run w.xlsx");
    assert_says("cell C2: case 1: '=A9' is not a move");
}

TEST(far_cells_and_huge_merges_cost_nothing)
{
    pack(HEAD ROW(TEXT("b0c2") TEXT("move"))
             ROW(TEXT("b0a2")) "<x:row r='1048576'><x:c r='XFD1048576' s='1'/></x:row>",
         1, "<x:mergeCell ref='B2:XFD1048576'/>");
    assert_exit(0, "qiref run w.xlsx");
    assert_string_equal(output(), "2 passed, 0 failed, 0 skipped\n");
}

TEST(a_workbook_over_a_limit_is_refused)
{
    pack(ROW("<x:c r='XFD1'><x:v>1</x:v></x:c>"), 62, "");
    assert_exit(2, "qiref run w.xlsx");
    assert_says("w.xlsx: the table is over the limit of 1,000,000 cells");
    pack("                                ", 1 << 20, "");
    assert_exit(2, "qiref run w.xlsx");
    assert_says("w.xlsx: unpacked, the workbook is over the limit of 32 MiB");
}

TEST(other_formats_are_named)
{
    const char *const samples[][2] = {
        {"head -c 3000 " SAVED "date.xlsx >w.xlsx", "w.xlsx: the workbook is damaged"},
        {"printf '\\320\\317\\021\\340' >w.xlsx",
         "an old .xls or .et workbook, or one with a password"},
        {": >content.xml; \"$PYTHON\" -m zipfile -c w.xlsx content.xml",
         "such as .ods; save it as .xlsx"},
        {": >a; \"$PYTHON\" -m zipfile -c w.xlsx a", "not an .xlsx workbook"}};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        assert_exit(2, "%s; qiref run w.xlsx", samples[i][0]);
        assert_says(samples[i][1]);
    }
}

TEST(a_workbook_is_found_in_a_folder_and_by_ctest)
{
    assert_exit(0, "mkdir -p c/mine; cp " SAVED
                   "pieces.xlsx c/mine; : >'c/mine/~$pieces.xlsx'; qiref run c");
    assert_says("7 passed");
    assert_exit(0, COPY_DISCOVERY "; QIREF_CASES=\"$PWD\"/c ctest -N");
    assert_says("mine/pieces.xlsx\n\nTotal Tests: 1");
}

int main(void)
{
    const struct CMUnitTest workbooks[] = {
        cmocka_unit_test(each_sheet_with_a_table_is_run_and_the_others_are_named),
        cmocka_unit_test(merged_cells_and_formulas_give_their_values),
        cmocka_unit_test(a_date_is_refused_by_sheet_and_cell),
        cmocka_unit_test(rich_text_is_read_without_its_phonetic_runs),
        cmocka_unit_test(a_formula_with_no_saved_value_is_no_empty_cell),
        cmocka_unit_test(far_cells_and_huge_merges_cost_nothing),
        cmocka_unit_test(a_workbook_over_a_limit_is_refused),
        cmocka_unit_test(other_formats_are_named),
        cmocka_unit_test(a_workbook_is_found_in_a_folder_and_by_ctest),
    };
    return RUN_TESTS(workbooks);
}
