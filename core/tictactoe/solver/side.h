/* A player as the search sees one: not marks, but the lines that can still be completed. */
#pragma once

#include "core/tictactoe/solver/geometry.h"

#define CELL_BITS TICTACTOE_MAX_ANALYSED_CELLS
#define ALL_CELLS (((cell_set)1 << CELL_BITS) - 1)
#define NEED_SHIFT (2 * CELL_BITS)

/* The weight of a finished line. Each missing cell halves it. */
#define FULL_WEIGHT ((uint32_t)1 << 20)

/*
 * A line that a player may still complete. From the low bits up: its empty cells, all its cells,
 * and the number of empty ones.
 */
typedef uint64_t goal;

static inline cell_set missing_from(goal line)
{
    return (cell_set)line & ALL_CELLS;
}

static inline int need_of(goal line)
{
    return (int)(line >> NEED_SHIFT);
}

struct side {
    int count;
    cell_set wanted;    /* the empty cells of the goals */
    cell_set covered;   /* all the cells of the goals */
    cell_set threats;   /* the cells that win at once */
    uint32_t potential; /* the sum of the goals' weights */
    goal goals[MAX_LINES];
};

/* The side once it has `taken` a cell or `lost` one, without what it cannot finish in `moves`. */
static inline void side_advance(const struct side *from, cell_set taken, cell_set lost, int moves,
                                struct side *to)
{
    int count = 0;
    goal all = 0;
    goal threats = 0;
    uint32_t potential = 0;
    /* Masks in place of branches, which no processor could predict here. */
    for (int i = 0; i < from->count; i++) {
        goal line = from->goals[i];
        line -= (taken | (goal)1 << NEED_SHIFT) & -(goal)((line & taken) != 0);
        int need = need_of(line);
        int keep = ((line & lost) == 0) & (need <= moves);
        to->goals[count] = line;
        count += keep;
        line &= -(goal)keep;
        all |= line;
        threats |= line & -(goal)(need == 1);
        potential += FULL_WEIGHT >> need & -(uint32_t)keep;
    }
    to->count = count;
    to->wanted = missing_from(all);
    to->covered = missing_from(all >> CELL_BITS);
    to->threats = missing_from(threats);
    to->potential = potential;
}
