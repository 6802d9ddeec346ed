/* The m,n,k game: a judge for boards up to 19 by 19, and perfect play on up to 25 cells. */
#pragma once

#include "core/context.h"

#include <stdint.h>

#define TICTACTOE_MAX_SIDE 19
#define TICTACTOE_MAX_CELLS (TICTACTOE_MAX_SIDE * TICTACTOE_MAX_SIDE)
#define TICTACTOE_MAX_ANALYSED_CELLS 25
#define TICTACTOE_MAX_NODES 10000000 /* far above the worst that bench-tictactoe finds */

/* The sides are from 1 to TICTACTOE_MAX_SIDE, and k from 1 to the longer side. */
struct tictactoe_rules {
    int width;
    int height;
    int k;
};

static inline int tictactoe_cells(struct tictactoe_rules rules)
{
    return rules.width * rules.height;
}

/* Cells are numbered from 1, row by row. The players are 1 and 2, and 0 is nobody. */
struct tictactoe_game {
    struct tictactoe_rules rules;
    int rounds;  /* the moves that count, which is also the marks on the board */
    int ignored; /* the moves after the win */
    int winner;
    int line_length;
    uint16_t line[4 * TICTACTOE_MAX_SIDE]; /* the cells of the winning runs, ascending */
    uint16_t moves[TICTACTOE_MAX_CELLS];   /* by round; unset in a game set up from a position */
    uint8_t marks[TICTACTOE_MAX_CELLS];    /* cell 1 is marks[0] */
};

/* The player to move, or 0 when the game is over. */
static inline int tictactoe_next(const struct tictactoe_game *game)
{
    return game->winner || game->rounds == tictactoe_cells(game->rules) ? 0 : game->rounds % 2 + 1;
}

void tictactoe_start(struct tictactoe_game *game, struct tictactoe_rules rules);

enum tictactoe_move_status {
    TICTACTOE_PLAYED,
    TICTACTOE_TOO_MANY_MOVES,
    TICTACTOE_OFF_BOARD,
    TICTACTOE_TAKEN,
};

/* A refused move changes nothing. */
enum tictactoe_move_status tictactoe_play(struct tictactoe_game *game, int64_t cell);

enum tictactoe_position_status {
    TICTACTOE_REACHABLE,
    TICTACTOE_OUT_OF_TURN,  /* player 1 must have as many marks as player 2, or one more */
    TICTACTOE_TWO_WINNERS,  /* both have a line */
    TICTACTOE_PLAYED_ON,    /* the loser moved after `winner` had won */
    TICTACTOE_NO_LAST_MOVE, /* no single move made all the lines of `winner` */
};

/* Judges a position, given as a mark for each cell. */
enum tictactoe_position_status tictactoe_set_up(struct tictactoe_game *game,
                                                struct tictactoe_rules rules, const uint8_t *marks);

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
