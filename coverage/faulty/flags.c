/* The command line of a faulty adapter. */
#include "flags.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char USAGE[] =
    "  --list             print each fault's name, rules, description and needed flags\n"
    "  --fault NAME       switch a fault on; repeatable\n"
    "  --queries LIST     answer only these queries, separated by commas\n"
    "  --no-history       take no history\n"
    "  --no-attempts      take no attempts in a history\n"
    "  --no-paths         take no whole paths\n"
    "  --start-only       take no position but the opening\n"
    "  --ignore-position  take any position, and play from the opening\n"
    "  --game-object      refuse every move once the game is thought to be over\n"
    "  --reasons          give rule ids\n"
    "  --profile NAME     follow this profile\n"
    "  --OPTION VALUE     follow this option of the profile\n"
    "  --claim WORDS      say this in hello in place of the profile and options\n"
    "  --dialect WORD     read and write only this dialect; repeatable\n"
    "  --log FILE         append each request\n";

bool words_contain(const Words *words, const char *word)
{
    for (size_t i = 0; i < words->count; i++)
        if (strcmp(words->items[i], word) == 0)
            return true;
    return false;
}

static bool is_about_notation(const char *query)
{
    return strcmp(query, "write") == 0 || strcmp(query, "read") == 0;
}

bool flags_list_query(const Flags *flags, const char *name)
{
    if (is_about_notation(name))
        return flags->notations;
    if (!flags->queries)
        return true;
    for (const char *item = flags->queries; *item; item += *item == ',') {
        size_t length = strcspn(item, ",");
        if (length == strlen(name) && strncmp(item, name, length) == 0)
            return true;
        item += length;
    }
    return false;
}

int flags_number(const Flags *flags, const char *prefix, int usual)
{
    for (size_t i = 0; i < flags->options.count; i++)
        if (strncmp(flags->options.items[i], prefix, strlen(prefix)) == 0)
            return (int)strtol(flags->options.items[i] + strlen(prefix), NULL, 10);
    return usual;
}

static const char *find_choice(const char *const *choices, const char *word)
{
    while (*choices && strcmp(*choices, word) != 0)
        choices++;
    return *choices;
}

static bool add_choice(Words *words, const char *const *choices, const char *word)
{
    const char *choice = find_choice(choices, word);
    if (!choice || words->count == MAX_WORDS)
        return false;
    if (!words_contain(words, choice))
        words->items[words->count++] = choice;
    return true;
}

static bool add_option(Flags *flags, const Program *program, const char *flag, const char *value)
{
    if (strncmp(flag, "--", 2) != 0)
        return false;
    if (flags->options.count == MAX_WORDS || *value == '\0')
        return false;
    char *word = flags->option_texts[flags->options.count];
    snprintf(word, MAX_OPTION, "%s=", flag + 2);
    bool is_number = find_choice(program->options, word) && !value[strspn(value, "0123456789")];
    snprintf(word, MAX_OPTION, "%s=%s", flag + 2, value);
    if (is_number)
        flags->options.items[flags->options.count++] = word;
    return is_number || add_choice(&flags->options, program->options, word);
}

static bool read_switch(Flags *flags, const char *flag)
{
    if (strcmp(flag, "--list") == 0)
        flags->list = true;
    else if (strcmp(flag, "--no-history") == 0)
        flags->no_history = true;
    else if (strcmp(flag, "--no-attempts") == 0)
        flags->no_attempts = true;
    else if (strcmp(flag, "--ignore-position") == 0)
        flags->ignore_position = true;
    else if (strcmp(flag, "--game-object") == 0)
        flags->game_object = true;
    else if (strcmp(flag, "--no-paths") == 0)
        flags->no_paths = true;
    else if (strcmp(flag, "--start-only") == 0)
        flags->start_only = true;
    else if (strcmp(flag, "--reasons") == 0)
        flags->reasons = true;
    else
        return false;
    return true;
}

static bool has_option(const Flags *flags, const char *name)
{
    for (size_t i = 0; i < flags->options.count; i++)
        if (strncmp(flags->options.items[i], name, strlen(name)) == 0 &&
            flags->options.items[i][strlen(name)] == '=')
            return true;
    return false;
}

/* Takes one word of what a fault needs. An option that came before the fault keeps its value. */
static bool meet_need(Flags *flags, const Program *program, char *need)
{
    char *value = strchr(need, '=');
    if (!value)
        return read_switch(flags, need + 2);
    *value++ = '\0';
    if (strcmp(need, "--notations") == 0) {
        flags->notations = true;
        return true;
    }
    if (strcmp(need, "--profile") != 0)
        return has_option(flags, need + 2) || add_option(flags, program, need, value);
    flags->profile = find_choice(program->profiles, value);
    return flags->profile != NULL;
}

static bool switch_fault_on(Flags *flags, const Program *program, const char *name)
{
    size_t i = 0;
    while (i < program->fault_count && strcmp(program->faults[i].name, name) != 0)
        i++;
    if (i == program->fault_count)
        return false;
    program->fault_is_on[i] = true;
    bool is_met = true;
    for (const char *needs = program->faults[i].needs; is_met && needs && *needs;) {
        char need[MAX_OPTION];
        size_t length = strcspn(needs, " ");
        snprintf(need, sizeof need, "--%.*s", (int)length, needs);
        is_met = meet_need(flags, program, need);
        needs += length + (needs[length] == ' ');
    }
    return is_met;
}

/* False unless each item of the list is a different query of the program. */
static bool set_queries(Flags *flags, const Program *program, const char *list)
{
    flags->queries = list;
    size_t items = 1;
    for (const char *c = list; *c; c++)
        items += *c == ',';
    size_t known = 0;
    for (size_t i = 0; i < program->query_count; i++)
        known += flags_list_query(flags, program->queries[i].name) &&
                 !is_about_notation(program->queries[i].name);
    return known == items;
}

static bool read_value(Flags *flags, const Program *program, const char *flag, const char *value)
{
    if (strcmp(flag, "--fault") == 0)
        return switch_fault_on(flags, program, value);
    if (strcmp(flag, "--queries") == 0)
        return set_queries(flags, program, value);
    if (strcmp(flag, "--notations") == 0)
        return flags->notations = strcmp(value, "algebraic") == 0;
    if (strcmp(flag, "--dialect") == 0)
        return add_choice(&flags->dialect, program->dialects, value);
    if (strcmp(flag, "--profile") == 0) {
        flags->profile = value;
        return find_choice(program->profiles, value) != NULL;
    }
    if (strcmp(flag, "--claim") == 0)
        flags->claim = value;
    else if (strcmp(flag, "--log") == 0)
        flags->log = value;
    else
        return add_option(flags, program, flag, value);
    return true;
}

bool flags_read(Flags *flags, const Program *program, int argc, char **argv)
{
    *flags = (Flags){.profile = program->profiles[0]};
    for (int i = 1; i < argc; i++) {
        const char *flag = argv[i];
        if (read_switch(flags, flag))
            continue;
        const char *value = ++i < argc ? argv[i] : NULL;
        if (!value || !read_value(flags, program, flag, value)) {
            fprintf(stderr, "cannot use %s %s\n%s", flag, value ? value : "alone", USAGE);
            return false;
        }
    }
    if (flags->start_only && flags->no_history) {
        fputs("--start-only needs a history\n", stderr);
        return false;
    }
    return true;
}
