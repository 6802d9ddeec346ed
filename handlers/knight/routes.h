/* The knight's handlers, and what they share from start-up. */
#pragma once

#include "core/knight/knight.h"
#include "handlers/route.h"

/* The state of every knight route: each step of the classic walk. */
struct classic_walk {
    int64_t length;
    struct knight_square squares[];
};

handler knight_get_page;
handler knight_get_step;
handler knight_get_moves;
handler knight_get_summary;
handler knight_get_square;
