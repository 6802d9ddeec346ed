#include "core/quine/cjam/compare.h"

#include "core/quine/cjam/numbers/cast.h"
#include "core/quine/cjam/numbers/integer.h"

#include <math.h>

bool value_truth(struct machine *machine, struct value value)
{
    if (value.type == BLOCK)
        machine_stop(machine, CJAM_FAILED, "a block is neither true nor false");
    if (value.type == FLOAT)
        return value.real != 0;
    return value.type == ARRAY ? value.array->length > 0 : value.type == BIG || value.number != 0;
}

static int float_order(double left, double right)
{
    if (isnan(left) || isnan(right))
        return !!isnan(left) - !!isnan(right);
    if (left == right)
        return !!signbit(right) - !!signbit(left);
    return left < right ? -1 : 1;
}

/* Beside a character, any number is cut to 64 bits. */
static int scalar_order(struct machine *machine, struct value left, struct value right)
{
    enum type types = left.type | right.type;
    if (types == INTEGER || (types & CHARACTER))
        return (as_int64(left) > as_int64(right)) - (as_int64(left) < as_int64(right));
    if (types & FLOAT)
        return float_order(as_double(left), as_double(right));
    return integer_compare(machine, left, right);
}

bool scalars_equal(struct machine *machine, struct value left, struct value right)
{
    /* Between an integer and a float, zero's sign does not count. */
    if (((left.type | right.type) & WHOLE) && ((left.type | right.type) & FLOAT))
        return as_double(left) == as_double(right);
    return scalar_order(machine, left, right) == 0;
}

bool runs_same(struct machine *machine, const struct value *left, const struct value *right,
               size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!value_same(machine, left[i], right[i]))
            return false;
    }
    return true;
}

bool contents_same(struct machine *machine, struct value left, struct value right)
{
    if (left.type & SCALAR)
        return scalar_order(machine, left, right) == 0;
    if (left.type == BLOCK)
        return left.script == right.script && left.instruction == right.instruction;
    machine_spend(machine, 1);
    return left.array->length == right.array->length &&
           runs_same(machine, left.array->items, right.array->items, left.array->length);
}

static int array_order(struct machine *machine, const struct array *left, const struct array *right)
{
    machine_spend(machine, 1);
    for (size_t i = 0; i < left->length && i < right->length; i++) {
        int order = value_order(machine, left->items[i], right->items[i]);
        if (order != 0)
            return order;
    }
    return (left->length > right->length) - (left->length < right->length);
}

int value_order(struct machine *machine, struct value left, struct value right)
{
    machine_spend(machine, 1);
    if ((left.type & SMALL) && (right.type & SMALL))
        return (left.number > right.number) - (left.number < right.number);
    if ((left.type & SCALAR) && (right.type & SCALAR))
        return scalar_order(machine, left, right);
    if (left.type != ARRAY || right.type != ARRAY)
        machine_stop(machine, CJAM_FAILED, "%s and %s have no order", type_name(left.type),
                     type_name(right.type));
    return array_order(machine, left.array, right.array);
}
