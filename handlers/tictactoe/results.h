/* A batch's reply, written game by game as JSON or CSV. */
#pragma once

#include "core/tictactoe/tictactoe.h"
#include "handlers/route.h"

enum results_format {
    RESULTS_JSON,
    RESULTS_CSV,
};

struct results {
    struct buffer *out;
    enum results_format format;
    int64_t wins[2]; /* of players 1 and 2 */
    int64_t draws;
    int64_t ongoing;
    int64_t invalid;
};

struct result {
    size_t row; /* the line of a file, or the place in an array */
    struct text label;
    const struct tictactoe_game *game; /* NULL for a bad game */
    const struct problem *problem;
};

void results_begin(struct results *results, enum results_format format, struct response *response);

void results_add(struct results *results, struct result result);

void results_end(const struct results *results);
