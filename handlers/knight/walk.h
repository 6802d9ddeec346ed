/* A walk on behalf of a request: its budget, its thread, and the problem if it fails. */
#pragma once

#include "core/knight/knight.h"
#include "handlers/route.h"

static inline void walk_cleanup(struct knight_walk **walk)
{
    knight_walk_destroy(*walk);
}

/* Declares a walk that is destroyed when it goes out of scope. */
#define WALK_AUTO __attribute__((cleanup(walk_cleanup))) struct knight_walk *

/* Whom a walk is for, and the last step that they ask about. */
struct errand {
    const struct request *request;
    struct response *response;
    int64_t last;
};

/* Where a function below returns NULL or false, the response holds a problem. */

/*
 * A request that follows its walk more than once shares its budget of work among those `passes`.
 */
struct knight_walk *walk_begin(const struct errand *errand, const struct knight_variant *variant,
                               int passes);

bool walk_succeeded(const struct errand *errand, const struct knight_walk *walk);

/* Goes on to this step, which the trap must not come before. */
bool walk_reach(const struct errand *errand, struct knight_walk *walk, int64_t step);
