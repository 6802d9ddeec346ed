/* Games that come as JSON, or as a form: elements of an array, or lines of a file. */
#pragma once

#include "handlers/tictactoe/batch/results.h"

/* Judges each element as a game, or the whole as one if it is a flat list of moves. */
bool judge_array(struct results *results, json_t *games);

/* Whether this line of a file is a JSON object, or a form with a game. */
bool is_object_line(struct text line);

/* Reads such a line into the entry, and returns whether the game could be judged. */
bool read_object_line(struct results *results, struct text line);
