/* Integers to and from their digits. */
#pragma once

#include "core/quine/cjam/value.h"

/* An array of the magnitude's digits, highest first. The base is at least 2. */
struct value integer_digits(struct machine *machine, struct value integer, struct value base);

/* Builds an integer from its digits, highest first. So far it is high * scale + low. */
struct horner {
    struct value base;
    struct value high;
    int64_t scale;
    int64_t low;
};

/* The base is borrowed until horner_finish. */
static inline struct horner horner_start(struct value base)
{
    return (struct horner){.base = base, .high = integer_value(0), .scale = 1};
}

/* The digit may be any integer. */
void horner_add(struct machine *machine, struct horner *horner, struct value digit);

struct value horner_finish(struct machine *machine, struct horner *horner);

/* False unless the text is decimal digits, with a sign at most. */
bool integer_parse(struct machine *machine, const uint16_t *text, size_t length,
                   struct value *integer);
