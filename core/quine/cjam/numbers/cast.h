/*
 * A number or character as one of C's types. CJam converts by Java's rules: an integer that does
 * not fit keeps its low bits, and a float is cut toward zero and held within 64 bits.
 */
#pragma once

#include "core/quine/cjam/value.h"

/* NaN gives 0. */
int64_t float_to_int64(double real);

/* To the nearest integer, with a half going up. */
int64_t float_round(double real);

/* The slow halves of as_int64 and as_double. */
int64_t big_to_int64(const struct big *big);
double big_to_double(const struct big *big);

static inline int64_t as_int64(struct value scalar)
{
    if (scalar.type & SMALL)
        return scalar.number;
    return scalar.type == FLOAT ? float_to_int64(scalar.real) : big_to_int64(scalar.big);
}

/* Counts and most indices are cut further, to their low 32 bits. */
static inline int32_t as_int32(struct value scalar)
{
    return (int32_t)(uint32_t)as_int64(scalar);
}

/* The nearest float. */
static inline double as_double(struct value scalar)
{
    if (scalar.type & SMALL)
        return (double)scalar.number;
    return scalar.type == FLOAT ? scalar.real : big_to_double(scalar.big);
}

/* The IEEE 754 encoding, with one pattern for every NaN. */
uint64_t float_bits(double real);
