/* The parts that all threads of the running service share. */
#pragma once

#include "server/access_log.h"
#include "server/config.h"
#include "server/connections.h"
#include "server/traffic.h"
#include "server/workers.h"

/* Never moved. */
struct service {
    const struct config *config;
    struct router *router;
    struct workers *workers;
    struct traffic *traffic;
    struct access_log *access_log; /* NULL when it is off */
    struct connections connections;
    struct budget budget;
    atomic_bool stopping;
};

/* False when memory or threads are short. Call service_finish either way. */
bool service_init(struct service *service, const struct config *config);

void service_finish(struct service *service);
