/* The one walk that a request asks about, and how far along it the request may go. */
#pragma once

#include "handlers/knight/family.h"

struct walk_query {
    struct family_query given; /* options_read fills this, and query_resolve the rest */
    struct family family;
    struct knight_variant variant;
    bool is_classic;
};

bool query_resolve(const struct request *request, struct walk_query *query,
                   struct problem *problem);

/* The last step that may be asked for. The classic walk has no such limit, as its end is known. */
int64_t query_step_limit(const struct request *request, bool is_classic);

/* Reads the number of a step, which is within the limit but may yet lie beyond the trap. */
bool query_step(const struct request *request, bool is_classic, struct value value,
                const char *name, int64_t *step, struct problem *problem);

/* A number of steps that the request may give. */
struct span {
    const char *name;
    struct value length;
    int64_t from;
    int64_t usual_length; /* if it is not given; this one shrinks to fit the step limit */
    int64_t longest;      /* 0 to leave that to the step limit */
};

bool query_last_step(const struct request *request, bool is_classic, struct span span,
                     int64_t *last, struct problem *problem);

/* How many steps a summary, a search or a PNG covers unless it is told. */
int64_t query_usual_limit(const struct request *request);

/* Reads the parameter `limit`, which may be absent. */
bool query_limit(const struct request *request, bool is_classic, struct value value, int64_t *limit,
                 struct problem *problem);

/* Says that the step lies beyond the trap. Returns false. */
bool problem_after_trap(struct problem *problem, int64_t step, int64_t trap);
