/* One game as a request gives it: the board's size, and the moves or a position. */
#pragma once

#include "core/tictactoe/tictactoe.h"
#include "handlers/read/options.h"
#include "handlers/tictactoe/notation.h"

/* 0 stands for a number that was not given. */
struct game_size {
    int64_t width;
    int64_t height;
    int64_t k;
    int64_t size;
    bool exact;
    int first;
};

struct game_input {
    struct game_size size;
    struct value moves;
    struct value board;
    struct notation notation;
};

/* What a struct game_input must hold before the options are read into it. */
#define GAME_INPUT_DEFAULTS                                                                        \
    {                                                                                              \
        .notation.base = 1                                                                         \
    }

/* For a struct game_input. A bare body is the moves. */
extern const struct option_spec game_options[];

/* The size with its defaults filled in. k is not checked. */
struct tictactoe_rules rules_of(struct game_size size);

bool check_rules(struct tictactoe_rules rules, struct problem *problem);

/* The empty board, if k fits it. */
bool start_game(struct game_size size, struct tictactoe_game *game, struct problem *problem);

/* Reads the game and judges it. */
bool read_game(const struct game_input *input, struct arena *arena, struct tictactoe_game *game,
               struct problem *problem);
