/* Adapter protocol 1, for any game. */
#include "protocol.h"

#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum {
    MAX_FIELDS = 8,
    MAX_LINE = 1 << 20
};

static jmp_buf request_start;
static const char *raised_error;

void protocol_raise(const char *function, const char *error)
{
    fprintf(stderr,
            "Traceback (most recent call last):\n"
            "  File \"game.py\", line 120, in make_move\n"
            "  File \"game.py\", line 245, in %s\n%s\n",
            function, error);
    raised_error = error;
    longjmp(request_start, 1);
}

void protocol_segfault(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    signal(SIGSEGV, SIG_DFL); /* a sanitizer has a handler of its own */
    raise(SIGSEGV);
    abort();
}

/* Cuts the text at its first separator. Returns the part before it and leaves the part after it
 * in *rest, or NULL if there is no separator. */
static char *cut(char **rest, char separator)
{
    char *part = *rest;
    *rest = strchr(part, separator);
    if (*rest)
        *(*rest)++ = '\0';
    return part;
}

bool read_number(const char *text, int least, int most, int *number)
{
    char *end = NULL;
    long value = strtol(text, &end, 10);
    if (end == text || *end != '\0' || value < least || value > most)
        return false;
    *number = (int)value;
    return true;
}

static void print_words(const Words *words)
{
    for (size_t i = 0; i < words->count; i++)
        printf(" %s", words->items[i]);
}

static void print_queries(const Program *program, const Flags *flags)
{
    const char *before = " queries=";
    for (size_t i = 0; i < program->query_count; i++) {
        if (flags_list_query(flags, program->queries[i].name)) {
            printf("%s%s", before, program->queries[i].name);
            before = ",";
        }
    }
}

static void say_hello(const Program *program, const Flags *flags)
{
    /* Every answer is ASCII, so only chatter can show the encoding. This is "ni hao". */
    if (words_contain(&flags->dialect, "encoding=gbk"))
        puts("\xc4\xe3\xba\xc3");

    printf("@= protocol=1 name=faulty-%s game=%s", program->game, program->game);
    if (flags->claim) {
        printf(" %s", flags->claim);
    } else {
        printf(" profile=%s", flags->profile);
        print_words(&flags->options);
    }
    print_queries(program, flags);
    if (flags->start_only)
        fputs(" start=only", stdout);
    else if (!flags->no_history)
        fputs(" history=yes", stdout);
    if (!flags->no_history && !flags->no_attempts)
        fputs(" attempts=yes", stdout);
    if (program->has_paths && !flags->no_paths)
        fputs(" paths=yes", stdout);
    if (flags->notations)
        fputs(" notations=algebraic", stdout);
    print_words(&flags->dialect);
}

static const Query *find_query(const Program *program, const Flags *flags, const char *name)
{
    for (size_t i = 0; i < program->query_count; i++)
        if (strcmp(program->queries[i].name, name) == 0 && flags_list_query(flags, name))
            return &program->queries[i];
    return NULL;
}

/* This and the next two functions print an answer and return NULL, or return a complaint. */
static const char *answer_after(const Program *program, const Query *query, char *history,
                                char *const *arguments)
{
    for (size_t ply = 1; history; ply++) {
        const char *word = cut(&history, ' ');
        bool is_attempt = *word == '?';
        PlyOutcome outcome = program->play(word + is_attempt);
        if (outcome == PLY_UNREADABLE)
            return "cannot read a move of the history";
        if (outcome == PLY_REFUSED && !is_attempt) {
            printf("@= refused %zu", ply);
            return NULL;
        }
    }
    return query->answer(arguments);
}

static const char *answer_query(const Program *program, const Flags *flags, const Query *query,
                                char *const *fields)
{
    char *history = query->has_history && strcmp(fields[1], "-") != 0 ? fields[1] : NULL;
    if (history && flags->no_history)
        return "was sent a history";
    if (history && flags->no_attempts && strchr(history, '?'))
        return "was sent an attempt";
    if (!program->load(flags->ignore_position ? NULL : fields[0])) {
        const bool checks_syntax = words_contain(&flags->options, "valid=syntax") ||
                                   words_contain(&flags->options, "valid=both");
        if (!checks_syntax || strcmp(query->name, "valid") != 0)
            return "cannot read the position";
        printf("@= %s", program->overlooks_flaw(fields[0]) ? "yes" : "no");
        return NULL;
    }
    if (flags->start_only && !program->loaded_opening())
        return "was sent a position other than the opening";
    return answer_after(program, query, history, fields + 1 + query->has_history);
}

static const char *answer_line(const Program *program, const Flags *flags, char *line)
{
    if (strcmp(line, "hello") == 0) {
        say_hello(program, flags);
        return NULL;
    }
    const Query *query = find_query(program, flags, cut(&line, '\t'));
    if (!query)
        return "did not list this query";

    char *fields[MAX_FIELDS];
    size_t wanted = 1U + query->has_history + query->arguments;
    size_t count = 0;
    while (line && count < MAX_FIELDS)
        fields[count++] = cut(&line, '\t');
    if (count < 1U + query->has_history || count != wanted)
        return "wrong number of fields";
    return answer_query(program, flags, query, fields);
}

static const char *answer_or_catch(const Program *program, const Flags *flags, char *line)
{
    if (setjmp(request_start) != 0)
        return raised_error;
    return answer_line(program, flags, line);
}

/* Passes over what a full buffer left of a line. Returns whether there was anything. */
static bool skip_overflow(const char *line)
{
    if (strlen(line) < MAX_LINE - 1 || line[MAX_LINE - 2] == '\n')
        return false;
    int c = getchar();
    while (c != '\n' && c != EOF)
        c = getchar();
    return true;
}

static void serve(const Program *program, const Flags *flags, FILE *log)
{
    static char line[MAX_LINE];
    while (fgets(line, sizeof line, stdin)) {
        bool too_long = skip_overflow(line);
        line[strcspn(line, "\r\n")] = '\0';
        if (log) {
            fprintf(log, "%s\n", line);
            fflush(log);
        }
        const char *complaint = too_long ? "line too long" : answer_or_catch(program, flags, line);
        if (complaint)
            printf("@? %s", complaint);
        putchar('\n');
        fflush(stdout);
    }
}

static void list_faults(const Program *program)
{
    for (size_t i = 0; i < program->fault_count; i++) {
        const FaultInfo *fault = &program->faults[i];
        printf("%s\t%s\t%s\t", fault->name, fault->rules, fault->about);
        for (const char *c = fault->needs; c && *c; c++) {
            if ((c == fault->needs || c[-1] == ' ') && *c != '-')
                fputs("--", stdout);
            putchar(*c == '=' ? ' ' : *c);
        }
        putchar('\n');
    }
}

int protocol_run(const Program *program, const Flags *flags)
{
    if (flags->list) {
        list_faults(program);
        return 0;
    }
    FILE *log = flags->log ? fopen(flags->log, "a") : NULL;
    if (flags->log && !log) {
        perror(flags->log);
        return 2;
    }
    serve(program, flags, log);
    if (log)
        fclose(log);
    return 0;
}
