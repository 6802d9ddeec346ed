#include "core/knight/key.h"

#include "core/knight/arithmetic.h"
#include "core/knight/walker.h"

#include <stdlib.h>

static int64_t number_key(struct walker *walker, const struct candidate *candidate)
{
    (void)walker;
    return candidate->square.number;
}

static int64_t euclidean_key(struct walker *walker, const struct candidate *candidate)
{
    (void)walker;
    int64_t x = candidate->square.x;
    int64_t y = candidate->square.y;
    return x * x + y * y;
}

static int64_t taxicab_key(struct walker *walker, const struct candidate *candidate)
{
    (void)walker;
    return llabs(candidate->square.x) + llabs(candidate->square.y);
}

static int64_t chebyshev_key(struct walker *walker, const struct candidate *candidate)
{
    (void)walker;
    int x = abs(candidate->square.x);
    int y = abs(candidate->square.y);
    return x > y ? x : y;
}

static int64_t x_key(struct walker *walker, const struct candidate *candidate)
{
    (void)walker;
    return candidate->square.x;
}

static int64_t y_key(struct walker *walker, const struct candidate *candidate)
{
    (void)walker;
    return candidate->square.y;
}

static int64_t prime_key(struct walker *walker, const struct candidate *candidate)
{
    return !is_prime(candidate->square.number, &walker->meter.spent.work);
}

static int64_t divisors_key(struct walker *walker, const struct candidate *candidate)
{
    return count_divisors(candidate->square.number, &walker->meter.spent.work);
}

static int64_t digit_key(struct walker *walker, const struct candidate *candidate)
{
    (void)walker;
    return counting_digit(candidate->square.number - 1);
}

static int64_t gap_key(struct walker *walker, const struct candidate *candidate)
{
    return llabs(candidate->square.number - walker->number(walker->at.dx, walker->at.dy));
}

static int64_t neighbours_key(struct walker *walker, const struct candidate *candidate)
{
    int64_t count = 0;
    for (int i = 0; i < walker->move_count; i++) {
        cell_id cell = candidate->cell + walker->moves.cells[i];
        count += visited_has(&walker->visited, cell) || tally_count(&walker->tally, cell) > 0;
    }
    walker->meter.spent.work += (int64_t)walker->move_count * (walker->visits > 1 ? 4 : 1);
    return count;
}

const struct knight_measure knight_keys[KNIGHT_KEY_COUNT] = {
    [KNIGHT_NUMBER] = {"number", "the lowest unvisited square", "the highest unvisited square",
                       true, 1, number_key},
    [KNIGHT_EUCLIDEAN] = {"euclidean", "the least Euclidean distance",
                          "the greatest Euclidean distance", true, 1, euclidean_key},
    [KNIGHT_TAXICAB] = {"taxicab", "the least taxicab distance", "the greatest taxicab distance",
                        true, 1, taxicab_key},
    [KNIGHT_CHEBYSHEV] = {"chebyshev", "the least Chebyshev distance",
                          "the greatest Chebyshev distance", true, 1, chebyshev_key},
    [KNIGHT_X] = {"x", "the least x", "the greatest x", true, 1, x_key},
    [KNIGHT_Y] = {"y", "the least y", "the greatest y", true, 1, y_key},
    [KNIGHT_PRIME] = {"prime", "a prime if it can", "a square that is not prime", true, 4,
                      prime_key},
    [KNIGHT_DIVISORS] = {"divisors", "the fewest divisors", "the most divisors", true, 8,
                         divisors_key},
    [KNIGHT_DIGIT] = {"digit", "the lowest digit", "the highest digit", true, 8, digit_key},
    [KNIGHT_GAP] = {"gap", "the nearest number", "the farthest number", false, 2, gap_key},
    [KNIGHT_NEIGHBOURS] = {"neighbours", "the fewest visited neighbours",
                           "the most visited neighbours", false, 2, neighbours_key},
};
