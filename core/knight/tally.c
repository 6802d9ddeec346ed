#include "core/knight/tally.h"

#define FIRST_CAPACITY 256

struct tally_entry {
    cell_id cell;
    int visits; /* 0 in an empty entry */
};

/* The entry of this cell, or the empty one where it belongs. */
static struct tally_entry *probe(const struct tally *tally, cell_id cell)
{
    for (size_t at = cell_hash(cell);; at++) {
        struct tally_entry *entry = &tally->entries[at & (tally->capacity - 1)];
        if (entry->visits == 0 || entry->cell == cell)
            return entry;
    }
}

int tally_count(const struct tally *tally, cell_id cell)
{
    return tally->count > 0 ? probe(tally, cell)->visits : 0;
}

static bool grow(struct tally *tally, struct meter *meter)
{
    struct tally larger = *tally;
    larger.capacity = tally->entries ? 2 * tally->capacity : FIRST_CAPACITY;
    larger.entries = meter_allocate(meter, larger.capacity * sizeof larger.entries[0]);
    if (!larger.entries)
        return false;
    for (size_t i = 0; tally->entries && i < tally->capacity; i++) {
        meter_spend(meter, 4);
        if (tally->entries[i].visits > 0)
            *probe(&larger, tally->entries[i].cell) = tally->entries[i];
    }
    tally_finish(tally, meter);
    *tally = larger;
    return true;
}

/* The entries that follow may have been pushed past this one, so each is put in again. */
static void remove_entry(struct tally *tally, struct tally_entry *entry)
{
    entry->visits = 0;
    tally->count--;
    for (size_t at = (size_t)(entry - tally->entries) + 1;; at++) {
        struct tally_entry *next = &tally->entries[at & (tally->capacity - 1)];
        struct tally_entry moved = *next;
        if (moved.visits == 0)
            return;
        next->visits = 0;
        *probe(tally, moved.cell) = moved;
    }
}

bool tally_add(struct tally *tally, cell_id cell, int most, struct meter *meter)
{
    if (tally->count >= tally->capacity / 2 && !grow(tally, meter))
        return false;
    struct tally_entry *entry = probe(tally, cell);
    tally->count += entry->visits == 0;
    *entry = (struct tally_entry){cell, entry->visits + 1};
    if (entry->visits < most)
        return false;
    remove_entry(tally, entry);
    return true;
}

void tally_finish(struct tally *tally, struct meter *meter)
{
    meter_release(meter, tally->entries, tally->capacity * sizeof tally->entries[0]);
}
