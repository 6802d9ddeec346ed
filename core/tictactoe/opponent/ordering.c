#include "core/tictactoe/opponent/ordering.h"

#include "core/tictactoe/opponent/moves.h"

#include <stdlib.h>

enum {
    HISTORY_PER_PRIOR = 128
};

void ordering_init(struct ordering *ordering, const struct position *position)
{
    for (int dy = 1 - position->rules.height; dy < position->rules.height; dy++) {
        for (int dx = 1 - position->rules.width; dx < position->rules.width; dx++) {
            for (enum role role = MOVER; role <= WAITER; role++) {
                ordering->distance_priors[role][NO_DISTANCE + dy * WIDE_ROW + dx] =
                    (int8_t)position->weights[distance_term(role, dx, dy)];
            }
        }
    }
}

/* For each wide cell, the prior of its distance from this player's last mark, if that is known. */
static const int8_t *priors_by_distance(const struct ordering *ordering,
                                        const struct position *position, enum role role)
{
    static const int8_t none[NO_DISTANCE] = {0};
    int last = position->now->state.last[position_player(position, role)];
    return last == NO_CELL ? none
                           : &ordering->distance_priors[role][NO_DISTANCE - position->wide[last]];
}

int ordering_list(const struct ordering *ordering, struct position *position)
{
    struct move *moves = position->now->moves;
    int count = moves_candidates(position);
    const int16_t *history = ordering->history[position_player(position, MOVER)];
    const int8_t *from_own = priors_by_distance(ordering, position, MOVER);
    const int8_t *from_other = priors_by_distance(ordering, position, WAITER);
    bool threatened = position_threatened(position);
    for (int i = 0; i < count; i++) {
        int cell = moves[i].cell;
        int prior = moves[i].prior + history[cell] / HISTORY_PER_PRIOR +
                    from_own[position->wide[cell]] + from_other[position->wide[cell]];
        if (threatened) {
            int threat = position_appraisal(position, MOVER, cell)->threat;
            prior += position->weights[PRIOR_OF_ANSWER + threat];
        }
        moves[i].prior = (int16_t)prior;
    }
    return count;
}

void ordering_reward(struct ordering *ordering, const struct position *position, int cell,
                     int bonus)
{
    int16_t *history = &ordering->history[position_player(position, MOVER)][cell];
    *history = (int16_t)(*history + bonus - *history * abs(bonus) / MAX_HISTORY);
}
