/* TCP sockets: listening on the configured address, calling it, and asking about a peer. */
#pragma once

#include "server/config.h"

#include <netinet/in.h>
#include <sys/socket.h>

union address {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
};

static inline socklen_t address_length(const union address *address)
{
    return address->any.sa_family == AF_INET6 ? sizeof address->v6 : sizeof address->v4;
}

/* A non-blocking listening socket; or -1, with the cause logged. */
int socket_listen(const struct config *config);

/* A socket connected to the running service, whose calls time out; or -1, with the cause logged. */
int socket_connect(const struct config *config);

/* How many bytes the peer has acknowledged since it connected; 0 if the system does not say. */
int64_t socket_bytes_delivered(int socket);

struct address_name {
    char host[64];
    char port[8];
};

/* In digits; "?" where the address has no such form. */
struct address_name address_name(const union address *address);
