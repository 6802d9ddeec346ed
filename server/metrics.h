#pragma once

#include "server/service.h"

/* All metrics, in Prometheus's text format. */
void metrics_write(const struct service *service, struct buffer *out);
