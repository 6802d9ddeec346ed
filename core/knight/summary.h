/*
 * Questions about a whole walk. Each takes a walk that has not begun, and follows it for at most
 * `limit` steps. If the walk's status is then a failure, the answer means nothing.
 */
#pragma once

#include "core/knight/walk.h"

struct knight_summary {
    int64_t steps;
    int64_t last;
    int64_t highest;
    int64_t lowest_unvisited; /* 0 if a finite board has none */
    bool trapped;
};

struct knight_summary knight_summarize(struct knight_walk *walk, int64_t limit);

/* The first step on this square, or 0. A step that was found stands even if the walk failed. */
int64_t knight_find(struct knight_walk *walk, int64_t number, int64_t limit);

/* Takes the next square of a list, and returns false if it wants no more. */
struct knight_reader {
    bool (*read)(void *data, struct knight_square square, int64_t step);
    void *data;
};

/* Lists the squares that the walk missed, ascending, but for the first `skip`. `step` is 0. */
void knight_list_unvisited(struct knight_walk *walk, int64_t limit, int64_t skip,
                           struct knight_reader reader);

/* Lists the steps at which the piece had no free move, but for the first `skip`. */
void knight_list_traps(struct knight_walk *walk, int64_t limit, int64_t skip,
                       struct knight_reader reader);
