/* The keys that a rule is made of. */
#pragma once

#include "core/knight/variant.h"

struct walker;

/* A square to be measured. Its number is left to the keys that need it. */
struct candidate {
    int64_t x;
    int64_t y;
    uint64_t cell;
};

struct knight_measure {
    const char *name;
    const char *least; /* what the piece goes to under this key, in words */
    const char *most;  /* the same where the key is reversed */
    bool of_square;    /* the value depends on the square alone, and not on the walk so far */
    int work;          /* of one value; a function whose work varies adds the rest itself */
    int64_t (*value)(struct walker *walker, const struct candidate *candidate);
};

extern const struct knight_measure knight_keys[KNIGHT_KEY_COUNT];

/* The value is not reversed. */
static inline int64_t criterion_value(struct knight_criterion criterion, struct walker *walker,
                                      const struct candidate *candidate)
{
    int64_t value = knight_keys[criterion.key].value(walker, candidate);
    return criterion.at_least > 0 && value < criterion.at_least ? criterion.at_least : value;
}
