/* What follows from a piece's leaps. */
#pragma once

#include "core/knight/knight.h"

/* A place is the move to it from (0, 0). */
struct move {
    int32_t dx;
    int32_t dy;
};

static inline struct move move_sum(struct move a, struct move b)
{
    return (struct move){a.dx + b.dx, a.dy + b.dy};
}

/* Every direction of every leap, each once. Returns how many. */
int piece_moves(const struct knight_piece *piece, struct move moves[static KNIGHT_MAX_MOVES]);
