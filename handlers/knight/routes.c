#include "handlers/puzzles.h"

const struct route_group knight_routes = {0};
