#include "server/http/connection.h"

#include "server/clock.h"
#include "server/http/events.h"
#include "server/sockets.h"
#include "server/threads.h"

#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

/*
 * A client that sends all before it reads would see an early 413 as a broken pipe, so a body up to
 * this size is read and dropped first.
 */
#define LONGEST_DRAINED_BODY (16 * (int64_t)BODY_LIMIT)

/* Sending or reading this many bytes earns a client another second. */
#define SLOWEST_RATE ((int64_t)64 * 1024)

/* These replace --idle-timeout while others need the connection's place, or its memory. */
#define CROWDED_PATIENCE SECOND
#define SHORT_OF_MEMORY_PATIENCE (2 * SECOND)

#define PROGRESS_INTERVAL (150 * MILLISECOND) /* every second sweep */

/* A stream waits this long for its job to accept the input, so that a refusal is a plain reply. */
#define LATEST_STREAM_START (800 * MILLISECOND)

enum stage {
    STAGE_IDLE,     /* there is no request */
    STAGE_HEADERS,  /* the request line has arrived */
    STAGE_BODY,     /* the headers have arrived */
    STAGE_ANSWER,   /* all has arrived, and no response is queued yet */
    STAGE_RESPONSE, /* a response is being sent; if it is a stream, its job may still be out */
};

/* It outlives its socket if its job is still out then. What every request uses comes first. */
struct connection {
    struct connections *owner;
    struct responder responder; /* its handle is NULL once the socket is closed */
    int socket;
    bool is_suspended;
    bool has_hung_up; /* the client sends no more, though it may still read */
    bool is_broken;   /* the client was reset or timed out */

    /* The deadlines count from these. Bytes moved advance both, but the second never past now. */
    int64_t waiting_since;
    int64_t behind_since;

    /* The present request. */
    enum stage stage;
    unsigned status_sent;
    struct exchange *exchange;
    int64_t began;
    int64_t received;
    char method[16];
    bool wants_progress;
    bool job_is_out; /* the scheduler has the exchange, of which only the progress may be read */
    int64_t next_progress;
    struct job job;
    struct events events;

    struct list link;          /* in owner->all */
    struct list finished_link; /* in owner->finished */
    int64_t delivered;         /* the socket's count at the last sweep that looked */
    union address peer;
};

/*
 * Deadlines. The library's own timeout counts only silence, so it would spare a client that
 * trickles, and cut off one that reads steadily from the kernel's buffer.
 */

static void restart_deadline(struct connection *connection, int64_t now)
{
    connection->waiting_since = now;
    connection->behind_since = now;
}

static void extend_deadline(struct connection *connection, int64_t bytes, int64_t now)
{
    int64_t earned = bytes * (SECOND / SLOWEST_RATE);
    connection->waiting_since += earned;
    connection->behind_since += earned;
    if (connection->behind_since > now)
        connection->behind_since = now;
}

/* The socket's count also holds earlier replies, so no more is credited than this one has. */
static void credit_reading(struct connection *connection, int64_t now)
{
    int64_t delivered = socket_bytes_delivered(connection->socket);
    int64_t bytes = delivered - connection->delivered;
    int64_t length = (int64_t)exchange_reply(connection->exchange).length;
    connection->delivered = delivered;
    extend_deadline(connection, bytes < length ? bytes : length, now);
}

static bool is_overdue(const struct connection *connection, int64_t now, bool memory_is_short)
{
    const struct server *server = connection->owner->server;
    int64_t patience = now < server->crowded_until ? CROWDED_PATIENCE
                                                   : server->config->idle_timeout_seconds * SECOND;
    bool holds_memory = connection->exchange && connection->exchange->account.used > 0;
    return now - connection->waiting_since > patience ||
           (memory_is_short && holds_memory &&
            now - connection->behind_since > SHORT_OF_MEMORY_PATIENCE);
}

/* Waking the library. It does not watch a suspended connection. */

static void suspend(struct connection *connection)
{
    connection->is_suspended = true;
    MHD_suspend_connection(connection->responder.handle);
}

static void resume(struct connection *connection)
{
    if (connection->is_suspended)
        MHD_resume_connection(connection->responder.handle);
    connection->is_suspended = false;
}

