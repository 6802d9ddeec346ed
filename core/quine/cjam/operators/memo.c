/*
 * j, recursion that remembers its results. The outermost j takes the arguments, the known results,
 * a block and perhaps the number of arguments. Any j within the block takes arguments alone.
 */
#include "core/quine/cjam/operators/operators.h"

#include "core/quine/cjam/execute.h"
#include "core/quine/cjam/lookup.h"
#include "core/quine/cjam/stack.h"

struct memo {
    struct value block;
    struct value given; /* results by their arguments, in arrays nested once for each argument */
    size_t arity;
    struct array *keys; /* an argument each, or an array of them */
    struct array *results;
    struct lookup lookup;
};

/* Borrowed, or NULL. */
static const struct value *given_result(const struct memo *memo, const struct value *arguments)
{
    const struct value *result = &memo->given;
    for (size_t i = 0; i < memo->arity; i++) {
        struct elements choices = elements_of(result);
        if (arguments[i].type != INTEGER || (uint64_t)arguments[i].number >= choices.count)
            return NULL;
        result = &choices.items[arguments[i].number];
    }
    return result;
}

static const struct value *stored_result(struct machine *machine, struct memo *memo,
                                         struct value key)
{
    struct elements keys = {memo->keys->items, memo->keys->length};
    int64_t index = lookup_find(machine, &memo->lookup, keys, key);
    return index < 0 ? NULL : &memo->results->items[index];
}

static void call(struct machine *machine, struct memo *memo)
{
    struct stack *stack = &machine->stack;
    stack_require(machine, memo->arity);
    const struct value *arguments = stack->values + stack->height - memo->arity;
    struct value key =
        memo->arity == 1 ? value_retain(*arguments) : array_of(machine, arguments, memo->arity);
    const struct value *known = given_result(memo, arguments);
    if (!known)
        known = stored_result(machine, memo, key);
    if (known) {
        for (size_t i = 0; i < memo->arity; i++)
            op_drop(machine);
        push_copy(machine, *known);
        value_release(machine, key);
        return;
    }
    stack_touch(machine, memo->arity);
    run_block(machine, memo->block);
    array_append(machine, memo->results, value_retain(peek(machine)));
    array_append(machine, memo->keys, key);
}

void op_recurse(struct machine *machine)
{
    if (machine->memo) {
        call(machine, machine->memo);
        return;
    }
    struct memo memo = {.arity = 1};
    if (peek(machine).type == INTEGER)
        memo.arity = repeated_length(machine, 1, pop(machine));
    memo.block = pop_typed(machine, BLOCK, "a block");
    memo.given = pop(machine);
    memo.keys = array_create(machine, 0);
    memo.results = array_create(machine, 0);
    machine->memo = &memo;
    call(machine, &memo);
    machine->memo = NULL;
    value_release(machine, memo.block);
    value_release(machine, memo.given);
    value_release(machine, array_value(memo.keys));
    value_release(machine, array_value(memo.results));
    lookup_release(machine, &memo.lookup);
}
