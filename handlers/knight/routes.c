#include "handlers/knight/routes.h"

#include "handlers/knight/query.h"
#include "handlers/knight/walk.h"
#include "handlers/puzzles.h"

/* NULL when memory is short, and then the old table is gone too. */
static struct classic_walk *append_steps(struct classic_walk *classic, struct knight_steps steps,
                                         const struct context *context)
{
    size_t before = (size_t)steps.first - 1;
    size_t length = before + steps.count;
    struct classic_walk *longer =
        context_resize(context, classic, sizeof *classic + length * sizeof steps.squares[0]);
    if (!longer) {
        context_release(context, classic);
        return NULL;
    }
    longer->length = (int64_t)length;
    memcpy(longer->squares + before, steps.squares, steps.count * sizeof steps.squares[0]);
    return longer;
}

static void *prepare(const struct context *context)
{
    const struct knight_budget unlimited = {.work = INT64_MAX, .memory = SIZE_MAX};
    WALK_AUTO walk = knight_walk_create(&classic_variant, unlimited, context);
    struct classic_walk *classic = NULL;
    for (struct knight_steps steps; walk && knight_walk_next(walk, INT64_MAX, &steps);) {
        classic = append_steps(classic, steps, context);
        if (!classic)
            return NULL;
    }
    if (walk && knight_walk_status(walk) == KNIGHT_OK)
        return classic;
    context_release(context, classic);
    return NULL;
}

static const struct route routes[] = {
    {.pattern = "/knight", .get = knight_get_page},
    {.pattern = "/knight/summary", .get = knight_get_summary},
    {.pattern = "/knight/{n}", .get = knight_get_step},
    {.pattern = "/knight/squares/{square}", .get = knight_get_square},
    {.pattern = "/knight/{n}/moves", .get = knight_get_moves},
    {0},
};

const struct route_group knight_routes = {.routes = routes, .prepare = prepare};
