/* One request's stay in the server, from its first line to its reply's last byte. */
#pragma once

#include "server/service.h"

#include <microhttpd.h>

/* What one network thread keeps to itself. */
struct lane {
    struct service *service;
    struct tally *tally;
    struct visit *spare; /* an ended visit's memory, for the next; free it in the end */
    struct MHD_Daemon *daemon;
};

/* The connection that a visit came by. */
struct entrance {
    struct lane *lane;
    struct MHD_Connection *handle;
    struct connection connection;
};

/* Starts the wait for the connection's next request. */
void entrance_await_request(struct entrance *entrance, int64_t now);

/* NULL when memory is short. */
struct visit *visit_begin(struct entrance *entrance, const char *target);

/*
 * To be called for the headers, then for each part of the body, then with no body until there is
 * a reply. False means that the connection must be closed.
 */
bool visit_advance(struct visit *visit, const char *method, const char *http_version,
                   struct text body);

/* Counts, logs and frees it, however it ended. Accepts NULL. */
void visit_end(struct visit *visit);

/* For workers_cancel. A suspended connection does not notice by itself. */
bool visit_abandoned(struct job *job);
