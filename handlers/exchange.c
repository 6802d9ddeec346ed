#include "handlers/exchange.h"

#include "handlers/read/url.h"
#include "handlers/write/json.h"

/* Merely reading a longer body takes more time than a network thread can spare. */
#define LONGEST_INLINE_BODY ((size_t)16 * 1024)

#define LONGEST_PREFIX 256

#define MOST_INLINE_WORK 4000

static const char json_type[] = "application/json";

static void reset_response(struct response *response)
{
    buffer_clear(&response->body);
    response->content_type = json_type;
    response->constant_body = (struct text){0};
    response->header_count = 0;
}

void exchange_init(struct exchange *exchange, const struct router *router, struct budget *budget,
                   struct text target)
{
    const struct context *context = &exchange->account.context;
    atomic_init(&exchange->cancelled, false);
    account_init(&exchange->account, budget, &exchange->cancelled);
    arena_init(&exchange->arena, context);
    buffer_init(&exchange->upload, context);
    buffer_init(&exchange->response.body, context);
    reset_response(&exchange->response);
    exchange->response.problem.code = PROBLEM_NONE;
    exchange->status = 0;
    exchange->prefix = text_of("");

    struct url url = url_split(target);
    exchange->path = url.path;
    exchange->entry = router_find(router, url.path, &exchange->argument);
    exchange->request = (struct request){
        .query = url.query,
        .content_type = text_of(""),
        .state = exchange->entry ? exchange->entry->state : NULL,
        .settings = router_settings(router),
        .arena = &exchange->arena,
        .context = context,
        .progress = &exchange->account.progress,
    };
}

void exchange_release_scratch(struct exchange *exchange)
{
    exchange->response.header_count = 0;
    buffer_clear(&exchange->upload);
    arena_clear(&exchange->arena);
}

void exchange_finish(struct exchange *exchange)
{
    exchange_release_scratch(exchange);
    buffer_clear(&exchange->response.body);
}

static const char *allowed_methods(const struct route *route)
{
    if (!route->post)
        return "GET, HEAD, OPTIONS";
    return route->get ? "GET, HEAD, POST, OPTIONS" : "POST, OPTIONS";
}

/* Whatever was lost to a failed allocation or a cancellation, no partial answer goes out. */
static void note_interruption(struct exchange *exchange)
{
    struct problem *problem = &exchange->response.problem;
    if (exchange->account.shortage == SHORTAGE_BUDGET)
        problem_set(problem, PROBLEM_BUSY,
                    "the memory for uploads, jobs and unsent replies (--max-memory) is spent: "
                    "try again shortly");
    else if (exchange->account.shortage == SHORTAGE_SYSTEM || exchange->response.body.failed)
        problem_interrupted(problem);
    else if (problem->code == PROBLEM_INTERNAL && atomic_load(&exchange->cancelled))
        problem_set(problem, PROBLEM_BUSY, CALLED_OFF);
}

static void write_problem(struct exchange *exchange)
{
    struct response *response = &exchange->response;
    reset_response(response);
    emit_problem(&response->body, NULL, &response->problem);
    buffer_append_char(&response->body, '\n');
    if (response->body.failed) {
        /* This detail is short enough to need no allocation. */
        reset_response(response);
        problem_interrupted(&response->problem);
        emit_problem(&response->body, NULL, &response->problem);
        buffer_append_char(&response->body, '\n');
    }
    response->content_type = "application/problem+json";
    exchange->status = problem_status(response->problem.code);
    if (response->problem.code == PROBLEM_BUSY)
        response_add_header(response, "Retry-After", "1");
    if (response->problem.code == PROBLEM_METHOD_NOT_ALLOWED)
        response_add_header(response, "Allow", allowed_methods(exchange->entry->route));
}

void exchange_refuse(struct exchange *exchange, enum problem_code code, const char *detail)
{
    exchange_release_scratch(exchange);
    problem_set(&exchange->response.problem, code, "%s", detail);
    write_problem(exchange);
}

void exchange_expect(struct exchange *exchange, uint64_t body_length)
{
    if (body_length > BODY_LIMIT)
        exchange_refuse(exchange, PROBLEM_TOO_LARGE,
                        "the body is over the limit of 1 MiB (1048576 bytes)");
}

void exchange_receive(struct exchange *exchange, struct text bytes)
{
    exchange_expect(exchange, exchange->upload.length + bytes.length);
    if (exchange->status != 0)
        return;
    buffer_append(&exchange->upload, bytes.data, bytes.length);
    if (exchange->upload.failed) {
        exchange_release_scratch(exchange);
        note_interruption(exchange);
        write_problem(exchange);
    }
}

