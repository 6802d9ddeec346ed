/* Counted memory: each request has an account, and all accounts draw on one budget. */
#pragma once

#include "core/context.h"
#include "handlers/progress.h"

#include <stdatomic.h>

/* By default an account may hold this much even when the budget is spent, so small replies are
 * served. */
#define ACCOUNT_ALLOWANCE ((size_t)64 * 1024)

/* Shared between threads. */
struct budget {
    size_t limit;
    atomic_size_t used;
};

enum shortage {
    SHORTAGE_NONE,
    SHORTAGE_BUDGET, /* the budget is spent */
    SHORTAGE_SYSTEM, /* malloc failed */
};

/* Used by one thread at a time, and never moved. */
struct account {
    struct context context; /* allocate through this */
    struct budget *budget;
    size_t used;
    size_t peak;
    size_t allowance;
    const atomic_bool *cancelled;
    struct progress progress;
    int64_t patience;       /* the work after which reports fail */
    enum shortage shortage; /* why an allocation failed, if one ever did */
};

void account_init(struct account *account, struct budget *budget, const atomic_bool *cancelled);
