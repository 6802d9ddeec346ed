/* Runs of marks, for the judges of moves and of positions. */
#pragma once

#include "core/tictactoe/tictactoe.h"

/* Each leads to higher cell numbers. */
static const struct direction {
    int right;
    int down;
} directions[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

#define DIRECTION_COUNT ((int)(sizeof directions / sizeof directions[0]))

/* The marks like the one at (x, y) that follow it, in steps of (right, down). */
static inline int count_alike(const struct tictactoe_game *game, int x, int y, int right, int down)
{
    int width = game->rules.width;
    int mark = game->marks[y * width + x];
    for (int count = 0;; count++) {
        x += right;
        y += down;
        if (x < 0 || x >= width || y < 0 || y >= game->rules.height ||
            game->marks[y * width + x] != mark)
            return count;
    }
}

/* An unbroken row of one player's marks, as indices into `marks`. */
struct run {
    int first;
    int step;
    int length;
};

static inline struct run run_through(const struct tictactoe_game *game, int x, int y,
                                     struct direction direction)
{
    int step = direction.down * game->rules.width + direction.right;
    int before = count_alike(game, x, y, -direction.right, -direction.down);
    int after = count_alike(game, x, y, direction.right, direction.down);
    return (struct run){y * game->rules.width + x - before * step, step, before + 1 + after};
}

/* Ends the game if the mark at this index is on a winning run. */
void tictactoe_judge_mark(struct tictactoe_game *game, int index);
