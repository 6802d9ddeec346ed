/* Lists of moves, in every form that people type them. */
#pragma once

#include "core/tictactoe/tictactoe.h"
#include "handlers/memory/arena.h"
#include "handlers/read/value.h"

/* Plays a whole game: a JSON array or number, or text. */
bool play_moves(struct value moves, struct arena *arena, struct tictactoe_game *game,
                struct problem *problem);

/* Plays a part of a game, where 35 is one move and never two. */
bool play_more_moves(struct text moves, struct tictactoe_game *game, struct problem *problem);

/* Where no cell has two digits, a longer number can only be several moves. */
bool is_run_of_moves(int64_t number, struct tictactoe_rules rules);
