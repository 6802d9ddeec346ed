/* Quick looks for a win for the mover, for the search. They miss some, and prove none. */
#pragma once

#include "core/tictactoe/opponent/position.h"

#define NO_WIN 0

/* The plies of a win that the counts of threats show, or NO_WIN. The waiter cannot make five. */
static inline int plain_win(const struct position *position)
{
    const int16_t *own = position_tally(position, MOVER)->threats;
    const int16_t *other = position_tally(position, WAITER)->threats;
    if (own[THREAT_OPEN_FOUR])
        return 3;
    if (!(own[THREAT_FOUR_THREE] | own[THREAT_DOUBLE_THREE]))
        return NO_WIN;
    bool can_counter = other[THREAT_FOUR] | other[THREAT_LINKED_FOUR] | other[THREAT_FOUR_THREE] |
                       other[THREAT_OPEN_FOUR];
    return can_counter ? NO_WIN : 5;
}

/*
 * The plies of a win by unbroken fours, or NO_WIN. To be quick, it tries only fours that lead to
 * another, each in line with the one before. `previous` is that four, or NO_CELL for the first.
 */
int win_by_fours(struct position *position, int previous);
