#include "server/http/response.h"

#include "server/http/cors.h"

#include <stdio.h>
#include <stdlib.h>
#include <xxhash.h>

#define EVENT_BLOCK_SIZE 2048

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

/* Returns the status to send. */
static unsigned add_caching(struct draft *draft, struct MHD_Connection *handle,
                            const struct headers *headers, const struct exchange *exchange)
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
    bool client_has_it = headers->is_conditional && headers_match_etag(handle, etag.text);
    return client_has_it ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK;
}

static void add_cors(struct draft *draft, const char *origins, const struct headers *headers,
                     bool is_preflight)
{
    bool allows_all = cors_allows_all(origins);
    if (!allows_all) {
        add(draft, "Vary", "Origin");
        if (!cors_lists(origins, headers->origin))
            return;
    }
    add(draft, "Access-Control-Allow-Origin", allows_all ? "*" : headers->origin);
    add(draft, "Access-Control-Expose-Headers", "ETag, Link, Retry-After");
    if (is_preflight) {
        add(draft, "Access-Control-Allow-Methods", "GET, HEAD, POST, OPTIONS");
        /* The wildcard leaves out Authorization, which a gateway in front may want. */
        add(draft, "Access-Control-Allow-Headers", "Content-Type, If-None-Match, Authorization, *");
        add(draft, "Access-Control-Max-Age", "86400");
    }
}

/* A handler's link begins with `</`, and the proxy's prefix goes between the two. */
static void add_prefixed_link(struct draft *draft, const char *link, struct text prefix)
{
    char *value = NULL;
    if (asprintf(&value, "<%.*s%s", (int)prefix.length, prefix.data, link + 1) < 0) {
        draft->spoiled = true;
        return;
    }
    add(draft, "Link", value);
    add(draft, "Vary", "X-Forwarded-Prefix");
    free(value);
}

static void add_content_type(struct draft *draft, const char *type)
{
    add(draft, "Content-Type", type);
    add(draft, "X-Content-Type-Options", "nosniff");
}

static void add_retry_after(struct draft *draft, int seconds)
{
    char digits[16];
    draft->spoiled |= snprintf(digits, sizeof digits, "%d", seconds) < 0;
    if (!draft->spoiled)
        add(draft, "Retry-After", digits);
}

static unsigned queue(struct draft *draft, struct MHD_Connection *handle, unsigned status,
                      bool is_last)
{
    if (is_last)
        add(draft, "Connection", "close");
    bool queued = !draft->spoiled && MHD_queue_response(handle, status, draft->response) == MHD_YES;
    MHD_destroy_response(draft->response);
    return queued ? status : 0;
}

unsigned response_queue_reply(struct MHD_Connection *handle, const struct server *server,
                              const struct headers *headers, const struct exchange *exchange)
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
    if (response->content_type)
        add_content_type(&draft, response->content_type);
    for (size_t i = 0; i < response->header_count; i++) {
        const struct header *header = &response->headers[i];
        if (headers->prefix.length > 0 && strcmp(header->name, "Link") == 0)
            add_prefixed_link(&draft, header->value, headers->prefix);
        else
            add(&draft, header->name, header->value);
    }
    if (exchange->status == MHD_HTTP_SERVICE_UNAVAILABLE)
        add_retry_after(&draft, exchange->retry_after);
    unsigned status = add_caching(&draft, handle, headers, exchange);
    add_cors(&draft, server->config->cors_origins, headers,
             exchange->request.method == METHOD_OPTIONS);
    return queue(&draft, handle, status, headers->framing_fault || server->stopping);
}

unsigned response_queue_events(struct MHD_Connection *handle, const struct server *server,
                               const struct headers *headers, MHD_ContentReaderCallback read,
                               void *data)
{
    struct draft draft = {
        .response = read ? MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, EVENT_BLOCK_SIZE,
                                                             read, data, NULL)
                         : MHD_create_response_from_buffer(0, NULL, MHD_RESPMEM_PERSISTENT),
    };
    if (!draft.response)
        return 0;
    if (read) {
        add_content_type(&draft, "text/event-stream");
        add(&draft, "X-Accel-Buffering", "no"); /* for nginx */
    }
    add(&draft, "Cache-Control", "no-store");
    add_cors(&draft, server->config->cors_origins, headers, false);
    return queue(&draft, handle, read ? MHD_HTTP_OK : MHD_HTTP_NO_CONTENT, server->stopping);
}
