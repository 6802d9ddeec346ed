#include "core/quine/cjam/numbers/cast.h"

#include "core/quine/cjam/numbers/limbs.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define NAN_BITS 0x7FF8000000000000U

int64_t float_to_int64(double real)
{
    if (isnan(real))
        return 0;
    return real >= 0x1p63 ? INT64_MAX : real <= -0x1p63 ? INT64_MIN : (int64_t)real;
}

/* Adding 0.5 first would itself round, and be wrong just below a half. */
int64_t float_round(double real)
{
    double below = floor(real);
    return float_to_int64(real - below >= 0.5 ? below + 1 : below);
}

int64_t big_to_int64(const struct big *big)
{
    return (int64_t)(big->negative ? -big->limbs[0] : big->limbs[0]);
}

/* The top 64 bits round as the whole number does, if the last is set for any ones below them. */
double big_to_double(const struct big *big)
{
    if (big->size > DBL_MAX_EXP / LIMB_BITS)
        return big->negative ? -INFINITY : INFINITY;
    mp_size_t top = big->size - 1;
    int shift = __builtin_clzll(big->limbs[top]);
    mp_limb_t second = top > 0 ? big->limbs[top - 1] : 0;
    mp_limb_t high = big->limbs[top] << shift | (shift > 0 ? second >> (LIMB_BITS - shift) : 0);
    mp_limb_t below = second << shift;
    for (mp_size_t i = top - 2; i >= 0 && !below; i--)
        below = big->limbs[i];
    double real = ldexp((double)(high | (below != 0)), (int)top * LIMB_BITS - shift);
    return big->negative ? -real : real;
}

uint64_t float_bits(double real)
{
    uint64_t bits = NAN_BITS;
    if (!isnan(real))
        memcpy(&bits, &real, sizeof bits);
    return bits;
}
