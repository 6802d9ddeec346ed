#include "core/knight/tile.h"

#define TWO_ROWS (2 * TILE_SIDE / 64)

static uint64_t expected_word(const struct tile *tile, uint32_t index)
{
    return index < TWO_ROWS ? UINT64_MAX : tile->words[index - TWO_ROWS];
}

size_t tile_pack(const struct tile *tile, struct tile_change changes[static TILE_WORDS])
{
    size_t count = 0;
    for (uint32_t index = 0; index < TILE_WORDS; index++) {
        if (tile->words[index] != expected_word(tile, index))
            changes[count++] = (struct tile_change){tile->words[index], index};
    }
    return count;
}

void tile_unpack(const struct tile_change *changes, size_t count, struct tile *tile)
{
    size_t next = 0;
    for (uint32_t index = 0; index < TILE_WORDS; index++) {
        bool changed = next < count && changes[next].index == index;
        tile->words[index] = changed ? changes[next++].word : expected_word(tile, index);
    }
}

bool tile_packed_has(const struct tile_change *changes, size_t count, uint32_t spot)
{
    uint64_t word = UINT64_MAX;
    for (size_t i = 0; i < count && changes[i].index <= spot / 64; i++) {
        if (changes[i].index % TWO_ROWS == spot / 64 % TWO_ROWS)
            word = changes[i].word;
    }
    return word >> spot % 64 & 1;
}
