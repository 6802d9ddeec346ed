#include "core/quine/cjam/lookup.h"

#include "core/quine/cjam/compare.h"
#include "core/quine/cjam/machine.h"
#include "core/quine/cjam/numbers/cast.h"

/* Up to this many elements or searches, a scan is cheaper than a table. */
#define FEW 12

#define FIRST_CAPACITY 64
#define STRETCH 32768

/* A hash looks at no more of a value than this, however large it is. */
#define MOST_HASHED 48

/* A probe costs more in a table that is too large for the processor's cache. */
#define PROBE_COST 2
#define LARGE_PROBE_COST 8
#define LARGE_CAPACITY 32768

#define GOLDEN_RATIO 0x9E3779B97F4A7C15U

struct slot {
    uint32_t hash;
    uint32_t place; /* the element's index plus one, or 0 in an empty slot */
};

/* Pays after each stretch and not for each element, which keeps the loop tight. */
static int64_t find_small(struct machine *machine, struct elements elements, struct value wanted)
{
    for (size_t start = 0; start < elements.count; start += STRETCH) {
        size_t end = elements.count - start < STRETCH ? elements.count : start + STRETCH;
        size_t i = start;
        while (i < end &&
               (elements.items[i].number != wanted.number || elements.items[i].type != wanted.type))
            i++;
        machine_spend(machine, 1 + i - start);
        if (i < end)
            return (int64_t)i;
    }
    return -1;
}

int64_t elements_find(struct machine *machine, struct elements elements, struct value wanted)
{
    if ((wanted.type & SMALL) && elements.count > 0)
        return find_small(machine, elements, wanted);
    machine_spend(machine, 1);
    for (size_t i = 0; i < elements.count; i++) {
        if (value_same(machine, elements.items[i], wanted))
            return (int64_t)i;
    }
    return -1;
}

static uint64_t bits_of(struct value value)
{
    switch (value.type) {
    case FLOAT:
        return float_bits(value.real);
    case ARRAY:
        return value.array->length;
    case BLOCK:
        return value.instruction;
    default:
        return (uint64_t)as_int64(value);
    }
}

static uint64_t mix_in(uint64_t hash, struct value value, size_t *seen)
{
    ++*seen;
    hash = (hash ^ bits_of(value)) * GOLDEN_RATIO;
    hash ^= hash >> 32;
    for (size_t i = 0; value.type == ARRAY && i < value.array->length && *seen < MOST_HASHED; i++)
        hash = mix_in(hash, value.array->items[i], seen);
    return hash;
}

static uint32_t hash_of(struct machine *machine, struct value value)
{
    size_t seen = 0;
    uint64_t hash = mix_in(0, value, &seen) * GOLDEN_RATIO;
    machine_spend(machine, seen);
    return (uint32_t)(hash >> 32);
}

/* The slot of the element that is the same as `wanted`, or the empty slot where it would go. */
static struct slot *probe(struct machine *machine, const struct lookup *lookup,
                          struct elements elements, struct value wanted, uint32_t hash)
{
    machine_spend(machine, lookup->capacity < LARGE_CAPACITY ? PROBE_COST : LARGE_PROBE_COST);
    for (size_t i = hash;; i++) {
        struct slot *slot = &lookup->slots[i & (lookup->capacity - 1)];
        if (!slot->place ||
            (slot->hash == hash && value_same(machine, elements.items[slot->place - 1], wanted)))
            return slot;
        machine_spend(machine, 1);
    }
}

static void grow(struct machine *machine, struct lookup *lookup)
{
    size_t capacity = lookup->capacity > 0 ? 2 * lookup->capacity : FIRST_CAPACITY;
    struct slot *slots = heap_allocate(machine, heap_size(machine, capacity, sizeof *slots));
    memset(slots, 0, capacity * sizeof *slots);
    for (size_t old = 0; old < lookup->capacity; old++) {
        if (!lookup->slots[old].place)
            continue;
        size_t i = lookup->slots[old].hash;
        for (; slots[i & (capacity - 1)].place; i++)
            machine_spend(machine, 1);
        machine_spend(machine, 1);
        slots[i & (capacity - 1)] = lookup->slots[old];
    }
    heap_release(machine, lookup->slots);
    lookup->slots = slots;
    lookup->capacity = capacity;
}

int64_t lookup_find(struct machine *machine, struct lookup *lookup, struct elements elements,
                    struct value wanted)
{
    if (elements.count <= FEW || lookup->searches++ < FEW)
        return elements_find(machine, elements, wanted);
    for (; lookup->indexed < elements.count; lookup->indexed++) {
        if (lookup->used >= lookup->capacity / 2)
            grow(machine, lookup);
        struct value element = elements.items[lookup->indexed];
        uint32_t hash = hash_of(machine, element);
        struct slot *slot = probe(machine, lookup, elements, element, hash);
        if (!slot->place) {
            *slot = (struct slot){hash, (uint32_t)lookup->indexed + 1};
            lookup->used++;
        }
    }
    return (int64_t)probe(machine, lookup, elements, wanted, hash_of(machine, wanted))->place - 1;
}

void lookup_release(struct machine *machine, struct lookup *lookup)
{
    heap_release(machine, lookup->slots);
}
