/* Pieces that leap. */
#pragma once

#define KNIGHT_LONGEST_LEAP 1024
#define KNIGHT_MAX_LEAPS 8
#define KNIGHT_MAX_MOVES (8 * KNIGHT_MAX_LEAPS)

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

/* A leap in one direction. It also serves for a place, as the move to it from (0, 0). */
struct knight_move {
    int dx;
    int dy;
};

/* Each length is from 0 to KNIGHT_LONGEST_LEAP, not both are 0, and the piece has room. */
void knight_piece_add(struct knight_piece *piece, int a, int b);

/* The greatest common divisor of its lengths. The piece stays on a lattice with this spacing. */
int knight_piece_spacing(const struct knight_piece *piece);

/* The most squares that it moves along one axis. */
int knight_piece_reach(const struct knight_piece *piece);

/* Every direction of every leap, each once. Returns how many. */
int knight_piece_moves(const struct knight_piece *piece,
                       struct knight_move moves[static KNIGHT_MAX_MOVES]);
