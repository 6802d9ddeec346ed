/*
 * The network threads: a single-threaded libmicrohttpd daemon each, fed by one acceptor. The
 * library's own thread pool now and then aborts when it stops listening under load.
 */
#pragma once

#include "server/service.h"

#include <sys/socket.h>

struct daemons;

/* NULL when memory, threads or file descriptors are short. */
struct daemons *daemons_create(struct service *service);

/* Closes every connection. Stop the workers first: a suspended one aborts. Accepts NULL. */
void daemons_destroy(struct daemons *daemons);

/* Hands a newly accepted socket to the next thread, which closes it in the end. */
void daemons_adopt(struct daemons *daemons, int socket, const struct sockaddr *address,
                   socklen_t address_length);
