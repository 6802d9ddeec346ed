/* The parameters that every knight route shares: which walk, and how far along it. */
#pragma once

#include "core/knight/knight.h"
#include "handlers/read/options.h"

extern const struct knight_variant classic_variant;

/* Each is indexed by its enum, and ends with NULL. */
extern const char *const board_names[];
extern const char *const rule_names[];

/* Starts zeroed. options_read fills the first four, and query_resolve the others. */
struct walk_query {
    struct text piece;
    int board;
    int rule;
    int64_t start;
    struct knight_variant variant;
    bool is_classic;
};

/* Fills a struct walk_query. */
extern const struct option_spec walk_options[];

bool query_resolve(struct walk_query *query, struct problem *problem);

/* Appends `name=value&` for each parameter that differs from the classic walk. */
void query_write(struct buffer *out, const struct knight_variant *variant);

/* The last step that may be asked for. The classic walk has no such limit, as its end is known. */
int64_t query_step_limit(const struct request *request, const struct walk_query *query);

/* Reads the number of a step, which is within the limit but may yet lie beyond the trap. */
bool query_step(const struct request *request, const struct walk_query *query, struct value value,
                const char *name, int64_t *step, struct problem *problem);

/* A run of steps whose length the request may give. */
struct span {
    const char *name;
    struct value length;
    int64_t from;
    int64_t usual_length; /* if it is not given; this one shrinks to fit the step limit */
    int64_t longest;      /* 0 to leave that to the step limit */
};

bool query_last_step(const struct request *request, const struct walk_query *query,
                     struct span span, int64_t *last, struct problem *problem);

/* How many steps a summary, a search or a PNG covers unless it is told. */
int64_t query_usual_limit(const struct request *request);

/* Returns false. */
bool problem_after_trap(struct problem *problem, int64_t step, int64_t trap);
