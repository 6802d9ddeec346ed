#include "core/tictactoe/solver/choices.h"

#define LONGEST_TOLD_APART 5

/* What a goal adds to the appeal of each of its cells, by how many cells it needs. */
struct taste {
    uint8_t own[LONGEST_TOLD_APART + 1];
    uint8_t other[LONGEST_TOLD_APART + 1];
};

/*
 * Tuned for the fewest nodes on the openings of 5 by 5 and 6 by 4, with k = 4. A defender does best
 * to make threats, because each leaves the attacker a single move to try.
 */
static const struct taste attacking = {{[2] = 96, 32, 12, 4}, {[2] = 32, 10, 4, 2}};
static const struct taste defending = {{[2] = 164, 16, 8, 4}, {[2] = 44, 32, 16, 8}};

struct survey {
    uint32_t appeal[CELL_BITS];
    cell_set companions[CELL_BITS]; /* the cells that lie on every goal that this one does */
};

static inline void survey_goals(const struct side *side, const uint8_t *appeal_by_need,
                                struct survey *survey)
{
    for (int i = 0; i < side->count; i++) {
        cell_set missing = missing_from(side->goals[i]);
        int need = need_of(side->goals[i]);
        uint32_t appeal = appeal_by_need[need < LONGEST_TOLD_APART ? need : LONGEST_TOLD_APART];
        for (cell_set rest = missing; rest; rest &= rest - 1) {
            survey->appeal[first_of(rest)] += appeal;
            survey->companions[first_of(rest)] &= missing;
        }
    }
}

/* A threat must be blocked. Otherwise a cell with a companion is left out: that one is no worse. */
static void choose(const struct side *mover, const struct side *other, const struct taste *taste,
                   struct choices *choices)
{
    choices->count = 0;
    if (other->threats) {
        choices->moves[choices->count++] = (uint32_t)first_of(other->threats);
        return;
    }
    struct survey survey;
    for (int index = 0; index < CELL_BITS; index++) {
        survey.appeal[index] = 0;
        survey.companions[index] = ALL_CELLS;
    }
    survey_goals(mover, taste->own, &survey);
    survey_goals(other, taste->other, &survey);
    cell_set kept = mover->wanted | other->wanted;
    for (cell_set rest = kept; rest; rest &= rest - 1) {
        int index = first_of(rest);
        if (several(survey.companions[index] & kept))
            kept &= ~only(index);
        else
            choices->moves[choices->count++] =
                survey.appeal[index] << CHOICE_INDEX_BITS | (uint32_t)index;
    }
}

void choose_attacks(const struct side *attacker, const struct side *defender,
                    struct choices *choices)
{
    choose(attacker, defender, &attacking, choices);
}

void choose_defences(const struct side *attacker, const struct side *defender,
                     struct choices *choices)
{
    choose(defender, attacker, &defending, choices);
}
