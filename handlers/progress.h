/* How far a request's work has come. */
#pragma once

#include <stdint.h>

struct progress {
    int64_t done;     /* the sum of what context_report was given */
    int64_t total;    /* the most that the job can take, or 0 if that is not known */
    const char *unit; /* a plural, such as "steps"; NULL until the work begins */
};
