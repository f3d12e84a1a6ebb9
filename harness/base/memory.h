/* Allocation that cannot fail: out of memory, the process says so and exits with status 2. */
#ifndef QIREF_BASE_MEMORY_H
#define QIREF_BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Returns `pointer`, unless it is NULL. For what libraries allocate. */
void *allocated(void *pointer) __attribute__((returns_nonnull));

/* Zeroed. The caller frees it. */
void *allocate(size_t count, size_t size) __attribute__((returns_nonnull));

/* The caller frees the copy. NULL is copied as NULL. */
char *copy_string(const char *string);

/* Returns `items` with room for one more than `count`. The array must start as NULL and grow only
 * through this function, which derives its capacity from the count. */
void *array_make_room(void *items, size_t count, size_t size) __attribute__((returns_nonnull));

/* Many small allocations that are freed together. All zero is an empty arena. */
typedef struct {
    struct ArenaBlock *newest;
} Arena;

/* Zeroed, and aligned for pointers and 64-bit numbers. */
void *arena_allocate(Arena *arena, size_t size) __attribute__((returns_nonnull));
char *arena_copy(Arena *arena, const char *string);
void arena_free(Arena *arena);

#endif