/*
 * The library takes a short read to mean that the socket is drained, and so misses a close that
 * arrived with the data. This loses no data, and raises the event that makes it read again.
 */
static void show_hangup(const struct connection *connection)
{
    (void)shutdown(connection->socket, SHUT_RD);
}

/* The end of a request. */

static void log_request(const struct connection *connection, unsigned status, int64_t duration)
{
    const struct exchange *exchange = connection->exchange;
    struct address_name client = address_name(&connection->peer);
    enum problem_code code = exchange->response.problem.code;
    bool has_reply = status != STATUS_CLIENT_LEFT && status != MHD_HTTP_NOT_MODIFIED;
    bool has_body = has_reply && strcmp(connection->method, "HEAD") != 0;
    const struct access_entry entry = {
        .client = client.host,
        .method = connection->method,
        .target = exchange->target,
        .route = exchange->entry ? exchange->entry->route->pattern : NULL,
        .status = status,
        .code = has_reply && code != PROBLEM_NONE ? problem_name(code) : NULL,
        .bytes = has_body ? exchange_reply(exchange).length : 0,
        .duration = duration,
    };
    access_log_write(connection->owner->server->access_log, &entry);
}

static unsigned final_status(const struct connection *connection)
{
    bool was_cancelled = connection->exchange->status == MHD_HTTP_SERVICE_UNAVAILABLE &&
                         (connection->has_hung_up || !connection->responder.handle);
    return connection->status_sent == 0 || was_cancelled ? STATUS_CLIENT_LEFT
                                                         : connection->status_sent;
}

/* Counts, logs and frees the request, however it ended. If its job is out, it only cancels that. */
static void end_request(struct connection *connection)
{
    struct connections *owner = connection->owner;
    if (connection->job_is_out)
        scheduler_lower_demand(&connection->job, DEMAND_NONE);
    if (connection->job_is_out || connection->stage == STAGE_IDLE)
        return;
    int64_t now = clock_now();
    if (connection->stage != STAGE_HEADERS) {
        unsigned status = final_status(connection);
        int64_t duration = now - connection->began;
        if (owner->server->access_log)
            log_request(connection, status, duration);
        counters_end_request(owner->counters, connection->exchange->entry, status, duration);
    }
    response_end(&connection->responder);
    exchange_finish(connection->exchange);
    free(owner->spare);
    owner->spare = connection->exchange;
    connection->exchange = NULL;
    connection->stage = STAGE_IDLE;
    restart_deadline(connection, now);
}

/* For a connection whose socket is closed. If its job is out, it is called again afterwards. */
static void release(struct connection *connection)
{
    end_request(connection);
    if (!connection->job_is_out) {
        list_remove(&connection->link);
        free(connection);
    }
}

/* Responses. Each function returns false if the connection must be closed. */

static bool send_reply(struct connection *connection)
{
    connection->stage = STAGE_RESPONSE;
    connection->status_sent = response_queue_reply(&connection->responder, connection->exchange);
    exchange_release_scratch(connection->exchange);
    return connection->status_sent != 0;
}

static ssize_t read_events(void *data, uint64_t position, char *out, size_t room)
{
    (void)position;
    struct connection *connection = data;
    struct events *events = &connection->events;
    size_t length = events_read(events, out, room);
    if (length > 0)
        return (ssize_t)length;
    if (events->has_reply)
        return MHD_CONTENT_READER_END_OF_STREAM;
    if (connection->job_is_out) {
        suspend(connection);
        return 0;
    }
    exchange_release_scratch(connection->exchange);
    events_add_reply(events, connection->exchange);
    return (ssize_t)events_read(events, out, room);
}

static void add_progress(struct connection *connection, int64_t now)
{
    events_add_progress(&connection->events, &connection->exchange->progress);
    connection->next_progress = now + PROGRESS_INTERVAL;
}

static bool send_events(struct connection *connection)
{
    connection->stage = STAGE_RESPONSE;
    connection->events = (struct events){0};
    if (connection->job_is_out)
        add_progress(connection, clock_now());
    connection->status_sent =
        response_queue_events(&connection->responder, read_events, connection);
    return connection->status_sent != 0;
}

