/* The trapped knight: a piece that always leaps to the best square that it has not yet visited. */
#pragma once

#include "core/context.h"

#include <stdint.h>

#define KNIGHT_LONGEST_LEAP 200
#define KNIGHT_MAX_LEAPS 8
#define KNIGHT_MAX_MOVES (8 * KNIGHT_MAX_LEAPS)
#define KNIGHT_MAX_START 1000000000

/* 2^53 - 1. A double, and so JavaScript, cannot tell larger numbers apart. */
#define KNIGHT_MAX_SQUARE INT64_C(9007199254740991)

enum knight_board {
    KNIGHT_SPIRAL,
    KNIGHT_QUADRANT,
};

struct knight_square {
    int64_t number;
    int32_t x;
    int32_t y;
};

/* `number` is from 1 to KNIGHT_MAX_SQUARE. */
struct knight_square knight_square_numbered(enum knight_board board, int64_t number);

/* The number is 0 where the board has no square. */
struct knight_square knight_square_at(enum knight_board board, int32_t x, int32_t y);

/* So many squares along one axis and so many along the other, in any direction. */
struct knight_leap {
    int shorter;
    int longer;
};

/* Starts zeroed. Its leaps are distinct and ascending, so equal pieces have equal bytes. */
struct knight_piece {
    int count;
    struct knight_leap leaps[KNIGHT_MAX_LEAPS];
};

/* Each length is from 0 to KNIGHT_LONGEST_LEAP, not both are 0, and the piece has room. */
void knight_piece_add(struct knight_piece *piece, int a, int b);

/* The greatest common divisor of its lengths: it stays on a lattice with this spacing. */
int knight_piece_spacing(const struct knight_piece *piece);

/* Ties in a distance go to the Euclidean distance, and then to the lower number. */
enum knight_rule {
    KNIGHT_LOWEST,
    KNIGHT_EUCLIDEAN,
    KNIGHT_TAXICAB,
    KNIGHT_CHEBYSHEV,
};

/* All that decides a walk. */
struct knight_variant {
    struct knight_piece piece;
    enum knight_board board;
    enum knight_rule rule;
    int64_t start;
};

struct knight_budget {
    int64_t work;  /* in candidate squares: each step costs as many as the piece has moves */
    size_t memory; /* in bytes, for the record of visited squares */
};

enum knight_status {
    KNIGHT_OK,
    KNIGHT_PAST_MAX_SQUARE,
    KNIGHT_OVER_WORK,
    KNIGHT_OVER_MEMORY,
    KNIGHT_ALLOCATION_FAILED,
    KNIGHT_CANCELLED,
};

/* An iterator over the steps. Once its status is not KNIGHT_OK it goes no further. */
struct knight_walk;

/* Stands before step 1. NULL when memory is short. */
struct knight_walk *knight_walk_create(const struct knight_variant *variant,
                                       struct knight_budget budget, const struct context *context);

/* Accepts NULL. */
void knight_walk_destroy(struct knight_walk *walk);

/* Consecutive steps. The squares are the walk's, and last until it moves again. */
struct knight_steps {
    const struct knight_square *squares;
    size_t count;
    int64_t first;
};

/* Takes some more steps, but none after step `last`. Returns false when it took none. */
bool knight_walk_next(struct knight_walk *walk, int64_t last, struct knight_steps *steps);

/* Goes on to step `last`, or as far as it can. */
void knight_walk_skip(struct knight_walk *walk, int64_t last);

enum knight_status knight_walk_status(const struct knight_walk *walk);

/* How many steps it has taken. */
int64_t knight_walk_length(const struct knight_walk *walk);

/* The functions below describe the latest step of a walk that has begun and has not failed. */

struct knight_square knight_walk_square(const struct knight_walk *walk);

bool knight_walk_has_visited(const struct knight_walk *walk, struct knight_square square);

bool knight_walk_is_trapped(const struct knight_walk *walk);

/* The squares one leap away, ascending. Returns how many. */
size_t knight_walk_neighbours(const struct knight_walk *walk,
                              struct knight_square squares[static KNIGHT_MAX_MOVES]);

/* The two surveys take a walk that has not begun, and follow it for at most `limit` steps. */

struct knight_summary {
    int64_t steps;
    int64_t last;
    int64_t highest;
    int64_t lowest_unvisited;
    bool trapped;
};

/* All zero if the walk failed. */
struct knight_summary knight_summarize(struct knight_walk *walk, int64_t limit);

/* The step on this square, or 0 if the walk ended or failed before it came there. */
int64_t knight_find(struct knight_walk *walk, int64_t number, int64_t limit);
