#include "server/http/reply.h"

#include "server/http/cors.h"

#include <xxhash.h>

/* The response under construction. A header that cannot be added spoils it. */
struct draft {
    struct MHD_Response *response;
    bool spoiled;
};

static void add(struct draft *draft, const char *name, const char *value)
{
    draft->spoiled |= MHD_add_response_header(draft->response, name, value) != MHD_YES;
}

struct etag {
    char text[sizeof "\"0123456789abcdef\""];
};

/* A hash of the bytes themselves, so it is strong, and equal on every replica. */
static struct etag etag_of(struct text body)
{
    struct etag etag = {"\"0000000000000000\""};
    uint64_t hash = XXH3_64bits(body.data, body.length);
    for (size_t i = 16; i > 0; i--, hash >>= 4)
        etag.text[i] = "0123456789abcdef"[hash & 15];
    return etag;
}

/* A search finds the tag in a list too, and behind the W/ that a compressing proxy adds. */
static bool client_has(const struct head *head, const struct etag *etag)
{
    return head->if_none_match && (strstr(head->if_none_match, etag->text) ||
                                   text_is_name(text_of(head->if_none_match), "*"));
}

/* Returns the status to send. */
static unsigned add_caching(struct draft *draft, const struct head *head,
                            const struct exchange *exchange)
{
    if (exchange->request.method != METHOD_GET)
        return exchange->status;
    enum caching caching =
        exchange->status == MHD_HTTP_OK ? exchange->entry->route->caching : CACHING_NEVER;
    if (caching == CACHING_NEVER) {
        add(draft, "Cache-Control", "no-store");
        return exchange->status;
    }
    struct etag etag = etag_of(exchange_reply(exchange));
    add(draft, "ETag", etag.text);
    add(draft, "Cache-Control", caching == CACHING_DAY ? "public, max-age=86400" : "no-cache");
    return client_has(head, &etag) ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK;
}

static void add_cors(struct draft *draft, const char *origins, const struct head *head,
                     bool is_preflight)
{
    bool allows_all = cors_allows_all(origins);
    if (!allows_all) {
        add(draft, "Vary", "Origin");
        if (!cors_lists(origins, head->origin))
            return;
    }
    add(draft, "Access-Control-Allow-Origin", allows_all ? "*" : head->origin);
    add(draft, "Access-Control-Expose-Headers", "ETag, Link, Retry-After");
    if (is_preflight) {
        add(draft, "Access-Control-Allow-Methods", "GET, HEAD, POST, OPTIONS");
        /* The wildcard leaves out Authorization, which a gateway in front may want. */
        add(draft, "Access-Control-Allow-Headers", "Content-Type, If-None-Match, Authorization, *");
        add(draft, "Access-Control-Max-Age", "86400");
    }
}

unsigned reply_queue(struct MHD_Connection *connection, const struct service *service,
                     const struct head *head, const struct exchange *exchange)
{
    /* A 304 gets the whole body too: the library drops it, and keeps Content-Length right. */
    struct text body = exchange_reply(exchange);
    struct draft draft = {
        .response =
            MHD_create_response_from_buffer(body.length, (void *)body.data, MHD_RESPMEM_PERSISTENT),
    };
    if (!draft.response)
        return 0;
    const struct response *response = &exchange->response;
    if (response->content_type) {
        add(&draft, "Content-Type", response->content_type);
        add(&draft, "X-Content-Type-Options", "nosniff");
    }
    for (size_t i = 0; i < response->header_count; i++)
        add(&draft, response->headers[i].name, response->headers[i].value);
    unsigned status = add_caching(&draft, head, exchange);
    add_cors(&draft, service->config->cors_origins, head,
             exchange->request.method == METHOD_OPTIONS);
    if (head->framing_fault || atomic_load_explicit(&service->stopping, memory_order_relaxed))
        add(&draft, "Connection", "close");

    bool queued =
        !draft.spoiled && MHD_queue_response(connection, status, draft.response) == MHD_YES;
    MHD_destroy_response(draft.response);
    return queued ? status : 0;
}
