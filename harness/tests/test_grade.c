/* qiref grade: a row for each person, whatever their name and whatever they hand in. */
#include "tests/support.h"

#include <string.h>

#define TABLE "\"$SOURCE/harness/tests/samples/textbook.csv\""
#define PROGRAMS "QIREF_CASES=\"$PWD/few\" qiref grade --format json"
#define RIGHT "#!/bin/sh\nexec qiref serve\n"
#define ROOK_MOVE "cases:\n- {id: rook, move: a0a1, expect: {effect: move}}\n"

/* Programs are run against the shipped cases, of which these few load faster. */
static void copy_few_cases(void)
{
    assert_exit(0, "for game in xiangqi checkers; do mkdir -p few/$game && "
                   "cp \"$SOURCE/cases/$game/rules.yaml\" few/$game; done && cp " TABLE " few");
}

static json_t *find_row(const char *name)
{
    json_t *rows = output_json();
    for (size_t i = 0; i < json_array_size(rows); i++) {
        if (is_same(member(json_array_get(rows, i), "name"), name))
            return json_array_get(rows, i);
    }
    fail_msg("no row for %s in %s", name, output());
    return NULL;
}

static int count_of(const json_t *object, const char *key)
{
    assert_true(json_is_integer(json_object_get(object, key)));
    return (int)json_integer_value(json_object_get(object, key));
}

static void assert_passes(const char *name)
{
    const json_t *row = find_row(name);
    assert_string_equal(member(row, "error"), "(none)");
    assert_true(count_of(row, "passed") > 0);
    assert_int_equal(count_of(row, "failed"), 0);
}

static void assert_error(const char *name, const char *part)
{
    if (strstr(member(find_row(name), "error"), part) == NULL)
        fail_msg("the error of %s lacks '%s' in %s", name, part, output());
}

/* Coverage takes seconds, and needs Python. */
#define WITHOUT_COVERAGE "QIREF_PYTHON=/nowhere qiref"

TEST(a_bad_hand_in_is_an_error_in_its_own_row)
{
    assert_exit(0, "mkdir -p t/broken t/a t/b t/empty t/__MACOSX && cp " TABLE " t/a/horse.csv && "
                   "cp t/a/horse.csv t/b && cp t/a/horse.csv t/张三.csv && mkfifo t/pipe.csv && "
                   "touch t/word.docx t/packed.zip t/.DS_Store 't/~$x.xlsx'");
    write_file("t/张三.yaml", "cases:\n- {id: wrong, move: a0a1, expect: {effect: stay}}\n");
    write_file("t/broken/\xC2\xED.yaml", "cases:\n- {id: x, mvoe: a0a1}\n");
    write_file("t/\xC0\xEE\xCB\xC4.yaml", ROOK_MOVE); /* 李四 in GBK */
    write_file("t/\xC2\xBD\xC6\xBD.yaml", ROOK_MOVE); /* 陆平, which is valid UTF-8 too */
    write_file("t/李四.yaml", ROOK_MOVE);
    assert_exit(1, WITHOUT_COVERAGE " grade t -j 2 --format json --db t.db 2>said");
    assert_int_equal(json_array_size(output_json()), 12);
    const char *const right[] = {"a", "b", "张三.csv", "李四.yaml", "李四.yaml (2)", "陆平"};
    for (size_t i = 0; i < COUNT_OF(right); i++)
        assert_passes(right[i]);
    assert_int_equal(count_of(find_row("张三.yaml"), "failed"), 1);
    assert_error("broken", "t/broken/马.yaml:2: ");
    assert_error("empty", "no case");
    assert_error("word", "document");
    assert_error("packed", "archive");
    assert_error("pipe", "neither a file nor a folder");
    assert_exit(0, "cat said; qiref runs --db t.db");
    assert_says("passed over, as no one's work: .DS_Store, __MACOSX, ~$x.xlsx");
    assert_says("skipped  陆平\n");
}

TEST(the_table_lines_up_and_the_csv_is_safe)
{
    assert_exit(0, "mkdir s");
    write_file("s/=1+1.yaml", ROOK_MOVE);
    write_file("s/007.yaml", ROOK_MOVE);
    write_file("s/a\"<b>,.yaml", ROOK_MOVE);
    write_file("s/欧阳修.docx", "");
    assert_exit(1, WITHOUT_COVERAGE " grade s --lang zh");
    assert_says("\n=1+1       1     0     0  ");
    assert_says("\n欧阳修     -     -     -  ");
    assert_says("错误：这是文档或图片");
    assert_says("所有作业都未测量覆盖率");
    assert_exit(2, WITHOUT_COVERAGE " grade s rook");
    assert_says("no coverage of rook could be measured");
    assert_exit(2, WITHOUT_COVERAGE
                " grade s --out t.html >/dev/null; "
                "for page in t-pages/*; do rm \"$page\"; mkdir \"$page\"; done; " WITHOUT_COVERAGE
                " grade s --out t.html");
    assert_says("cannot write t-pages/");
    assert_exit(1, WITHOUT_COVERAGE " grade s --format csv --out s.html");
    assert_true(starts_with(output(), "\xEF\xBB\xBF\"Name\",\"Passed\","));
    assert_says("\r\n\"'=1+1\",1,0,0,,,,,\"\",\"coverage was not measured\"");
    assert_says("\r\n\"'007\",1,");
    assert_says("\r\n\"a\"\"<b>,\",1,");
    assert_says("\r\n\"欧阳修\",,,,,,,,\"it is a document");
    assert_exit(0, "test -s 's-pages/03-a__b_,.html' && cat s.html");
    assert_says("<a href=\"s-pages/03-a__b_%2C.html\"><bdi>a&#34;&#60;b&#62;,</bdi>");
}

