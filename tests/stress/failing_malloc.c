/* Preloaded into the service (glibc only). The test steers it through a shared file. */
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

/* Declared here, as stdlib.h names the parameters differently. */
void *malloc(size_t size), *calloc(size_t count, size_t size), *realloc(void *block, size_t size);
void free(void *block);
char *getenv(const char *name);

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*): glibc's own names */
void *__libc_malloc(size_t size), *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void __libc_free(void *block);
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*) */

static struct control {
    _Atomic int32_t countdown; /* the allocation that brings it to 0 fails */
    _Atomic int32_t live_blocks;
} before_mapping, *control = &before_mapping;

__attribute__((constructor)) static void map_control(void)
{
    const char *path = getenv("FAILING_MALLOC_FILE");
    int file = path ? open(path, O_RDWR) : -1;
    void *mapped = mmap(NULL, sizeof *control, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (mapped == MAP_FAILED) /* NOLINT(performance-no-int-to-ptr): mmap's convention */
        _exit(1);
    control = mapped;
}

static bool fails_now(void)
{
    if (control->countdown <= 0 || --control->countdown != 0)
        return false;
    errno = ENOMEM;
    return true;
}

static void *counted(void *block)
{
    control->live_blocks += block != NULL;
    return block;
}

void *malloc(size_t size)
{
    return fails_now() ? NULL : counted(__libc_malloc(size));
}

void *calloc(size_t count, size_t size)
{
    return fails_now() ? NULL : counted(__libc_calloc(count, size));
}

void *realloc(void *block, size_t size)
{
    if (!block)
        return malloc(size);
    return fails_now() ? NULL : __libc_realloc(block, size);
}

void free(void *block)
{
    control->live_blocks -= block != NULL;
    __libc_free(block);
}
