/* Questions about a whole walk, answered as it goes by. */
#include "core/knight/walk.h"

#define CENSUS_BLOCKS 1024

/*
 * The lowest unvisited square is at most one more than the number of steps. Counting the visits to
 * each block of numbers up to there leaves only the first incomplete block to search.
 */
struct census {
    int block_bits;
    uint64_t visits[CENSUS_BLOCKS];
};

static int64_t lowest_unvisited(const struct knight_walk *walk, const struct census *census)
{
    int64_t block = 0;
    while (census->visits[block] == UINT64_C(1) << census->block_bits)
        block++;
    int64_t number = (block << census->block_bits) + 1;
    while (knight_walk_has_visited(walk, knight_square_numbered(walk_board(walk), number)))
        number++;
    return number;
}

struct knight_summary knight_summarize(struct knight_walk *walk, int64_t limit)
{
    struct census census = {0};
    while (limit >> census.block_bits >= CENSUS_BLOCKS)
        census.block_bits++;
    int64_t highest = 0;
    for (struct knight_steps steps; knight_walk_next(walk, limit, &steps);) {
        for (size_t i = 0; i < steps.count; i++) {
            int64_t number = steps.squares[i].number;
            int64_t block = (number - 1) >> census.block_bits;
            if (block < CENSUS_BLOCKS)
                census.visits[block]++;
            highest = number > highest ? number : highest;
        }
    }
    if (knight_walk_status(walk) != KNIGHT_OK)
        return (struct knight_summary){0};
    return (struct knight_summary){
        .steps = knight_walk_length(walk),
        .last = knight_walk_square(walk).number,
        .highest = highest,
        .lowest_unvisited = lowest_unvisited(walk, &census),
        .trapped = knight_walk_is_trapped(walk),
    };
}

int64_t knight_find(struct knight_walk *walk, int64_t number, int64_t limit)
{
    for (struct knight_steps steps; knight_walk_next(walk, limit, &steps);) {
        for (size_t i = 0; i < steps.count; i++) {
            if (steps.squares[i].number == number)
                return steps.first + (int64_t)i;
        }
    }
    return 0;
}
