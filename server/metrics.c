#include "server/metrics.h"

#include <inttypes.h>
#include <microhttpd.h>

static const char *describe(struct buffer *out, const char *type, const char *name,
                            const char *help)
{
    buffer_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
    return name;
}

static void write_single(struct buffer *out, const char *type, const char *name, const char *help,
                         uint64_t value)
{
    describe(out, type, name, help);
    buffer_printf(out, "%s %" PRIu64 "\n", name, value);
}

static void write_by_kind(struct buffer *out, const char *name, const char *help, size_t brief,
                          size_t lengthy)
{
    describe(out, "gauge", name, help);
    buffer_printf(out, "%s{kind=\"brief\"} %zu\n%s{kind=\"long\"} %zu\n", name, brief, name,
                  lengthy);
}

static void write_work(const struct service *service, struct buffer *out)
{
    struct workers_load brief = workers_load(service->workers, WORKLOAD_BRIEF);
    struct workers_load lengthy = workers_load(service->workers, WORKLOAD_LONG);
    write_single(out, "gauge", "puzzled_workers", "Threads for long work.",
                 (uint64_t)service->config->workers);
    write_by_kind(out, "puzzled_jobs_running", "Jobs on a worker.", brief.running, lengthy.running);
    write_by_kind(out, "puzzled_jobs_queued", "Jobs waiting for a worker.", brief.queued,
                  lengthy.queued);
    write_by_kind(out, "puzzled_queue_capacity", "Jobs that may wait.", brief.capacity,
                  lengthy.capacity);
}

void metrics_write(const struct service *service, struct buffer *out)
{
    const char *name = describe(out, "gauge", "puzzled_build_info", "Versions, as labels.");
    buffer_printf(out, "%s{version=\"%s\",libmicrohttpd=\"%s\"} 1\n", name, PUZZLED_VERSION,
                  MHD_get_version());
    name = describe(out, "counter", "puzzled_requests_total", "Requests that have ended.");
    traffic_write_counts(service->traffic, name, out);
    name = describe(out, "histogram", "puzzled_request_duration_seconds",
                    "From the request line to the reply's last byte.");
    traffic_write_durations(service->traffic, name, out);
    write_single(out, "gauge", "puzzled_requests_in_flight", "Requests begun and not yet ended.",
                 traffic_in_flight(service->traffic));
    write_single(out, "gauge", "puzzled_connections", "Open connections.",
                 service->connections.count);
    write_single(out, "counter", "puzzled_connections_timed_out_total",
                 "Connections closed at their deadline.", service->connections.timed_out);
    write_work(service, out);
    write_single(out, "gauge", "puzzled_memory_used_bytes",
                 "Held by uploads, jobs and unsent replies.", service->budget.used);
    write_single(out, "gauge", "puzzled_memory_limit_bytes", "The value of --max-memory.",
                 service->budget.limit);
    write_single(out, "counter", "puzzled_access_log_dropped_total",
                 "Lines dropped because the log's reader fell behind.",
                 access_log_dropped(service->access_log));
}
