#include "core/quine/cjam/execute.h"

#include "core/quine/cjam/operators/operators.h"
#include "core/quine/cjam/operators/table.h"
#include "core/quine/cjam/script.h"
#include "core/quine/cjam/stack.h"

#include <string.h>

/* A token takes about twice as long to run as an element does to visit. */
#define INSTRUCTION_COST 2

static struct value initial_value(struct machine *machine, char name)
{
    if (name == 'P')
        machine_stop(machine, CJAM_UNSUPPORTED, "P starts as pi, and floats are not supported");
    if (name == 'N' || name == 'S')
        return string_of(machine, &(uint16_t){name == 'N' ? '\n' : ' '}, 1);
    if (strchr("LMOQR", name))
        return string_of(machine, NULL, 0);
    if (name <= 'K')
        return integer_value(name - 'A' + 10);
    if (name >= 'X')
        return integer_value(name - 'X' + 1);
    return integer_value(name == 'W' ? -1 : 0);
}

static void use_variable(struct machine *machine, int variable)
{
    if (!machine->variables[variable].type)
        machine->variables[variable] = initial_value(machine, (char)('A' + variable));
    /* A block may overwrite the variable that holds it. */
    struct value value = value_retain(machine->variables[variable]);
    run_or_push(machine, value);
    value_release(machine, value);
}

static void set_variable(struct machine *machine, int variable, struct value value)
{
    struct value old = machine->variables[variable];
    machine->variables[variable] = value_retain(value);
    if (old.type)
        value_release(machine, old);
}

static void for_variable(struct machine *machine, int variable)
{
    struct value top = pop(machine);
    struct value below = pop(machine);
    struct value block = top.type == BLOCK ? top : below;
    struct value items = top.type == BLOCK ? below : top;
    if (block.type != BLOCK || !(items.type & (ARRAY | INTEGER)))
        machine_stop(machine, CJAM_FAILED,
                     "it needs a block with an array or an integer, not %s and %s",
                     type_name(below.type), type_name(top.type));
    for (int64_t i = 0; i < item_count(items); i++) {
        set_variable(machine, variable, item_at(items, i));
        run_block(machine, block);
    }
    value_release(machine, block);
    value_release(machine, items);
}

static void map_with(struct machine *machine, struct value body)
{
    const struct instruction *inner = &body.script->instructions[body.instruction + 1];
    if (inner->kind == PUSH_BLOCK)
        body.instruction++;
    struct value right = pop(machine);
    struct value left = pop(machine);
    bool over_left = left.type == ARRAY;
    if (!over_left && right.type != ARRAY)
        machine_stop(machine, CJAM_FAILED, "it needs an array, not %s and %s", type_name(left.type),
                     type_name(right.type));
    const struct array *array = over_left ? left.array : right.array;
    stack_mark(machine);
    for (size_t i = 0; i < array->length; i++) {
        push_copy(machine, over_left ? array->items[i] : left);
        push_copy(machine, over_left ? right : array->items[i]);
        run_block(machine, body);
    }
    stack_gather(machine);
    value_release(machine, left);
    value_release(machine, right);
}

static void loop_over_array(struct machine *machine, binary_function *loop, struct value body)
{
    struct value array = pop_typed(machine, ARRAY, "an array");
    loop(machine, array, body);
    value_release(machine, array);
}

static void run_instruction(struct machine *machine, struct script *script, uint32_t index)
{
    const struct instruction *instruction = &script->instructions[index];
    struct value body = {.type = BLOCK, .instruction = index, .script = script};
    machine->place = (struct place){script, instruction};
    machine_spend(machine, INSTRUCTION_COST);
    switch (instruction->kind) {
    case PUSH_LITERAL:
        push_copy(machine, instruction->literal);
        break;
    case PUSH_BLOCK:
        push_copy(machine, body);
        break;
    case APPLY_OPERATOR:
        apply_operator(machine, instruction->operation);
        break;
    case USE_VARIABLE:
        use_variable(machine, instruction->variable);
        break;
    case SET_VARIABLE:
        set_variable(machine, instruction->variable, peek(machine));
        break;
    case FOR_VARIABLE:
        for_variable(machine, instruction->variable);
        break;
    case MAP_OPERATOR:
        loop_over_array(machine, op_map, body);
        break;
    case FOLD_OPERATOR:
        loop_over_array(machine, op_fold, body);
        break;
    case MAP_WITH:
        map_with(machine, body);
        break;
    }
}

void run_block(struct machine *machine, struct value block)
{
    machine_spend(machine, INSTRUCTION_COST);
    if (machine->call_depth++ > CJAM_MAX_NESTING)
        machine_stop(machine, CJAM_OVER_LIMIT, "calls nest past the limit of %d levels",
                     CJAM_MAX_NESTING);
    struct place caller = machine->place;
    const struct instruction *instructions = block.script->instructions;
    uint32_t end = instructions[block.instruction].next;
    for (uint32_t i = block.instruction + 1; i < end; i = instructions[i].next)
        run_instruction(machine, block.script, i);
    machine->place = caller;
    machine->call_depth--;
}

void run_or_push(struct machine *machine, struct value value)
{
    if (value.type == BLOCK)
        run_block(machine, value);
    else
        push_copy(machine, value);
}
