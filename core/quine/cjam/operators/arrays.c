/* Building arrays, and taking them apart by position. */
#include "core/quine/cjam/operators/operators.h"

#include "core/quine/cjam/stack.h"

static void append_elements(struct machine *machine, struct array *array, struct value value)
{
    struct elements elements = elements_of(&value);
    array_append_all(machine, array, elements.items, elements.count);
}

static void push_slice(struct machine *machine, const struct array *array, size_t start, size_t end)
{
    push(machine, array_of(machine, array->items + start, end - start));
}

static void check_filled(struct machine *machine, const struct array *array)
{
    if (array->length == 0)
        machine_stop(machine, CJAM_FAILED, "the array is empty");
}

static size_t wrapped_index(struct machine *machine, const struct array *array, int64_t index)
{
    check_filled(machine, array);
    int64_t length = (int64_t)array->length;
    int64_t remainder = index % length;
    return (size_t)(remainder < 0 ? remainder + length : remainder);
}

static size_t clamped_index(const struct array *array, int64_t index)
{
    size_t distance = magnitude(index) < array->length ? (size_t)magnitude(index) : array->length;
    return index < 0 ? array->length - distance : distance;
}

void op_wrap(struct machine *machine, struct value operand)
{
    push(machine, array_of(machine, &operand, 1));
}

void op_length(struct machine *machine, struct value operand)
{
    push_integer(machine, item_count(operand));
}

void op_take_first(struct machine *machine, struct value operand)
{
    check_filled(machine, operand.array);
    push_slice(machine, operand.array, 1, operand.array->length);
    push_copy(machine, operand.array->items[0]);
}

void op_take_last(struct machine *machine, struct value operand)
{
    check_filled(machine, operand.array);
    push_slice(machine, operand.array, 0, operand.array->length - 1);
    push_copy(machine, operand.array->items[operand.array->length - 1]);
}

void op_before(struct machine *machine, struct value left, struct value right)
{
    push_slice(machine, left.array, 0, clamped_index(left.array, right.number));
}

void op_from(struct machine *machine, struct value left, struct value right)
{
    push_slice(machine, left.array, clamped_index(left.array, right.number), left.array->length);
}

void op_element(struct machine *machine, struct value left, struct value right)
{
    push_copy(machine, left.array->items[wrapped_index(machine, left.array, right.number)]);
}

void op_set_element(struct machine *machine)
{
    struct value element = pop(machine);
    struct value top = pop_typed(machine, ARRAY | INTEGER, "an array and an index");
    struct value below = top.type == ARRAY ? pop_typed(machine, INTEGER, "an index")
                                           : pop_typed(machine, ARRAY, "an array");
    struct array *old = top.type == ARRAY ? top.array : below.array;
    size_t index = wrapped_index(machine, old, top.type == ARRAY ? below.number : top.number);
    struct array *changed = array_create(machine, old->length);
    array_append_all(machine, changed, old->items, index);
    array_append(machine, changed, element);
    array_append_all(machine, changed, old->items + index + 1, old->length - index - 1);
    value_release(machine, array_value(old));
    push(machine, array_value(changed));
}

void op_concatenate(struct machine *machine, struct value left, struct value right)
{
    /* An array that no one else can see grows in place, so building one up takes linear time. */
    if (left.type == ARRAY && left.array->references == 1) {
        append_elements(machine, left.array, right);
        push_copy(machine, left);
        return;
    }
    struct array *both =
        array_create(machine, elements_of(&left).count + elements_of(&right).count);
    append_elements(machine, both, left);
    append_elements(machine, both, right);
    push(machine, array_value(both));
}

void op_repeat(struct machine *machine, struct value left, struct value right)
{
    if (right.number < 0)
        machine_stop(machine, CJAM_FAILED, "the count of repeats is negative");
    uint64_t length;
    if (__builtin_mul_overflow(elements_of(&left).count, right.number, &length))
        length = UINT64_MAX;
    struct array *repeated = array_create(machine, length);
    while (repeated->length < length)
        append_elements(machine, repeated, left);
    push(machine, array_value(repeated));
}

void op_join(struct machine *machine, struct value left, struct value right)
{
    struct array *joined = array_create(machine, 0);
    for (size_t i = 0; i < left.array->length; i++) {
        if (i > 0)
            append_elements(machine, joined, right);
        append_elements(machine, joined, left.array->items[i]);
    }
    push(machine, array_value(joined));
}

void op_every_nth(struct machine *machine, struct value left, struct value right)
{
    if (right.number == 0)
        machine_stop(machine, CJAM_FAILED, "the step is zero");
    const struct array *array = left.array;
    uint64_t step = magnitude(right.number);
    struct array *picked = array_create(machine, (array->length + step - 1) / step);
    for (uint64_t i = 0; i < array->length; i += step)
        array_append(machine, picked,
                     value_retain(array->items[right.number > 0 ? i : array->length - 1 - i]));
    push(machine, array_value(picked));
}

void op_chunks(struct machine *machine, struct value left, struct value right)
{
    if (right.number < 1)
        machine_stop(machine, CJAM_FAILED, "the length of a piece must be at least 1");
    const struct array *array = left.array;
    size_t size = clamped_index(array, right.number);
    struct array *pieces = array_create(machine, 0);
    for (size_t start = 0; start < array->length; start += size) {
        size_t rest = array->length - start;
        array_append(machine, pieces,
                     array_of(machine, array->items + start, rest < size ? rest : size));
    }
    push(machine, array_value(pieces));
}

void op_transpose(struct machine *machine, struct value operand)
{
    struct array *columns = array_create(machine, 0);
    for (size_t y = 0; y < operand.array->length; y++) {
        struct elements row = elements_of(&operand.array->items[y]);
        machine_spend(machine, 1 + 2 * row.count);
        for (size_t x = 0; x < row.count; x++) {
            if (x == columns->length)
                array_append(machine, columns, array_value(array_create(machine, 2)));
            array_append(machine, columns->items[x].array, value_retain(row.items[x]));
        }
    }
    /* The columns deepened after they were added, so a fresh array must measure them. */
    push_slice(machine, columns, 0, columns->length);
    value_release(machine, array_value(columns));
}
