/* A second, plain tic-tac-toe, to compare the real one with. It shares only the types. */
#pragma once

#include "core/tictactoe/tictactoe.h"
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

/* Every cell once, in a random order. */
void shuffle_cells(struct random *random, int cells, int *moves);

/* Steps through every size and k with up to this many cells, starting from {0}. */
bool next_rules(struct tictactoe_rules *rules, int max_cells);

/* Plays up to this many random moves, none of which wins. */
void play_quietly(struct tictactoe_game *game, struct random *random, int rounds);
