/* One row of a file as a game: which of its cells are the moves, and which the label. */
#pragma once

#include "handlers/memory/buffer.h"
#include "handlers/tictactoe/sheet.h"

/* Adds the current row's label to `label`, and plays the row on a game that has just started. */
bool read_row_game(const struct sheet *sheet, struct arena *arena, struct buffer *label,
                   struct tictactoe_game *game, struct problem *problem);
