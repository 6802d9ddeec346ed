/* A player as the search sees one: above all, the lines that the player can still complete. */
#pragma once

#include "core/tictactoe/solver/geometry.h"

/* The weight of a finished line. Each missing cell halves it. */
#define FULL_WEIGHT ((int32_t)1 << TICTACTOE_MAX_SIDE)

/* A line that a player may still complete. */
struct goal {
    uint8_t line; /* its place in the geometry */
    uint8_t need; /* how many of its cells are empty */
};

struct side {
    cell_set marks;
    cell_set wanted;    /* the empty cells of the goals */
    cell_set covered;   /* all the cells of the goals */
    cell_set threats;   /* the cells that win at once */
    cell_set forcing;   /* the cells that make a threat */
    cell_set crossings; /* the cells that make a threat on several goals */
    int32_t potential;  /* the sum of the goals' weights */
    int count;
    struct goal goals[MAX_LINES];
};

static inline cell_set missing_from(const struct geometry *geometry, const struct side *side,
                                    int goal)
{
    return geometry->lines[side->goals[goal].line] & ~side->marks;
}

static inline cell_set unmarked_cells(const struct geometry *geometry, const struct side *one,
                                      const struct side *other)
{
    return geometry->board & ~(one->marks | other->marks);
}

/* The empty cells that matter. Where a mark can do harm, any cell does: it lets a player wait. */
static inline cell_set live_cells(const struct geometry *geometry, const struct side *one,
                                  const struct side *other)
{
    return geometry->has_flanks ? unmarked_cells(geometry, one, other)
                                : one->wanted | other->wanted;
}

/*
 * The side once it has `taken` a cell or `lost` one, without the goals that it cannot finish in
 * `moves`.
 */
static inline void side_advance(const struct geometry *geometry, const struct side *from,
                                cell_set taken, cell_set lost, int moves, struct side *to)
{
    int count = 0;
    cell_set covered = 0;
    cell_set threats = 0;
    cell_set forcing = 0;
    cell_set crossings = 0;
    int32_t potential = 0;
    /* This loop uses masks in place of branches, which no processor could predict here. */
    for (int i = 0, end = from->count; i < end; i++) {
        struct goal goal = from->goals[i];
        cell_set cells = geometry->lines[goal.line];
        int need = goal.need - ((cells & taken) != 0);
        int keep =
            ((cells & lost) == 0) & ((geometry->flanks[goal.line] & taken) == 0) & (need <= moves);
        to->goals[count] = (struct goal){goal.line, (uint8_t)need};
        count += keep ? 1 : 0;
        cells &= -(cell_set)keep;
        covered |= cells;
        threats |= cells & -(cell_set)(need == 1);
        cells &= -(cell_set)(need == 2);
        crossings |= forcing & cells;
        forcing |= cells;
        potential += FULL_WEIGHT >> need & -(int32_t)keep;
    }
    to->marks = from->marks | taken;
    cell_set empty = ~to->marks;
    to->wanted = covered & empty;
    to->covered = covered;
    to->threats = threats & empty;
    to->forcing = forcing & empty;
    to->crossings = crossings & empty;
    to->potential = potential;
    to->count = count;
}
