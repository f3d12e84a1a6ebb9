#include "cli/python.h"

#include "base/memory.h"
#include "base/system.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

/* The first python3 on PATH may not be the one that Debian's packages install into. */
static const char *python_program(void)
{
    const char *chosen = getenv("QIREF_PYTHON");
    if (chosen != NULL && *chosen != '\0')
        return chosen;
    const bool is_debian = access("/etc/debian_version", F_OK) == 0;
    return is_debian && access("/usr/bin/python3", X_OK) == 0 ? "/usr/bin/python3" : "python3";
}

/* The one installed with this program, wherever the whole has been moved, or else the source's. */
static void write_launcher(Text *path)
{
    static const char launcher[] = "/coverage/launcher.py";
    text_add_program_folder(path);
    text_format(path, "%s%s", QIREF_INSTALLED_ROOT, launcher);
    if (access(path->chars, R_OK) != 0) {
        text_cut(path, 0);
        text_format(path, "%s%s", QIREF_SOURCE_ROOT, launcher);
    }
}

ExitStatus python_exec(const char *module, const char *command, const Options *options,
                       Problem *problem)
{
    Text launcher = {0};
    Text qiref = {0};
    write_launcher(&launcher);
    text_add_program_folder(&qiref);
    text_add(&qiref, "qiref");

    /* With -B, Python writes nothing beside its sources. */
    const char *head[] = {python_program(), "-B", launcher.chars, module, qiref.chars};
    size_t given = 0;
    while (options->whole_line[given] != NULL)
        given++;
    const char **line = allocate(COUNT_OF(head) + given, sizeof *line);
    size_t count = 0;
    for (; count < COUNT_OF(head); count++)
        line[count] = head[count];
    bool is_past_command = false;
    for (size_t i = 1; i < given; i++) {
        if (is_past_command || !is_same(options->whole_line[i], command))
            line[count++] = options->whole_line[i];
        else
            is_past_command = true;
    }

    execvp(line[0], (char *const *)line);
    problem_set(problem,
                "cannot start %s: %s. This command needs Python 3.11 and PyYAML, which Debian "
                "calls python3 and python3-yaml",
                line[0], system_error(errno));
    free(line);
    text_free(&launcher);
    text_free(&qiref);
    return EXIT_ERROR;
}
