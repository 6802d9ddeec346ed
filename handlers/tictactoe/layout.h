/* What a file's header says about its columns. */
#pragma once

#include "handlers/tictactoe/rows.h"

struct layout {
    int width;         /* up to the last named column */
    int names;         /* the columns that have one */
    int label_columns; /* leading ones named like id or index, which hold no moves */
    int move_count;    /* 0 where no column is named for moves */
    char separator;    /* between the columns, where there are several and some hold moves */
    uint16_t move_columns[ROW_MAX_CELLS]; /* in the order of play */
    bool holds_moves[ROW_MAX_CELLS];
};

/* The index of the first cell whose name begins with "move", or -1. */
int first_move_heading(const struct row *row);

/* Takes the row for the header. Its first `skipped` columns hold no moves, whatever their names. */
void layout_read(struct layout *layout, const struct row *row, int skipped);

/* Cells past the header's end belong to its last column. The header must name move columns. */
static inline bool layout_holds_moves(const struct layout *layout, int column)
{
    return layout->holds_moves[column < layout->width ? column : layout->width - 1];
}
