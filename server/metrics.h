/* Prometheus metrics. Each I/O thread counts its own requests, so counting takes no lock. */
#pragma once

#include "handlers/router.h"

/* The client left before it had its reply. The number is nginx's. */
#define STATUS_CLIENT_LEFT 499

struct counters;
struct metrics;
struct server;

/* NULL when memory is short. */
struct metrics *metrics_create(const struct router *router, size_t threads);

/* Accepts NULL. */
void metrics_destroy(struct metrics *metrics);

/* Only that thread may write to them. */
struct counters *metrics_counters(struct metrics *metrics, size_t thread);

void counters_begin_request(struct counters *counters);

/* `entry` is NULL where no route matched. `duration` is in nanoseconds. */
void counters_end_request(struct counters *counters, const struct router_entry *entry,
                          unsigned status, int64_t duration);

uint64_t metrics_in_flight(const struct metrics *metrics);

/* All metrics, in Prometheus's text format. */
void metrics_write(const struct server *server, struct buffer *out);
