/* A file with one game a line: which lines are games, and which cells are moves or a label. */
#pragma once

#include "handlers/memory/buffer.h"
#include "handlers/tictactoe/game.h"
#include "handlers/tictactoe/layout.h"

struct sheet_options {
    int64_t skip_rows;
    int64_t skip_columns; /* -1 when not given */
};

/* Too large for the stack. */
struct sheet {
    struct row_reader reader;
    struct game_size size;
    int skip_columns;
    bool past_titles;
    struct text options; /* the current line, if that is a JSON object or a form */
    struct row row;      /* the current row otherwise; its `line` is set either way */
    struct layout layout;
};

void sheet_init(struct sheet *sheet, struct text text, struct sheet_options options,
                struct game_size size);

/* Moves on to the next game, if there is one. */
bool sheet_next(struct sheet *sheet);

/* Adds the current row's label to `label`, and plays the row on a game that has just started. */
bool sheet_read_game(struct sheet *sheet, struct arena *arena, struct buffer *label,
                     struct tictactoe_game *game, struct problem *problem);
