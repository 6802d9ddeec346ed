/* The m,n,k game: a judge for boards up to 19 by 19, and perfect play on up to 25 cells. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define TICTACTOE_MAX_SIDE 19
#define TICTACTOE_MAX_CELLS (TICTACTOE_MAX_SIDE * TICTACTOE_MAX_SIDE)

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
