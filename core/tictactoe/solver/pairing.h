/* A proof, without search, that an attacker who is to move can never complete a line. */
#pragma once

#include "core/tictactoe/solver/side.h"

/* False means only that no proof was found. */
bool pairing_stops(const struct geometry *geometry, const struct side *attacker);
