/* Perfect play: the exact value of every move. */
#pragma once

#include "core/context.h"
#include "core/tictactoe/tictactoe.h"

#define TICTACTOE_MAX_ANALYSED_CELLS 25
#define TICTACTOE_MAX_NODES 10000000 /* far above the worst that bench-tictactoe finds */

enum tictactoe_value {
    TICTACTOE_LOSS = -1,
    TICTACTOE_DRAW,
    TICTACTOE_WIN,
};

/* For the player who moves, when the winner hurries and the loser delays. */
struct tictactoe_outcome {
    enum tictactoe_value value;
    int plies; /* to the end of the game; 0 for a draw */
};

struct tictactoe_option {
    int cell;
    struct tictactoe_outcome outcome; /* its plies include this move */
    bool best;
};

struct tictactoe_mistake {
    int round;
    int cell;
    enum tictactoe_value before;
    enum tictactoe_value after;
};

struct tictactoe_analysis {
    struct tictactoe_outcome outcome; /* of the best options, if there are any */
    int option_count;                 /* 0 when the game is over */
    int mistake_count;
    struct tictactoe_option options[TICTACTOE_MAX_ANALYSED_CELLS];
    struct tictactoe_mistake mistakes[TICTACTOE_MAX_ANALYSED_CELLS];
    int64_t nodes; /* that the search visited */
};

/* The outcome of every position of the 3 by 3 game, so that analysing one needs no search. */
struct tictactoe_book;

/* NULL when memory is short. Give it back with context_release. */
struct tictactoe_book *tictactoe_book_create(const struct context *context);

struct tictactoe_question {
    const struct tictactoe_game *game;
    const struct tictactoe_book *book; /* may be NULL */
    bool mistakes;                     /* only for a game that was played, not set up */
    int64_t max_nodes;                 /* 0 for TICTACTOE_MAX_NODES */
};

enum tictactoe_analysis_status {
    TICTACTOE_ANALYSED,
    TICTACTOE_TOO_MANY_CELLS,
    TICTACTOE_TOO_MANY_NODES,
    TICTACTOE_INTERRUPTED, /* cancelled, or memory is short */
};

enum tictactoe_analysis_status tictactoe_analyse(struct tictactoe_question question,
                                                 const struct context *context,
                                                 struct tictactoe_analysis *analysis);
