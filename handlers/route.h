/* What a handler is: a function from a request to a response, and its row in the route table. */
#pragma once

#include "handlers/memory/arena.h"
#include "handlers/memory/buffer.h"
#include "handlers/problem.h"
#include "handlers/progress.h"
#include "handlers/text.h"

enum method {
    METHOD_GET, /* HEAD too */
    METHOD_POST,
    METHOD_OPTIONS,
    METHOD_OTHER,
};

/* The limits that an operator sets. */
struct settings {
    int64_t max_steps;
};

struct request {
    enum method method;
    struct text argument;     /* the path's {placeholder}, decoded */
    struct text query;        /* as sent */
    struct text body;         /* as sent */
    struct text content_type; /* the header as sent; empty where there is none */
    bool wants_html;
    const void *state; /* what the route's group prepared; shared between threads */
    const struct settings *settings;
    struct arena *arena;
    const struct context *context; /* for the core; counted against the memory budget */
    struct progress *progress;
};

/*
 * A handler calls this once its input is accepted, just before the work begins. `total` is the
 * most that context_report can be given in all, or 0 if that is not known.
 */
static inline void request_expect(const struct request *request, int64_t total, const char *unit)
{
    request->progress->total = total;
    request->progress->unit = unit;
}

enum workload {
    WORKLOAD_NONE,
    WORKLOAD_BRIEF, /* typically well under a second */
    WORKLOAD_LONG,  /* as long as the caller cares to ask for; never gets the last worker */
    WORKLOAD_COUNT,
};

struct header {
    const char *name;
    const char *value;
};

#define RESPONSE_MAX_HEADERS 4

/*
 * A handler does one of two things: it writes `body` (JSON, unless it changes `content_type`;
 * the final newline is added for it), or it sets `problem`. If any allocation failed, its reply is
 * replaced by an error.
 */
struct response {
    const char *content_type;
    struct buffer body;
    struct text constant_body; /* in place of `body`, for bytes that outlive every request */
    struct problem problem;
    struct header headers[RESPONSE_MAX_HEADERS];
    size_t header_count;
};

/*
 * Both strings are constants, or live in the request's arena. A Link starts from the service's own
 * root, as in `</knight?from=2>`: a proxy's path prefix is added later.
 */
void response_add_header(struct response *response, const char *name, const char *value);

typedef void handler(const struct request *request, struct response *response);

enum caching {
    CACHING_DAY,        /* a function of the request alone */
    CACHING_REVALIDATE, /* changes with the version */
    CACHING_NEVER,
};

/* HEAD, OPTIONS, 405 and Allow all follow from which handlers a route has. */
struct route {
    const char *pattern; /* may hold one {placeholder}, for one segment; the first match wins */
    handler *get;
    handler *post;
    enum caching caching;
    bool essential; /* served, whatever its size, even when the memory budget is spent */
    bool nested;    /* the placeholder takes the rest of the path, slashes included */
};

/* A puzzle's routes, and what it computes once, at start-up. */
struct route_group {
    const struct route *routes; /* ends with {0} */
    /* Optional. One block, which the router gives back; NULL when memory is short. */
    void *(*prepare)(const struct context *context);
};
