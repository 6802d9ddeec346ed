#include "handlers/puzzles.h"

const struct route_group quine_routes = {0};