/* A response to HEAD would end at once, and leave its job behind. */
static bool stream_may_start(const struct connection *connection, int64_t now)
{
    return connection->wants_progress && strcmp(connection->method, "HEAD") != 0 &&
           (exchange_has_begun(connection->exchange) || now >= connection->next_progress);
}

/* Queues the response if there is one yet, and otherwise waits for the job. */
static bool respond(struct connection *connection)
{
    const struct exchange *exchange = connection->exchange;
    if (!connection->job_is_out) {
        bool is_stream = connection->wants_progress &&
                         (exchange->status == MHD_HTTP_OK || exchange_has_begun(exchange));
        return is_stream ? send_events(connection) : send_reply(connection);
    }
    if (stream_may_start(connection, clock_now()))
        return send_events(connection);
    suspend(connection);
    return true;
}

/* Jobs. */

/* The only function here that another thread calls. */
static void on_job_done(struct job *job)
{
    struct connection *connection = CONTAINER_OF(job, struct connection, job);
    struct connections *owner = connection->owner;
    must(pthread_mutex_lock(&owner->lock));
    list_append(&owner->finished, &connection->finished_link);
    must(pthread_mutex_unlock(&owner->lock));
    (void)eventfd_write(owner->job_finished, 1); /* fails only after 2^64 unread writes */
}

static struct connection *next_finished(struct connections *connections)
{
    struct connection *connection = NULL;
    must(pthread_mutex_lock(&connections->lock));
    if (!list_is_empty(&connections->finished)) {
        connection = CONTAINER_OF(connections->finished.next, struct connection, finished_link);
        list_remove(&connection->finished_link);
    }
    must(pthread_mutex_unlock(&connections->lock));
    return connection;
}

void connections_take_finished_jobs(struct connections *connections)
{
    eventfd_t count;
    (void)eventfd_read(connections->job_finished, &count); /* fails if there is none */
    for (struct connection *connection; (connection = next_finished(connections));) {
        connection->job_is_out = false;
        restart_deadline(connection, clock_now());
        if (connection->responder.handle)
            resume(connection);
        else
            release(connection);
    }
}

/* A close looks the same as a half-close until something is sent, so a brief job is finished. */
static void tell_job_of_hangup(struct connection *connection)
{
    if (connection->job_is_out && connection->has_hung_up)
        scheduler_lower_demand(&connection->job,
                               connection->is_broken ? DEMAND_NONE : DEMAND_IF_BRIEF);
}

static void submit_job(struct connection *connection)
{
    connection->job_is_out = true;
    connection->next_progress = clock_now() + LATEST_STREAM_START;
    connection->job.exchange = connection->exchange;
    connection->job.done = on_job_done;
    scheduler_submit(connection->owner->server->scheduler, &connection->job);
    tell_job_of_hangup(connection);
}

/* A request's arrival. Each function that returns false has the connection closed. */

/*
 * The exchange has its own copy. The library would go on to split this one, which lies in its read
 * buffer, and 0.9.75 then never answers a query with a few hundred parameters.
 */
static void hide_query(const char *target)
{
    char *mark = strchr(target, '?');
    if (mark)
        mark[1] = '\0';
}

/* The only place to see the target as sent: decoded, a %00 would cut it and a %2F split it. */
void *connection_on_request_line(void *unused, const char *target, struct MHD_Connection *handle)
{
    (void)unused;
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT);
    struct connection *connection = info ? info->socket_context : NULL;
    if (!connection || !target)
        return NULL;
    end_request(connection); /* the library does not report the end of every broken request */
    if (connection->job_is_out)
        return NULL;
    struct connections *owner = connection->owner;
    connection->exchange = owner->spare ? owner->spare : malloc(sizeof *connection->exchange);
    owner->spare = NULL;
    if (!connection->exchange)
        return NULL;
    exchange_init(connection->exchange, owner->server->router, &owner->server->budget,
                  text_of(target));
    hide_query(target);
    connection->stage = STAGE_HEADERS;
    connection->began = clock_now();
    connection->received = 0;
    connection->status_sent = 0;
    restart_deadline(connection, connection->began);
    return connection;
}

