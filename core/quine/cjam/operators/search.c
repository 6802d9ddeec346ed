/* What looks through arrays for equal content: searches, splits and the set operators. */
#include "core/quine/cjam/operators/operators.h"

#include "core/quine/cjam/compare.h"
#include "core/quine/cjam/stack.h"

/* The first index from `start` at which the run stands, or -1. */
static int64_t find_run(struct machine *machine, const struct array *array, size_t start,
                        struct elements run)
{
    if (array->length == 0)
        return -1;
    if (run.count == 0)
        machine_stop(machine, CJAM_FAILED, "the array to look for is empty");
    for (size_t i = start; i + run.count <= array->length; i++) {
        if (runs_same(machine, array->items + i, run.items, run.count))
            return (int64_t)i;
    }
    return -1;
}

void op_find_run(struct machine *machine, struct value left, struct value right)
{
    push_integer(machine, find_run(machine, left.array, 0, elements_of(&right)));
}

void op_find_element(struct machine *machine, struct value left, struct value right)
{
    push_integer(machine, elements_find(machine, elements_of(&left), right));
}

static void split(struct machine *machine, const struct array *array, struct elements separator,
                  bool keep_empty)
{
    struct array *pieces = array_create(machine, 0);
    size_t start = 0;
    int64_t found;
    do {
        found = find_run(machine, array, start, separator);
        size_t end = found < 0 ? array->length : (size_t)found;
        if (keep_empty || end > start)
            array_append(machine, pieces, array_of(machine, array->items + start, end - start));
        start = end + separator.count;
    } while (found >= 0);
    push(machine, array_value(pieces));
}

void op_split(struct machine *machine, struct value left, struct value right)
{
    split(machine, left.array, elements_of(&right), true);
}

void op_split_dropping_empty(struct machine *machine, struct value left, struct value right)
{
    split(machine, left.array, elements_of(&right), false);
}

static bool contains(struct machine *machine, struct value collection, struct value element)
{
    return elements_find(machine, elements_of(&collection), element) >= 0;
}

void op_difference(struct machine *machine, struct value left, struct value right)
{
    struct elements elements = elements_of(&left);
    struct array *kept = array_create(machine, 0);
    for (size_t i = 0; i < elements.count; i++) {
        if (!contains(machine, right, elements.items[i]))
            array_append(machine, kept, value_retain(elements.items[i]));
    }
    push(machine, array_value(kept));
}

enum selection {
    EVERY_ELEMENT,
    THOSE_IN_OTHER,
    THOSE_NOT_IN_OTHER,
};

/* Adds to the set the selected elements of `from` that it lacks. */
static void add_to_set(struct machine *machine, struct array *set, struct value from,
                       enum selection selection, struct value other)
{
    struct elements elements = elements_of(&from);
    for (size_t i = 0; i < elements.count; i++) {
        struct value element = elements.items[i];
        bool selected = selection == EVERY_ELEMENT ||
                        contains(machine, other, element) == (selection == THOSE_IN_OTHER);
        if (selected && !contains(machine, array_value(set), element))
            array_append(machine, set, value_retain(element));
    }
}

void op_intersection(struct machine *machine, struct value left, struct value right)
{
    struct array *set = array_create(machine, 0);
    add_to_set(machine, set, left, THOSE_IN_OTHER, right);
    push(machine, array_value(set));
}

static void push_from_both(struct machine *machine, struct value one, enum selection selection,
                           struct value another)
{
    struct array *set = array_create(machine, 0);
    add_to_set(machine, set, one, selection, another);
    add_to_set(machine, set, another, selection, one);
    push(machine, array_value(set));
}

void op_union(struct machine *machine, struct value left, struct value right)
{
    push_from_both(machine, left, EVERY_ELEMENT, right);
}

void op_symmetric_difference(struct machine *machine, struct value left, struct value right)
{
    push_from_both(machine, left, THOSE_NOT_IN_OTHER, right);
}
