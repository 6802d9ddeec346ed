#include "server/traffic.h"

#include "server/clock.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>

/* The last also stands for any other. */
static const unsigned statuses[] = {200, 204, 304, 400, 404, 405, 413, 422, STATUS_CLIENT_LEFT,
                                    503, 500};

static const int64_t bounds_in_microseconds[] = {
    100, 250, 1000, 2500, 10000, 25000, 100000, 250000, 1000000, 2500000, 10000000,
};

#define STATUS_COUNT (sizeof statuses / sizeof statuses[0])
#define BOUND_COUNT (sizeof bounds_in_microseconds / sizeof bounds_in_microseconds[0])

typedef _Atomic uint64_t counter;

struct series {
    counter buckets[BOUND_COUNT + 1];
    counter nanoseconds;
};

struct tally {
    counter in_flight;
    struct series by_route[][STATUS_COUNT]; /* first "no route", then the router's entries */
};

struct traffic {
    const struct router *router;
    size_t threads;
    struct tally *tallies[];
};

struct traffic *traffic_create(const struct router *router, size_t threads)
{
    struct traffic *traffic = calloc(1, sizeof *traffic + threads * sizeof(struct tally *));
    if (!traffic)
        return NULL;
    traffic->router = router;
    size_t size =
        sizeof(struct tally) + (router_size(router) + 1) * sizeof(struct series[STATUS_COUNT]);
    for (; traffic->threads < threads; traffic->threads++) {
        traffic->tallies[traffic->threads] = calloc(1, size);
        if (!traffic->tallies[traffic->threads]) {
            traffic_destroy(traffic);
            return NULL;
        }
    }
    return traffic;
}

void traffic_destroy(struct traffic *traffic)
{
    for (size_t i = 0; traffic && i < traffic->threads; i++)
        free(traffic->tallies[i]);
    free(traffic);
}

struct tally *traffic_tally(struct traffic *traffic, size_t thread)
{
    return traffic->tallies[thread];
}

static uint64_t value_of(const counter *count)
{
    return atomic_load_explicit(count, memory_order_relaxed);
}

/* With one writer, this needs no locked instruction. */
static void add(counter *count, int64_t amount)
{
    atomic_store_explicit(count, value_of(count) + (uint64_t)amount, memory_order_relaxed);
}

void tally_begin(struct tally *tally)
{
    add(&tally->in_flight, 1);
}

void tally_end(struct tally *tally, const struct router_entry *entry, unsigned status,
               int64_t duration)
{
    size_t column = 0;
    while (column < STATUS_COUNT - 1 && statuses[column] != status)
        column++;
    size_t bucket = 0;
    while (bucket < BOUND_COUNT && duration > bounds_in_microseconds[bucket] * 1000)
        bucket++;
    struct series *series = &tally->by_route[entry ? entry->index + 1 : 0][column];
    add(&series->buckets[bucket], 1);
    add(&series->nanoseconds, duration);
    add(&tally->in_flight, -1);
}

uint64_t traffic_in_flight(const struct traffic *traffic)
{
    uint64_t total = 0;
    for (size_t i = 0; i < traffic->threads; i++)
        total += value_of(&traffic->tallies[i]->in_flight);
    return total;
}

/* One route and status, over all threads. */
struct totals {
    const char *route;
    unsigned status;
    uint64_t up_to[BOUND_COUNT + 1];
    uint64_t nanoseconds;
};

static struct totals add_up(const struct traffic *traffic, size_t row, size_t column)
{
    struct totals totals = {
        .route = row == 0 ? "none" : router_entry(traffic->router, row - 1)->route->pattern,
        .status = statuses[column],
    };
    for (size_t i = 0; i < traffic->threads; i++) {
        const struct series *series = &traffic->tallies[i]->by_route[row][column];
        uint64_t so_far = 0;
        for (size_t bucket = 0; bucket <= BOUND_COUNT; bucket++) {
            so_far += value_of(&series->buckets[bucket]);
            totals.up_to[bucket] += so_far;
        }
        totals.nanoseconds += value_of(&series->nanoseconds);
    }
    return totals;
}

static void open_sample(const struct totals *totals, const char *name, const char *suffix,
                        struct buffer *out)
{
    buffer_printf(out, "%s%s{route=\"%s\",status=\"%u\"", name, suffix, totals->route,
                  totals->status);
}

static void write_count(const struct totals *totals, const char *name, struct buffer *out)
{
    open_sample(totals, name, "", out);
    buffer_printf(out, "} %" PRIu64 "\n", totals->up_to[BOUND_COUNT]);
}

static void write_histogram(const struct totals *totals, const char *name, struct buffer *out)
{
    for (size_t bucket = 0; bucket <= BOUND_COUNT; bucket++) {
        open_sample(totals, name, "_bucket", out);
        if (bucket < BOUND_COUNT)
            buffer_printf(out, ",le=\"%g\"", (double)bounds_in_microseconds[bucket] / 1e6);
        else
            buffer_append_string(out, ",le=\"+Inf\"");
        buffer_printf(out, "} %" PRIu64 "\n", totals->up_to[bucket]);
    }
    open_sample(totals, name, "_sum", out);
    buffer_printf(out, "} %.6f\n", (double)totals->nanoseconds / (double)SECOND);
    open_sample(totals, name, "_count", out);
    buffer_printf(out, "} %" PRIu64 "\n", totals->up_to[BOUND_COUNT]);
}

static void write_each(const struct traffic *traffic, const char *name, struct buffer *out,
                       void (*write)(const struct totals *, const char *, struct buffer *))
{
    for (size_t row = 0; row <= router_size(traffic->router); row++) {
        for (size_t column = 0; column < STATUS_COUNT; column++) {
            struct totals totals = add_up(traffic, row, column);
            if (totals.up_to[BOUND_COUNT] > 0)
                write(&totals, name, out);
        }
    }
}

void traffic_write_counts(const struct traffic *traffic, const char *name, struct buffer *out)
{
    write_each(traffic, name, out, write_count);
}

void traffic_write_durations(const struct traffic *traffic, const char *name, struct buffer *out)
{
    write_each(traffic, name, out, write_histogram);
}
