/* The build's own scripts: ctest's discovery of case files, the check of the layers, and ./dev. */
#include "tests/support.h"

#define LAYERS "cd parts && sh \"$SOURCE\"/harness/tests/layers.sh "

TEST(ctest_finds_files_whose_names_would_break_a_list)
{
    static const char *const names[] = {"a;b.yaml",      "open[.yaml",   "shut].yaml",
                                        "x;y/[马].yaml", "${z} \".yaml", "plain.yaml"};
    const char *ctest = "QIREF_CASES=\"$PWD/ca[s]es/\" ctest --no-tests=error %s";
    assert_exit(0, "for game in xiangqi checkers; do mkdir -p 'ca[s]es'/$game 'ca[s]es/x;y'; "
                   "cp \"$SOURCE\"/cases/$game/rules.yaml 'ca[s]es'/$game; done; " COPY_DISCOVERY);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_exit(0, "echo 'cases: [{id: a%zu, move: b0c2, expect: {effect: %s}}]' >'ca[s]es/%s'",
                    i, i == 0 ? "stay" : "move", names[i]);
    }
    assert_exit(8, ctest, "");
    assert_says("1 tests failed out of 6");
    assert_says("a;b.yaml (Failed)");
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_says(names[i]);
    assert_exit(0, ctest, "-L x_y");
    assert_says("0 tests failed out of 1");
    assert_exit(0, "cd 'ca[s]es' && QIREF_CASES=. ctest --test-dir .. --no-tests=error -L x_y");
    assert_says("0 tests failed out of 1");
}

TEST(the_layers_check_names_each_kind_of_fault)
{
    assert_exit(0, "mkdir -p parts/low parts/high/deep parts/tests");
    write_file("parts/high/deep/a.c", "#include \"low/a.h\"\n#include \"high/a.h\"\n");
    assert_exit(0, LAYERS "low= high=low --");
    assert_exit(1, LAYERS "low= high= --");
    assert_says("high/deep/a.c:1:");
    assert_says("high/ may not include low/");
    assert_exit(1, LAYERS "low=high high=low --");
    assert_says("low/ names high/ but does not use it");
    assert_exit(1, LAYERS "high=low --");
    assert_says("low/ is not a part");
    write_file("parts/low/a.h", "#include \"../high/a.h\"\n");
    assert_exit(1, LAYERS "low= high=low --");
    assert_says("low/ may not include high/");
    write_file("parts/low/a.h", "");

    write_file("a.c", "int b(void); int a(void) { return b(); }\n");
    write_file("b.c", "int c(void); int b(void) { return c(); }\n");
    write_file("c.c", "int a(void); int c(void) { return a(); }\n");
    assert_exit(0, "cc -c a.c b.c c.c");
    assert_exit(0, LAYERS "low= high=low -- ../a.o ../b.o");
    assert_exit(1, LAYERS "low= high=low -- ../a.o ../b.o ../c.o");
    assert_says("in a circle");
    assert_says("c.o");
    assert_exit(1, LAYERS "low= high=low -- ../missing.o");
}

TEST(dev_follows_the_locale)
{
    assert_exit(0, "\"$SOURCE\"/dev help");
    assert_says("  build            only build, into build/\n");
    assert_exit(0, "LC_ALL= LC_MESSAGES= LANG=zh_CN.UTF-8 \"$SOURCE\"/dev help >help; cat help");
    assert_says("用法：./dev");
    assert_exit(1, "grep -v '[^ -~]' help");
}

TEST(without_apt_dev_names_what_homebrew_lacks)
{
    write_file("brew", "#!/bin/sh\necho \"$HOMEBREW_PREFIX\"\n");
    assert_exit(0, "mkdir -p bin opt/cmake && chmod +x brew && mv brew bin && "
                   "for tool in cut dirname getconf grep sed; do "
                   "ln -s \"$(command -v $tool)\" bin; done");
    const char *need = "HOMEBREW_PREFIX=$PWD PATH=$PWD/bin \"$SOURCE\"/dev need %s";
    assert_exit(0, need, "gcc cmake libyaml-dev libjansson-dev libsdl2-ttf-dev");
    assert_says("brew install libyaml jansson sdl2_ttf\n");
    assert_exit(0, need, "libcsv-dev --lang zh");
    assert_says("请执行：brew install libcsv\n");
    assert_exit(0, need, "gcc cmake");
    assert_string_equal(output(), "");
}

int main(void)
{
    const struct CMUnitTest build[] = {
        cmocka_unit_test(ctest_finds_files_whose_names_would_break_a_list),
        cmocka_unit_test(the_layers_check_names_each_kind_of_fault),
        cmocka_unit_test(dev_follows_the_locale),
        cmocka_unit_test(without_apt_dev_names_what_homebrew_lacks),
    };
    return RUN_TESTS(build);
}
