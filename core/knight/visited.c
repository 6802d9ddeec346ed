/*
 * Which tiles stay open? A new tile takes over the memory of the oldest open one, which is packed.
 * If a packed tile is needed again, too few were open, so it gets memory of its own. The number of
 * open tiles thus grows to fit the live edge, whatever its shape, and stops there.
 */
#include "core/knight/visited.h"

#include <string.h>

/* So that a walk near its start packs nothing. */
#define FEWEST_OPEN_TILES 16

#define FIRST_CAPACITY 64

/* What an allocator keeps beside a block. It counts, because packed tiles are small and many. */
#define BLOCK_OVERHEAD 32

struct open_tile {
    struct tile tile;
    uint64_t key;
    struct open_tile *newer;
};

struct directory_entry {
    uint64_t key; /* 0 in an empty entry */
    union {
        struct open_tile *open;
        struct tile_change *changes; /* NULL for a full tile */
    };
    uint32_t change_count;
    bool is_open;
};

const struct tile blank_tile;

static void *take_memory(struct visited *visited, size_t size)
{
    if (visited->status != KNIGHT_OK)
        return NULL;
    if (size + BLOCK_OVERHEAD > visited->memory_left) {
        visited->status = KNIGHT_OVER_MEMORY;
        return NULL;
    }
    void *block = context_allocate_zeroed(visited->context, size);
    if (block)
        visited->memory_left -= size + BLOCK_OVERHEAD;
    else
        visited->status = KNIGHT_ALLOCATION_FAILED;
    return block;
}

static void return_memory(struct visited *visited, void *block, size_t size)
{
    if (block)
        visited->memory_left += size + BLOCK_OVERHEAD;
    context_release(visited->context, block);
}

/* The entry with this key, or the empty one where it belongs. */
static struct directory_entry *probe(const struct visited *visited, uint64_t key)
{
    uint64_t hash = key / TILE_SIDE * UINT64_C(0x9e3779b97f4a7c15);
    hash = (hash ^ hash >> 32) * UINT64_C(0x9e3779b97f4a7c15);
    for (size_t at = (size_t)(hash >> 32);; at++) {
        struct directory_entry *entry = &visited->directory[at & (visited->capacity - 1)];
        if (entry->key == key || entry->key == 0)
            return entry;
    }
}

static struct directory_entry *find_tile(const struct visited *visited, cell_id cell)
{
    struct directory_entry *entry = visited->directory ? probe(visited, tile_key(cell)) : NULL;
    return entry && entry->key != 0 ? entry : NULL;
}

static bool make_room_in_directory(struct visited *visited)
{
    struct directory_entry *old = visited->directory;
    size_t old_capacity = visited->capacity;
    if (visited->tile_count < old_capacity / 4 * 3)
        return true;
    size_t capacity = old ? 2 * old_capacity : FIRST_CAPACITY;
    struct directory_entry *directory = take_memory(visited, capacity * sizeof *directory);
    if (!directory)
        return false;
    visited->directory = directory;
    visited->capacity = capacity;
    for (size_t i = 0; old && i < old_capacity; i++) {
        if (old[i].key != 0)
            *probe(visited, old[i].key) = old[i];
    }
    return_memory(visited, old, old_capacity * sizeof *old);
    return true;
}

static void open_at(struct visited *visited, cell_id cell, struct open_tile *open)
{
    uint64_t key = tile_key(cell);
    open->key = key;
    open->newer = NULL;
    *(visited->newest ? &visited->newest->newer : &visited->oldest) = open;
    visited->newest = open;
    visited->tiles_opened++;
    *probe(visited, key) = (struct directory_entry){.key = key, .open = open, .is_open = true};
    visited->nearby[nearby_index(cell)] = (struct nearby){key, &open->tile};
}

/* Packs the oldest open tile, which is not the only one, and returns its memory, blank. */
static struct open_tile *recycle_oldest(struct visited *visited)
{
    struct open_tile *open = visited->oldest;
    struct tile_change changes[TILE_WORDS];
    size_t count = tile_pack(&open->tile, changes);
    struct directory_entry packed = {.key = open->key, .change_count = (uint32_t)count};
    if (count > 0) {
        packed.changes = take_memory(visited, count * sizeof changes[0]);
        if (!packed.changes)
            return NULL;
        memcpy(packed.changes, changes, count * sizeof changes[0]);
    }
    *probe(visited, packed.key) = packed;
    visited->nearby[nearby_index(open->key)].key = 0;
    visited->oldest = open->newer;
    memset(&open->tile, 0, sizeof open->tile);
    return open;
}

struct tile *visited_create(struct visited *visited, cell_id cell)
{
    if (!make_room_in_directory(visited))
        return NULL;
    struct open_tile *open = visited->tile_count < FEWEST_OPEN_TILES
                                 ? take_memory(visited, sizeof *open)
                                 : recycle_oldest(visited);
    if (!open)
        return NULL;
    visited->tile_count++;
    open_at(visited, cell, open);
    return &open->tile;
}

void visited_fetch(struct visited *visited, cell_id cell)
{
    struct nearby *nearby = &visited->nearby[nearby_index(cell)];
    *nearby = (struct nearby){.key = tile_key(cell), .tile = &blank_tile};
    const struct directory_entry *entry = find_tile(visited, cell);
    if (!entry)
        return;
    if (entry->is_open) {
        nearby->tile = &entry->open->tile;
        return;
    }
    struct open_tile *open = take_memory(visited, sizeof *open);
    if (!open)
        return;
    tile_unpack(entry->changes, entry->change_count, &open->tile);
    return_memory(visited, entry->changes, entry->change_count * sizeof *entry->changes);
    open_at(visited, cell, open);
}

bool visited_peek(const struct visited *visited, cell_id cell)
{
    const struct directory_entry *entry = find_tile(visited, cell);
    uint32_t spot = cell_spot(cell);
    if (!entry)
        return false;
    return entry->is_open ? tile_has(&entry->open->tile, spot)
                          : tile_packed_has(entry->changes, entry->change_count, spot);
}

void visited_init(struct visited *visited, size_t memory, const struct context *context)
{
    visited->memory_left = memory;
    visited->context = context;
}

void visited_finish(struct visited *visited)
{
    for (size_t i = 0; i < visited->capacity; i++) {
        const struct directory_entry *entry = &visited->directory[i];
        if (entry->is_open)
            context_release(visited->context, entry->open);
        else
            context_release(visited->context, entry->changes);
    }
    context_release(visited->context, visited->directory);
}
