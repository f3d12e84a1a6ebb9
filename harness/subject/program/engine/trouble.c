#include "subject/program/engine/trouble.h"

#include "base/escape.h"
#include "base/words.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The exit statuses of a shell. */
enum {
    CANNOT_EXECUTE = 126,
    NOT_FOUND = 127
};

/* The command's first word, if the shell takes it as it stands or only removes quotes round it. */
static bool read_program_name(const char *command, Text *name)
{
    command += strspn(command, " ");
    const bool is_quoted = *command == '\'' || *command == '"';
    const size_t length = strcspn(command + is_quoted, is_quoted ? "'\"" : " ");
    text_add_bytes(name, command + is_quoted, length);
    return length > 0 && strpbrk(command, ";&|`$~*\\") == NULL && strchr(name->chars, '=') == NULL;
}

static bool is_for_windows(const char *path)
{
    char start[2] = "";
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        return false;
    const bool is = fread(start, 1, sizeof start, file) == sizeof start &&
                    memcmp(start, "MZ", sizeof start) == 0;
    fclose(file);
    return is;
}

/* What is wrong with the file of a program that ended with this status, or NULL. */
static const char *file_advice(const char *name, int status)
{
    struct stat file;
    const bool is_path = strchr(name, '/') != NULL;
    const bool exists = stat(name, &file) == 0;
    if (status == NOT_FOUND && !is_path && exists && S_ISREG(file.st_mode))
        return _(
            "the engine '%s' was not found: a file in the current folder needs ./ before its name");
    if (status == NOT_FOUND && (!is_path || !exists))
        return _("the engine '%s' was not found. Give its path, and put a path that has spaces in "
                 "quotes of its own");
    if (!is_path || !exists)
        return NULL;
    if (!S_ISREG(file.st_mode))
        return _("'%s' is not a file. Give the path of the engine's program");
    if (status >= 0 && is_for_windows(name))
        return _("the engine '%s' is a program for Windows. Get a build for this system, or put "
                 "wine before its name");
    if (status == CANNOT_EXECUTE && access(name, X_OK) != 0)
        return _("the engine '%s' is not executable. Make it so with chmod +x, or put its "
                 "interpreter before its name");
    if (status == CANNOT_EXECUTE)
        return _("the engine '%s' is not in a format that this system can run. Get a build for "
                 "this system and processor");
    return status == NOT_FOUND ? _("the engine '%s' is there, but a library, an interpreter or a "
                                   "program that it needs was not found")
                               : NULL;
}

/* An interpreter that does not find its script exits with a status of its own, and names the file.
 */
static bool find_missing_argument(const char *command, const char *output, Text *word)
{
    words_next(&command, word);
    while (words_next(&command, word)) {
        const char *slash = strrchr(word->chars, '/');
        if (strchr(word->chars, '.') != NULL && strpbrk(word->chars, "='\"") == NULL &&
            access(word->chars, F_OK) != 0 &&
            strstr(output, slash != NULL ? slash + 1 : word->chars) != NULL)
            return true;
    }
    return false;
}

static bool describe_missing_program(const Link *link, const char *output, Text *what)
{
    const char *command = link->launch.command;
    const int status = process_exit_status(link->process);
    Text name = {0};
    const bool is_plain = read_program_name(command, &name);
    const char *advice = is_plain ? file_advice(name.chars, status) : NULL;
    const bool is_on_path = is_plain && status == NOT_FOUND && strchr(name.chars, '/') == NULL &&
                            engine_line_has(output, "librar");
    if (advice != NULL && !is_on_path)
        text_format(what, advice, name.chars);
    else if (status == NOT_FOUND || status == CANNOT_EXECUTE)
        text_add(what, _("the engine could not be started: a file that its command needs was not "
                         "found, or cannot be run"));
    else if (is_plain && status > 0 && find_missing_argument(command, output, &name))
        text_format(what, _("the engine could not be started: the file '%s' was not found"),
                    name.chars);
    text_free(&name);
    return what->length > 0;
}

/* Engines also name their network in their options and when they have loaded it. */
static bool misses_network(const char *output)
{
    Text copy = {0};
    text_add(&copy, output);
    bool misses = false;
    for (char *rest = copy.chars, *line; (line = split_field(&rest, '\n')) != NULL;) {
        /* The engines' words are not translated. */
        const bool names_it = engine_line_has(line, "evalfile") || engine_line_has(line, "nnue") ||
                              engine_line_has(line, "network file");
        misses |= names_it && (engine_line_has(line, "error") || engine_line_has(line, "fail") ||
                               engine_line_has(line, "not "));
    }
    text_free(&copy);
    return misses;
}

