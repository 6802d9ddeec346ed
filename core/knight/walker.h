/* The engine of a walk: it chooses each step, and knows nothing of limits. */
#pragma once

#include "core/knight/piece.h"
#include "core/knight/visited.h"

#define SPIRAL_SIDES 4

/* A piece's moves in some order, each measured in three ways. */
struct move_list {
    struct move squares[KNIGHT_MAX_MOVES];
    struct move cells[KNIGHT_MAX_MOVES];
    uint32_t spots[KNIGHT_MAX_MOVES]; /* within one tile, modulo 2^32 */
};

/* A cell is a square that the piece's lattice holds: leap 0,200 has one in 40,000. */
struct place {
    int32_t x;
    int32_t y;
    struct cell cell;
};

struct walker {
    struct place at;
    struct tile *tile; /* the one that it stands on */
    struct place start;
    enum knight_board board;
    enum knight_rule rule;
    int move_count;
    int32_t spacing;  /* squares from one cell to the next */
    uint32_t reach;   /* the most cells that a move covers along one axis */
    int32_t diagonal; /* the most squares that a move covers along both together */
    /* By ascending number: one list for each side of the spiral, or the quadrant's only one. */
    struct move_list lists[SPIRAL_SIDES];
    struct visited visited;
};

/* `walker` starts zeroed, and ends up on the start square. Failures go to `visited.status`. */
void walker_init(struct walker *walker, const struct knight_variant *variant, size_t memory,
                 const struct resources *resources);

/* Takes `count` steps, or fewer if it is trapped or fails. Returns how many. */
size_t walker_advance(struct walker *walker, struct knight_square *squares, size_t count);

bool walker_has_visited(const struct walker *walker, int32_t x, int32_t y);
