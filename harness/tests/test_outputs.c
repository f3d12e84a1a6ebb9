/* A user's file is written whole or not at all, and a lack of room does not cost the verdict. */
#include "base/output_file.h"
#include "tests/support.h"

#include <string.h>
#include <unistd.h>

#define HORSE "\"$SOURCE/cases/xiangqi/horse/horse.csv\" "
#define FAULTY "--adapter 'faulty-xiangqi --fault horse-ignores-leg' "
#define REPORT "qiref report --db one.db --out "
#define STORE_A_RUN "test -e one.db || qiref run --db one.db " HORSE

/* Runs a command with at most 512 bytes to a file, and what it prints through a pipe. */
#define LIMITED(command)                                                                           \
    "said=$(ulimit -f 1; " command " 2>&1); status=$?; echo \"$said\"; exit $status"

static void assert_no_temporary_file(void)
{
    assert_exit(0, "find . -name '.qiref*'");
    assert_string_equal(output(), "");
}

TEST(a_file_that_cannot_be_written_whole_stays_as_it_was)
{
    static const char *const commands[] = {REPORT "old.html", REPORT "linked.html",
                                           REPORT "new.html",
                                           "qiref export --db a.db 1 --every-move --out old.html"};
    assert_exit(0, STORE_A_RUN);
    assert_exit(0, "echo precious | tee old.html >linked.html; ln linked.html other; "
                   "echo 1. h2e2 h9g7 2. h0g2 i9h9 | qiref import --db a.db -");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        assert_exit(2, LIMITED("%s"), commands[i]);
        assert_says(".html: File too large");
    }
    assert_exit(0, "cat old.html linked.html; test ! -e new.html");
    assert_string_equal(output(), "precious\nprecious\n");
    assert_no_temporary_file();
}

TEST(modes_and_links_stay)
{
    assert_exit(0, STORE_A_RUN);
    assert_exit(0,
                "mkdir d; echo old >d/page; chmod 604 d/page; ln -s page d/link; "
                "ln -s d/link outer; ln -s later d/dangling; " REPORT "outer && "
                "(umask 027; " REPORT "d/dangling) && test -L outer -a -L d/link -a -L d/dangling "
                "&& grep -qi '</html>' d/page && ls -l d/later d/page | cut -c1-10");
    assert_string_equal(output(), "-rw-r-----\n-rw----r--\n");
    assert_exit(0, "cat d/page d/page >long; ln long short; " REPORT "long && cmp short d/page");
    assert_exit(2, "ln -s loop loop; " REPORT "loop");
    assert_exit(2, REPORT "d");
    assert_says("cannot write d: Is a directory");
    assert_no_temporary_file();
}

TEST(a_file_is_written_in_a_folder_that_is_not_ours_unless_it_is_read_only)
{
    enum {
        NOBODY = 65534
    };
    assert_exit(0, "mkdir shut; echo a longer text | tee shut/open >shut/locked; chmod 711 .; "
                   "chmod 666 shut/open; chmod 444 shut/locked; chmod 555 shut");
    const Text text = {.chars = "new\n", .length = 4};
    Problem problem;
    /* Root may write anywhere. */
    const bool was_root = geteuid() == 0 && seteuid(NOBODY) == 0;
    const bool is_open_written = output_file_write("shut/open", &text, true, &problem);
    const bool is_locked_written = output_file_write("shut/locked", &text, true, &problem);
    assert_true(!was_root || seteuid(0) == 0);
    assert_exit(0, "chmod 755 shut; cat shut/open shut/locked");
    assert_string_equal(output(), "new\na longer text\n");
    assert_true(is_open_written && !is_locked_written);
}

TEST(devices_and_pipes_are_written_and_not_replaced)
{
    assert_exit(0, STORE_A_RUN);
    assert_exit(0, REPORT "plain && mkfifo pipe && { cat pipe >piped & " REPORT "pipe; wait; } && "
                          "test -p pipe && cmp piped plain");
    assert_exit(0, "{ echo before; " REPORT "/dev/stdout; echo after; } >all && "
                   "{ echo before; cat plain; echo after; } | cmp - all");
    assert_exit(0, REPORT "/dev/fd/3 3>third && cmp third plain");
}

TEST(output_that_is_lost_is_an_error)
{
    static const char *const commands[] = {"--version", ("run " HORSE),
                                           "report --db one.db --out -", "graph --facts horse"};
    if (shell("test -c /dev/full") != 0)
        skip();
    assert_exit(0, STORE_A_RUN);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        assert_exit(2, "qiref %s >/dev/full", commands[i]);
        assert_ptr_equal(strchr(output(), '\n'), strrchr(output(), '\n'));
        assert_says("cannot write the output: No space left on device");
    }
}

TEST(a_limit_on_file_size_costs_only_the_stored_run)
{
    assert_exit(0, "qiref run --db runs.db " HORSE);
    assert_exit(1, LIMITED("qiref run --db runs.db " HORSE FAULTY));
    assert_says("warning: the run was not stored");
    assert_says("5 passed, 1 failed, 1 skipped");
    assert_exit(0, LIMITED("qiref run --db fresh.db " HORSE));
    assert_says(" passed, 0 failed, ");
    assert_exit(0, "qiref runs --db runs.db --format json");
    assert_int_equal(json_array_size(output_json()), 1);
    assert_exit(0, "qiref run --db fresh.db " HORSE);
    assert_does_not_say("not stored");

    assert_exit(0, "mkdir programs; touch programs/a; said=$(ulimit -f 0; qiref grade programs "
                   "--only horse-3 --adapter 'qiref serve # {}' --format json); echo \"$said\"");
    assert_true(json_is_null(json_object_get(json_array_get(output_json(), 0), "error")));
}

TEST(a_persons_old_page_stays_until_there_is_a_new_one)
{
#define GRADE "qiref grade programs --only horse-3 --out g.html --adapter "
    assert_exit(0, "mkdir -p programs g-pages; touch programs/a; echo old >g-pages/01-a.html; "
                   "said=$(ulimit -f 0; " GRADE "'qiref serve # {}' 2>&1); cat g-pages/01-a.html");
    assert_string_equal(output(), "old\n");
    assert_exit(0, GRADE "'false {}'; test ! -e g-pages/01-a.html");
}

TEST(a_program_under_test_still_gets_the_signal)
{
    write_file("adapter.sh", "(ulimit -c 0; ulimit -f 0; exec cat adapter.sh >big)\n"
                             "kill -l $? >signal; exec qiref serve\n");
    assert_exit(0, "qiref run " HORSE "--adapter 'sh adapter.sh' && grep XFSZ signal");
}

int main(void)
{
    const struct CMUnitTest outputs[] = {
        cmocka_unit_test(a_file_that_cannot_be_written_whole_stays_as_it_was),
        cmocka_unit_test(modes_and_links_stay),
        cmocka_unit_test(a_file_is_written_in_a_folder_that_is_not_ours_unless_it_is_read_only),
        cmocka_unit_test(devices_and_pipes_are_written_and_not_replaced),
        cmocka_unit_test(output_that_is_lost_is_an_error),
        cmocka_unit_test(a_limit_on_file_size_costs_only_the_stored_run),
        cmocka_unit_test(a_persons_old_page_stays_until_there_is_a_new_one),
        cmocka_unit_test(a_program_under_test_still_gets_the_signal),
    };
    return RUN_TESTS(outputs);
}
