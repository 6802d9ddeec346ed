/* Floats to and from decimal text, digit for digit as Java 17 converts them. */
#pragma once

#include "core/quine/cjam/value.h"

/* The magnitude 0.d1d2d3... times 10^point. */
struct decimal {
    char digits[24];
    int count;
    int point;
};

/* A float that is printed with an exponent gets at least two digits, and so does any in e%. */
enum digits_purpose {
    DIGITS_FOR_TEXT,
    DIGITS_FOR_FORMAT,
};

/* Enough digits to tell a finite float from its neighbours. */
struct decimal decimal_of(struct machine *machine, double real, enum digits_purpose purpose);

/* The digit at any index: '0' before the first and after the last. */
static inline uint16_t decimal_digit(const struct decimal *decimal, int64_t index)
{
    return (uint16_t)(index >= 0 && index < decimal->count ? decimal->digits[index] : '0');
}

/* Keeps the first `count` digits, and rounds half up. */
void decimal_round(struct decimal *decimal, int64_t count);

/* False unless the text is one of Java's forms: 1.5, -.5e3, 1f, 0x1.8p1, Infinity or NaN. */
bool float_parse(struct machine *machine, const uint16_t *text, size_t length, struct value *real);
