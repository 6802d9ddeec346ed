/* A position as people draw it: a row a line, perhaps with bars and rules between the cells. */
#pragma once

#include "handlers/memory/arena.h"
#include "handlers/text.h"
#include "handlers/tictactoe/rules.h"

/* Whether the text has a line ending or a bar. */
bool is_drawing(struct text text);

/* Whether it has a mark or an empty cell's sign, and nothing that a drawing would not have. */
bool has_only_drawn_marks(struct text text);

/* Rewrites a drawing in the plain form, ..X/.OX/O.X. It does not check the marks. */
bool drawing_to_rows(struct text *text, struct rule_options given, struct arena *arena,
                     struct problem *problem);
