/* Tables and case files: each is read, or refused with a message that names it. */
#include "base/encoding.h"
#include "cases/case_file.h"
#include "cases/table.h"
#include "cases/yaml_tree.h"
#include "tests/fuzz/targets.h"

#include <string.h>

static void read_cases(Text *input, bool is_table)
{
    Suite suite = {0};
    Problem problem = {""};
    if (!encoding_decode_text(input, &(int){0}))
        return;
    if (!is_table)
        yaml_tidy_pasted(input);
    if (!(is_table ? table_read : case_file_read)(&suite, "sample", input, games[0], &problem))
        REQUIRE(strstr(problem.message, "sample") != NULL);
    for (size_t i = 0; i < suite.count; i++)
        case_digest(&suite.cases[i]);
    suite_free(&suite);
}

void fuzz_table(Text *input)
{
    read_cases(input, true);
}

void fuzz_case_file(Text *input)
{
    read_cases(input, false);
}
