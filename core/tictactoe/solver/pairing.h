/* Proves, without playing any move, that an attacker who is to move can never complete a line. */
#pragma once

#include "core/tictactoe/solver/side.h"

struct pairing_result {
    bool stops; /* false means only that no proof was found */
    int pairs_tried;
};

/* The attacker has a goal, and no threat. */
struct pairing_result find_pairing(const struct geometry *geometry, const struct side *attacker);