static void keep(Trouble *trouble, TroubleKind kind, Dialogue *dialogue, Text *what)
{
    if (kind > trouble->kind) {
        if (kind == TROUBLE_NO_PROGRAM)
            process_describe_output(dialogue->link->process, _("\noutput: "), what);
        else if (dialogue->sent.length > 0)
            link_describe_exchange(dialogue->link, dialogue->sent.chars, what);
        trouble->kind = kind;
        problem_set(&trouble->problem, "%s", text_string(what));
    }
    text_free(what);
}

void trouble_note(Trouble *trouble, TroubleKind kind, Dialogue *dialogue)
{
    Text what = {0};
    if (kind == TROUBLE_NO_PROTOCOL)
        text_add(
            &what,
            _("the engine speaks none of UCCI, UCI and XBoard; other programs need --adapter"));
    else if (kind == TROUBLE_OTHER_GAME)
        text_format(&what, _("the engine does not seem to play %s"), dialogue->game->name);
    else if (kind == TROUBLE_NO_REFUSAL)
        text_add(
            &what,
            _("the engine accepts even plainly illegal moves, so its rules cannot be "
              "seen through XBoard. Test them through an adapter: qiref adapter new LANGUAGE"));
    else
        text_add(&what,
                 _("the engine has no perft, and does not obey banmoves. Let 'go perft N' "
                   "print a line 'MOVE: COUNT' for each move and then 'Nodes searched: TOTAL', or "
                   "test its rules through an adapter: qiref adapter new LANGUAGE"));
    keep(trouble, kind, dialogue, &what);
}

static TroubleKind describe_ending(Link *link, bool is_greeted, bool is_owed, Text *what)
{
    Text ending = {0};
    Text output = {0};
    TroubleKind kind = TROUBLE_NONE;
    process_describe_ending(link->process, &ending);
    process_describe_output(link->process, "\n", &output);
    if (!is_greeted && describe_missing_program(link, text_string(&output), what)) {
        kind = TROUBLE_NO_PROGRAM;
    } else if (misses_network(text_string(&output))) {
        kind = TROUBLE_NO_NETWORK;
        text_add(what, _("the engine cannot load its network file, which it needs even to count "
                         "moves. Get the .nnue file that belongs to this version, and start the "
                         "engine in that file's folder: --engine 'cd FOLDER && ./ENGINE'"));
    } else if (process_was_killed(link->process)) {
        kind = is_greeted ? TROUBLE_LATE_CRASH : TROUBLE_CRASH;
        text_format(what,
                    _("the engine crashed (%s). Start it yourself and type the request below; "
                      "if it crashes at once, it may be built for another processor"),
                    ending.chars);
    } else if (!is_greeted || is_owed) {
        kind = is_greeted ? TROUBLE_LATE_CRASH : TROUBLE_EXIT;
        text_format(what,
                    _("the engine ended before it answered (%s). Start it yourself and type "
                      "the request below; it may need arguments, or its own folder: "
                      "--engine 'cd FOLDER && ./ENGINE'"),
                    ending.chars);
    }
    text_free(&ending);
    text_free(&output);
    return kind;
}

void trouble_note_silence(Trouble *trouble, Dialogue *dialogue, bool is_greeted, bool is_owed)
{
    Text what = {0};
    TroubleKind kind = TROUBLE_NONE;
    is_greeted |= dialogue->route->has_features;
    if (dialogue->status == READ_ENDED) {
        kind = describe_ending(dialogue->link, is_greeted, is_owed, &what);
    } else if (!is_greeted) {
        kind = TROUBLE_TIME_OUT;
        text_format(&what,
                    _("the engine timed out: it answered none of ucci, uci and xboard in %g s. "
                      "If it is slow to start, raise --timeout; if it is your own, flush its "
                      "output after each line; if it is no engine, it needs --adapter"),
                    dialogue->seconds);
    } else if (is_owed && dialogue->route->marker == MARKER_UNKNOWN_WORD) {
        kind = TROUBLE_NO_MARKER;
        text_add(&what,
                 _("the engine has no ping, and does not quote a command that it does not know, so "
                   "there is no telling when it has accepted a move. Give it ping, or test its "
                   "rules through an adapter: qiref adapter new LANGUAGE"));
    } else if (is_owed) {
        kind = TROUBLE_LATE_TIME_OUT;
        text_format(&what,
                    _("the engine timed out: it answered the greeting, but not the request "
                      "below in %g s. If it is slow, raise --timeout"),
                    dialogue->seconds);
    }
    keep(trouble, kind, dialogue, &what);
}
