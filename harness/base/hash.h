/* FNV-1a, for tables and for ids that derive from content. */
#ifndef QIREF_BASE_HASH_H
#define QIREF_BASE_HASH_H

#include <stdint.h>

#define HASH_START UINT64_C(0xCBF29CE484222325)

static inline uint64_t hash_number(uint64_t hash, int number)
{
    return (hash ^ (uint32_t)number) * UINT64_C(0x100000001B3);
}

/* The end counts too, so that ("ab", "c") and ("a", "bc") differ. */
static inline uint64_t hash_string(uint64_t hash, const char *string)
{
    do
        hash = hash_number(hash, (unsigned char)*string);
    while (*string++ != '\0');
    return hash;
}

#endif
