/* Opening the configured address, to listen there or to call it. */
#pragma once

#include "server/config.h"

#include <sys/socket.h>

/* A non-blocking listening socket; or -1, with the cause logged. */
int socket_listen(const struct config *config);

/* A socket connected to the running service, whose calls time out; or -1, with the cause logged. */
int socket_connect(const struct config *config);

struct address_name {
    char host[64];
    char port[8];
};

/* In digits; "?" where the address has no such form. */
struct address_name address_name(const struct sockaddr *address);
