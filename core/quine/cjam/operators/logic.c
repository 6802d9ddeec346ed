/* Tests and choices. */
#include "core/quine/cjam/operators/operators.h"

#include "core/quine/cjam/compare.h"
#include "core/quine/cjam/execute.h"
#include "core/quine/cjam/stack.h"

bool quick_equal(int64_t left, int64_t right, int64_t *result)
{
    *result = left == right;
    return true;
}

bool quick_less(int64_t left, int64_t right, int64_t *result)
{
    *result = left < right;
    return true;
}

bool quick_greater(int64_t left, int64_t right, int64_t *result)
{
    *result = left > right;
    return true;
}

void op_not(struct machine *machine, struct value operand)
{
    push_integer(machine, !value_truth(machine, operand));
}

void op_same(struct machine *machine, struct value left, struct value right)
{
    push_integer(machine, value_same(machine, left, right));
}

void op_equal(struct machine *machine, struct value left, struct value right)
{
    push_integer(machine, scalars_equal(machine, left, right));
}

void op_less(struct machine *machine, struct value left, struct value right)
{
    push_integer(machine, value_order(machine, left, right) < 0);
}

void op_greater(struct machine *machine, struct value left, struct value right)
{
    push_integer(machine, value_order(machine, left, right) > 0);
}

void op_minimum(struct machine *machine, struct value left, struct value right)
{
    push_copy(machine, value_order(machine, left, right) < 0 ? left : right);
}

void op_maximum(struct machine *machine, struct value left, struct value right)
{
    push_copy(machine, value_order(machine, left, right) > 0 ? left : right);
}

void op_run_if(struct machine *machine, struct value left, struct value right)
{
    if (value_truth(machine, left))
        run_block(machine, right);
}

void op_run_unless(struct machine *machine, struct value left, struct value right)
{
    if (!value_truth(machine, left))
        run_block(machine, right);
}

void op_logical_and(struct machine *machine, struct value left, struct value right)
{
    run_or_push(machine, value_truth(machine, left) ? right : left);
}

void op_logical_or(struct machine *machine, struct value left, struct value right)
{
    run_or_push(machine, value_truth(machine, left) ? left : right);
}

void op_choose(struct machine *machine)
{
    struct value if_false = pop(machine);
    struct value if_true = pop(machine);
    run_or_push(machine, pop_truth(machine) ? if_true : if_false);
    value_release(machine, if_true);
    value_release(machine, if_false);
}
