#include "core/tictactoe/solver/table.h"

#include <string.h>

#define FIRST_BITS 10
#define GROWTH_BITS 2
#define MOST_BITS 20 /* 8 MiB */
#define BUCKET_SIZE 4

/* An entry is the key, then four bits for each bound. An unused one is 0. */
static uint64_t key_of(uint64_t entry)
{
    return entry >> 8;
}

/* By Fibonacci hashing: a bucket's keys stay together when the table grows. */
static uint64_t *bucket_of(const struct table *table, uint64_t key)
{
    uint64_t index = key * 0x9e3779b97f4a7c15U >> (64 - table->bits);
    return table->entries + index / BUCKET_SIZE * BUCKET_SIZE;
}

void table_init(struct table *table, const struct context *context)
{
    table->context = context;
    table->entries = table->first_entries;
    table->bits = FIRST_BITS;
    table->used = 0;
    memset(table->first_entries, 0, sizeof table->first_entries);
}

static void release(struct table *table, uint64_t *entries)
{
    if (entries != table->first_entries)
        context_release(table->context, entries);
}

void table_finish(struct table *table)
{
    release(table, table->entries);
}

struct bounds table_find(const struct table *table, uint64_t key)
{
    const uint64_t *bucket = bucket_of(table, key);
    for (int i = 0; i < BUCKET_SIZE; i++) {
        if (key_of(bucket[i]) == key)
            return (struct bounds){(int)(bucket[i] >> 4 & 15), (int)(bucket[i] & 15)};
    }
    return (struct bounds){0, TABLE_NO_BOUND};
}

/* The entry goes first in its bucket, and a full bucket forgets its oldest. */
static void insert(struct table *table, uint64_t entry)
{
    uint64_t key = key_of(entry);
    uint64_t *bucket = bucket_of(table, key);
    for (int i = 0; i < BUCKET_SIZE; i++) {
        uint64_t displaced = bucket[i];
        bucket[i] = entry;
        table->used += !displaced;
        if (!displaced || key_of(displaced) == key)
            return;
        entry = displaced;
    }
}

static bool grow(struct table *table)
{
    size_t old_size = (size_t)1 << table->bits;
    uint64_t *old_entries = table->entries;
    uint64_t *entries =
        context_allocate_zeroed(table->context, (old_size << GROWTH_BITS) * sizeof *entries);
    if (!entries)
        return false;
    table->entries = entries;
    table->bits += GROWTH_BITS;
    table->used = 0;
    for (size_t i = old_size; i-- > 0;) {
        if (old_entries[i])
            insert(table, old_entries[i]);
    }
    release(table, old_entries);
    return true;
}

bool table_store(struct table *table, uint64_t key, struct bounds bounds)
{
    insert(table, key << 8 | (uint64_t)bounds.too_few << 4 | (uint64_t)bounds.enough);
    bool crowded = table->used > (size_t)1 << (table->bits - 1);
    return !crowded || table->bits == MOST_BITS || grow(table);
}
