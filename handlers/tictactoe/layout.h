/* What a file's header says about its columns. */
#pragma once

#include "handlers/tictactoe/rows.h"

enum column_role {
    COLUMN_OTHER,
    COLUMN_NUMERIC,    /* named like id, move_count or width: its numbers are no moves */
    COLUMN_MOVES,      /* its name begins with "move" */
    COLUMN_MORE_MOVES, /* it has no name, and follows a column of moves */
};

#define NO_COLUMN (-1)

enum size_column {
    SIZE_WIDTH,
    SIZE_HEIGHT,
    SIZE_K,
    SIZE_COLUMNS
};

extern const char *const size_headings[SIZE_COLUMNS];

struct layout {
    int width;      /* up to the last named column */
    int names;      /* the columns that have one */
    int move_count; /* 0 where no column is named for moves */
    char separator; /* between the columns, where there are several and some hold moves */
    int board;      /* the column of positions, where none is named for moves; or NO_COLUMN */
    bool has_size;  /* columns give each game's width and height */
    int size_columns[SIZE_COLUMNS];
    uint16_t move_columns[ROW_MAX_CELLS]; /* in the order of play */
    enum column_role roles[ROW_MAX_CELLS];
};

/* The index of the first cell whose name begins with "move", or -1. */
int first_move_heading(const struct row *row);

/* Takes the row for the header. Its first `skipped` columns hold no moves, whatever their names. */
void layout_read(struct layout *layout, const struct row *row, int skipped);

/* Cells past the header's end hold moves if its last column does. */
static inline enum column_role layout_role(const struct layout *layout, int column)
{
    if (column < layout->width)
        return layout->roles[column];
    bool ends_in_moves = layout->width > 0 && layout->roles[layout->width - 1] == COLUMN_MOVES;
    return ends_in_moves ? COLUMN_MORE_MOVES : COLUMN_OTHER;
}

static inline bool layout_holds_moves(const struct layout *layout, int column)
{
    enum column_role role = layout_role(layout, column);
    return role == COLUMN_MOVES || role == COLUMN_MORE_MOVES;
}
