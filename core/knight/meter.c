#include "core/knight/meter.h"

/* What an allocator keeps beside a block. It counts, because packed tiles are small and many. */
#define BLOCK_OVERHEAD 32

/* This much work takes about a quarter of a millisecond. */
#define WORK_BETWEEN_CHECKS 65536

void *meter_allocate(struct meter *meter, size_t size)
{
    if (meter->status != KNIGHT_OK)
        return NULL;
    if (size + BLOCK_OVERHEAD > meter->budget.memory - meter->spent.memory) {
        meter->status = KNIGHT_OVER_MEMORY;
        return NULL;
    }
    void *block = context_allocate_zeroed(meter->context, size);
    if (block)
        meter->spent.memory += size + BLOCK_OVERHEAD;
    else
        meter->status = KNIGHT_ALLOCATION_FAILED;
    return block;
}

void meter_release(struct meter *meter, void *block, size_t size)
{
    if (block)
        meter->spent.memory -= size + BLOCK_OVERHEAD;
    context_release(meter->context, block);
}

bool meter_check(struct meter *meter)
{
    meter->next_check = meter->spent.work + WORK_BETWEEN_CHECKS;
    if (meter->status == KNIGHT_OK && meter->spent.work > meter->budget.work)
        meter->status = KNIGHT_OVER_WORK;
    if (meter->status == KNIGHT_OK && !context_report(meter->context, 0))
        meter->status = KNIGHT_CANCELLED;
    return meter->status == KNIGHT_OK;
}
