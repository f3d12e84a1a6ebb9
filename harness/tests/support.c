#include "tests/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static Text last_command;
static Text last_output;
static json_t *last_json;

int run_in_scratch(const char *name, const struct CMUnitTest *tests, size_t count)
{
    char folder[] = "/tmp/qiref-test-XXXXXX";
    if (mkdtemp(folder) == NULL || chdir(folder) != 0)
        return 2;
    Text path = {0};
    text_format(&path, "%s:%s", QIREF_BUILD, getenv("PATH"));
    setenv("PATH", path.chars, 1);
    text_free(&path);
    setenv("SOURCE", QIREF_SOURCE, 1);
    setenv("BUILD", QIREF_BUILD, 1);
    setenv("PYTHON", QIREF_PYTHON, 1);
    setenv("LC_ALL", "C", 1);
    setenv("QIREF_DB", ":memory:", 1);
    unsetenv("QIREF_CASES");

    int failures = _cmocka_run_group_tests(name, tests, count, NULL, NULL);
    shell("rm -rf %s", folder);
    return failures != 0;
}

void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

int shell(const char *format, ...)
{
    char command[16384];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    assert_between(length, 0, sizeof command - 1);
    text_set(&last_command, "exec 2>&1 </dev/null\n");
    text_add(&last_command, command);

    FILE *pipe = popen(last_command.chars, "r"); /* NOLINT(cert-env33-c): a shell is the point */
    assert_non_null(pipe);
    text_cut(&last_output, 0);
    char chunk[4096];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, pipe)) > 0;)
        text_add_bytes(&last_output, chunk, size);
    int status = pclose(pipe);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

const char *output(void)
{
    return text_string(&last_output);
}

static void fail_with_output(const char *complaint, const char *file, int line)
{
    fprintf(stderr, "%s\n%.6000s\n", text_string(&last_command), output());
    _assert_true(0, complaint, file, line);
}

json_t *output_json(void)
{
    json_decref(last_json);
    last_json = json_loads(output(), JSON_REJECT_DUPLICATES, NULL);
    if (last_json == NULL)
        fail_with_output("the output is JSON", __FILE__, __LINE__);
    return last_json;
}

const char *member(const json_t *object, const char *key)
{
    const char *value = json_string_value(json_object_get(object, key));
    return value != NULL ? value : "(none)";
}

void check_exit(int expected, int actual, const char *file, int line)
{
    char complaint[64];
    snprintf(complaint, sizeof complaint, "exit status %d, not %d", actual, expected);
    if (actual != expected)
        fail_with_output(complaint, file, line);
}

void check_output(const char *part, bool wanted, const char *file, int line)
{
    char complaint[512];
    snprintf(complaint, sizeof complaint, "the output %s \"%s\"", wanted ? "lacks" : "has", part);
    if ((strstr(output(), part) != NULL) != wanted)
        fail_with_output(complaint, file, line);
}

void check_between(long long value, long long least, long long most, const char *file, int line)
{
    char complaint[96];
    snprintf(complaint, sizeof complaint, "%lld is not from %lld to %lld", value, least, most);
    _assert_true(least <= value && value <= most, complaint, file, line);
}
