/*
 * Splits text into rows and cells, as spreadsheets save it. Unlike a CSV library, it takes any
 * delimiter row by row, keeps [3,5,6] in one cell, and confines a stray quote to its own line.
 */
#pragma once

#include "handlers/text.h"

#define ROW_MAX_CELLS 1000

struct cell {
    struct text text; /* trimmed, and without its quotes; a quote inside is still doubled */
    struct text raw;
    char separator; /* the one after it, or 0 */
    bool quoted;
};

/* The text with any spaces that its quotes keep. */
struct text cell_exactly(const struct cell *cell);

struct row {
    size_t line; /* on which it starts */
    int count;
    int filled;          /* the count without the empty cells at the end */
    bool mixed;          /* it has more than one kind of separator */
    bool unclosed_quote; /* a cell opens a quote that nothing closes */
    bool too_wide;       /* it has text past ROW_MAX_CELLS */
    struct cell cells[ROW_MAX_CELLS];
};

struct row_reader {
    struct text rest;
    size_t line;    /* that `rest` starts on */
    bool by_spaces; /* the text has no comma, semicolon or tab between cells */
};

void rows_init(struct row_reader *reader, struct text text, size_t skipped_lines);

void rows_skip_line(struct row_reader *reader);

/* Reads the next row, which must exist, split at every kind of separator. */
void rows_next(struct row_reader *reader, struct row *row);

/* Joins the cells that any other separator stands between. */
void row_keep_separator(struct row *row, char separator);
