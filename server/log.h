/* Messages on standard error, and the access log on standard output. Neither can hang. */
#pragma once

#include "handlers/text.h"

/* One line for the operator. Only the main thread calls it. */
__attribute__((format(printf, 1, 2))) void log_line(const char *format, ...);

struct access_entry {
    const char *client;
    const char *method;
    struct text target;
    const char *route; /* NULL where none matched */
    unsigned status;
    const char *code; /* the problem's, or NULL */
    size_t bytes;
    int64_t duration; /* in nanoseconds */
};

struct access_log;

/* NULL when memory or threads are short. */
struct access_log *access_log_create(void);

/* Waits up to a second for what is left to be written. Accepts NULL. */
void access_log_destroy(struct access_log *log);

/* Adds a JSON line. Never waits for the reader: if that is too far behind, the line is dropped. */
void access_log_write(struct access_log *log, const struct access_entry *entry);

/* Accepts NULL. */
size_t access_log_dropped(const struct access_log *log);
