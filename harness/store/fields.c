#include "store/fields.h"

#include "base/words.h"
#include "game/variant.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>

Fields fields_of(Store *store, Row *row, Arena *arena, const char *thing)
{
    return (Fields){store, row, arena, thing, .id = sqlite3_column_int64(row, 0), .column = 1};
}

void report_damage(const Fields *fields, const char *format, ...)
{
    Problem cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    store_spoil(fields->store, "%s %" PRId64 " is damaged: %s", fields->thing, fields->id,
                cause.message);
}

static const char *next_text(Fields *fields)
{
    return sql_text(fields->row, fields->column++);
}

static const char *name_of_last(const Fields *fields)
{
    return sqlite3_column_name(fields->row, fields->column - 1);
}

const char *take_text(Fields *fields)
{
    return arena_copy(fields->arena, next_text(fields));
}

int take_count(Fields *fields, int most)
{
    const char *text = next_text(fields);
    uint64_t count;
    if (read_number(text, (uint64_t)most, &count))
        return (int)count;
    report_damage(fields, "%s is '%.80s', not a number from 0 to %d", name_of_last(fields), text,
                  most);
    return 0;
}

int take_choice(Fields *fields, const char *const *choices)
{
    const char *text = next_text(fields);
    int found = find_name(choices, text);
    if (found >= 0)
        return found;
    Problem problem;
    problem_set_unknown(&problem, name_of_last(fields), text, choices);
    report_damage(fields, "%s", problem.message);
    return 0;
}

Variant take_variant(Fields *fields)
{
    const char *game_name = next_text(fields);
    const char *variant_name = next_text(fields);
    Variant variant = {.game = games[0]};
    Problem problem;
    if (!find_game(game_name, &variant.game, &problem) ||
        !read_variant_name(variant.game, variant_name, &variant, &problem))
        report_damage(fields, "%s", problem.message);
    return variant;
}

const char *take_spelled(Fields *fields, const Game *game, Speller *spell)
{
    Text spelled = {0};
    Problem problem;
    if (!spell(game, next_text(fields), &spelled, &problem))
        report_damage(fields, "%s: %s", name_of_last(fields), problem.message);
    const char *kept = arena_copy(fields->arena, text_string(&spelled));
    text_free(&spelled);
    return kept;
}

void add_date_now(Text *date)
{
    struct tm local;
    char written[sizeof "2030-01-31 23:59:59+0800"] = "";
    tzset();
    if (localtime_r(&(time_t){time(NULL)}, &local) != NULL)
        strftime(written, sizeof written, "%F %T%z", &local);
    const int minutes = sizeof written - sizeof "00";
    text_format(date, "%.*s:%s", minutes, written, written + minutes);
}
