/* Two groups of columns are split cause by cause, so that pairs which a cause tells apart are never
 * looked at one by one. Taking the most telling cause first keeps the others' dashes from
 * multiplying the work. */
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

static uint64_t count_pairs_told_apart(Group one, Group other, size_t cause)
{
    uint64_t ones[TRUTH_UNREADABLE] = {0};
    uint64_t pairs = 0;
    for (size_t i = 0; i < one.count; i++)
        ones[one.columns[i]->causes[cause]]++;
    const uint64_t unlike[TRUTH_UNREADABLE] = {
        [TRUTH_FALSE] = ones[TRUTH_TRUE], [TRUTH_TRUE] = ones[TRUTH_FALSE]};
    for (size_t i = 0; i < other.count; i++)
        pairs += unlike[other.columns[i]->causes[cause]];
    return pairs;
}

/* The cause that tells the most pairs apart, or `causes` if none tells any. */
static size_t most_telling_cause(Group one, Group other, size_t causes)
{
    size_t best = causes;
    uint64_t most = 0;
    for (size_t cause = 0; cause < causes && most < one.count * other.count; cause++) {
        uint64_t pairs = count_pairs_told_apart(one, other, cause);
        if (pairs > most) {
            best = cause;
            most = pairs;
        }
    }
    return best;
}

/* Whether a column of each group agree on every cause. Within each part of a split, its cause tells
 * no pair apart and is not chosen again, so the depth is at most `causes`. */
static bool find_pair(Group one, Group other, size_t causes, const TableColumn *pair[2])
{
    if (one.count == 0 || other.count == 0)
        return false;
    size_t cause = most_telling_cause(one, other, causes);
    if (cause == causes) {
        bool in_order = one.columns[0] < other.columns[0];
        pair[!in_order] = one.columns[0];
        pair[in_order] = other.columns[0];
        return true;
    }
    return find_pair(gather(one, cause, TRUTH_TRUE), without(other, cause, TRUTH_FALSE), causes,
                     pair) ||
           find_pair(gather(one, cause, TRUTH_FALSE), without(other, cause, TRUTH_TRUE), causes,
                     pair) ||
           find_pair(gather(one, cause, TRUTH_EITHER), other, causes, pair);
}

bool overlap_find(const TableColumn *columns, size_t count, size_t cause_count,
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
