/* Finding an element that is the same as a given value, once or many times over. */
#pragma once

#include "core/quine/cjam/value.h"

/* The index of the first element that is the same as `wanted`, or -1. */
int64_t elements_find(struct machine *machine, struct elements elements, struct value wanted);

/* A hash table over one list of elements, built once there have been enough searches to pay. */
struct lookup {
    struct slot *slots;
    size_t capacity; /* a power of two, or 0 */
    size_t used;
    size_t indexed; /* how many of the elements the table covers */
    size_t searches;
};

/* As elements_find. The lookup starts zeroed, and between calls the list may only grow. */
int64_t lookup_find(struct machine *machine, struct lookup *lookup, struct elements elements,
                    struct value wanted);

void lookup_release(struct machine *machine, struct lookup *lookup);
