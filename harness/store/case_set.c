#include "store/case_set.h"

#include "base/hash.h"

#include <stdlib.h>

enum {
    HASH_BYTES = 8 /* in the store, the most significant first */
};

static int compare_hashes(const void *one, const void *other)
{
    uint64_t a = *(const uint64_t *)one;
    uint64_t b = *(const uint64_t *)other;
    return (a > b) - (a < b);
}

int64_t case_set_insert(Store *store, const Run *run)
{
    uint64_t *hashes = allocate(run->counts[STATUS_PASSED] + 1, sizeof *hashes);
    size_t count = 0;
    for (size_t i = 0; i < run->suite->count; i++) {
        if (run->verdicts[i].status == STATUS_PASSED)
            hashes[count++] = hash_string(HASH_START, run->suite->cases[i].id);
    }
    qsort(hashes, count, sizeof *hashes, compare_hashes);
    unsigned char *bytes = allocate(count + 1, HASH_BYTES);
    uint64_t digest = 0;
    for (size_t i = 0; i < count; i++) {
        digest += hashes[i];
        for (size_t byte = 0; byte < HASH_BYTES; byte++)
            bytes[i * HASH_BYTES + byte] =
                (unsigned char)(hashes[i] >> 8 * (HASH_BYTES - 1 - byte));
    }
    const Value *row = VALUES(AS_NUMBER(digest >> 1), AS_BLOB(bytes, count * HASH_BYTES));
    int64_t id = sql_number(store, "SELECT id FROM case_sets WHERE digest = ? AND hashes = ?", row);
    if (id == 0)
        id = sql_insert(store, "INSERT INTO case_sets (digest, hashes) VALUES (?, ?)", row);
    free(bytes);
    free(hashes);
    return id;
}

CaseSet case_set_read(Store *store, int64_t run)
{
    CaseSet set = {0};
    Row *row =
        sql_query(store, "SELECT hashes FROM parts JOIN case_sets ON id = passed WHERE run = ?",
                  VALUES(AS_NUMBER(run)));
    while (sql_next(store, row)) {
        const unsigned char *bytes = sqlite3_column_blob(row, 0);
        for (size_t i = 0; i < (size_t)sqlite3_column_bytes(row, 0) / HASH_BYTES; i++) {
            uint64_t hash = 0;
            for (size_t byte = 0; byte < HASH_BYTES; byte++)
                hash = hash << 8 | *bytes++;
            set.hashes = array_make_room(set.hashes, set.count, sizeof hash);
            set.hashes[set.count++] = hash;
        }
    }
    if (set.count > 0)
        qsort(set.hashes, set.count, sizeof *set.hashes, compare_hashes);
    return set;
}

bool case_set_has(const CaseSet *set, const char *case_id)
{
    uint64_t hash = hash_string(HASH_START, case_id);
    return set->count > 0 &&
           bsearch(&hash, set->hashes, set->count, sizeof hash, compare_hashes) != NULL;
}
