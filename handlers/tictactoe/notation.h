/* The ways to write a cell: as a number, as in chess, or as a pair of coordinates. */
#pragma once

#include "core/tictactoe/tictactoe.h"
#include "handlers/memory/buffer.h"

enum notation_kind {
    NOTATION_UNSTATED = -1, /* as NOTATION_CELL, but what may be pairs is refused */
    NOTATION_CELL,
    NOTATION_A1,
    NOTATION_XY,
    NOTATION_ROWCOL,
};

/* By enum notation_kind. Ends with NULL. */
extern const char *const notation_names[];

struct notation {
    int kind;     /* an enum notation_kind */
    int64_t base; /* the number of the first cell, column and row: 1 or 0 */
};

static inline bool notation_has_pairs(struct notation notation)
{
    return notation.kind == NOTATION_XY || notation.kind == NOTATION_ROWCOL;
}

/* Writes one of the core's cells, which count from 1. Cell 0 is written as null. */
void emit_cell(struct buffer *out, const char *name, int cell, struct tictactoe_rules rules,
               struct notation notation);
