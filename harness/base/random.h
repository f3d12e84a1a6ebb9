/* Seeded random numbers that are the same on every machine (SplitMix64). */
#ifndef QIREF_BASE_RANDOM_H
#define QIREF_BASE_RANDOM_H

#include <stdint.h>

/* The state is the seed to begin with; any value will do. */
typedef struct {
    uint64_t state;
} Random;

/* A number from 0 to bound - 1. */
static inline int random_below(Random *random, int bound)
{
    uint64_t z = random->state += 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return (int)((z ^ z >> 31) % (uint64_t)bound);
}

#endif
