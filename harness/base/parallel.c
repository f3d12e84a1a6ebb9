#include "base/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    size_t count;
    atomic_size_t next_index;
    atomic_int next_worker;
    void (*work)(size_t index, int worker, void *context);
    void *context;
} Job;

static void take_work(Job *job, int worker)
{
    for (size_t index; (index = job->next_index++) < job->count;)
        job->work(index, worker, job->context);
}

static void *start_worker(void *argument)
{
    Job *job = argument;
    take_work(job, job->next_worker++);
    return NULL;
}

void parallel_for(size_t count, int workers, void (*work)(size_t index, int worker, void *context),
                  void *context)
{
    Job job = {.count = count, .next_worker = 1, .work = work, .context = context};
    pthread_t threads[MAX_WORKERS];
    int started = 0;
    /* A thread that cannot be started only leaves more for the others. */
    while (started + 1 < workers &&
           pthread_create(&threads[started], NULL, start_worker, &job) == 0)
        started++;
    take_work(&job, 0);
    while (started > 0)
        pthread_join(threads[--started], NULL);
}
