/* Lists of moves, in every notation and in every form that people type them. */
#pragma once

#include "handlers/memory/arena.h"
#include "handlers/read/value.h"
#include "handlers/tictactoe/notation.h"

/* Plays a whole game: text, or a JSON array, number or object. */
bool play_moves(struct value moves, struct notation notation, struct arena *arena,
                struct tictactoe_game *game, struct problem *problem);

/* Plays a game that comes in parts. The caller sets the first three members and zeroes the rest. */
struct move_reader {
    struct tictactoe_game *game;
    struct notation notation;
    struct problem *problem;
    bool has_numbers; /* a game's moves are numbers or squares, never both */
    bool has_squares;
    bool has_half; /* the first number of a pair has been read, and is `half` */
    int64_t half;
    unsigned pair_gap; /* what stood between the numbers of the first pair */
};

/* Plays a move or a list, where 35 is one move and never two. */
bool play_part(struct move_reader *reader, struct text moves);

/* Plays the cell in this column and row, which count from 0 at the top left. */
bool play_point(struct move_reader *reader, int64_t x, int64_t y, struct text given);

/* Checks that the last part left no pair open. */
bool finish_moves(const struct move_reader *reader);

/* Where no cell has two digits, a longer number can only be several moves. */
bool is_run_of_moves(struct text number, struct tictactoe_rules rules, struct notation notation);
