/* A second, plain tic-tac-toe, to compare the real one with. It shares only the types. */
#pragma once

#include "core/tictactoe/solver/solver.h"
#include "tests/support/random.h"

struct naive_board {
    struct tictactoe_rules rules;
    int rounds;
    uint8_t marks[TICTACTOE_MAX_CELLS];
};

struct naive_verdict {
    struct naive_board board; /* when the game was decided */
    int winner;
    bool in_line[TICTACTOE_MAX_CELLS];
};

/* Looks at every row of k cells after every move. The moves must be legal. */
struct naive_verdict naive_judge(struct tictactoe_rules rules, const int *moves, int count);

/*
 * Scores are for the player who moves: NAIVE_WIN less the plies for a win, the negative of that
 * for a loss, and 0 for a draw.
 */
#define NAIVE_WIN 100

int naive_score(struct tictactoe_outcome outcome);

/* The score of playing this cell, by minimax with no pruning at all. */
int naive_minimax(struct naive_board *board, int cell);

struct naive_board naive_board_of(const struct tictactoe_game *game);

/* Every cell once, in a random order. */
void shuffle_cells(struct random *random, int cells, int *moves);

/* Steps through every size and k with up to this many cells, starting from {0}. */
bool next_rules(struct tictactoe_rules *rules, int max_cells);

/* Plays up to this many random moves, none of which wins. */
void play_quietly(struct tictactoe_game *game, struct random *random, int rounds);
