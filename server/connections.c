#include "server/connections.h"

#include "server/threads.h"

#include <sys/socket.h>

void connections_init(struct connections *connections)
{
    *connections = (struct connections){.lock = PTHREAD_MUTEX_INITIALIZER};
}

void connections_add(struct connections *connections, struct connection *connection)
{
    must(pthread_mutex_lock(&connections->lock));
    connection->previous = NULL;
    connection->next = connections->first;
    if (connection->next)
        connection->next->previous = connection;
    connections->first = connection;
    connections->count++;
    must(pthread_mutex_unlock(&connections->lock));
}

void connections_remove(struct connections *connections, struct connection *connection)
{
    must(pthread_mutex_lock(&connections->lock));
    if (connection->next)
        connection->next->previous = connection->previous;
    *(connection->previous ? &connection->previous->next : &connections->first) = connection->next;
    connections->count--;
    must(pthread_mutex_unlock(&connections->lock));
}

void connections_break_overdue(struct connections *connections, int64_t time)
{
    must(pthread_mutex_lock(&connections->lock));
    for (struct connection *each = connections->first; each; each = each->next) {
        if (atomic_load_explicit(&each->deadline, memory_order_relaxed) >= time)
            continue;
        connection_set_deadline(each, NO_DEADLINE);
        /* Fails only if the connection has ended by itself. */
        if (shutdown(each->socket, SHUT_RDWR) == 0)
            connections->timed_out++;
    }
    must(pthread_mutex_unlock(&connections->lock));
}
