/* Arithmetic on integers of any size. Each operand and result is an INTEGER or a BIG. */
#pragma once

#include "core/quine/cjam/value.h"

typedef struct value integer_function(struct machine *machine, struct value left,
                                      struct value right);

integer_function integer_add, integer_subtract, integer_multiply;

/* These treat a negative number as two's complement, with endless ones at the top. */
integer_function integer_and, integer_or, integer_xor;

struct division {
    struct value quotient;  /* rounded toward zero */
    struct value remainder; /* with the dividend's sign */
};

struct division integer_divide(struct machine *machine, struct value left, struct value right);

/* -1, 0 or 1. */
int integer_sign(struct value integer);

/* Of the magnitude; 1 for zero. */
uint64_t integer_bit_count(struct value integer);

/* Below, at or above zero. */
int integer_compare(struct machine *machine, struct value left, struct value right);

struct value integer_absolute(struct machine *machine, struct value integer);

/* Multiplies by 2^bits, and rounds down if `bits` is negative. */
struct value integer_shift(struct machine *machine, struct value integer, int64_t bits);

struct value integer_power(struct machine *machine, struct value base, uint32_t exponent);

/* Rounded down. The integer is not negative. */
struct value integer_square_root(struct machine *machine, struct value integer);

/* Replaces `*total` with the function's result on it and the operand. */
static inline void integer_update(struct machine *machine, struct value *total,
                                  integer_function *function, struct value operand)
{
    struct value result = function(machine, *total, operand);
    value_release(machine, *total);
    *total = result;
}
