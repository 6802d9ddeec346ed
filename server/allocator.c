#include "server/allocator.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>

#define LARGE_JOB ((size_t)4 * 1024 * 1024)

/* Left to itself, glibc learns to keep freed blocks of up to 32 MiB. All works if this fails. */
void allocator_setup(void)
{
    (void)mallopt(M_MMAP_THRESHOLD, 128 * 1024);
}

/* Each worker would keep the pages of its largest heap of small blocks. */
void allocator_tidy(size_t peak)
{
    if (peak >= LARGE_JOB)
        malloc_trim(0);
}
#else
void allocator_setup(void)
{
}

void allocator_tidy(size_t peak)
{
    (void)peak;
}
#endif
