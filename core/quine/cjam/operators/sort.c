/* A merge sort, since qsort is neither stable nor safe to jump out of. */
#include "core/quine/cjam/operators/operators.h"

#include "core/quine/cjam/compare.h"
#include "core/quine/cjam/execute.h"
#include "core/quine/cjam/stack.h"

#include <string.h>

/* For each index merged, on top of the comparison: its branch cannot be predicted. */
#define MERGE_COST 2

static void sort_indices(struct machine *machine, const struct value *keys, uint32_t *indices,
                         uint32_t *spare, size_t count)
{
    if (count < 2)
        return;
    size_t half = count / 2;
    sort_indices(machine, keys, indices, spare, half);
    sort_indices(machine, keys, indices + half, spare, count - half);
    machine_spend(machine, MERGE_COST * count);
    memcpy(spare, indices, half * sizeof *indices);
    for (size_t left = 0, right = half, out = 0; left < half; out++) {
        bool right_first =
            right < count && value_order(machine, keys[spare[left]], keys[indices[right]]) > 0;
        indices[out] = right_first ? indices[right++] : spare[left++];
    }
}

static void push_sorted(struct machine *machine, const struct array *array,
                        const struct array *keys)
{
    size_t count = array->length;
    uint32_t *indices = heap_allocate(machine, (count + count / 2) * sizeof *indices);
    for (uint32_t i = 0; i < count; i++)
        indices[i] = i;
    sort_indices(machine, keys->items, indices, indices + count, count);
    struct array *sorted = array_create(machine, count);
    for (size_t i = 0; i < count; i++)
        array_append(machine, sorted, value_retain(array->items[indices[i]]));
    heap_release(machine, indices);
    push(machine, array_value(sorted));
}

void op_sort(struct machine *machine, struct value operand)
{
    push_sorted(machine, operand.array, operand.array);
}

void op_sort_by(struct machine *machine, struct value operand)
{
    struct value items = pop_typed(machine, ARRAY, "an array below the block");
    struct array *keys = array_create(machine, items.array->length);
    for (size_t i = 0; i < items.array->length; i++) {
        push_copy(machine, items.array->items[i]);
        run_block(machine, operand);
        array_append(machine, keys, pop(machine));
    }
    push_sorted(machine, items.array, keys);
    value_release(machine, array_value(keys));
    value_release(machine, items);
}
