/* Truth, sameness and order. Each element looked at is paid for. */
#pragma once

#include "core/quine/cjam/machine.h"

bool value_truth(struct machine *machine, struct value value);

/* The slow half of value_same. */
bool contents_same(struct machine *machine, struct value left, struct value right);

/* Equal in type and content, so 97 and 'a differ. */
static inline bool value_same(struct machine *machine, struct value left, struct value right)
{
    machine_spend(machine, 1);
    if (left.type != right.type)
        return false;
    return left.type & SMALL ? left.number == right.number : contents_same(machine, left, right);
}

bool runs_same(struct machine *machine, const struct value *left, const struct value *right,
               size_t count);

/* What = says of numbers and characters: 97, 97.0 and 'a are equal. */
bool scalars_equal(struct machine *machine, struct value left, struct value right);

/* Below, at or above zero. Equal scalars tie, -0.0 is below zero, and NaN is above all. */
int value_order(struct machine *machine, struct value left, struct value right);
