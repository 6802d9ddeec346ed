/* What the surveys may know of a walk beyond the public header. */
#pragma once

#include "core/knight/knight.h"

enum knight_board walk_board(const struct knight_walk *walk);
