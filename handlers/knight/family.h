/*
 * The parameters that choose a walk. With ranges they choose a family of walks, which only a sweep
 * takes; every other route reads a family of one.
 */
#pragma once

#include "handlers/knight/piece.h"
#include "handlers/knight/rule.h"
#include "handlers/read/options.h"

/* The parameters as given. */
struct family_query {
    struct text piece;
    struct text board;
    struct text start;
    struct text rule;
    struct text base;
    struct text radius;
    struct text visits;
    struct text trap;
};

/* Fills a struct family_query. */
extern const struct option_spec family_options[];

/* The core counts squares from 1. This gives a square's number as the request counts it. */
static inline int64_t in_base(int64_t number, int base)
{
    return number - 1 + base;
}

/* These two take text that may be absent. A placement has them too. */
bool board_read(struct text text, enum knight_board *board, struct problem *problem);
bool base_read(struct text text, int *base, struct problem *problem);

struct family {
    size_t piece_count;
    struct piece_pattern *pieces; /* in the request's arena, or else `only_piece` */
    struct piece_pattern only_piece;
    enum knight_board board;
    struct range start; /* counted from `base` */
    struct rule_pattern rule;
    int base;
    bool finite;
    struct range radius;
    struct range visits;
    bool steps_back;
    int64_t size; /* how many walks */
};

/* The family is never moved afterwards. */
bool family_read(struct family *family, const struct family_query *query, bool may_sweep,
                 struct arena *arena, struct problem *problem);

/* The index counts from 0. If the ranges combine into no walk here, the problem says why. */
bool family_at(const struct family *family, int64_t index, struct knight_variant *variant,
               struct problem *problem);

/* Appends `name=value&` for each parameter that differs from the classic walk. */
void family_write(struct buffer *out, const struct family *family);
