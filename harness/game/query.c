#include "game/query.h"

#include <stddef.h>

#define NAME(constant, name, ...) name,
#define KIND(constant, name, arguments, answer, history, is_owed)                                  \
    {arguments, answer, history, is_owed},

const char *const query_names[] = {QUERY_TABLE(NAME) NULL};
const QueryKind query_kinds[] = {QUERY_TABLE(KIND)};

bool query_is_about_notation(Query query)
{
    const QueryArguments arguments = query_kinds[query].arguments;
    return arguments == TAKES_NOTATION_AND_MOVE || arguments == TAKES_NOTATION_AND_TEXT;
}

bool query_has_move(Query query)
{
    return query_kinds[query].arguments == TAKES_MOVE || query_is_about_notation(query);
}
