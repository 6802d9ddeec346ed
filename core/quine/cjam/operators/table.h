/* The operators by symbol, and the choice of an overload by the operands' types. */
#pragma once

#include "core/quine/cjam/operators/operators.h"
#include "core/quine/cjam/stack.h"

/* Decides what a colon, an f or a dot makes of an operator. */
enum arity {
    OTHER_ARITY,
    UNARY,
    BINARY,
};

struct overload {
    enum type left; /* the types that it takes; 0 ends the list */
    enum type right;
    unary_function *unary;
    binary_function *binary;
    bool either_order; /* also fits the operands swapped, which the function gets swapped back */
};

struct operation {
    enum arity arity;
    plain_function *plain; /* in place of overloads */
    const struct overload *overloads;
    quick_function *quick; /* or NULL */
};

/* `prefix` is 'e', 'm' or 0. NULL if CJam has no such operator. */
const struct operation *find_operator(int prefix, int symbol);

/* The general half of apply_operator. */
void apply_overload(struct machine *machine, const struct operation *operation);

/* False unless the operator has a quick function, and that takes the two values on the stack. */
static inline bool apply_quickly(struct machine *machine, const struct operation *operation)
{
    if (!operation->quick || machine->stack.height < 2)
        return false;
    struct value *operands = stack_touch(machine, 2);
    int64_t result;
    if ((operands[0].type | operands[1].type) != INTEGER ||
        !operation->quick(operands[0].number, operands[1].number, &result))
        return false;
    operands[0].number = result;
    machine->stack.height--;
    return true;
}

static inline void apply_operator(struct machine *machine, const struct operation *operation)
{
    if (apply_quickly(machine, operation))
        return;
    if (operation->plain)
        operation->plain(machine);
    else
        apply_overload(machine, operation);
}
