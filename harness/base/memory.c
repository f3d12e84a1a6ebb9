#include "base/memory.h"

#include "base/language.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_BLOCK_WORDS = 256,
    LARGE_BLOCK_WORDS = 32768
};

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t capacity;
    size_t used;
    uint64_t words[];
} ArenaBlock;

void *allocated(void *pointer)
{
    if (pointer == NULL) {
        fprintf(stderr, "qiref: %s\n", _("out of memory"));
        exit(2);
    }
    return pointer;
}

void *allocate(size_t count, size_t size)
{
    return allocated(calloc(count > 0 ? count : 1, size));
}

char *copy_string(const char *string)
{
    return string == NULL ? NULL : allocated(strdup(string));
}

void *array_make_room(void *items, size_t count, size_t size)
{
    if (items != NULL && (count & (count - 1)) != 0)
        return items;
    return allocated(realloc(items, (count > 0 ? 2 * count : 1) * size));
}

void *arena_allocate(Arena *arena, size_t size)
{
    size_t words = (size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    ArenaBlock *block = arena->newest;
    if (block == NULL || block->capacity - block->used < words) {
        size_t capacity = block == NULL ? FIRST_BLOCK_WORDS : 2 * block->capacity;
        capacity = capacity > LARGE_BLOCK_WORDS ? LARGE_BLOCK_WORDS : capacity;
        capacity = capacity < words ? words : capacity;
        block = allocate(1, sizeof *block + capacity * sizeof(uint64_t));
        block->capacity = capacity;
        block->older = arena->newest;
        arena->newest = block;
    }
    block->used += words;
    return &block->words[block->used - words];
}

char *arena_copy(Arena *arena, const char *string)
{
    if (string == NULL)
        return NULL;
    size_t size = strlen(string) + 1;
    return memcpy(arena_allocate(arena, size), string, size);
}

void arena_free(Arena *arena)
{
    while (arena->newest != NULL) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
