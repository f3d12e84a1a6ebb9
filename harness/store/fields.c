#include "store/fields.h"

#include "base/words.h"
#include "game/variant.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

Fields fields_of(Store *store, Row *row, Arena *arena, RowKind kind)
{
    return (Fields){store, row, arena, kind, .id = sqlite3_column_int64(row, 0), .column = 1};
}

void fields_fail(const Fields *fields, const char *format, ...)
{
    Problem cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    const long long id = fields->id;
    switch (fields->kind) {
    case ROW_RUN:
        store_fail(fields->store, _("run %lld is damaged: %s"), id, cause.message);
        break;
    case ROW_FAILURE:
        store_fail(fields->store, _("failure %lld is damaged: %s"), id, cause.message);
        break;
    case ROW_CAUSE:
        store_fail(fields->store, _("cause %lld is damaged: %s"), id, cause.message);
        break;
    case ROW_GAME:
        store_fail(fields->store, _("game %lld is damaged: %s"), id, cause.message);
        break;
    }
}

static const char *next_text(Fields *fields)
{
    return sql_text(fields->row, fields->column++);
}

static const char *name_of_last(const Fields *fields)
{
    return sqlite3_column_name(fields->row, fields->column - 1);
}

const char *fields_read_text(Fields *fields)
{
    return arena_copy(fields->arena, next_text(fields));
}

int fields_read_count(Fields *fields, int most)
{
    const char *text = next_text(fields);
    uint64_t count;
    if (read_number(text, (uint64_t)most, &count))
        return (int)count;
    fields_fail(fields, _("%s is '%.80s', not a number from 0 to %d"), name_of_last(fields), text,
                most);
    return 0;
}

int fields_read_choice(Fields *fields, const char *const *choices)
{
    const char *text = next_text(fields);
    int found = find_name(choices, text);
    if (found >= 0)
        return found;
    Problem problem;
    problem_set_unknown(&problem, name_of_last(fields), text, choices);
    fields_fail(fields, "%s", problem.message);
    return 0;
}

Variant fields_read_variant(Fields *fields)
{
    const char *game_name = next_text(fields);
    const char *variant_name = next_text(fields);
    Variant variant = {.game = games[0]};
    Problem problem;
    if (!game_find(game_name, &variant.game, &problem) ||
        !variant_read_name(variant.game, variant_name, &variant, &problem))
        fields_fail(fields, "%s", problem.message);
    return variant;
}

const char *fields_read_spelled(Fields *fields, const Game *game, Speller *spell)
{
    Text spelled = {0};
    Problem problem;
    if (!spell(game, next_text(fields), &spelled, &problem))
        fields_fail(fields, _("%s: %s"), name_of_last(fields), problem.message);
    const char *kept = arena_copy(fields->arena, text_string(&spelled));
    text_free(&spelled);
    return kept;
}

void text_add_date_now(Text *date)
{
    struct tm local;
    char written[sizeof "2030-01-31 23:59:59+0800"] = "";
    tzset();
    if (localtime_r(&(time_t){time(NULL)}, &local) != NULL)
        strftime(written, sizeof written, "%F %T%z", &local);
    const int minutes = sizeof written - sizeof "00";
    text_format(date, "%.*s:%s", minutes, written, written + minutes);
}
