/* Moving values about on the stack. */
#include "core/quine/cjam/operators/operators.h"

#include "core/quine/cjam/stack.h"

#include <inttypes.h>

void op_drop(struct machine *machine)
{
    value_release(machine, pop(machine));
}

void op_duplicate(struct machine *machine)
{
    push_copy(machine, peek(machine));
}

void op_swap(struct machine *machine)
{
    struct value *values = stack_touch(machine, 2);
    struct value bottom = values[0];
    values[0] = values[1];
    values[1] = bottom;
}

void op_rotate(struct machine *machine)
{
    struct value *values = stack_touch(machine, 3);
    struct value bottom = values[0];
    values[0] = values[1];
    values[1] = values[2];
    values[2] = bottom;
}

void op_copy(struct machine *machine, struct value operand)
{
    int64_t height = (int64_t)machine->stack.height;
    int64_t place = as_int32(operand);
    int64_t index = (place < 0 ? -1 : height - 1) - place;
    if (index < 0 || index >= height)
        machine_stop(machine, CJAM_FAILED,
                     "there is no value %" PRId64 " in a stack of height %" PRId64, place, height);
    push_copy(machine, machine->stack.values[index]);
}
