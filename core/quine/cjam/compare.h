/* Truth, sameness and order. Each element looked at is paid for. */
#pragma once

#include "core/quine/cjam/value.h"

bool value_truth(struct machine *machine, struct value value);

/* Equal in type and content, so 97 and 'a differ. */
bool value_same(struct machine *machine, struct value left, struct value right);

bool runs_same(struct machine *machine, const struct value *left, const struct value *right,
               size_t count);

/* Below, at or above zero. Here 97 and 'a tie. */
int value_order(struct machine *machine, struct value left, struct value right);

/* The index of the first element that is the same as `wanted`, or -1. */
int64_t elements_find(struct machine *machine, struct elements elements, struct value wanted);
