/* The threads for work that would hold up a network thread, and their bounded queue. */
#pragma once

#include "handlers/exchange.h"

struct job {
    struct exchange *exchange;
    void (*done)(struct job *job); /* the exchange has its reply; called from any thread */
    enum workload workload;
    struct job *next;
};

struct workers_load {
    size_t queued;
    size_t running;
    size_t capacity; /* of the queue */
};

struct workers;

/* NULL when memory or threads are short. */
struct workers *workers_create(size_t count);

/* Cancels every job, and waits until all are done. Jobs submitted later are refused. */
void workers_stop(struct workers *workers);

/* Stops them first. Accepts NULL. */
void workers_destroy(struct workers *workers);

/* `done` is called in every case: at once, with a 503, if the queue is full. */
void workers_submit(struct workers *workers, struct job *job);

/* Cancels the queued and running jobs for which `unwanted` is true. */
void workers_cancel(struct workers *workers, bool (*unwanted)(struct job *job));

struct workers_load workers_load(struct workers *workers, enum workload workload);