size_t
connection_leave_escaped(void *unused, struct MHD_Connection *handle,
                         char *text) /* NOLINT(readability-non-const-parameter): a callback */
{
    (void)unused;
    (void)handle;
    return strlen(text);
}

static enum method method_of(const char *name)
{
    if (strcmp(name, "GET") == 0 || strcmp(name, "HEAD") == 0)
        return METHOD_GET;
    if (strcmp(name, "POST") == 0)
        return METHOD_POST;
    return strcmp(name, "OPTIONS") == 0 ? METHOD_OPTIONS : METHOD_OTHER;
}

/* A response that is queued this early closes the connection, so only refusals are. */
static bool take_headers(struct connection *connection, const char *method,
                         const char *http_version)
{
    struct exchange *exchange = connection->exchange;
    const struct headers *headers = &connection->responder.headers;
    counters_begin_request(connection->owner->counters);
    connection->stage = STAGE_BODY;
    connection->responder.headers = headers_read(connection->responder.handle, http_version);
    *(char *)mempcpy(connection->method, method, strnlen(method, sizeof connection->method - 1)) =
        '\0';
    exchange->request.method = method_of(method);
    exchange->request.wants_html = headers->wants_html;
    if (headers->framing_fault) {
        exchange_refuse(exchange, PROBLEM_BAD_SYNTAX, headers->framing_fault);
        return send_reply(connection);
    }
    exchange_expect(exchange, (uint64_t)headers->content_length);
    bool worth_draining =
        !headers->expects_continue && headers->content_length <= LONGEST_DRAINED_BODY;
    return exchange->status == 0 || worth_draining || send_reply(connection);
}

/* No response can be queued in the middle of a body, so an endless one can only be cut off. */
static bool take_body(struct connection *connection, struct text bytes)
{
    exchange_receive(connection->exchange, bytes);
    connection->received += (int64_t)bytes.length;
    extend_deadline(connection, (int64_t)bytes.length, clock_now());
    return connection->received <= LONGEST_DRAINED_BODY;
}

static bool answer(struct connection *connection)
{
    const char *last_event_id = connection->responder.headers.last_event_id;
    connection->stage = STAGE_ANSWER;
    connection->wants_progress = exchange_wants_progress(connection->exchange);
    if (connection->wants_progress && last_event_id &&
        text_is_name(text_of(last_event_id), LAST_EVENT_ID)) {
        connection->stage = STAGE_RESPONSE;
        connection->status_sent = response_queue_no_more_events(&connection->responder);
        return connection->status_sent != 0;
    }
    if (scheduler_answer_inline(connection->exchange))
        return respond(connection);
    /*
     * The library calls again at once, and the connection is suspended then. Suspended here, it
     * would wake up still reading, and take a half-close for the end of the connection.
     */
    submit_job(connection);
    return true;
}

/* Called for the headers, then for each part of the body, then until a response is queued. */
enum MHD_Result connection_on_request(void *unused, struct MHD_Connection *handle, const char *path,
                                      const char *method, const char *http_version,
                                      const char *upload, size_t *upload_size,
                                      void **request_context)
{
    (void)unused;
    (void)handle;
    (void)path;
    struct connection *connection = *request_context;
    struct text bytes = {upload, *upload_size};
    *upload_size = 0;
    enum stage stage = connection ? connection->stage : STAGE_IDLE;
    bool goes_on = false;
    if (stage == STAGE_HEADERS)
        goes_on = take_headers(connection, method, http_version);
    else if (stage == STAGE_BODY)
        goes_on = bytes.length > 0 ? take_body(connection, bytes) : answer(connection);
    else if (stage == STAGE_ANSWER)
        goes_on = respond(connection);
    return goes_on ? MHD_YES : MHD_NO;
}

void connection_on_request_end(void *unused, struct MHD_Connection *handle, void **request_context,
                               enum MHD_RequestTerminationCode reason)
{
    (void)unused;
    (void)handle;
    (void)reason;
    struct connection *connection = *request_context;
    if (!connection)
        return;
    end_request(connection);
    if (connection->has_hung_up)
        show_hangup(connection);
}

/* Opening, watching and closing. */

