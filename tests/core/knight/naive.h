/* The walk as anyone would first write it, sharing no code with the core: its oracle and peer. */
#pragma once

#include "core/knight/knight.h"

/* Squares below this number have a byte each. Far starts and long trails spill into a set. */
#define NAIVE_BYTES ((int64_t)1 << 25)

struct naive {
    struct knight_variant variant;
    int move_count;
    int moves[KNIGHT_MAX_MOVES][2];
    struct knight_square at;
    unsigned char *bytes;
    int64_t *spilled; /* a hash table, in which 0 is empty */
    size_t spill_capacity;
};

/* Stands on step 1, with room for `most_steps`. Aborts if memory is short. */
void naive_init(struct naive *naive, const struct knight_variant *variant, int64_t most_steps);

void naive_finish(struct naive *naive);

/* Returns false, and stays where it is, if it is trapped. */
bool naive_step(struct naive *naive);

bool naive_has_visited(const struct naive *naive, int64_t number);

/* 0 off the board. */
int64_t naive_number(enum knight_board board, int64_t x, int64_t y);
