/* A client's connection and its present request, from the request line to the reply's last byte. */
#pragma once

#include "server/http/response.h"

/* The connections of one I/O thread. Only that thread uses it, apart from `finished`. */
struct connections {
    struct server *server;
    struct counters *counters;
    struct list all;
    struct exchange *spare; /* an ended request's memory, kept for the next */
    size_t refusals_seen;   /* the budget's count at the last sweep */
    int hangups;            /* readable when a client has closed its end */
    int job_finished;       /* readable when `finished` has a connection */
    pthread_mutex_t lock;   /* guards `finished` */
    struct list finished;
    struct response_pool responses;
};

/* False when file descriptors are short. Call connections_finish either way. */
bool connections_init(struct connections *connections, struct server *server,
                      struct counters *counters);

/* Call it once all are closed. */
void connections_finish(struct connections *connections);

void connections_take_hangups(struct connections *connections);

void connections_take_finished_jobs(struct connections *connections);

/* Keeps the deadlines, and sends progress. Call it about ten times a second. */
void connections_sweep(struct connections *connections, int64_t now);

/* libmicrohttpd's callbacks, in the order in which it calls them. */

void connection_on_open_or_close(void *connections, struct MHD_Connection *handle,
                                 void **socket_context, enum MHD_ConnectionNotificationCode event);

void *connection_on_request_line(void *unused, const char *target, struct MHD_Connection *handle);

size_t connection_leave_escaped(void *unused, struct MHD_Connection *handle, char *text);

enum MHD_Result connection_on_request(void *unused, struct MHD_Connection *handle, const char *path,
                                      const char *method, const char *http_version,
                                      const char *upload, size_t *upload_size,
                                      void **request_context);

void connection_on_request_end(void *unused, struct MHD_Connection *handle, void **request_context,
                               enum MHD_RequestTerminationCode reason);
