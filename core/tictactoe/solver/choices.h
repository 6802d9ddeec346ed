/* Which moves a search tries, and in which order. The order changes its speed, never its answer. */
#pragma once

#include "core/tictactoe/solver/side.h"

#define CHOICE_INDEX_BITS 5

struct choices {
    int count;
    uint32_t moves[CELL_BITS]; /* each is its appeal, above its index */
};

void choose_attacks(const struct side *attacker, const struct side *defender,
                    struct choices *choices);

void choose_defences(const struct side *attacker, const struct side *defender,
                     struct choices *choices);

/* Removes the most appealing move. Most nodes need only the first, so the rest are never sorted. */
static inline cell_set next_choice(struct choices *choices)
{
    uint32_t best = choices->moves[--choices->count];
    for (int i = 0; i < choices->count; i++) {
        uint32_t other = choices->moves[i];
        choices->moves[i] = other < best ? other : best;
        best = other < best ? best : other;
    }
    return only((int)(best % (1 << CHOICE_INDEX_BITS)));
}
