/* The operators by symbol, and the choice of an overload by the operands' types. */
#pragma once

#include "core/quine/cjam/operators/operators.h"

/* Decides what : and f make of an operator. */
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
    bool either_order; /* the function still gets its operands as listed here */
};

struct operation {
    enum arity arity;
    plain_function *plain; /* in place of overloads */
    const struct overload *overloads;
};

/* NULL if it is not supported. */
const struct operation *find_operator(int symbol);

/* The same for the symbol after an e. */
const struct operation *find_extended_operator(int symbol);

void apply_operator(struct machine *machine, const struct operation *operation);
