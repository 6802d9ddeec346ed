/*
 * The defender pairs cells off, and answers either cell of a pair with the other. That stops every
 * goal that holds a whole pair. The other goals are left to the Erdos-Selfridge bound, with their
 * paired cells counted as the attacker's. Pairs are picked greedily.
 */
#include "core/tictactoe/solver/pairing.h"

#define MAX_GOALS 64

/* Bit i is the attacker's goal i. */
typedef uint64_t goal_set;

struct pairing {
    goal_set open; /* not stopped yet */
    goal_set through[MAX_CELLS];
    uint32_t weights[MAX_GOALS];
};

struct pair {
    int first;
    int second;
};

static inline int64_t weight_of(const struct pairing *pairing, goal_set goals)
{
    int64_t sum = 0;
    for (goals &= pairing->open; goals; goals &= goals - 1)
        sum += pairing->weights[first_of(goals)];
    return sum;
}

static inline int heaviest_goal(const struct pairing *pairing)
{
    int heaviest = 0;
    uint32_t most = 0;
    for (goal_set rest = pairing->open; rest; rest &= rest - 1) {
        uint32_t weight = pairing->weights[first_of(rest)];
        heaviest = weight >= most ? first_of(rest) : heaviest;
        most = weight >= most ? weight : most;
    }
    return heaviest;
}

/* The two of these cells whose pairing leaves the least potential. */
static inline struct pair best_pair(const struct pairing *pairing, cell_set cells)
{
    struct pair best = {0, 0};
    int64_t least = INT64_MAX;
    for (; cells; cells &= cells - 1) {
        for (cell_set others = cells & (cells - 1); others; others &= others - 1) {
            goal_set first = pairing->through[first_of(cells)];
            goal_set second = pairing->through[first_of(others)];
            int64_t change =
                weight_of(pairing, first ^ second) - weight_of(pairing, first & second);
            if (change < least) {
                least = change;
                best = (struct pair){first_of(cells), first_of(others)};
            }
        }
    }
    return best;
}

bool pairing_stops(const struct geometry *geometry, const struct side *attacker)
{
    if (attacker->count > MAX_GOALS)
        return false;
    struct pairing pairing;
    pairing.open = lowest_bits(attacker->count);
    for (cell_set rest = attacker->wanted; rest; rest &= rest - 1)
        pairing.through[first_of(rest)] = 0;
    for (int i = 0; i < attacker->count; i++) {
        pairing.weights[i] = FULL_WEIGHT >> attacker->goals[i].need;
        for (cell_set rest = missing_from(geometry, attacker, i); rest; rest &= rest - 1)
            pairing.through[first_of(rest)] |= only(i);
    }
    cell_set unpaired = attacker->wanted;
    for (int64_t potential = attacker->potential; potential >= FULL_WEIGHT / 2;) {
        cell_set cells = missing_from(geometry, attacker, heaviest_goal(&pairing)) & unpaired;
        if (!several(cells))
            return false;
        struct pair pair = best_pair(&pairing, cells);
        goal_set first = pairing.through[pair.first];
        goal_set second = pairing.through[pair.second];
        potential += weight_of(&pairing, first ^ second) - weight_of(&pairing, first & second);
        unpaired &= ~(only(pair.first) | only(pair.second));
        pairing.open &= ~(first & second);
        for (goal_set rest = (first ^ second) & pairing.open; rest; rest &= rest - 1) {
            pairing.weights[first_of(rest)] *= 2;
            if (pairing.weights[first_of(rest)] >= FULL_WEIGHT / 2)
                return false; /* its one unpaired cell cannot be defended */
        }
    }
    return true;
}
