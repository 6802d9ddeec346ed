#include "server/allocator.h"
#include "server/config.h"
#include "server/healthcheck.h"
#include "server/serve.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#define EXIT_USAGE 2

/* If this fails, the service merely holds fewer connections. */
static void allow_many_files(void)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        (void)setrlimit(RLIMIT_NOFILE, &files);
    }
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
        allow_many_files();
        allocator_setup();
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
