/* A square patch of cells at one bit each, and its packed form. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TILE_SIDE 512U
#define TILE_WORDS (TILE_SIDE * TILE_SIDE / 64)

struct tile {
    uint64_t words[TILE_WORDS];
};

/* A spot counts a tile's cells row by row, so within a tile a move is a fixed difference. */
static inline bool tile_has(const struct tile *tile, uint32_t spot)
{
    return tile->words[spot / 64] >> spot % 64 & 1;
}

static inline void tile_add(struct tile *tile, uint32_t spot)
{
    tile->words[spot / 64] |= UINT64_C(1) << spot % 64;
}

/*
 * A packed tile lists the words that differ from the word two rows before; the rows before the
 * first count as full. So a full tile is an empty list, and a short one holds a tile with a few
 * holes, a straight trail, or the chequered pattern of a piece that keeps to one colour.
 */
struct tile_change {
    uint64_t word;
    uint32_t index;
};

/* Returns the length of the list. */
size_t tile_pack(const struct tile *tile, struct tile_change changes[static TILE_WORDS]);

void tile_unpack(const struct tile_change *changes, size_t count, struct tile *tile);

bool tile_packed_has(const struct tile_change *changes, size_t count, uint32_t spot);
