/* Requests, counted and timed by route and status. Each thread has its own tally: no locks. */
#pragma once

#include "handlers/router.h"

/* The connection ended before there was a reply to send. The number is nginx's. */
#define STATUS_CLIENT_LEFT 499

struct tally;
struct traffic;

/* NULL when memory is short. */
struct traffic *traffic_create(const struct router *router, size_t threads);

/* Accepts NULL. */
void traffic_destroy(struct traffic *traffic);

/* Only that thread may write to it. */
struct tally *traffic_tally(struct traffic *traffic, size_t thread);

void tally_begin(struct tally *tally);

/* `entry` is NULL where no route matched. `duration` is in nanoseconds. */
void tally_end(struct tally *tally, const struct router_entry *entry, unsigned status,
               int64_t duration);

uint64_t traffic_in_flight(const struct traffic *traffic);

/* The samples of a Prometheus counter or histogram of this name. */
void traffic_write_counts(const struct traffic *traffic, const char *name, struct buffer *out);
void traffic_write_durations(const struct traffic *traffic, const char *name, struct buffer *out);
