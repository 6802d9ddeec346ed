#include "core/tictactoe/opponent/moves.h"

static inline struct move move_at(const struct position *position, int cell)
{
    int prior = position_appraisal(position, MOVER, cell)->prior[MOVER] +
                position_appraisal(position, WAITER, cell)->prior[WAITER];
    return (struct move){(int16_t)cell, (int16_t)prior};
}

/* Lists the empty cells of the set at which the mover has at least this threat. */
static inline int list(struct position *position, const struct cell_set *set, enum threat least)
{
    struct move *moves = position->now->moves;
    int count = 0;
    for (int word = 0; word < position->words; word++) {
        uint64_t bits = set->words[word] & position->empty.words[word];
        for (; bits; bits &= bits - 1) {
            int cell = 64 * word + __builtin_ctzll(bits);
            moves[count] = move_at(position, cell);
            count += position_appraisal(position, MOVER, cell)->threat >= least;
        }
    }
    return count;
}

/* The lowest cell from `from` on that gives this player this threat. There is one. */
static int find_from(const struct position *position, enum role role, enum threat threat, int from)
{
    const struct cell_set *fours = &position_tally(position, role)->fours;
    int word = from / 64;
    for (uint64_t bits = fours->words[word] & ~0ULL << from % 64;; bits &= bits - 1) {
        while (!bits)
            bits = fours->words[++word];
        int cell = 64 * word + __builtin_ctzll(bits);
        if (position_appraisal(position, role, cell)->threat == threat)
            return cell;
    }
}

int moves_find(const struct position *position, enum role role, enum threat threat)
{
    return find_from(position, role, threat, 0);
}

int moves_attacks(struct position *position, enum threat least)
{
    const struct cell_set *fours = &position_tally(position, MOVER)->fours;
    return list(position, least >= THREAT_FOUR ? fours : &position->now->state.near, least);
}

/*
 * A mark spoils an open four only by taking its cell, or one of just two cells that would then
 * win. An answer must spoil every open four, or be a four itself, which puts the threat off.
 */
static int answers_to_three(struct position *position)
{
    struct cell_set answers = position->empty;
    int waiter = position_player(position, WAITER);
    int cell = NO_CELL;
    for (int left = position_count(position, WAITER, THREAT_OPEN_FOUR); left > 0; left--) {
        cell = find_from(position, WAITER, THREAT_OPEN_FOUR, cell + 1);
        struct cell_set spoilers = {0};
        if (position_fives_after(position, waiter, cell, &spoilers) > 2)
            spoilers = (struct cell_set){0};
        set_add(&spoilers, cell);
        for (int word = 0; word < SET_WORDS; word++)
            answers.words[word] &= spoilers.words[word];
    }
    for (int word = 0; word < SET_WORDS; word++)
        answers.words[word] |= position_tally(position, MOVER)->fours.words[word];
    int count = list(position, &answers, THREAT_NONE);
    if (count == 0)
        position->now->moves[count++] = move_at(position, cell);
    return count;
}

static int answers_or(struct position *position, const struct cell_set *otherwise)
{
    if (position_count(position, WAITER, THREAT_FIVE) > 0) {
        position->now->moves[0] = move_at(position, moves_find(position, WAITER, THREAT_FIVE));
        return 1;
    }
    if (position_threatened(position))
        return answers_to_three(position);
    return list(position, otherwise, THREAT_NONE);
}

int moves_defences(struct position *position)
{
    return answers_or(position, &position->empty);
}

int moves_candidates(struct position *position)
{
    int count = answers_or(position, &position->now->state.near);
    return count > 0 ? count : moves_defences(position);
}
