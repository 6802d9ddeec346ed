/*
 * Which of a piece's moves is best, visited squares aside.
 *
 * The axes and the diagonals cut the plane into eight octants. Within one, a square's number, its
 * taxicab distance and its Chebyshev distance each rank any two moves the same way wherever the
 * piece stands. So each octant has one sorted list, and the first free move in it is the step. Near
 * a border, and for the Euclidean rule, the list is only a good guess, and the rest of it is
 * checked.
 */
#pragma once

#include "core/knight/piece.h"

#include <stdlib.h>

#define OCTANTS 8

/* The moves, best first, each measured in three ways. */
struct move_list {
    struct move squares[KNIGHT_MAX_MOVES];
    uint64_t cells[KNIGHT_MAX_MOVES]; /* what it adds to a cell_id */
    uint32_t spots[KNIGHT_MAX_MOVES]; /* what it adds to a spot within one tile */
};

/* What a rule looks at first. A ring of the spiral, or an antidiagonal, is such a distance too. */
enum metric {
    METRIC_EUCLIDEAN,
    METRIC_TAXICAB,
    METRIC_CHEBYSHEV,
};

struct order {
    enum knight_board board;
    enum knight_rule rule;
    enum metric metric;
    int move_count;
    /* How far from the diagonals and from the axes an octant's list is certain. */
    int32_t diagonal_margin;
    int32_t axis_margin;
    struct move_list lists[OCTANTS];
};

/* `order` starts zeroed. */
void order_init(struct order *order, const struct knight_variant *variant);

/* Whether the rule puts the first square before the second. Both are on the board. */
bool order_prefers(const struct order *order, struct move first, struct move second);

static inline int octant_of(int32_t x, int32_t y)
{
    return (x < 0) + 2 * (y < 0) + 4 * (abs(x) < abs(y));
}

/* If so, the list also holds wherever the next move lands. */
static inline bool order_is_certain(const struct order *order, int32_t x, int32_t y)
{
    return abs(abs(x) - abs(y)) >= order->diagonal_margin && abs(x) >= order->axis_margin &&
           abs(y) >= order->axis_margin;
}

/* The Euclidean distance is squared. */
static inline int64_t distance_of(enum metric metric, int64_t x, int64_t y)
{
    if (metric == METRIC_EUCLIDEAN)
        return x * x + y * y;
    if (metric == METRIC_TAXICAB)
        return llabs(x) + llabs(y);
    return llabs(x) > llabs(y) ? llabs(x) : llabs(y);
}