static void dispatch(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    struct response *response = &exchange->response;
    if (!exchange->entry) {
        problem_set(&response->problem, PROBLEM_NO_SUCH_ROUTE,
                    "there is no route %s: GET / lists the routes",
                    text_quote(exchange->path).text);
        return;
    }
    const struct route *route = exchange->entry->route;
    handler *handle = request->method == METHOD_GET    ? route->get
                      : request->method == METHOD_POST ? route->post
                                                       : NULL;
    if (!handle) {
        problem_set(&response->problem, PROBLEM_METHOD_NOT_ALLOWED, "%s takes only %s",
                    route->pattern, allowed_methods(route));
        return;
    }
    if (request->method == METHOD_GET && exchange->upload.length > 0) {
        problem_set(&response->problem, PROBLEM_BAD_SYNTAX,
                    "a GET takes no body: put the options in the query%s",
                    route->post ? ", or use POST" : "");
        return;
    }
    if (route->essential)
        exchange->account.allowance = SIZE_MAX;
    request->body = (struct text){exchange->upload.data, exchange->upload.length};
    if (url_decode_segment(exchange->argument, request->arena, &request->argument,
                           &response->problem))
        handle(request, response);
}

/*
 * The prefix without its final slashes, or nothing unless it is a plain path. One that began with
 * two slashes would send the client to another host.
 */
static struct text plain_prefix(struct text prefix)
{
    prefix = text_trim(prefix);
    while (prefix.length > 0 && prefix.data[prefix.length - 1] == '/')
        prefix.length--;
    bool plain = prefix.length <= LONGEST_PREFIX && text_starts_with(prefix, "/") &&
                 !text_starts_with(prefix, "//");
    for (size_t i = 0; plain && i < prefix.length; i++) {
        char byte = prefix.data[i];
        plain = is_letter(byte) || is_digit(byte) || is_one_of(byte, "/-._~%@:+");
    }
    return plain ? prefix : text_of("");
}

static void add_prefix_to_link(struct exchange *exchange)
{
    struct response *response = &exchange->response;
    for (size_t i = 0; i < response->header_count; i++) {
        struct header *link = &response->headers[i];
        if (strcmp(link->name, "Link") != 0)
            continue;
        struct text prefix = plain_prefix(exchange->prefix);
        size_t size = strlen(link->value) + 1;
        char *value = prefix.length ? arena_allocate(&exchange->arena, prefix.length + size) : NULL;
        if (!value)
            return;
        value[0] = '<';
        memcpy(value + 1, prefix.data, prefix.length);
        memcpy(value + 1 + prefix.length, link->value + 1, size - 1);
        link->value = value;
        response_add_header(response, "Vary", "X-Forwarded-Prefix");
    }
}

/* A preflight succeeds on any path, so that a page can read the 404 that follows it. */
static void answer_options(struct exchange *exchange)
{
    exchange->status = 204;
    exchange->response.content_type = NULL;
    if (exchange->entry)
        response_add_header(&exchange->response, "Allow", allowed_methods(exchange->entry->route));
}

enum workload exchange_answer(struct exchange *exchange, bool on_worker)
{
    struct response *response = &exchange->response;
    if (exchange->status != 0)
        return WORKLOAD_NONE;
    if (exchange->request.method == METHOD_OPTIONS) {
        answer_options(exchange);
        return WORKLOAD_NONE;
    }
    if (!on_worker && exchange->upload.length > LONGEST_INLINE_BODY)
        return WORKLOAD_BRIEF;
    struct account *account = &exchange->account;
    account->progress = (struct progress){0};
    account->patience = on_worker ? INT64_MAX : MOST_INLINE_WORK;
    dispatch(exchange);

    if (account->progress.done > account->patience) {
        reset_response(response);
        response->problem.code = PROBLEM_NONE;
        arena_clear(&exchange->arena);
        return account->progress.total > 100000 ? WORKLOAD_LONG : WORKLOAD_BRIEF;
    }
    if (response->content_type == json_type)
        buffer_append_char(&response->body, '\n');
    buffer_trim(&response->body);
    add_prefix_to_link(exchange);
    note_interruption(exchange);
    if (response->problem.code == PROBLEM_NONE)
        exchange->status = 200;
    else
        write_problem(exchange);
    return WORKLOAD_NONE;
}

struct text exchange_reply(const struct exchange *exchange)
{
    const struct response *response = &exchange->response;
    if (response->constant_body.data)
        return response->constant_body;
    return (struct text){response->body.data, response->body.length};
}
