/* Time, for deadlines and for what a job has spent. */
#pragma once

#include <stdint.h>
#include <time.h>

#define MILLISECOND ((int64_t)1000000)
#define SECOND (1000 * MILLISECOND)

/* Both clocks count nanoseconds. Linux always has them, so reading one cannot fail. */
static inline int64_t clock_read(clockid_t clock)
{
    struct timespec now = {0};
    (void)clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * SECOND + now.tv_nsec;
}

static inline int64_t clock_now(void)
{
    return clock_read(CLOCK_MONOTONIC);
}

/* The CPU time that the calling thread has used. Unlike clock_now, it takes a system call. */
static inline int64_t clock_cpu(void)
{
    return clock_read(CLOCK_THREAD_CPUTIME_ID);
}
