/* Positions, sent in place of the moves. */
#pragma once

#include "handlers/tictactoe/game.h"

/* Reads the position and judges it. Rows give the size that `size` leaves open. */
bool read_board(struct value board, struct game_size size, struct arena *arena,
                struct tictactoe_game *game, struct problem *problem);

/* Whether what could be anything is a position: rows of marks, or a mark for each cell. */
bool looks_like_board(struct value game, struct game_size size);
