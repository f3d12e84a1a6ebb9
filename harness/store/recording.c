#include "store/recording.h"

#include "base/escape.h"

#include <stdlib.h>

void store_save_run(const char *path, const Report *report, const RunPart *part, const char *qiref,
                    Text *view_command)
{
    path = path != NULL ? path : getenv("QIREF_DB");
    if (path != NULL && *path == '\0')
        path = NULL;
    if (path != NULL && is_same(path, IN_MEMORY))
        return;
    Problem problem;
    Store *store = store_open(path, STORE_WRITE, &problem);
    bool is_kept = store != NULL && store_insert_run(store, report, part, &problem);
    store_close(store);
    if (!is_kept) {
        problem_prefix(&problem, "warning: the run was not stored: ");
        problem_print(&problem);
        return;
    }
    text_add_shell_word(view_command, qiref);
    text_add_shell_word(view_command, "view");
    if (path != NULL) {
        text_add_shell_word(view_command, "--db");
        text_add_shell_word(view_command, path);
    }
}
