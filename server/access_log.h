/* A JSON line for each request, on standard output. */
#pragma once

#include "handlers/text.h"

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

/* Writes what is left, unless nobody is reading. Accepts NULL. */
void access_log_destroy(struct access_log *log);

/* Never waits for the log's reader: if that is too far behind, the line is dropped. */
void access_log_write(struct access_log *log, const struct access_entry *entry);

/* Accepts NULL. */
size_t access_log_dropped(const struct access_log *log);
