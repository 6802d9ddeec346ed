/* What a caller lends to a computation: memory, and a place to report its work. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The first three functions behave as malloc (or calloc), realloc and free do. */
struct context {
    void *(*allocate)(void *owner, size_t size, bool zeroed);
    void *(*resize)(void *owner, void *block, size_t size);
    void (*release)(void *owner, void *block);
    bool (*report)(void *owner, int64_t work);
    void *owner;
};

static inline void *context_allocate(const struct context *context, size_t size)
{
    return context->allocate(context->owner, size, false);
}

static inline void *context_allocate_zeroed(const struct context *context, size_t size)
{
    return context->allocate(context->owner, size, true);
}

/* Accepts NULL. On failure the old block is still the caller's. */
static inline void *context_resize(const struct context *context, void *block, size_t size)
{
    return context->resize(context->owner, block, size);
}

/* Accepts NULL. */
static inline void context_release(const struct context *context, void *block)
{
    context->release(context->owner, block);
}

/*
 * Reports the work done since the last report, in the computation's own unit: steps, nodes or
 * operations. Work that is not counted as progress reports 0. Every long loop calls this at least
 * once a millisecond, because here the caller shows progress, and may pause the computation to
 * let another run. Returns false when the computation is cancelled, and from then on.
 */
static inline bool context_report(const struct context *context, int64_t work)
{
    return context->report(context->owner, work);
}
