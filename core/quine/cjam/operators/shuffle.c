/* Moving values about on the stack. */
#include "core/quine/cjam/operators/operators.h"

#include "core/quine/cjam/stack.h"

#include <inttypes.h>

void op_drop(struct machine *machine, struct value operand)
{
    /* Popping it was all. */
    (void)machine;
    (void)operand;
}

void op_duplicate(struct machine *machine)
{
    push_copy(machine, peek(machine));
}

void op_swap(struct machine *machine, struct value left, struct value right)
{
    push_copy(machine, right);
    push_copy(machine, left);
}

void op_rotate(struct machine *machine)
{
    struct value top = pop(machine);
    struct value middle = pop(machine);
    struct value bottom = pop(machine);
    push(machine, middle);
    push(machine, top);
    push(machine, bottom);
}

void op_copy(struct machine *machine, struct value operand)
{
    int64_t height = (int64_t)machine->stack.height;
    int64_t index = (operand.number < 0 ? -1 : height - 1) - operand.number;
    if (index < 0 || index >= height)
        machine_stop(machine, CJAM_FAILED,
                     "there is no value %" PRId64 " in a stack of height %" PRId64, operand.number,
                     height);
    push_copy(machine, machine->stack.values[index]);
}
