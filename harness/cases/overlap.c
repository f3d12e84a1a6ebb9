/* Two groups of columns are split cause by cause, so that pairs which a cause tells apart are never
 * looked at one by one. */
#include "cases/overlap.h"

#include "cases/table_layout.h"

#include <stdlib.h>

typedef struct {
    const TableColumn **columns;
    size_t count;
} Group;

/* Moves the columns that have this value for the cause to the front, and returns them. */
static Group gather(Group group, size_t cause, Truth value)
{
    size_t count = 0;
    for (size_t i = 0; i < group.count; i++) {
        const TableColumn *column = group.columns[i];
        if (column->causes[cause] == value) {
            group.columns[i] = group.columns[count];
            group.columns[count++] = column;
        }
    }
    return (Group){group.columns, count};
}

/* Moves the same columns to the front, and returns the others. */
static Group without(Group group, size_t cause, Truth value)
{
    size_t count = gather(group, cause, value).count;
    return (Group){group.columns + count, group.count - count};
}

/* Whether a column of each group agree on the first `causes` causes. */
static bool find_pair(Group one, Group other, size_t causes, const TableColumn *pair[2])
{
    if (one.count == 0 || other.count == 0)
        return false;
    if (causes == 0) {
        bool in_order = one.columns[0] < other.columns[0];
        pair[!in_order] = one.columns[0];
        pair[in_order] = other.columns[0];
        return true;
    }
    size_t cause = causes - 1;
    return find_pair(gather(one, cause, TRUTH_TRUE), without(other, cause, TRUTH_FALSE), cause,
                     pair) ||
           find_pair(gather(one, cause, TRUTH_FALSE), without(other, cause, TRUTH_TRUE), cause,
                     pair) ||
           find_pair(gather(one, cause, TRUTH_EITHER), other, cause, pair);
}

bool find_overlap(const TableColumn *columns, size_t count, size_t cause_count,
                  const TableColumn *pair[2])
{
    Group one = {allocate(count, sizeof(TableColumn *)), 0};
    Group later = {allocate(count, sizeof(TableColumn *)), 0};
    bool found = false;
    for (Effect effect = EFFECT_STAY; !found && effect < EFFECT_WIN; effect++) {
        one.count = later.count = 0;
        for (size_t i = 0; i < count; i++) {
            if (columns[i].effect == effect)
                one.columns[one.count++] = &columns[i];
            else if (columns[i].effect > effect)
                later.columns[later.count++] = &columns[i];
        }
        found = find_pair(one, later, cause_count, pair);
    }
    free(one.columns);
    free(later.columns);
    return found;
}
