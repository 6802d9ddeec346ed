/* From a place to its number. Inline, because the walker asks at every step. */
#pragma once

#include "core/knight/knight.h"

/*
 * Ring r holds the squares with max(|x|, |y|) = r. Its upper left corner is 4r^2 + 1, and the two
 * sides that meet there count away from it, down along the top and up along the left. The right
 * side and the bottom carry those counts on.
 */
static inline int64_t spiral_number(int64_t x, int64_t y)
{
    if (x + y > 0) {
        int64_t ring = x > y ? x : y;
        return 4 * ring * ring + 1 - 2 * ring - x + y;
    }
    int64_t ring = x < y ? -x : -y;
    return 4 * ring * ring + 1 + 2 * ring + x - y;
}

static inline int64_t quadrant_number(int64_t x, int64_t y)
{
    return (x + y) * (x + y + 1) / 2 + x + 1;
}

static inline bool board_has(enum knight_board board, int32_t x, int32_t y)
{
    return board == KNIGHT_SPIRAL || (x >= 0 && y >= 0);
}

static inline int64_t board_number(enum knight_board board, int64_t x, int64_t y)
{
    return board == KNIGHT_SPIRAL ? spiral_number(x, y) : quadrant_number(x, y);
}
