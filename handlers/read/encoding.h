/* The encodings that a body may come in. */
#pragma once

#include "handlers/memory/arena.h"
#include "handlers/problem.h"
#include "handlers/text.h"

/*
 * Reads UTF-8, with or without a byte order mark, or UTF-16 with one. `text` is valid UTF-8 with
 * no mark and no NUL.
 */
bool read_encoded_text(struct text bytes, struct arena *arena, struct text *text,
                       struct problem *problem);

/* The same, but other text is taken for Windows-1252, in which spreadsheets save CSV. */
bool read_saved_text(struct text bytes, struct arena *arena, struct text *text,
                     struct problem *problem);
