/* The lines and symmetries of a board small enough to search. Bit i of a set is cell i + 1. */
#pragma once

#include "core/tictactoe/solver/solver.h"

#define MAX_LINES 72 /* on 5 by 5, with k = 2 */
#define MAX_SYMMETRIES 8

typedef uint32_t cell_set;

struct geometry {
    cell_set board;
    int line_count;
    int symmetry_count;
    cell_set lines[MAX_LINES]; /* each of exactly k cells */
    uint8_t images[MAX_SYMMETRIES][TICTACTOE_MAX_ANALYSED_CELLS];
};

/* The marks of the player to move, and the other's. */
struct position {
    cell_set mover;
    cell_set waiter;
};

static inline cell_set only(int index)
{
    return (cell_set)1 << index;
}

/* The set must not be empty. */
static inline int first_of(cell_set cells)
{
    return __builtin_ctz(cells);
}

static inline int size_of(cell_set cells)
{
    return __builtin_popcount(cells);
}

static inline bool several(cell_set cells)
{
    return (cells & (cells - 1)) != 0;
}

static inline struct position position_after(struct position position, int index)
{
    return (struct position){position.waiter, position.mover | only(index)};
}

static inline cell_set empty_cells(const struct geometry *geometry, struct position position)
{
    return geometry->board & ~(position.mover | position.waiter);
}

void geometry_init(struct geometry *geometry, struct tictactoe_rules rules);

bool geometry_has_line(const struct geometry *geometry, cell_set marks);

/* The position turned or mirrored. */
struct position geometry_image(const struct geometry *geometry, int symmetry,
                               struct position position);
