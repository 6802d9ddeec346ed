/* What the server needs from a request's headers, gathered in one pass. */
#pragma once

#include "handlers/text.h"

#include <microhttpd.h>

/* The strings are libmicrohttpd's, and last as long as the request. */
struct headers {
    const char *origin;        /* or NULL */
    const char *last_event_id; /* or NULL */
    struct text prefix;        /* X-Forwarded-Prefix without final slashes, if it is a plain path */
    int64_t content_length;    /* 0 where there is none */
    bool expects_continue;
    bool wants_html;
    bool is_conditional; /* there is an If-None-Match */
    /* Why a proxy might see the request end elsewhere than the service does, or NULL. */
    const char *framing_fault;
};

struct headers headers_read(struct MHD_Connection *handle, const char *http_version);

/* Whether any If-None-Match line names this tag, which has its quotes. */
bool headers_match_etag(struct MHD_Connection *handle, const char *etag);
