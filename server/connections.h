/*
 * Every open connection, with its deadline. libmicrohttpd's own timeout counts only silence, so a
 * client that trickles would outlive it.
 */
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>

#define NO_DEADLINE INT64_MAX

struct connection {
    int socket;
    _Atomic int64_t deadline; /* as clock_now counts */
    struct connection *previous;
    struct connection *next;
};

struct connections {
    pthread_mutex_t lock;
    struct connection *first;
    atomic_size_t count;
    atomic_size_t timed_out; /* ever */
};

void connections_init(struct connections *connections);

void connections_add(struct connections *connections, struct connection *connection);

/* Before its socket is closed. */
void connections_remove(struct connections *connections, struct connection *connection);

/* Breaks each connection whose deadline is before `time`; its own thread then cleans up. */
void connections_break_overdue(struct connections *connections, int64_t time);

static inline void connection_set_deadline(struct connection *connection, int64_t deadline)
{
    atomic_store_explicit(&connection->deadline, deadline, memory_order_relaxed);
}
