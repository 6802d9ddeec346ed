/* A file with one game a line: which lines are titles, and which are games. */
#pragma once

#include "handlers/tictactoe/game.h"
#include "handlers/tictactoe/layout.h"

struct sheet_options {
    int64_t skip_rows;
    int64_t skip_columns; /* -1 when not given */
};

struct sheet {
    struct row_reader reader;
    struct game_size size;
    int skip_columns; /* -1 when not given */
    bool past_titles;
    struct text options; /* the current line, if that is a JSON object or a form */
    struct row row;      /* the current row otherwise; its `line` is set either way */
    struct layout layout;
};

void sheet_init(struct sheet *sheet, struct text text, struct sheet_options options,
                struct game_size size);

/* Moves on to the next game, if there is one. */
bool sheet_next(struct sheet *sheet);

/* Whether this cell of the current row is a number, a move list, or a position that ends it. */
bool sheet_is_game_cell(const struct sheet *sheet, int column);

/* Whether the current row's game is what stands in the column headed "board". */
bool sheet_has_board_cell(const struct sheet *sheet);
