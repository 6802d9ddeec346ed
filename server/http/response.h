/* Turns a reply into an HTTP response, with its headers for caching, CORS and proxies. */
#pragma once

#include "server/http/headers.h"
#include "server/server.h"

/* Each returns the status that it queued, or 0 if it could queue nothing. */

/* The body stays the exchange's, which must outlive the sending. */
unsigned response_queue_reply(struct MHD_Connection *handle, const struct server *server,
                              const struct headers *headers, const struct exchange *exchange);

/* An event stream, whose text `read` gives. With a NULL `read`, the 204 that ends a browser's. */
unsigned response_queue_events(struct MHD_Connection *handle, const struct server *server,
                               const struct headers *headers, MHD_ContentReaderCallback read,
                               void *data);
