/* Counts the work and the memory of a walk or a placement against its budget. */
#pragma once

#include "core/context.h"

struct knight_budget {
    int64_t work;  /* in candidate squares; other work counts as so many as take the same time */
    size_t memory; /* in bytes, for the record of squares */
};

enum knight_status {
    KNIGHT_OK,
    KNIGHT_PAST_MAX_SQUARE,
    KNIGHT_OVER_WORK,
    KNIGHT_OVER_MEMORY,
    KNIGHT_ALLOCATION_FAILED,
    KNIGHT_CANCELLED,
};

struct meter {
    struct knight_budget budget;
    struct knight_budget spent;
    int64_t next_check;        /* the work at which meter_spend calls meter_check */
    enum knight_status status; /* keeps the first failure */
    const struct context *context;
};

/* The block is zeroed. NULL if the meter has failed, or fails now. */
void *meter_allocate(struct meter *meter, size_t size);

/* Accepts NULL. */
void meter_release(struct meter *meter, void *block, size_t size);

/* Looks at the budget of work, and lets the context pause or cancel. False after a failure. */
bool meter_check(struct meter *meter);

/* Counts work, and checks often enough for the context. False after a failure. */
static inline bool meter_spend(struct meter *meter, int64_t work)
{
    meter->spent.work += work;
    return meter->spent.work < meter->next_check ? meter->status == KNIGHT_OK : meter_check(meter);
}
