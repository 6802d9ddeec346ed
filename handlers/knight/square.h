/* A square, as members of a JSON object. */
#pragma once

#include "core/knight/knight.h"
#include "handlers/write/json.h"

static inline void emit_square_members(struct buffer *out, struct knight_square square)
{
    emit_integer(out, "square", square.number);
    emit_integer(out, "x", square.x);
    emit_integer(out, "y", square.y);
}
