#include "server/http/visit.h"

#include "server/clock.h"
#include "server/http/reply.h"
#include "server/sockets.h"

#include <errno.h>
#include <stdlib.h>

/*
 * A client that sends all before it reads would see an early 413 as a broken pipe, so a body up to
 * this size is read and dropped first.
 */
#define LONGEST_DRAINED_BODY (16 * (int64_t)BODY_LIMIT)

/* A large reply extends the deadline, as if it were read at this many bytes a second. */
#define SLOWEST_READING ((int64_t)64 * 1024)

/* Every visit has room for a target this long, so that most can reuse the last one's memory. */
#define USUAL_TARGET 255

struct visit {
    struct job job; /* first, so that a job leads back to its visit */
    struct entrance *entrance;
    struct head head;
    int64_t began;
    int64_t received;
    unsigned status_sent;
    bool has_head;
    atomic_bool abandoned;
    char method[16];
    struct exchange exchange;
    char target[];
};

static int64_t patience(const struct entrance *entrance)
{
    return entrance->lane->service->config->idle_timeout_seconds * SECOND;
}

void entrance_await_request(struct entrance *entrance, int64_t now)
{
    connection_set_deadline(&entrance->connection, now + patience(entrance));
}

static struct visit *allocate_visit(struct lane *lane, size_t target_length)
{
    if (target_length > USUAL_TARGET)
        return malloc(sizeof(struct visit) + target_length + 1);
    struct visit *visit = lane->spare;
    lane->spare = NULL;
    return visit ? visit : malloc(sizeof *visit + USUAL_TARGET + 1);
}

struct visit *visit_begin(struct entrance *entrance, const char *target)
{
    size_t length = strlen(target);
    struct visit *visit = allocate_visit(entrance->lane, length);
    if (!visit)
        return NULL;
    memset(visit, 0, offsetof(struct visit, exchange));
    memcpy(visit->target, target, length + 1);
    visit->entrance = entrance;
    visit->began = clock_now();
    struct service *service = entrance->lane->service;
    exchange_init(&visit->exchange, service->router, &service->budget,
                  (struct text){visit->target, length});
    entrance_await_request(entrance, visit->began);
    return visit;
}

static bool send_reply(struct visit *visit)
{
    struct entrance *entrance = visit->entrance;
    visit->status_sent =
        reply_queue(entrance->handle, entrance->lane->service, &visit->head, &visit->exchange);
    exchange_release_scratch(&visit->exchange);
    int64_t seconds_to_read = (int64_t)exchange_reply(&visit->exchange).length / SLOWEST_READING;
    if (seconds_to_read > 0 || visit->job.exchange)
        entrance_await_request(entrance, clock_now() + seconds_to_read * SECOND);
    return visit->status_sent != 0;
}

static enum method method_of(const char *name)
{
    if (strcmp(name, "GET") == 0 || strcmp(name, "HEAD") == 0)
        return METHOD_GET;
    if (strcmp(name, "POST") == 0)
        return METHOD_POST;
    return strcmp(name, "OPTIONS") == 0 ? METHOD_OPTIONS : METHOD_OTHER;
}

/* A reply queued this early closes the connection, so only refusals are. */
static bool take_head(struct visit *visit, const char *method, const char *http_version)
{
    struct exchange *exchange = &visit->exchange;
    tally_begin(visit->entrance->lane->tally);
    visit->has_head = true;
    visit->head = head_read(visit->entrance->handle, http_version);
    memcpy(visit->method, method, strnlen(method, sizeof visit->method - 1));
    exchange->request.method = method_of(method);
    exchange->request.wants_html = visit->head.wants_html;
    if (visit->head.content_type)
        exchange->request.content_type = text_of(visit->head.content_type);
    if (visit->head.prefix)
        exchange->prefix = text_of(visit->head.prefix);
    if (visit->head.framing_fault) {
        exchange_refuse(exchange, PROBLEM_BAD_SYNTAX, visit->head.framing_fault);
        return send_reply(visit);
    }
    exchange_expect(exchange, (uint64_t)visit->head.content_length);
    bool worth_draining =
        !visit->head.expects_continue && visit->head.content_length <= LONGEST_DRAINED_BODY;
    return exchange->status == 0 || worth_draining || send_reply(visit);
}

static void resume(struct job *job)
{
    MHD_resume_connection(((struct visit *)job)->entrance->handle);
}

static bool answer(struct visit *visit)
{
    struct entrance *entrance = visit->entrance;
    enum workload workload = exchange_answer(&visit->exchange, false);
    if (workload == WORKLOAD_NONE)
        return send_reply(visit);
    visit->job = (struct job){.exchange = &visit->exchange, .done = resume, .workload = workload};
    connection_set_deadline(&entrance->connection, NO_DEADLINE); /* the job has its own budgets */
    MHD_suspend_connection(entrance->handle);
    workers_submit(entrance->lane->service->workers, &visit->job);
    return true;
}

bool visit_advance(struct visit *visit, const char *method, const char *http_version,
                   struct text body)
{
    if (!visit->has_head)
        return take_head(visit, method, http_version);
    if (body.length == 0)
        return answer(visit);
    /* No reply can be queued in the middle of a body, so an endless one can only be cut off. */
    exchange_receive(&visit->exchange, body);
    visit->received += (int64_t)body.length;
    return visit->received <= LONGEST_DRAINED_BODY;
}

static void log_visit(const struct visit *visit, unsigned status, int64_t duration)
{
    const struct exchange *exchange = &visit->exchange;
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(visit->entrance->handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
    struct address_name client = {"?", "?"};
    if (info && info->client_addr)
        client = address_name(info->client_addr);
    enum problem_code code = exchange->response.problem.code;
    bool has_body = status == exchange->status && strcmp(visit->method, "HEAD") != 0;
    const struct access_entry entry = {
        .client = client.host,
        .method = visit->method,
        .target = text_of(visit->target),
        .route = exchange->entry ? exchange->entry->route->pattern : NULL,
        .status = status,
        .code = code != PROBLEM_NONE && status == exchange->status ? problem_name(code) : NULL,
        .bytes = has_body ? exchange_reply(exchange).length : 0,
        .duration = duration,
    };
    access_log_write(visit->entrance->lane->service->access_log, &entry);
}

void visit_end(struct visit *visit)
{
    if (!visit)
        return;
    struct entrance *entrance = visit->entrance;
    int64_t now = clock_now();
    if (visit->has_head) {
        unsigned status =
            visit->status_sent == 0 || visit->abandoned ? STATUS_CLIENT_LEFT : visit->status_sent;
        if (entrance->lane->service->access_log)
            log_visit(visit, status, now - visit->began);
        tally_end(entrance->lane->tally, visit->exchange.entry, status, now - visit->began);
    }
    entrance_await_request(entrance, now);
    exchange_finish(&visit->exchange);
    free(entrance->lane->spare);
    entrance->lane->spare = visit;
}

bool visit_abandoned(struct job *job)
{
    struct visit *visit = (struct visit *)job;
    char byte;
    ssize_t waiting = recv(visit->entrance->connection.socket, &byte, 1, MSG_PEEK | MSG_DONTWAIT);
    if (waiting == 0 || (waiting < 0 && errno != EAGAIN && errno != EINTR))
        visit->abandoned = true;
    return visit->abandoned;
}
