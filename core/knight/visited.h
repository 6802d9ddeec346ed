/*
 * The set of visited cells, on a plane of 2^32 by 2^32. Only the tiles along the walk's live edge
 * are open; those that it has left behind are packed, and those that it never touched do not exist.
 */
#pragma once

#include "core/knight/knight.h"
#include "core/knight/tile.h"

/* Neither coordinate is ever near 0, so no tile has the key 0. */
struct cell {
    uint32_t column;
    uint32_t row;
};

#define NEARBY_SIDE 16U

/* A cache of the directory, indexed by a tile's place modulo NEARBY_SIDE. */
struct nearby {
    uint64_t key;
    const struct tile *readable; /* a shared blank one where no tile exists */
    struct tile *writable;       /* NULL where no tile exists */
};

struct visited {
    struct nearby nearby[NEARBY_SIDE * NEARBY_SIDE];
    struct directory_entry *directory; /* a hash table of every tile */
    size_t capacity;
    size_t tile_count;
    struct open_tile *oldest; /* the open tiles, as a queue */
    struct open_tile *newest;
    int64_t tiles_opened;
    size_t memory_left;
    enum knight_status status; /* after a failure, answers mean nothing, but asking is safe */
    const struct resources *resources;
};

/* `visited` starts zeroed. */
void visited_init(struct visited *visited, size_t memory, const struct resources *resources);

void visited_finish(struct visited *visited);

/* Slower than visited_has, but it opens no tile, and so cannot fail. */
bool visited_peek(const struct visited *visited, struct cell cell);

/* The slow halves of the functions below. */
void visited_fetch(struct visited *visited, struct cell cell);
struct tile *visited_create(struct visited *visited, struct cell cell);

static inline uint64_t tile_key(struct cell cell)
{
    return (uint64_t)(cell.row / TILE_SIDE) << 32 | cell.column / TILE_SIDE;
}

static inline size_t nearby_index(struct cell cell)
{
    return cell.row / TILE_SIDE % NEARBY_SIDE * NEARBY_SIDE + cell.column / TILE_SIDE % NEARBY_SIDE;
}

static inline const struct nearby *visited_nearby(struct visited *visited, struct cell cell)
{
    const struct nearby *nearby = &visited->nearby[nearby_index(cell)];
    if (nearby->key != tile_key(cell))
        visited_fetch(visited, cell);
    return nearby;
}

static inline bool visited_has(struct visited *visited, struct cell cell)
{
    return tile_has(visited_nearby(visited, cell)->readable, tile_spot(cell.column, cell.row));
}

/* Returns the cell's tile, which stays open until another cell is added, or NULL on failure. */
static inline struct tile *visited_add(struct visited *visited, struct cell cell)
{
    struct tile *tile = visited_nearby(visited, cell)->writable;
    if (visited->status != KNIGHT_OK)
        return NULL;
    if (!tile)
        tile = visited_create(visited, cell);
    if (tile)
        tile_add(tile, tile_spot(cell.column, cell.row));
    return tile;
}
