#include "server/http/daemons.h"

#include "server/clock.h"
#include "server/http/visit.h"
#include "server/threads.h"

#include <limits.h>

/*
 * For a request's line and headers. It is zeroed for each request, so less is faster; but browsers
 * send up to 8 KB of a host's cookies to every port, and cookies count twice.
 */
#define CONNECTION_MEMORY ((size_t)19 * 1024)

struct daemons {
    size_t count;
    size_t next;
    struct lane lanes[];
};

/* The connection owns its visit: the library does not report the end of every broken request. */
struct client {
    struct entrance entrance;
    struct visit *visit;
};

static struct client *client_create(struct lane *lane, struct MHD_Connection *handle)
{
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD);
    if (!info)
        return NULL;
    struct client *client = malloc(sizeof *client);
    if (!client) {
        /* With no deadline to watch over it, it may not stay. */
        (void)shutdown(info->connect_fd, SHUT_RDWR);
        return NULL;
    }
    *client = (struct client){
        .entrance = {.lane = lane, .handle = handle, .connection.socket = info->connect_fd}};
    entrance_await_request(&client->entrance, clock_now());
    connections_add(&lane->service->connections, &client->entrance.connection);
    return client;
}

static void end_visit(struct client *client)
{
    visit_end(client->visit);
    client->visit = NULL;
}

static void on_connection(void *lane, struct MHD_Connection *handle, void **socket_context,
                          enum MHD_ConnectionNotificationCode event)
{
    struct client *client = *socket_context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *socket_context = client_create(lane, handle);
    } else if (client) {
        end_visit(client);
        connections_remove(&client->entrance.lane->service->connections,
                           &client->entrance.connection);
        free(client);
    }
}

/*
 * The visit has its own copy. The library would go on to split this one, which lies in its read
 * buffer, and 0.9.75 then never answers a query with a few hundred parameters.
 */
static void hide_query(const char *target)
{
    char *mark = strchr(target, '?');
    if (mark)
        mark[1] = '\0';
}

/* The only place to see the target as sent: decoded, a %00 would cut it and a %2F split it. */
static void *on_request_line(void *unused, const char *target, struct MHD_Connection *handle)
{
    (void)unused;
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT);
    struct client *client = info ? info->socket_context : NULL;
    if (client && target) {
        end_visit(client);
        client->visit = visit_begin(&client->entrance, target);
        hide_query(target);
    }
    return client;
}

static size_t leave_escaped(void *unused, struct MHD_Connection *handle,
                            char *text) /* NOLINT(readability-non-const-parameter): a callback */
{
    (void)unused;
    (void)handle;
    return strlen(text);
}

static enum MHD_Result on_request(void *unused, struct MHD_Connection *handle, const char *path,
                                  const char *method, const char *http_version, const char *upload,
                                  size_t *upload_size, void **request_context)
{
    (void)unused;
    (void)handle;
    (void)path;
    const struct client *client = *request_context;
    struct text body = {upload, *upload_size};
    *upload_size = 0;
    return client && client->visit && visit_advance(client->visit, method, http_version, body)
               ? MHD_YES
               : MHD_NO;
}

static void on_request_end(void *unused, struct MHD_Connection *handle, void **request_context,
                           enum MHD_RequestTerminationCode reason)
{
    (void)unused;
    (void)handle;
    (void)reason;
    if (*request_context)
        end_visit(*request_context);
}

/*
 * The acceptor limits connections. The library's timeout is a second late, so that it catches only
 * what the deadlines allow: a client that has stopped reading a large reply.
 */
static struct MHD_Daemon *start_daemon(struct lane *lane)
{
    unsigned timeout = (unsigned)lane->service->config->idle_timeout_seconds + 1;
    /* clang-format off */
    return MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME,
        0, NULL, NULL, on_request, NULL,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, lane,
        MHD_OPTION_URI_LOG_CALLBACK, on_request_line, NULL,
        MHD_OPTION_UNESCAPE_CALLBACK, leave_escaped, NULL,
        MHD_OPTION_NOTIFY_COMPLETED, on_request_end, NULL,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, CONNECTION_MEMORY,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX,
        MHD_OPTION_CONNECTION_TIMEOUT, timeout,
        MHD_OPTION_THREAD_STACK_SIZE, THREAD_STACK_SIZE,
        MHD_OPTION_END);
    /* clang-format on */
}

struct daemons *daemons_create(struct service *service)
{
    size_t count = (size_t)service->config->threads;
    struct daemons *daemons = calloc(1, sizeof *daemons + count * sizeof daemons->lanes[0]);
    for (; daemons && daemons->count < count; daemons->count++) {
        struct lane *lane = &daemons->lanes[daemons->count];
        lane->service = service;
        lane->tally = traffic_tally(service->traffic, daemons->count);
        lane->daemon = start_daemon(lane);
        if (!lane->daemon) {
            daemons_destroy(daemons);
            return NULL;
        }
    }
    return daemons;
}

void daemons_destroy(struct daemons *daemons)
{
    for (size_t i = 0; daemons && i < daemons->count; i++) {
        MHD_stop_daemon(daemons->lanes[i].daemon);
        free(daemons->lanes[i].spare);
    }
    free(daemons);
}

void daemons_adopt(struct daemons *daemons, int socket, const struct sockaddr *address,
                   socklen_t address_length)
{
    daemons->next = (daemons->next + 1) % daemons->count;
    /* On failure the library closes the socket, which is all that can be done for that client. */
    (void)MHD_add_connection(daemons->lanes[daemons->next].daemon, socket, address, address_length);
}
