#pragma once

#include "handlers/route.h"

/* The routes about the service itself. Their state is the `struct service`. */
extern const struct route service_routes[];
