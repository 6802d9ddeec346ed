/* What the server needs from a request's headers, gathered in one pass. */
#pragma once

#include <microhttpd.h>
#include <stdbool.h>
#include <stdint.h>

/* The strings are libmicrohttpd's, and last as long as the request. */
struct head {
    const char *origin;        /* or NULL */
    const char *if_none_match; /* or NULL */
    const char *content_type;  /* or NULL */
    const char *prefix;        /* or NULL */
    int64_t content_length;    /* 0 where there is none */
    bool expects_continue;
    bool wants_html;
    /* Why the request cannot be told from the next, or NULL. A proxy might split them otherwise. */
    const char *framing_fault;
};

struct head head_read(struct MHD_Connection *connection, const char *http_version);
