#include "handlers/puzzles.h"

const struct route_group tictactoe_routes = {0};
