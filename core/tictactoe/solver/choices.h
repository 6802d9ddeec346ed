/* Which moves a search tries, and in which order. The order changes its speed, never its answer. */
#pragma once

#include "core/tictactoe/solver/side.h"

struct choices {
    int count;
    /* The score is in the high bits and the cell in the low six, so that moves compare by score. */
    uint32_t moves[MAX_CELLS];
};

/* Each leaves out the cells of `allowed` that another cell dominates. */
void choose_attacks(const struct geometry *geometry, const struct side *attacker,
                    const struct side *defender, cell_set allowed, struct choices *choices);

void choose_defences(const struct geometry *geometry, const struct side *attacker,
                     const struct side *defender, cell_set allowed, struct choices *choices);

/* Removes the move with the best score. Most nodes need only that one, so none are sorted. */
static inline cell_set next_choice(struct choices *choices)
{
    uint32_t best = choices->moves[--choices->count];
    for (int i = 0; i < choices->count; i++) {
        uint32_t other = choices->moves[i];
        choices->moves[i] = other < best ? other : best;
        best = other < best ? best : other;
    }
    return only((int)(best % MAX_CELLS));
}
