#include "core/quine/cjam/compare.h"

#include "core/quine/cjam/machine.h"

bool value_truth(struct machine *machine, struct value value)
{
    if (value.type == BLOCK)
        machine_stop(machine, CJAM_FAILED, "a block is neither true nor false");
    return value.type == ARRAY ? value.array->length > 0 : value.number != 0;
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

bool value_same(struct machine *machine, struct value left, struct value right)
{
    machine_spend(machine, 1);
    if (left.type != right.type)
        return false;
    if (left.type & SCALAR)
        return left.number == right.number;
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
    if ((left.type & SCALAR) && (right.type & SCALAR))
        return (left.number > right.number) - (left.number < right.number);
    if (left.type != ARRAY || right.type != ARRAY)
        machine_stop(machine, CJAM_FAILED, "%s and %s have no order", type_name(left.type),
                     type_name(right.type));
    return array_order(machine, left.array, right.array);
}

int64_t elements_find(struct machine *machine, struct elements elements, struct value wanted)
{
    machine_spend(machine, 1);
    for (size_t i = 0; i < elements.count; i++) {
        if (value_same(machine, elements.items[i], wanted))
            return (int64_t)i;
    }
    return -1;
}
