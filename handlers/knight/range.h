/* Whole numbers that a sweep may give as ranges: "5", or "1..10". */
#pragma once

#include "core/knight/board.h"
#include "handlers/read/value.h"

struct range {
    int64_t low;
    int64_t high;
    bool is_swept; /* it was written as a range, even if of one number */
};

static inline struct range range_of(int64_t number)
{
    return (struct range){number, number, false};
}

static inline int64_t range_size(struct range range)
{
    return range.high - range.low + 1;
}

/* Counts of combinations stop at this, which stands for "too many". */
#define TOO_MANY_COMBINATIONS (KNIGHT_MAX_SQUARE + 1)

int64_t combinations_of(int64_t a, int64_t b);

/*
 * A combination is numbered like a numeral whose digits have bases of their own. This takes the
 * last digit, which has `size` values, off the number.
 */
static inline int64_t take_digit(int64_t *combination, int64_t size)
{
    int64_t digit = *combination % size;
    *combination /= size;
    return digit;
}

/* What may stand in one place of a request. */
struct range_spec {
    const char *name; /* for the problem */
    int64_t min;
    int64_t max;
    bool may_sweep;
};

/* The text on each side of "..", or all of it twice. Returns whether the dots are there. */
bool range_split(struct text text, struct text *low, struct text *high);

bool range_read(struct text text, struct range_spec spec, struct range *range,
                struct problem *problem);

void range_write(struct buffer *out, struct range range);
