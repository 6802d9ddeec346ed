/* Priors for the search, which also count the latest marks and how each move has done so far. */
#pragma once

#include "core/tictactoe/opponent/position.h"

#define MAX_HISTORY (1 << 12)

/* Where a distance of nothing lies in a table by the difference of two wide cells. */
#define NO_DISTANCE (WIDE_ROW * TICTACTOE_MAX_SIDE)

struct ordering {
    int16_t history[2][TICTACTOE_MAX_CELLS];    /* by player, within MAX_HISTORY of zero */
    int8_t distance_priors[2][2 * NO_DISTANCE]; /* by role */
};

/* `ordering` is zeroed. */
void ordering_init(struct ordering *ordering, const struct position *position);

/* As moves_candidates, with these fuller priors. */
int ordering_list(const struct ordering *ordering, struct position *position);

/* Makes one of the mover's moves likelier from here on, or less likely if `bonus` is negative. */
void ordering_reward(struct ordering *ordering, const struct position *position, int cell,
                     int bonus);