TEST(coverage_is_of_the_piece_that_was_set)
{
    assert_exit(0, "mkdir c");
    write_file("c/\xC0\xEE\xCB\xC4.yaml",
               ROOK_MOVE "- {id: horse, move: b0c2, expect: {effect: move}}\n");
    assert_exit(0, "QIREF_PYTHON=\"$PYTHON\" qiref grade c horse --format json");
    const json_t *columns = json_object_get(find_row("李四"), "columns");
    assert_int_equal(count_of(columns, "covered"), 1);
    assert_int_equal(count_of(columns, "feasible"), 7);
    assert_true(count_of(json_object_get(find_row("李四"), "faults"), "known") > 0);
}

TEST(any_name_is_one_word_of_the_command)
{
    static const char name[] = "-a 'b' \"c\" $(touch ran) `touch ran` \\ {}";
    static const char *const commands[] = {"sh {}/main",           "sh '{}'/main",
                                           "sh \"{}/main\"",       "sh \"$(dirname {}/main)\"/main",
                                           "sh -c 'sh {}/main'",   "sh -c \"sh '{}/main'\"",
                                           "sh \"`echo {}`/main\""};
    copy_few_cases();
    write_file("name", name);
    write_file("main", RIGHT);
    assert_exit(0, "mkdir -p \"./-n/$(cat name)\" && cp main ./-n/*/");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        write_file("command", commands[i]);
        assert_exit(0, PROGRAMS " --adapter \"$(cat command)\" -- -n");
        assert_passes(name);
    }
    assert_exit(1, "test -e ran");
}

TEST(a_program_that_misbehaves_costs_only_its_row)
{
    copy_few_cases();
    assert_exit(0, "mkdir p");
    write_file("p/right.sh", RIGHT);
    write_file("p/wrong.sh", "exec faulty-xiangqi --fault horse-ignores-leg\n");
    write_file("p/crashes.sh", "echo last words >&2; exit 3\n");
    assert_exit(1, PROGRAMS " p --adapter 'sh {}' --db p.db --out p.html -j 2");
    assert_passes("right");
    assert_error("crashes", "last words");
    const json_t *cause = json_array_get(json_object_get(find_row("wrong"), "diagnosis"), 0);
    assert_string_equal(member(cause, "rule"), "horse.leg");
    assert_string_equal(member(cause, "page"), "p-pages/03-wrong.html#xiangqi-1-horse.leg");
    assert_exit(0, "grep -q 'id=\"xiangqi-1-horse.leg\"' p-pages/03-wrong.html && "
                   "qiref report --db p.db --out -");
    assert_says("<bdi>right</bdi>");
    assert_says("<bdi>wrong</bdi>");
}

TEST(the_time_limit_ends_a_program_however_it_holds_out)
{
    copy_few_cases();
    assert_exit(0, "mkdir h");
    write_file("h/silent.sh", "trap '' TERM ALRM; sleep 600\n");
    write_file("h/floods.sh", "yes\n");
    write_file("h/hangs.sh", "head -n 1 | qiref serve; sleep 600\n");
    assert_exit(1, PROGRAMS " h --adapter 'sh {}' -j 3 --timeout 600 --time-limit 0.3");
    assert_error("silent", "time limit");
    assert_error("floods", "time limit");
    assert_error("hangs", "time limit");
}

TEST(an_interrupt_reports_the_rows_so_far)
{
    copy_few_cases();
    assert_exit(0, "mkdir i");
    write_file("i/a.sh", RIGHT);
    write_file("i/b.sh", "kill \"$(cat pid)\"; sleep 60\n");
    write_file("i/c.sh", RIGHT);
    assert_exit(2,
                "sh -c 'echo $$ >pid; exec env \"$@\"' sh " PROGRAMS " i --adapter 'sh {}' 2>said");
    assert_passes("a");
    assert_error("b", "SIGTERM");
    assert_error("c", "not graded");
}

TEST(a_wrong_command_line_grades_no_one)
{
    assert_exit(2, "mkdir none && qiref grade none");
    assert_says("no hand-in");
    assert_exit(2, "qiref grade none --adapter ./run");
    assert_says("needs {}");
    assert_exit(2, "qiref grade none --out grades.csv");
    assert_says("--format csv");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_hand_in_is_an_error_in_its_own_row),
        cmocka_unit_test(the_table_lines_up_and_the_csv_is_safe),
        cmocka_unit_test(coverage_is_of_the_piece_that_was_set),
        cmocka_unit_test(any_name_is_one_word_of_the_command),
        cmocka_unit_test(a_program_that_misbehaves_costs_only_its_row),
        cmocka_unit_test(the_time_limit_ends_a_program_however_it_holds_out),
        cmocka_unit_test(an_interrupt_reports_the_rows_so_far),
        cmocka_unit_test(a_wrong_command_line_grades_no_one),
    };
    return RUN_TESTS(tests);
}
