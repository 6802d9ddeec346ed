#include "handlers/knight/routes.h"

#include "handlers/knight/classic.h"
#include "handlers/puzzles.h"

static const struct route routes[] = {
    {.pattern = "/knight", .get = knight_get_steps},
    {.pattern = "/knight/summary", .get = knight_get_summary},
    {.pattern = "/knight/unvisited", .get = knight_get_unvisited},
    {.pattern = "/knight/traps", .get = knight_get_traps},
    {.pattern = "/knight/sweep", .get = knight_get_sweep},
    {.pattern = "/knight/placement", .get = knight_get_placement},
    {.pattern = "/knight/{n}", .get = knight_get_step},
    {.pattern = "/knight/placement/summary", .get = knight_get_placement_summary},
    {.pattern = "/knight/squares/{square}", .get = knight_get_square},
    {.pattern = "/knight/{n}/moves", .get = knight_get_moves},
    {0},
};

const struct route_group knight_routes = {.routes = routes, .prepare = classic_prepare};
