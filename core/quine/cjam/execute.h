/* Runs parsed instructions. */
#pragma once

#include "core/quine/cjam/operators/table.h"
#include "core/quine/cjam/script.h"

/* A token takes about twice as long to run as an element does to visit. */
#define INSTRUCTION_COST 2

void run_block(struct machine *machine, struct value block);

/* Runs a block, and pushes anything else. */
void run_or_push(struct machine *machine, struct value value);

/* The operator that is a body's only instruction, as in :+ or f{*}, or NULL. */
static inline const struct operation *lone_operator(struct value body)
{
    const struct instruction *block = &body.script->instructions[body.instruction];
    bool is_lone = block->next == body.instruction + 2 && block[1].kind == APPLY_OPERATOR;
    return is_lone ? block[1].operation : NULL;
}

/* A lone operator on two integers needs none of a call's bookkeeping. */
static inline void run_on_pair(struct machine *machine, struct value body,
                               const struct operation *lone)
{
    if (lone && apply_quickly(machine, lone))
        machine_spend(machine, INSTRUCTION_COST);
    else
        run_block(machine, body);
}