static struct connection *open_connection(struct connections *owner, struct MHD_Connection *handle)
{
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD);
    if (!info)
        return NULL;
    int socket = info->connect_fd;
    struct connection *connection = calloc(1, sizeof *connection);
    struct epoll_event hangup = {.events = EPOLLRDHUP | EPOLLET, .data.ptr = connection};
    if (!connection || epoll_ctl(owner->hangups, EPOLL_CTL_ADD, socket, &hangup) != 0) {
        /* Nothing would keep its deadline, so it may not stay. */
        (void)shutdown(socket, SHUT_RDWR);
        free(connection);
        return NULL;
    }
    connection->owner = owner;
    connection->responder =
        (struct responder){.handle = handle, .server = owner->server, .pool = &owner->responses};
    connection->socket = socket;
    info = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
    if (info && info->client_addr)
        memcpy(&connection->peer, info->client_addr,
               address_length(&(union address){.any.sa_family = info->client_addr->sa_family}));
    restart_deadline(connection, clock_now());
    list_append(&owner->all, &connection->link);
    owner->server->connection_count++;
    return connection;
}

/* The library closes the socket straight after this, which also takes it out of `hangups`. */
void connection_on_open_or_close(void *connections, struct MHD_Connection *handle,
                                 void **socket_context, enum MHD_ConnectionNotificationCode event)
{
    struct connection *connection = *socket_context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *socket_context = open_connection(connections, handle);
    } else if (connection) {
        connection->owner->server->connection_count--;
        connection->responder.handle = NULL;
        release(connection);
    }
}

void connections_take_hangups(struct connections *connections)
{
    struct epoll_event events[256];
    int count = epoll_wait(connections->hangups, events, sizeof events / sizeof events[0], 0);
    for (int i = 0; i < count; i++) {
        struct connection *connection = events[i].data.ptr;
        if (!connection->has_hung_up && connection->stage != STAGE_IDLE)
            show_hangup(connection); /* only once, since it raises this event too */
        connection->has_hung_up = true;
        connection->is_broken |= (events[i].events & (EPOLLERR | EPOLLHUP)) != 0;
        tell_job_of_hangup(connection);
    }
}

static void sweep_waiting_for_job(struct connection *connection, int64_t now)
{
    if (connection->stage == STAGE_RESPONSE && now >= connection->next_progress) {
        add_progress(connection, now);
        resume(connection);
    } else if (connection->stage == STAGE_ANSWER && stream_may_start(connection, now)) {
        resume(connection);
    }
}

static void sweep_waiting_for_client(struct connection *connection, int64_t now,
                                     bool memory_is_short)
{
    if (connection->stage == STAGE_RESPONSE)
        credit_reading(connection, now);
    if (is_overdue(connection, now, memory_is_short)) {
        connection->is_broken = true;
        /* The library sees this as an error, and cleans up. */
        if (shutdown(connection->socket, SHUT_RDWR) == 0)
            connection->owner->server->connections_timed_out++;
    } else if (connection->has_hung_up) {
        show_hangup(connection);
    }
}

void connections_sweep(struct connections *connections, int64_t now)
{
    size_t refusals = connections->server->budget.refusals;
    bool memory_is_short = refusals != connections->refusals_seen;
    connections->refusals_seen = refusals;
    for (struct list *link = connections->all.next; link != &connections->all; link = link->next) {
        struct connection *connection = CONTAINER_OF(link, struct connection, link);
        if (!connection->responder.handle || connection->is_broken)
            continue;
        if (connection->job_is_out)
            sweep_waiting_for_job(connection, now);
        else
            sweep_waiting_for_client(connection, now, memory_is_short);
    }
}

bool connections_init(struct connections *connections, struct server *server,
                      struct counters *counters)
{
    *connections = (struct connections){
        .server = server,
        .counters = counters,
        .hangups = epoll_create1(0),
        .job_finished = eventfd(0, EFD_NONBLOCK),
        .lock = PTHREAD_MUTEX_INITIALIZER,
    };
    list_init(&connections->all);
    list_init(&connections->finished);
    return connections->hangups >= 0 && connections->job_finished >= 0;
}

void connections_finish(struct connections *connections)
{
    response_pool_finish(&connections->responses);
    free(connections->spare);
    close(connections->hangups);
    close(connections->job_finished);
}
