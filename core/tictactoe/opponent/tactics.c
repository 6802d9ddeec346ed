#include "core/tictactoe/opponent/tactics.h"

#include "core/tictactoe/opponent/moves.h"

/* Whether two cells can be part of one win. */
static bool share_window(const struct position *position, int a, int b)
{
    for (int direction = 0; direction < 4; direction++) {
        struct place one = position->places[a][direction];
        struct place other = position->places[b][direction];
        if (one.line == other.line)
            return one.bit < other.bit + position->rules.k &&
                   other.bit < one.bit + position->rules.k;
    }
    return false;
}

int win_by_fours(struct position *position, int previous)
{
    int count;
    int blocks = position_count(position, WAITER, THREAT_FIVE);
    if (blocks > 0) {
        count = moves_defences(position);
        int threat = position_appraisal(position, MOVER, position->now->moves[0].cell)->threat;
        if (blocks > 1 || threat < THREAT_FOUR)
            return NO_WIN;
        if (threat == THREAT_OPEN_FOUR)
            return 3;
    } else {
        const int16_t *own = position_tally(position, MOVER)->threats;
        int plies = plain_win(position);
        if (plies != NO_WIN || !(own[THREAT_LINKED_FOUR] | own[THREAT_FOUR_THREE]))
            return plies;
        count = moves_attacks(position, THREAT_LINKED_FOUR);
    }
    for (int i = 0; i < count && !position_spent(position); i++) {
        int cell = moves_pick(position->now->moves, i, count).cell;
        if (blocks == 0 && previous != NO_CELL && !share_window(position, previous, cell))
            continue;
        position_play(position, cell);
        position_play(position, moves_find(position, WAITER, THREAT_FIVE));
        int plies = win_by_fours(position, cell);
        position_undo(position);
        position_undo(position);
        if (plies != NO_WIN)
            return plies + 2;
    }
    return NO_WIN;
}
