/* Tables, workbooks and case files: each is read, or refused with a message that names it. */
#include "base/encoding.h"
#include "base/file.h"
#include "cases/case_file.h"
#include "cases/table.h"
#include "cases/yaml_tree.h"
#include "tests/fuzz/targets.h"

#include <string.h>
#include <zip.h>

static void read_cases(Text *input, bool is_table)
{
    Suite suite = {0};
    Problem problem = {""};
    if (!(is_table && file_is_zip(input)) && !encoding_decode_text(input, &(int){0}))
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

/* Packs the parts of the text, which form feeds separate, as the files of a workbook. */
static void write_archive(Text *archive, Text *parts)
{
    static const char *const paths[] = {
        "xl/1.xml",        "xl/sharedStrings.xml",       "xl/styles.xml",
        "xl/workbook.xml", "xl/_rels/workbook.xml.rels", "_rels/.rels"};
    zip_source_t *bytes = allocated(zip_source_buffer_create(NULL, 0, 0, NULL));
    zip_t *zip = allocated(zip_open_from_source(bytes, ZIP_TRUNCATE, NULL));
    zip_source_keep(bytes);
    char *rest = parts->chars;
    for (size_t i = 0; i < COUNT_OF(paths) && rest != NULL; i++) {
        const char *part = split_field(&rest, '\f');
        REQUIRE(zip_file_add(zip, paths[i], zip_source_buffer(zip, part, strlen(part), 0), 0) >= 0);
        zip_set_file_compression(zip, i, ZIP_CM_STORE, 0);
    }
    REQUIRE(zip_close(zip) == 0 && zip_source_open(bytes) == 0);
    char chunk[1 << 12];
    for (zip_int64_t length; (length = zip_source_read(bytes, chunk, sizeof chunk)) > 0;)
        text_add_bytes(archive, chunk, (size_t)length);
    zip_source_close(bytes);
    zip_source_free(bytes);
}

/* A changed archive seldom passes its checksums, so any other input is packed into one. */
void fuzz_workbook(Text *input)
{
    Text archive = {0};
    if (!file_is_zip(input))
        write_archive(&archive, input);
    read_cases(file_is_zip(input) ? input : &archive, true);
    text_free(&archive);
}
