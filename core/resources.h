/* What a caller lends to a computation: memory, and a way to call it off. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* The functions behave as malloc (or calloc), realloc and free do. */
struct resources {
    void *(*allocate)(void *owner, size_t size, bool zeroed);
    void *(*resize)(void *owner, void *block, size_t size);
    void (*release)(void *owner, void *block);
    void *owner;
    const atomic_bool *cancelled; /* may be NULL */
};

static inline void *resources_allocate(const struct resources *resources, size_t size)
{
    return resources->allocate(resources->owner, size, false);
}

static inline void *resources_allocate_zeroed(const struct resources *resources, size_t size)
{
    return resources->allocate(resources->owner, size, true);
}

/* Accepts NULL. On failure the old block is still the caller's. */
static inline void *resources_resize(const struct resources *resources, void *block, size_t size)
{
    return resources->resize(resources->owner, block, size);
}

/* Accepts NULL. */
static inline void resources_release(const struct resources *resources, void *block)
{
    resources->release(resources->owner, block);
}

/* Long loops ask every millisecond or so. */
static inline bool resources_cancelled(const struct resources *resources)
{
    return resources->cancelled && atomic_load_explicit(resources->cancelled, memory_order_relaxed);
}
