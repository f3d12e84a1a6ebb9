/* Sharing out independent pieces of work among threads. */
#ifndef QIREF_BASE_PARALLEL_H
#define QIREF_BASE_PARALLEL_H

#include <stddef.h>

enum {
    MAX_WORKERS = 256
};

/* Calls `work` once for each index below `count`, and returns when all calls have. `worker` is
 * below `workers`, and no two calls with the same one run at once; worker 0 is the calling thread.
 */
void parallel_for(size_t count, int workers, void (*work)(size_t index, int worker, void *context),
                  void *context);

#endif
