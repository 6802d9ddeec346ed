/* The puzzles that the service answers. Each keeps its rows of the route table in its folder. */
#pragma once

#include "handlers/route.h"

extern const struct route_group knight_routes;
extern const struct route_group tictactoe_routes;
extern const struct route_group quine_routes;
