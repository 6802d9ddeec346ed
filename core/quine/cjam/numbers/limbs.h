/*
 * How a big integer is stored, for the files that compute with one.
 *
 * GMP does the arithmetic, through those of its low-level functions that work in the caller's
 * memory. The rest of GMP, its fast multiplication included, allocates from a global allocator and
 * aborts if that fails. Quadratic methods reach as far as a run can print: about 100,000 digits.
 */
#pragma once

#include "core/quine/cjam/value.h"

#include <gmp.h>

#define LIMB_BITS 64
_Static_assert(GMP_NUMB_BITS == LIMB_BITS, "a limb must hold the magnitude of any small integer");

/* How many limbs can be added or multiplied, and how many divided, in the time of an operation. */
#define LIMBS_AN_OPERATION 8
#define DIVIDED_LIMBS_AN_OPERATION 2

struct big {
    uint32_t references;
    bool negative;
    mp_size_t size;
    mp_limb_t limbs[]; /* the magnitude, lowest limb first */
};

/* An integer of either type, as sign and magnitude. The top limb is 0 only in zero itself. */
struct view {
    const mp_limb_t *limbs;
    mp_size_t size;
    bool negative;
};

static inline struct view view_with(struct value integer, mp_limb_t *spare)
{
    if (integer.type == BIG)
        return (struct view){integer.big->limbs, integer.big->size, integer.big->negative};
    *spare = magnitude(integer.number);
    return (struct view){spare, 1, integer.number < 0};
}

/* The view lasts to the end of the enclosing block. */
#define VIEW_OF(integer) view_with((integer), &(mp_limb_t){0})

/* Its limbs are not set. One pass over them is paid for. */
struct big *big_create(struct machine *machine, mp_size_t size, bool negative);

/* Holds the view's magnitude, with zeros above it up to `size`. */
struct big *big_copy(struct machine *machine, struct view view, mp_size_t size);

/* Takes the number, drops its leading zeros, and makes it an INTEGER if it fits. */
struct value big_finish(struct machine *machine, struct big *big);

/* Stops the run if no integer may have this many bits. */
void check_bit_count(struct machine *machine, uint64_t bits);
