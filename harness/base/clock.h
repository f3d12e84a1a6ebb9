#ifndef QIREF_BASE_CLOCK_H
#define QIREF_BASE_CLOCK_H

#include <time.h>

/* Seconds since some fixed moment, whatever is done to the time of day. */
static inline double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

#endif
