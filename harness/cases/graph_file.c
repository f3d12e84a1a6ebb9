#include "cases/graph_file.h"

#include "base/file.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum {
    MAX_GRAPH_BYTES = 64 * 1024
};

static bool has_top_key(const char *text, const char *const *beginnings)
{
    for (const char *line = text; line != NULL; line = strchr(line, '\n')) {
        line += *line == '\n';
        for (const char *const *key = beginnings; *key != NULL; key++) {
            if (strncasecmp(line, *key, strlen(*key)) == 0)
                return true;
        }
    }
    return false;
}

bool graph_file_is_at(const char *path)
{
    /* How the keys in generators/graph_words.py begin. */
    static const char *const causes[] = {"cause", "condition", "input", "原因",
                                         "因",    "输入",      "条件",  NULL};
    static const char *const effects[] = {"effect", "result", "output", "action", "结果",
                                          "果",     "输出",   "动作",   "效果",   NULL};
    struct stat status;
    if (strncasecmp(file_extension(path), ".y", 2) != 0 || stat(path, &status) != 0 ||
        !S_ISREG(status.st_mode) || status.st_size > MAX_GRAPH_BYTES)
        return false;
    Text text = {0};
    Problem ignored = {0};
    const bool is_graph = file_read_text(path, &text, &ignored) &&
                          has_top_key(text_string(&text), causes) &&
                          has_top_key(text_string(&text), effects);
    text_free(&text);
    return is_graph;
}
