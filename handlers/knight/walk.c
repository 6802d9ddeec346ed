#include "handlers/knight/walk.h"

#include "handlers/knight/query.h"

#include <inttypes.h>

#define KIB ((size_t)1024)
#define MIB (1024 * KIB)

/* The full budget grows with the step limit, from what suits this many steps. */
#define FEWEST_BUDGETED_STEPS 100000
#define WORK_PER_STEP 50
#define BASE_MEMORY (32 * MIB)
#define STEPS_PER_BYTE 256

static struct knight_budget full_budget(const struct settings *settings)
{
    int64_t steps = settings->max_steps;
    steps = steps < FEWEST_BUDGETED_STEPS ? FEWEST_BUDGETED_STEPS : steps;
    steps = steps > KNIGHT_MAX_SQUARE ? KNIGHT_MAX_SQUARE : steps;
    uint64_t memory = BASE_MEMORY + (uint64_t)steps / STEPS_PER_BYTE / MIB * MIB;
    return (struct knight_budget){.work = steps * WORK_PER_STEP,
                                  .memory = memory < SIZE_MAX ? (size_t)memory : SIZE_MAX};
}

struct knight_walk *walk_begin(const struct errand *errand, const struct knight_variant *variant,
                               int passes)
{
    const struct request *request = errand->request;
    struct knight_budget budget = full_budget(request->settings);
    request_expect(request, errand->last * passes, "steps");
    budget.work /= passes;
    struct knight_walk *walk = knight_walk_create(variant, budget, request->context);
    if (!walk)
        problem_interrupted(&errand->response->problem);
    return walk;
}

bool walk_succeeded(const struct errand *errand, const struct knight_walk *walk)
{
    enum knight_status status = knight_walk_status(walk);
    if (status == KNIGHT_OK)
        return true;
    struct problem *problem = &errand->response->problem;
    if (status == KNIGHT_ALLOCATION_FAILED || status == KNIGHT_CANCELLED)
        return problem_interrupted(problem);
    int64_t length = knight_walk_length(walk);
    if (status == KNIGHT_PAST_MAX_SQUARE)
        return PROBLEM_FAIL(problem, PROBLEM_OVER_LIMIT,
                            "at step %" PRId64
                            " the walk reaches a square past the limit of %" PRId64
                            " (2^53 - 1): ask for no more than %" PRId64 " steps",
                            length + 1, KNIGHT_MAX_SQUARE, length);
    struct knight_budget budget = full_budget(errand->request->settings);
    problem_set(problem, PROBLEM_OVER_LIMIT, "at step %" PRId64 " the walk used up its budget of ",
                length);
    if (status == KNIGHT_OVER_WORK)
        problem_append(problem,
                       "work, %" PRId64 " candidate squares (a picture looks at each twice)",
                       budget.work);
    else
        problem_append(problem, "memory, %zu MiB", budget.memory / MIB);
    problem_append(problem, ", which grows with --max-steps");
    return false;
}

bool walk_reach(const struct errand *errand, struct knight_walk *walk, int64_t step)
{
    knight_walk_skip(walk, step);
    if (!walk_succeeded(errand, walk))
        return false;
    int64_t length = knight_walk_length(walk);
    return length == step || problem_after_trap(&errand->response->problem, step, length);
}
