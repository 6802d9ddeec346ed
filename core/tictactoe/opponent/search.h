/* The search for a good move. It prunes by guesswork, so its scores prove nothing. */
#pragma once

#include "core/tictactoe/opponent/position.h"

/* A win in n plies scores WIN_SCORE - n. Every estimate is less than LEAST_WIN. */
#define WIN_SCORE 30000
#define LEAST_WIN (WIN_SCORE - 1000)

#define MAX_LINE 24

struct search_result {
    int score; /* for the mover */
    int length;
    int cells[MAX_LINE]; /* the play that the search expects; there is at least one */
};

/*
 * Searches ever deeper until position_spent. The mover cannot make five. `bonuses` holds, for each
 * cell, what is added to the estimate of a first move there. Returns false when memory is short.
 */
bool search_best_move(struct position *position, const int *bonuses, struct search_result *result);
