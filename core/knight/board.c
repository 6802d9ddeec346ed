#include "core/knight/board.h"

#include <math.h>

static int64_t floor_root(int64_t number)
{
    /* Rounding can carry a root that is just short of a whole number up to it. */
    int64_t root = (int64_t)sqrt((double)number) + 1;
    while (root * root > number)
        root--;
    return root;
}

static struct knight_square square_of(int64_t number, int64_t x, int64_t y)
{
    return (struct knight_square){.number = number, .x = (int32_t)x, .y = (int32_t)y};
}

static struct knight_square on_spiral(int64_t number)
{
    int64_t ring = (floor_root(number - 1) + 1) / 2;
    int64_t past_upper_left = number - (4 * ring * ring + 1);
    if (past_upper_left < -2 * ring)
        return square_of(number, ring, 3 * ring + past_upper_left);
    if (past_upper_left < 0)
        return square_of(number, -ring - past_upper_left, ring);
    if (past_upper_left < 2 * ring)
        return square_of(number, -ring, ring - past_upper_left);
    return square_of(number, past_upper_left - 3 * ring, -ring);
}

static struct knight_square on_quadrant(int64_t number)
{
    int64_t antidiagonal = (floor_root(8 * number - 7) - 1) / 2;
    int64_t x = number - quadrant_number(0, antidiagonal);
    return square_of(number, x, antidiagonal - x);
}

struct knight_square knight_square_numbered(enum knight_board board, int64_t number)
{
    return board == KNIGHT_SPIRAL ? on_spiral(number) : on_quadrant(number);
}

struct knight_square knight_square_at(enum knight_board board, int32_t x, int32_t y)
{
    return square_of(board_has(board, x, y) ? board_number(board, x, y) : 0, x, y);
}
