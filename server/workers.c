#include "server/workers.h"

#include "server/allocator.h"
#include "server/threads.h"

#include <sys/resource.h>

/* Short enough that a job which is let in starts within seconds. */
static const size_t queue_places_per_worker[WORKLOAD_COUNT] = {
    [WORKLOAD_BRIEF] = 32,
    [WORKLOAD_LONG] = 4,
};

struct worker {
    struct workers *pool;
    pthread_t thread;
    struct job *job;
};

struct workers {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct job *queue; /* oldest first */
    struct workers_load loads[WORKLOAD_COUNT];
    bool stopped;
    size_t count;
    size_t started;
    struct worker each[];
};

static struct job *unlink_job(struct workers *pool, struct job **link)
{
    struct job *job = *link;
    *link = job->next;
    pool->loads[job->workload].queued--;
    return job;
}

static struct job *take_startable(struct workers *pool)
{
    bool long_may_start = pool->loads[WORKLOAD_LONG].running + 1 < pool->count;
    for (struct job **link = &pool->queue; *link; link = &(*link)->next) {
        if ((*link)->workload != WORKLOAD_LONG || long_may_start)
            return unlink_job(pool, link);
    }
    return NULL;
}

/* NULL once the pool has stopped. */
static struct job *begin_job(struct worker *worker)
{
    struct workers *pool = worker->pool;
    must(pthread_mutex_lock(&pool->lock));
    while (!(worker->job = take_startable(pool)) && !pool->stopped)
        must(pthread_cond_wait(&pool->changed, &pool->lock));
    if (worker->job)
        pool->loads[worker->job->workload].running++;
    must(pthread_mutex_unlock(&pool->lock));
    return worker->job;
}

static void end_job(struct worker *worker)
{
    struct workers *pool = worker->pool;
    must(pthread_mutex_lock(&pool->lock));
    pool->loads[worker->job->workload].running--;
    worker->job = NULL;
    must(pthread_cond_signal(&pool->changed)); /* a long job may have been waiting for this */
    must(pthread_mutex_unlock(&pool->lock));
}

static void *work(void *worker)
{
#ifdef __linux__
    /* Here this affects one thread, and lets quick replies go first. All works without it. */
    (void)setpriority(PRIO_PROCESS, 0, 10);
#endif
    for (struct job *job; (job = begin_job(worker));) {
        exchange_answer(job->exchange, true);
        size_t peak = job->exchange->account.peak;
        end_job(worker);
        job->done(job);
        allocator_tidy(peak);
    }
    return NULL;
}

struct workers *workers_create(size_t count)
{
    struct workers *pool = calloc(1, sizeof *pool + count * sizeof pool->each[0]);
    if (!pool)
        return NULL;
    pool->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    pool->changed = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
    pool->count = count;
    for (int workload = 0; workload < WORKLOAD_COUNT; workload++)
        pool->loads[workload].capacity = count * queue_places_per_worker[workload];
    for (; pool->started < count; pool->started++) {
        struct worker *worker = &pool->each[pool->started];
        worker->pool = pool;
        if (!thread_start(&worker->thread, work, worker)) {
            workers_destroy(pool);
            return NULL;
        }
    }
    return pool;
}

static bool any_job(struct job *job)
{
    (void)job;
    return true;
}

void workers_stop(struct workers *workers)
{
    must(pthread_mutex_lock(&workers->lock));
    workers->stopped = true;
    must(pthread_cond_broadcast(&workers->changed));
    must(pthread_mutex_unlock(&workers->lock));
    workers_cancel(workers, any_job);
    while (workers->started > 0)
        must(pthread_join(workers->each[--workers->started].thread, NULL));
}

void workers_destroy(struct workers *workers)
{
    if (!workers)
        return;
    workers_stop(workers);
    free(workers);
}

static void refuse(struct job *job, const char *detail)
{
    exchange_refuse(job->exchange, PROBLEM_BUSY, detail);
    job->done(job);
}

void workers_submit(struct workers *workers, struct job *job)
{
    struct workers_load *load = &workers->loads[job->workload];
    const char *refusal = NULL;
    must(pthread_mutex_lock(&workers->lock));
    if (workers->stopped) {
        refusal = "the service is stopping: try again";
    } else if (load->queued == load->capacity) {
        refusal = "the queue of long work is full (see --workers): try again shortly";
    } else {
        struct job **end = &workers->queue;
        while (*end)
            end = &(*end)->next;
        job->next = NULL;
        *end = job;
        load->queued++;
        must(pthread_cond_signal(&workers->changed));
    }
    must(pthread_mutex_unlock(&workers->lock));
    if (refusal)
        refuse(job, refusal);
}

void workers_cancel(struct workers *workers, bool (*unwanted)(struct job *job))
{
    struct job *dropped = NULL;
    must(pthread_mutex_lock(&workers->lock));
    for (size_t i = 0; i < workers->count; i++) {
        struct job *job = workers->each[i].job;
        if (job && unwanted(job))
            atomic_store(&job->exchange->cancelled, true);
    }
    for (struct job **link = &workers->queue; *link;) {
        if (unwanted(*link)) {
            struct job *job = unlink_job(workers, link);
            job->next = dropped;
            dropped = job;
        } else {
            link = &(*link)->next;
        }
    }
    must(pthread_mutex_unlock(&workers->lock));
    while (dropped) {
        struct job *job = dropped;
        dropped = job->next;
        refuse(job, CALLED_OFF);
    }
}

struct workers_load workers_load(struct workers *workers, enum workload workload)
{
    must(pthread_mutex_lock(&workers->lock));
    struct workers_load load = workers->loads[workload];
    must(pthread_mutex_unlock(&workers->lock));
    return load;
}
