#include "server/config.h"
#include "server/healthcheck.h"
#include "server/serve.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#define EXIT_USAGE 2

/* The service works without either of these, so their failure is no reason to stop. */
static void tune_process(void)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        (void)setrlimit(RLIMIT_NOFILE, &files);
    }
#ifdef __GLIBC__
    /* Left to itself, glibc learns to keep freed blocks of up to 32 MiB, past --max-memory. */
    (void)mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
}

static bool act(const struct config *config)
{
    switch (config->action) {
    case ACTION_HELP:
        return config_print_help() && fflush(stdout) == 0;
    case ACTION_VERSION:
        return puts("puzzled " PUZZLED_VERSION) >= 0 && fflush(stdout) == 0;
    case ACTION_HEALTHCHECK:
        return healthcheck(config);
    default:
        tune_process();
        return serve(config);
    }
}

int main(int argc, char **argv)
{
    struct config config;
    if (!config_read(&config, argc, argv))
        return EXIT_USAGE;
    return act(&config) ? EXIT_SUCCESS : EXIT_FAILURE;
}
