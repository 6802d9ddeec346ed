/* The route table: every puzzle's routes with their prepared state, then the host's own. */
#pragma once

#include "handlers/route.h"

struct router_entry {
    const struct route *route;
    const void *state;
    size_t index;       /* in the table */
    size_t path_length; /* of every path that it matches, or 0 if it has a placeholder */
    bool is_puzzle;
};

struct router;

/*
 * Call it before any thread starts. `host_routes` (ending with {0}, or NULL) get `host_state` as
 * their state. Returns NULL when memory is short.
 */
struct router *router_create(const struct settings *settings, const struct route *host_routes,
                             const void *host_state);

/* Accepts NULL. */
void router_destroy(struct router *router);

const struct settings *router_settings(const struct router *router);

size_t router_size(const struct router *router);

const struct router_entry *router_entry(const struct router *router, size_t index);

/* The entry for a path as sent, or NULL. `argument` gets its placeholder's part, not decoded. */
const struct router_entry *router_find(const struct router *router, struct text path,
                                       struct text *argument);
