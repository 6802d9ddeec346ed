/* Keeps the process's size near what --max-memory counts. Only glibc needs the help. */
#pragma once

#include <stddef.h>

/* Before any thread starts. */
void allocator_setup(void);

/* After a job that held this many bytes at once. */
void allocator_tidy(size_t peak);
