/* Request targets and percent-encoding. */
#pragma once

#include "handlers/memory/arena.h"
#include "handlers/problem.h"
#include "handlers/text.h"

struct url {
    struct text path;
    struct text query;
};

/* Decodes nothing, so %2F is no separator. An absolute target loses its scheme and host. */
struct url url_split(struct text target);

/* `decoded` lives in the arena, or is the encoded text itself. It may be any bytes, NUL too. */
bool url_decode_segment(struct text encoded, struct arena *arena, struct text *decoded,
                        struct problem *problem);

/* The same for a name or value of a query or form, where + is a space. */
bool url_decode_field(struct text encoded, struct arena *arena, struct text *decoded,
                      struct problem *problem);
