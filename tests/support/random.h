/* Seeded numbers for property tests and benchmarks: the same on every machine. */
#pragma once

#include <stdint.h>

struct random {
    uint64_t state;
};

/* From 0 to bound - 1, by the high bits of a linear congruential generator (Knuth's constants). */
static inline uint32_t random_below(struct random *random, uint32_t bound)
{
    random->state = random->state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((random->state >> 32) * bound >> 32);
}
