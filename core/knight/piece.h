/* What follows from a piece's leaps. */
#pragma once

#include "core/knight/knight.h"

struct move {
    int32_t dx;
    int32_t dy;
};

/* Every direction of every leap, each once. Returns how many. */
int piece_moves(const struct knight_piece *piece, struct move moves[static KNIGHT_MAX_MOVES]);
