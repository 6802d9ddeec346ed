/* The operators that run a block again and again. Each run is paid for, even of an empty block. */
#include "core/quine/cjam/operators/operators.h"

#include "core/quine/cjam/compare.h"
#include "core/quine/cjam/execute.h"
#include "core/quine/cjam/stack.h"

static void run_on(struct machine *machine, struct value item, struct value block)
{
    push_copy(machine, item);
    run_block(machine, block);
}

static bool passes(struct machine *machine, struct value item, struct value block)
{
    run_on(machine, item, block);
    return pop_truth(machine);
}

void op_each(struct machine *machine, struct value left, struct value right)
{
    for (int64_t i = 0, count = item_count(left); i < count; i++)
        run_on(machine, item_at(left, i), right);
}

void op_map(struct machine *machine, struct value left, struct value right)
{
    stack_mark(machine);
    op_each(machine, left, right);
    stack_gather(machine);
}

void op_fold(struct machine *machine, struct value left, struct value right)
{
    if (left.array->length == 0)
        machine_stop(machine, CJAM_FAILED, "an empty array cannot be folded");
    const struct operation *lone = lone_operator(right);
    push_copy(machine, left.array->items[0]);
    for (size_t i = 1; i < left.array->length; i++) {
        push_copy(machine, left.array->items[i]);
        run_on_pair(machine, right, lone);
    }
}

void op_filter(struct machine *machine, struct value operand)
{
    struct value items = pop_typed(machine, ARRAY | NUMBER, "an array or a number below the block");
    struct array *kept = array_create(machine, 0);
    for (int64_t i = 0, count = item_count(items); i < count; i++) {
        if (passes(machine, item_at(items, i), operand))
            array_append(machine, kept, value_retain(item_at(items, i)));
    }
    value_release(machine, items);
    push(machine, array_value(kept));
}

static int64_t first_passing(struct machine *machine, struct value items, struct value block)
{
    for (int64_t i = 0, count = item_count(items); i < count; i++) {
        if (passes(machine, item_at(items, i), block))
            return i;
    }
    return -1;
}

void op_find_index(struct machine *machine, struct value left, struct value right)
{
    push_integer(machine, first_passing(machine, left, right));
}

void op_find_item(struct machine *machine, struct value left, struct value right)
{
    int64_t index = first_passing(machine, left, right);
    if (index >= 0)
        push_copy(machine, item_at(left, index));
}

void op_times(struct machine *machine, struct value left, struct value right)
{
    for (int32_t runs = as_int32(right); runs > 0; runs--)
        run_block(machine, left);
}

void op_do_popping(struct machine *machine, struct value operand)
{
    do
        run_block(machine, operand);
    while (pop_truth(machine));
}

void op_do_keeping(struct machine *machine, struct value operand)
{
    do
        run_block(machine, operand);
    while (value_truth(machine, peek(machine)));
}

void op_while(struct machine *machine, struct value left, struct value right)
{
    for (run_block(machine, left); pop_truth(machine); run_block(machine, left))
        run_block(machine, right);
}
