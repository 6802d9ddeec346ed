/* What a search has proved so far. It starts small, and grows with the search. */
#pragma once

#include "core/context.h"

#include <stdint.h>

#define TABLE_NO_BOUND 15

/* In moves of the player whose turn it is. */
struct bounds {
    int too_few; /* no win can be forced in this many */
    int enough;  /* a win can be forced in this many, or TABLE_NO_BOUND */
};

/* Never moved: it starts out pointing into itself, so a small search allocates nothing. */
struct table {
    const struct context *context;
    uint64_t *entries;
    int bits; /* there are 2^bits entries */
    size_t used;
    uint64_t first_entries[1 << 10];
};

void table_init(struct table *table, const struct context *context);

void table_finish(struct table *table);

/* Keys have up to 56 bits, and are never 0. They are stored whole, so two are never confused. */
struct bounds table_find(const struct table *table, uint64_t key);

/* May forget another key. Returns false when memory is short. */
bool table_store(struct table *table, uint64_t key, struct bounds bounds);
