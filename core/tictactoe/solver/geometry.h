/* The lines and symmetries of a board small enough to search. Bit i of a set is cell i + 1. */
#pragma once

#include "core/tictactoe/solver/solver.h"

#define MAX_CELLS TICTACTOE_MAX_ANALYSED_CELLS
#define MAX_LINES 210 /* on 8 by 8, with k = 2 */
#define MAX_SYMMETRIES 8

typedef tictactoe_cell_set cell_set;

struct geometry {
    cell_set board;
    bool has_flanks; /* whether a player's own mark can spoil any line */
    int line_count;
    int symmetry_count;
    cell_set lines[MAX_LINES]; /* each of exactly k cells */
    /* With `exact`, the cells just past a line's ends, where a mark makes the run too long. */
    cell_set flanks[MAX_LINES];
    uint8_t images[MAX_SYMMETRIES][MAX_CELLS];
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

/* The count must be at least 1. */
static inline cell_set lowest_bits(int count)
{
    return ~(cell_set)0 >> (MAX_CELLS - count);
}

/* The set must not be empty. */
static inline int first_of(cell_set cells)
{
    return __builtin_ctzll(cells);
}

static inline int size_of(cell_set cells)
{
    return __builtin_popcountll(cells);
}

static inline bool several(cell_set cells)
{
    return (cells & (cells - 1)) != 0;
}

static inline bool same_position(struct position one, struct position other)
{
    return one.mover == other.mover && one.waiter == other.waiter;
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

/* The symmetry that gives the least image. Mirror images of a position all get the same image. */
int geometry_least_symmetry(const struct geometry *geometry, struct position position);

/* The lowest cell that a symmetry of the position takes this one to. */
int geometry_first_twin(const struct geometry *geometry, struct position position, int index);
