/* From an exchange's reply to an HTTP response: caching, CORS and the other headers. */
#pragma once

#include "server/http/head.h"
#include "server/service.h"

/*
 * Returns the status queued, or 0 if nothing could be. The body stays the exchange's, which must
 * outlive the sending.
 */
unsigned reply_queue(struct MHD_Connection *connection, const struct service *service,
                     const struct head *head, const struct exchange *exchange);
