/* The tuned walker. It takes the walks that order.h covers, and reads each step from a list. */
#pragma once

#include "core/knight/order.h"

struct tuned {
    struct walker walker;
    struct order order;
};

/* Takes `count` steps (at least one), or fewer if it is trapped or fails. Returns how many. */
size_t tuned_advance(struct tuned *tuned, struct knight_square *squares, size_t count);
