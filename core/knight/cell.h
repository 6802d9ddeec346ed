/* Places on a plane of tiles. */
#pragma once

#include "core/knight/tile.h"

/* A cell's row times 2^32, plus its column, so that a move is one addition. */
typedef uint64_t cell_id;

#define CELL_ROW (INT64_C(1) << 32)
#define WITHIN_TILE ((TILE_SIDE - 1) * (uint64_t)(CELL_ROW + 1))

/* What to add to a cell to move it so far. */
static inline uint64_t cell_offset(int32_t columns, int32_t rows)
{
    return (uint64_t)(rows * CELL_ROW + columns);
}

/* The first cell of its tile. No walk comes near cell 0, so no key is 0. */
static inline uint64_t tile_key(cell_id cell)
{
    return cell & ~WITHIN_TILE;
}

static inline uint32_t cell_spot(cell_id cell)
{
    cell_id within = cell & WITHIN_TILE;
    return (uint32_t)(within + within / (CELL_ROW / TILE_SIDE));
}

/* The cell at this spot of the given cell's tile. */
static inline cell_id cell_at_spot(cell_id cell, uint32_t spot)
{
    return tile_key(cell) + cell_offset((int32_t)(spot % TILE_SIDE), (int32_t)(spot / TILE_SIDE));
}
