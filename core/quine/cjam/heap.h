/* A run's memory. Every block is counted, and is in a list so that a stopped run can free it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

struct machine;

/* Released blocks of up to this many 8-byte words are kept for reuse, in a list for each size. */
#define MOST_SPARE_WORDS 32

struct heap {
    struct allocation *newest;
    size_t used;
    struct spare *spares[MOST_SPARE_WORDS + 1];
};

/* The bytes that `count` items take. Stops the run if no budget could hold them. */
size_t heap_size(struct machine *machine, uint64_t count, size_t item_size);

void *heap_allocate(struct machine *machine, size_t size);

/* Moves `items` (or NULL) to where at least `needed` fit, and updates the capacity. */
void *heap_grow(struct machine *machine, void *items, size_t *capacity, size_t needed,
                size_t item_size);

/* Accepts NULL. */
void heap_release(struct machine *machine, void *block);

/* Releases whatever is still held. */
void heap_sweep(struct machine *machine);
