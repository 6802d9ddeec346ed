/* The main thread: it accepts connections, keeps their deadlines, and leads the stop. */
#include "server/serve.h"

#include "server/clock.h"
#include "server/http/daemons.h"
#include "server/http/visit.h"
#include "server/log.h"
#include "server/signals.h"
#include "server/sockets.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#define MAX_CONNECTIONS 16384
#define ACCEPTS_A_TURN 256
#define PATROL_INTERVAL (100 * MILLISECOND)

/* With no room for a new client, this replaces --idle-timeout, so idlers cannot keep it out. */
#define CROWDED_PATIENCE SECOND

/* The stages of a stop, after the drain. */
#define TIME_TO_SEND_A_REQUEST (25 * MILLISECOND) /* for a client that has only just connected */
#define TIME_TO_FINISH_JOBS (5 * SECOND)
#define TIME_TO_SEND_REFUSALS SECOND
#define STOP_CHECK_INTERVAL (2 * MILLISECOND)

struct host {
    struct service service;
    struct daemons *daemons;
    int listener; /* -1 once closed */
    int signals;
    unsigned signals_seen;
    bool crowded;
    int64_t last_accept;
    int64_t next_patrol;
};

static void accept_waiting(struct host *host)
{
    for (int i = 0; i < ACCEPTS_A_TURN; i++) {
        if (host->service.connections.count >= MAX_CONNECTIONS) {
            host->crowded = true;
            return;
        }
        struct sockaddr_storage address;
        socklen_t length = sizeof address;
        int client = accept(host->listener, (struct sockaddr *)&address, &length);
        if (client < 0) {
            host->crowded =
                errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM;
            return;
        }
        host->last_accept = clock_now();
        daemons_adopt(host->daemons, client, (struct sockaddr *)&address, length);
    }
}

static void patrol(struct host *host, int64_t now)
{
    int64_t patience = host->service.config->idle_timeout_seconds * SECOND;
    int64_t haste = host->crowded ? patience - CROWDED_PATIENCE : 0;
    connections_break_overdue(&host->service.connections, now + haste);
    workers_cancel(host->service.workers, visit_abandoned);
    host->crowded = false;
    host->next_patrol = now + PATROL_INTERVAL;
}

/* Does whatever comes up next, waiting for it no longer than `wait`. */
static void take_turn(struct host *host, int64_t wait)
{
    /* While crowded, new clients wait in the kernel's queue, and the listener is left alone. */
    struct pollfd watched[] = {
        {.fd = host->signals, .events = POLLIN},
        {.fd = host->crowded ? -1 : host->listener, .events = POLLIN},
    };
    if (poll(watched, 2, (int)(wait / MILLISECOND)) > 0) {
        if (watched[0].revents && signals_take(host->signals))
            host->signals_seen++;
        if (watched[1].revents)
            accept_waiting(host);
    }
    int64_t now = clock_now();
    if (now >= host->next_patrol)
        patrol(host, now);
}

static bool is_quiet(const struct host *host)
{
    return traffic_in_flight(host->service.traffic) == 0 &&
           clock_now() > host->last_accept + TIME_TO_SEND_A_REQUEST;
}

static bool is_hurried(const struct host *host)
{
    return host->signals_seen > 1;
}

static bool is_quiet_or_hurried(const struct host *host)
{
    return is_quiet(host) || is_hurried(host);
}

static void serve_until(struct host *host, bool (*done)(const struct host *), int64_t at_most)
{
    for (int64_t end = clock_now() + at_most; !done(host) && clock_now() < end;)
        take_turn(host, STOP_CHECK_INTERVAL);
}

static void stop(struct host *host)
{
    host->service.stopping = true;
    log_line("stopping");
    serve_until(host, is_hurried, host->service.config->drain_seconds * SECOND);
    accept_waiting(host); /* closing the listener would reset them */
    close(host->listener);
    host->listener = -1;
    serve_until(host, is_quiet_or_hurried, TIME_TO_FINISH_JOBS);
    workers_stop(host->service.workers);
    serve_until(host, is_quiet, TIME_TO_SEND_REFUSALS);
}

static bool announce(const struct host *host)
{
    struct sockaddr_storage address = {0};
    socklen_t length = sizeof address;
    if (getsockname(host->listener, (struct sockaddr *)&address, &length) != 0)
        return false;
    struct address_name name = address_name((struct sockaddr *)&address);
    bool in_brackets = address.ss_family == AF_INET6;
    const struct config *config = host->service.config;
    log_line("listening on http://%s%s%s:%s (threads: %d, workers: %d)", in_brackets ? "[" : "",
             name.host, in_brackets ? "]" : "", name.port, (int)config->threads,
             (int)config->workers);
    return true;
}

bool serve(const struct config *config)
{
    struct host host = {.signals = signals_watch(), .listener = socket_listen(config)};
    if (host.listener < 0)
        return false;
    if (service_init(&host.service, config) && host.signals >= 0)
        host.daemons = daemons_create(&host.service);
    bool started = host.daemons && announce(&host);
    if (started) {
        while (host.signals_seen == 0)
            take_turn(&host, PATROL_INTERVAL);
        stop(&host);
    } else {
        log_line("cannot start: memory, threads or file descriptors are short");
        close(host.listener);
    }
    daemons_destroy(host.daemons);
    service_finish(&host.service);
    return started;
}
