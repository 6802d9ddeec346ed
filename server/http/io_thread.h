/*
 * An I/O thread runs one libmicrohttpd daemon in an event loop, and owns that daemon's connections.
 * The library's own thread pool is not used: it now and then aborts when it stops under load.
 */
#pragma once

#include "server/server.h"
#include "server/sockets.h"

struct io_thread;

/* NULL when memory, threads or file descriptors are short. */
struct io_thread *io_thread_start(struct server *server, struct counters *counters);

/* Closes its connections, and frees it. Stop the scheduler first. */
void io_thread_stop(struct io_thread *thread);

/* Hands over a newly accepted socket, which the thread closes in the end. */
void io_thread_adopt(struct io_thread *thread, int socket, const union address *peer);
