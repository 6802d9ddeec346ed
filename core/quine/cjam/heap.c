#include "core/quine/cjam/heap.h"

#include "core/quine/cjam/machine.h"

/* What the allocators beneath add to a block, so that many small arrays are counted in full. */
#define HIDDEN_OVERHEAD 32

/* Taking and releasing a block costs about as much time as this many operations. */
#define ALLOCATION_COST 16

/* Size is paid for as well. A large block costs more, since its pages are likely to be fresh. */
#define LARGE_BLOCK 32768
#define LARGE_BYTES_AN_OPERATION 12
#define SMALL_BYTES_AN_OPERATION 64

struct allocation {
    struct allocation *newer;
    struct allocation *older;
    size_t counted;
    int64_t contents[];
};

static struct allocation *allocation_of(void *block)
{
    return (struct allocation *)(void *)((char *)block - offsetof(struct allocation, contents));
}

static _Noreturn void stop_for_memory(struct machine *machine)
{
    machine_stop(machine, CJAM_OVER_LIMIT, "the run is past its limit of %zu MiB of memory",
                 CJAM_MAX_MEMORY >> 20);
}

size_t heap_size(struct machine *machine, uint64_t count, size_t item_size)
{
    if (count > CJAM_MAX_MEMORY || count * item_size > CJAM_MAX_MEMORY)
        stop_for_memory(machine);
    return (size_t)count * item_size;
}

/* Makes the neighbours point at an allocation that is new or has moved. */
static void link_in(struct heap *heap, struct allocation *allocation)
{
    *(allocation->newer ? &allocation->newer->older : &heap->newest) = allocation;
    if (allocation->older)
        allocation->older->newer = allocation;
}

/* While a block moves it exists twice, so its old size is given back only afterwards. */
static void *reallocate(struct machine *machine, struct allocation *old, size_t size)
{
    struct heap *heap = &machine->heap;
    size_t counted = sizeof *old + size + HIDDEN_OVERHEAD;
    if (counted > CJAM_MAX_MEMORY - heap->used)
        stop_for_memory(machine);
    machine_spend(machine,
                  ALLOCATION_COST + (size < LARGE_BLOCK ? size / SMALL_BYTES_AN_OPERATION
                                                        : size / LARGE_BYTES_AN_OPERATION));
    bool is_new = !old;
    struct allocation *allocation = context_resize(machine->context, old, sizeof *old + size);
    if (!allocation)
        machine_stop(machine, CJAM_INTERRUPTED, "an allocation failed");
    if (is_new)
        *allocation = (struct allocation){.older = heap->newest};
    heap->used = heap->used - allocation->counted + counted;
    allocation->counted = counted;
    link_in(heap, allocation);
    return allocation->contents;
}

void *heap_allocate(struct machine *machine, size_t size)
{
    return reallocate(machine, NULL, size);
}

void *heap_grow(struct machine *machine, void *items, size_t *capacity, size_t needed,
                size_t item_size)
{
    size_t ample = *capacity + *capacity / 2 + 8;
    *capacity = needed > ample ? needed : ample;
    return reallocate(machine, items ? allocation_of(items) : NULL,
                      heap_size(machine, *capacity, item_size));
}

void heap_release(struct machine *machine, void *block)
{
    if (!block)
        return;
    struct heap *heap = &machine->heap;
    struct allocation *allocation = allocation_of(block);
    *(allocation->newer ? &allocation->newer->older : &heap->newest) = allocation->older;
    if (allocation->older)
        allocation->older->newer = allocation->newer;
    heap->used -= allocation->counted;
    context_release(machine->context, allocation);
}

void heap_sweep(struct machine *machine)
{
    while (machine->heap.newest)
        heap_release(machine, machine->heap.newest->contents);
}
