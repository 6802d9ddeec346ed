#include "core/tictactoe/solver/choices.h"

#define LONGEST_TOLD_APART 5

/* What a goal adds to the score of each of its empty cells, by how many it has. */
struct weights {
    int own[LONGEST_TOLD_APART + 1];
    int other[LONGEST_TOLD_APART + 1];
};

/*
 * Tuned for the fewest nodes on the openings of 5,5,4 to 7,7,5. A defender does best
 * to make threats, because each leaves the attacker a single move to try.
 */
static const struct weights attacking = {{[2] = 134, 32, 12, 4}, {[2] = 32, 10, 4, 2}};
static const struct weights defending = {{[2] = 140, 24, 4, 4}, {[2] = 44, 27, 16, 10}};

struct rating {
    uint32_t score;
    cell_set companions; /* the cells that lie on every goal that this one does */
};

static inline void rate_cells(const struct geometry *geometry, const struct side *side,
                              const int *weights, cell_set cells, struct rating *ratings)
{
    for (int i = 0; i < side->count; i++) {
        cell_set missing = missing_from(geometry, side, i);
        int need = side->goals[i].need;
        uint32_t weight = (uint32_t)weights[need < LONGEST_TOLD_APART ? need : LONGEST_TOLD_APART];
        for (cell_set rest = missing & cells; rest; rest &= rest - 1) {
            ratings[first_of(rest)].score += weight;
            ratings[first_of(rest)].companions &= missing;
        }
    }
}

static cell_set flanks_of(const struct geometry *geometry, const struct side *side)
{
    cell_set flanks = 0;
    for (int i = 0; i < side->count; i++)
        flanks |= geometry->flanks[side->goals[i].line];
    return flanks;
}

static void choose(const struct geometry *geometry, const struct side *mover,
                   const struct side *other, cell_set allowed, const struct weights *weights,
                   struct choices *choices)
{
    choices->count = 0;
    if (!several(allowed)) {
        if (allowed)
            choices->moves[choices->count++] = (uint32_t)first_of(allowed);
        return;
    }
    /* A mark on a flank can harm its owner, so a flank neither dominates nor is dominated. */
    cell_set flanks = 0;
    if (geometry->has_flanks)
        flanks = flanks_of(geometry, mover) | flanks_of(geometry, other);
    allowed &= live_cells(geometry, mover, other);
    struct rating ratings[MAX_CELLS];
    for (cell_set rest = allowed; rest; rest &= rest - 1)
        ratings[first_of(rest)] = (struct rating){0, geometry->board};
    rate_cells(geometry, mover, weights->own, allowed, ratings);
    rate_cells(geometry, other, weights->other, allowed, ratings);
    cell_set kept = allowed & ~flanks;
    for (cell_set rest = allowed; rest; rest &= rest - 1) {
        int index = first_of(rest);
        if ((kept & only(index)) && several(ratings[index].companions & kept))
            kept &= ~only(index);
        else
            choices->moves[choices->count++] = ratings[index].score * MAX_CELLS + (uint32_t)index;
    }
}

void choose_attacks(const struct geometry *geometry, const struct side *attacker,
                    const struct side *defender, cell_set allowed, struct choices *choices)
{
    choose(geometry, attacker, defender, allowed, &attacking, choices);
}

void choose_defences(const struct geometry *geometry, const struct side *attacker,
                     const struct side *defender, cell_set allowed, struct choices *choices)
{
    choose(geometry, defender, attacker, allowed, &defending, choices);
}
