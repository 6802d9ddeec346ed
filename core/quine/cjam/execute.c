#include "core/quine/cjam/execute.h"

#include "core/quine/cjam/operators/operators.h"
#include "core/quine/cjam/operators/table.h"
#include "core/quine/cjam/script.h"
#include "core/quine/cjam/stack.h"

#include <string.h>

#define PI 3.14159265358979323846

static struct value initial_value(struct machine *machine, char name)
{
    if (name == 'P')
        return float_value(PI);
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
    value_release(machine, old);
}

static void for_variable(struct machine *machine, int variable)
{
    struct value top = pop(machine);
    struct value below = pop(machine);
    struct value block = top.type == BLOCK ? top : below;
    struct value items = top.type == BLOCK ? below : top;
    if (block.type != BLOCK || !(items.type & (ARRAY | NUMBER)))
        machine_stop(machine, CJAM_FAILED,
                     "it needs a block with an array or a number, not %s and %s",
                     type_name(below.type), type_name(top.type));
    for (int64_t i = 0, count = item_count(items); i < count; i++) {
        set_variable(machine, variable, item_at(items, i));
        run_block(machine, block);
    }
    value_release(machine, block);
    value_release(machine, items);
}

/* What f or a dot runs: the contents of the block after it, or else the operator after it. */
static struct value modified_by(struct value modifier)
{
    if (modifier.script->instructions[modifier.instruction + 1].kind == PUSH_BLOCK)
        modifier.instruction++;
    return modifier;
}

static void map_with(struct machine *machine, struct value body)
{
    struct value right = pop(machine);
    struct value left = pop(machine);
    bool over_left = left.type == ARRAY;
    if (!over_left && right.type != ARRAY)
        machine_stop(machine, CJAM_FAILED, "it needs an array, not %s and %s", type_name(left.type),
                     type_name(right.type));
    const struct array *array = over_left ? left.array : right.array;
    const struct operation *lone = lone_operator(body);
    stack_mark(machine);
    for (size_t i = 0; i < array->length; i++) {
        push_copy(machine, over_left ? array->items[i] : left);
        push_copy(machine, over_left ? right : array->items[i]);
        run_on_pair(machine, body, lone);
    }
    stack_gather(machine);
    value_release(machine, left);
    value_release(machine, right);
}

/* The longer array's extra elements are kept as they are. */
static void map_pairs(struct machine *machine, struct value body)
{
    struct value right = pop_typed(machine, ARRAY, "two arrays");
    struct value left = pop_typed(machine, ARRAY, "two arrays");
    const struct operation *lone = lone_operator(body);
    stack_mark(machine);
    for (size_t i = 0; i < left.array->length || i < right.array->length; i++) {
        if (i < left.array->length)
            push_copy(machine, left.array->items[i]);
        if (i < right.array->length)
            push_copy(machine, right.array->items[i]);
        if (i < left.array->length && i < right.array->length)
            run_on_pair(machine, body, lone);
        else
            machine_spend(machine, 1);
    }
    stack_gather(machine);
    value_release(machine, left);
    value_release(machine, right);
}

static void scale(struct machine *machine, struct value exponent)
{
    struct value number = pop_typed(machine, NUMBER, "a number");
    op_scale(machine, number, exponent);
    value_release(machine, number);
}

static void loop_over_array(struct machine *machine, binary_function *loop, struct value body)
{
    struct value array = pop_typed(machine, ARRAY, "an array");
    loop(machine, array, body);
    value_release(machine, array);
}

/* Kept out of run_block, whose loop is then small enough to hold its state in registers. */
__attribute__((noinline)) static void run_instruction(struct machine *machine, struct value body)
{
    const struct instruction *instruction = &body.script->instructions[body.instruction];
    switch (instruction->kind) {
    case PUSH_LITERAL:
    case APPLY_OPERATOR:
        break; /* run_block does these itself */
    case PUSH_BLOCK:
        push_copy(machine, body);
        break;
    case SCALE:
        scale(machine, instruction->literal);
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
        map_with(machine, modified_by(body));
        break;
    case MAP_PAIRS:
        map_pairs(machine, modified_by(body));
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
    machine->place.script = block.script;
    const struct instruction *instructions = block.script->instructions;
    uint32_t end = instructions[block.instruction].next;
    for (uint32_t i = block.instruction + 1; i < end; i = instructions[i].next) {
        const struct instruction *instruction = machine->place.instruction = &instructions[i];
        machine_spend(machine, INSTRUCTION_COST);
        if (instruction->kind == APPLY_OPERATOR)
            apply_operator(machine, instruction->operation);
        else if (instruction->kind == PUSH_LITERAL)
            push_copy(machine, instruction->literal);
        else
            run_instruction(
                machine, (struct value){.type = BLOCK, .instruction = i, .script = block.script});
    }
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
