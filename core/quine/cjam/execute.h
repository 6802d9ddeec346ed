/* Runs parsed instructions. */
#pragma once

#include "core/quine/cjam/value.h"

void run_block(struct machine *machine, struct value block);

/* Runs a block, and pushes anything else. */
void run_or_push(struct machine *machine, struct value value);
