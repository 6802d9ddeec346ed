/* Resources for core tests and benchmarks: they count memory, and can fail or cancel on cue. */
#pragma once

#include "core/resources.h"

/* Never moved. */
struct test_resources {
    struct resources resources;
    size_t used;
    size_t peak;
    size_t allocations;
    size_t failing_allocation; /* counted from 1; 0 for none */
    atomic_bool cancelled;
};

const struct resources *test_resources_init(struct test_resources *test);
