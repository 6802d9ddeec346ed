/* What two moves can force. A threat is a cell that wins at once, and a fork makes two threats. */
#pragma once

#include "core/tictactoe/solver/side.h"

/* The threats that a mark on this cell would make. */
static inline cell_set threats_after(const struct geometry *geometry, const struct side *side,
                                     cell_set cell)
{
    cell_set threats = 0;
    for (int i = 0; i < side->count; i++) {
        cell_set missing = missing_from(geometry, side, i);
        threats |= missing & -(cell_set)((side->goals[i].need == 2) & ((missing & cell) != 0));
    }
    return threats & ~cell;
}

/* Whether the mover has a fork that also blocks the other side's one threat, if there is one. */
static inline bool wins_by_fork(const struct geometry *geometry, const struct side *mover,
                                const struct side *other)
{
    cell_set cells = other->threats ? mover->crossings & other->threats : mover->crossings;
    for (; cells; cells &= cells - 1) {
        if (several(threats_after(geometry, mover, only(first_of(cells)))))
            return true;
    }
    return false;
}

/*
 * The moves that do not lose at once to the other side's one threat, or to its forks. A fork is
 * stopped on its own cell or on one of just two threats, and put off by a threat of the mover's.
 */
static inline cell_set safe_moves(const struct geometry *geometry, const struct side *mover,
                                  const struct side *other)
{
    if (other->threats)
        return other->threats;
    cell_set safe = unmarked_cells(geometry, mover, other);
    for (cell_set rest = other->crossings; rest; rest &= rest - 1) {
        cell_set cell = only(first_of(rest));
        cell_set threats = threats_after(geometry, other, cell);
        if (several(threats))
            safe &= several(threats & (threats - 1)) ? cell : cell | threats;
    }
    return safe | mover->forcing;
}
