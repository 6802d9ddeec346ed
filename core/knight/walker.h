/* The engine of a walk: it chooses each step, and knows nothing of limits. */
#pragma once

#include "core/knight/order.h"
#include "core/knight/visited.h"

/* The cells are the squares of the piece's lattice: for leap 0,200, one square in 40,000. */
struct walker {
    struct move at;
    cell_id cell;
    struct tile *tile; /* the one that it stands on */
    struct move start;
    int32_t spacing;     /* squares from one cell to the next */
    uint32_t reach;      /* the most cells that a move covers along one axis */
    uint32_t inner_side; /* of the middle of a tile, from which no move leaves it */
    struct order order;
    struct visited visited;
};

/* `walker` starts zeroed, and ends up on the start square. Failures go to `visited.status`. */
void walker_init(struct walker *walker, const struct knight_variant *variant, size_t memory,
                 const struct context *context);

/* Takes `count` steps (at least one), or fewer if it is trapped or fails. Returns how many. */
size_t walker_advance(struct walker *walker, struct knight_square *squares, size_t count);

bool walker_has_visited(const struct walker *walker, int32_t x, int32_t y);
